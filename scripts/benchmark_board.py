"""How fast a plain game plays, and how quickly the board responds in real JupyterLab."""

import random
import statistics
import time
from pathlib import Path

from playwright.sync_api import Page

import wordle_widget as ww
from scripts.notebook_host import Notebook, open_browser, run_server

TRIALS = 40

# The least that any widget can do: Enter sends a message, Python sets a trait, an element moves.
ECHO_CELL = '''
import anywidget, ipywidgets, traitlets, wordle_widget as ww

class Echo(anywidget.AnyWidget):
    _esm = """export default { render({model, el}) {
        el.innerHTML = '<input class="echo"><div>echo</div>';
        el.firstChild.onkeydown = (event) => event.key === "Enter" && model.send({});
        model.on("change:count", () => { el.lastChild.className = "echoed" });
        el.onanimationend = () => { el.lastChild.className = "" };
    } }"""
    _css = """.echoed { animation: echo 100ms }
        @keyframes echo { to { transform: rotateX(90deg) } }"""
    count = traitlets.Int(0).tag(sync=True)

echo, w, multi = Echo(), ww.Wordle("those"), ww.MultiWordle(["those", "mound", "pixel", "fjord"])
echo.on_msg(lambda *_: setattr(echo, "count", echo.count + 1))
ipywidgets.VBox([ipywidgets.HBox([w, echo]), multi])
'''
TIME_ENTER = """(name) => {
    window.elapsed = new Promise((resolve) => {
        let start;
        addEventListener("keydown", (e) => { start = e.timeStamp }, {capture: true, once: true});
        addEventListener("animationstart", function stop(event) {
            if (event.animationName !== name) return;
            removeEventListener("animationstart", stop);
            resolve(performance.now() - start);
        });
    });
}"""
WATCH_NEXT_FRAME = """() => {
    const typed = () => document.querySelector(".ww-board").textContent.length;
    const before = typed();
    window.shown = new Promise((resolve) => {
        const check = () => requestAnimationFrame(() => resolve(typed() > before));
        addEventListener("keydown", check, {capture: true, once: true});
    });
}"""


def microseconds_per_guess(mode: str) -> float:
    """Making each game is included. Legal guesses are found beforehand."""
    rng = random.Random(0)
    scripts = []
    for seed in range(100):
        game = ww.Game(seed=seed, mode=mode)
        while game.status == "playing":
            game.guess(rng.choice(game.candidates))
        scripts.append([row.word for row in game.history])
    start = time.perf_counter()
    for _ in range(20):
        for seed, words in enumerate(scripts):
            game = ww.Game(seed=seed, mode=mode)
            for word in words:
                game.guess(word)
    return (time.perf_counter() - start) * 1e6 / (20 * sum(map(len, scripts)))


def microseconds_per_move_on_a_board() -> float:
    """The median of many guesses from a cell, with no view attached."""
    board, times = ww.Wordle("mound", save=False), []
    for _ in range(1_000):
        for word in ("crane", "moist", "sound", "mound"):
            start = time.perf_counter()
            board.guess(word)
            times.append(time.perf_counter() - start)
        board.game.restart()
    return statistics.median(times) * 1e6


def time_enter(page: Page, animation: str) -> float:
    # A varying pause, or the key would always fall at the same point between two frames.
    page.wait_for_timeout(random.uniform(300, 340))
    page.evaluate(TIME_ENTER, animation)
    page.keyboard.press("Enter")
    return float(page.evaluate("window.elapsed"))


def shows_in_next_frame(page: Page, letter: str) -> bool:
    page.evaluate(WATCH_NEXT_FRAME)
    page.keyboard.press(letter)
    return bool(page.evaluate("window.shown"))


def measure_board(notebook: Notebook) -> None:
    page = notebook.page
    notebook.run(ECHO_CELL)
    flips, echoes, fours, letters = [], [], [], []
    for _ in range(TRIALS):
        page.locator(".ww-wordle .ww-board").click()
        letters += [shows_in_next_frame(page, letter) for letter in "crane"]
        flips.append(time_enter(page, "ww-flip-in"))
        notebook.execute("w.game.restart()")
        page.locator(".ww-typing").click()
        page.keyboard.type("crane")
        fours.append(time_enter(page, "ww-flip-in"))
        notebook.execute("multi.game.restart()")
        page.locator(".echo").click()
        echoes.append(time_enter(page, "echo"))
    flip, echo = statistics.median(flips), statistics.median(echoes)
    print(f"Letters shown in the next frame: {sum(letters)} of {len(letters)}")
    print(f"Enter to flip: {flip:.1f} ms; bare echo: {echo:.1f} ms; ratio {flip / echo:.2f}")
    four = statistics.median(fours)
    print(f"Enter to flip on four boards: {four:.1f} ms; ratio to one board {four / flip:.2f}")


def main() -> None:
    for mode in ("normal", "hard", "ultra"):
        print(f"Game, {mode} mode: {microseconds_per_guess(mode):.0f} µs a guess")
    print(f"Wordle: {microseconds_per_move_on_a_board():.0f} µs a guess")
    bundle = (Path(ww.__file__).parent / "static").glob("wordle.*")
    print(f"Bundle with CSS: {sum(path.stat().st_size for path in bundle) / 1000:.1f} KB")
    with run_server() as server, open_browser() as browser:
        measure_board(Notebook(browser.new_page(), server, "lab"))


if __name__ == "__main__":
    main()
