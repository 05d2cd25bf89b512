"""Take the pictures in docs/, and the README's animation, from real JupyterLab."""

import io
import json
import tempfile
from pathlib import Path

from PIL import Image

import wordle_widget as ww
from scripts.notebook_host import Notebook, open_browser, run_server
from scripts.solved_lessons import LESSONS

DOCS = Path(__file__).resolve().parent.parent / "docs"

_FRAME_MS, _KEY_MS, _LAST_FRAME_MS = 70, 160, 3000
_PAINTS_OVER_A_GREEN = """def my_score(guess, answer):
    marks, pool = ["-"] * 5, list(answer)
    for i in range(5):  # pass 1: greens
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):  # pass 2: yellows
        if guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return "".join(marks)"""
_TOURNAMENT = """def varied(position):
    return max(position.candidates, key=lambda word: len(set(word)))
bots = {"varied": varied, "entropy": ww.strategies.entropy, "minimax": ww.strategies.minimax}
ww.benchmark(bots).by_rank()"""
_SPELLING = """clues = {"because": "For the reason that", "friend": "A friend is someone you like"}
w = ww.Wordle.from_list(clues | {"Wednesday": "The day after Tuesday"}, seed=1)
for turn in range(3):
    answer = w.game.record.secret.word
    w.guess({6: "finger", 7: "blanket", 9: "yesterday"}[len(answer)])
    w.guess(answer)
    if turn < 2:
        w.new_game()
w"""
# For each widget, its cell and the keys that are typed on it.
_WIDGETS = {
    "board": ('ww.Wordle(seed="friday")', "later\nblond\ngl"),
    "multi": ('ww.MultiWordle(["those", "crane", "mound", "pixel"])', "slate\ncrane\nhumid\nmo"),
    "helper": ('ww.Helper("crane -YY--, moist Y----")', ""),
    "spelling": (_SPELLING, ""),
}
# Holds every animation still, moves it on by so many milliseconds, and says whether any is left.
_STEP = """async (ms) => {
    await new Promise(requestAnimationFrame);
    const running = document.querySelector(".ww").getAnimations({subtree: true});
    for (const each of running) {
        each.pause();
        each.currentTime += ms;
        if (each.currentTime >= each.effect.getComputedTiming().endTime) each.finish();
    }
    return running.length > 0;
}"""


def show(notebook: Notebook, code: str) -> None:
    notebook.run(f"import wordle_widget as ww\n{code}", "")


def _cell(notebook: str, name: str) -> str:
    cells = json.loads((LESSONS / f"{notebook}.ipynb").read_bytes())["cells"]
    return next("".join(cell["source"]) for cell in cells if cell["id"] == name)


def photograph_widgets(notebook: Notebook) -> None:
    page = notebook.page
    for name, (code, keys) in _WIDGETS.items():
        show(notebook, code)
        if keys:
            page.locator(".ww-prompt").click()
            page.keyboard.type(keys)
        page.wait_for_timeout(5500 if keys else 2000)
        page.locator(".ww").screenshot(path=DOCS / f"{name}.png")


def photograph_the_stepper(notebook: Notebook) -> None:
    page = notebook.page
    notebook.run(_PAINTS_OVER_A_GREEN, _cell("teach", "stepper"), "")
    page.get_by_role("button", name="Go to where it goes wrong").click()
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    page.locator(".ww").screenshot(path=DOCS / "lesson.png")


def photograph_results(notebook: Notebook) -> None:
    for name, code in {"league": _cell("helper", "chat"), "tournament": _TOURNAMENT}.items():
        show(notebook, code)
        result = notebook.page.locator(".jp-OutputArea-executeResult .jp-OutputArea-output")
        result.evaluate("output => output.style.width = 'fit-content'")
        notebook.page.mouse.move(0, 0)
        result.screenshot(path=DOCS / f"{name}.png")


def photograph_the_dashboard(notebook: Notebook) -> None:
    page = notebook.page
    notebook.run(_cell("script", "dashboard"), 'board.new_game("mound")')
    page.locator(".ww-wordle .ww-prompt").click()
    page.keyboard.type("crane\nfunny\n")
    page.wait_for_timeout(5500)
    page.locator(".widget-hbox").evaluate("box => box.style.width = 'fit-content'")
    page.locator(".widget-hbox").screenshot(path=DOCS / "dashboard.png")
    groups = ww.groups(ww.Position().after("crane", "---G-"), "moist")
    (DOCS / "groups.svg").write_text(groups.to_svg(), encoding="utf-8")


def film_a_game(notebook: Notebook) -> None:
    """Frame by frame, so that it is as smooth on a slow machine."""
    page, frames = notebook.page, []

    def take(milliseconds: int) -> None:
        picture = Image.open(io.BytesIO(page.locator(".ww").screenshot()))
        frames.append((picture.convert("RGB"), milliseconds))

    show(notebook, 'ww.Wordle("mound")')
    page.locator(".ww-prompt").click()
    for word in ("crane", "sound", "mound"):
        for letter in word:
            page.keyboard.press(letter)
            page.wait_for_timeout(200)
            take(_KEY_MS)
        page.keyboard.press("Enter")
        page.locator("[data-animation=flip-in]").first.wait_for()
        while page.evaluate(_STEP, _FRAME_MS) or page.evaluate(_STEP, 0):
            take(_FRAME_MS)
    page.wait_for_timeout(500)
    take(_LAST_FRAME_MS)
    (first, *others), durations = zip(*frames, strict=True)
    first.save(DOCS / "game.gif", save_all=True, append_images=others, duration=durations, loop=0)


def main() -> None:
    with run_server() as server, open_browser() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 1100})
        notebook = Notebook(page, server, "lab")
        photograph_widgets(notebook)
        photograph_the_stepper(notebook)
        photograph_results(notebook)
        film_a_game(notebook)
        page.set_viewport_size({"width": 1500, "height": 1100})
        photograph_the_dashboard(notebook)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "Pupil 1.py").write_text(_PAINTS_OVER_A_GREEN)
            ww.grade(folder).write_feedback(folder)
            page = browser.new_page(viewport={"width": 800, "height": 760})
            page.goto(Path(folder, "Pupil 1.html").as_uri())
            page.screenshot(path=DOCS / "feedback.png")


if __name__ == "__main__":
    main()
