import json
import os

import pytest
from playwright.sync_api import expect

import wordle_widget as ww
from scripts.notebook_host import Notebook, expose_app
from scripts.small_pyodide import CORE, make_distribution
from scripts.solved_lessons import LESSONS, solved
from scripts.static_host import serving
from tests.browser.drivers import (
    IMPORT,
    MAKE,
    WRONG_SCORER,
    Board,
    export_games,
    find_the_fault,
    import_games,
    play_all_three,
    use_helper,
)
from wordle_widget.cli.main import main

LOOPS = "def loops(guess, answer):\n    while guess:\n        answer = guess"
DAILY = f'{IMPORT}\nww.Wordle.daily("2024-03-15")'
ANALYSIS = """[
    ww.solve(ww.Position().after("crane", "---G-")).total,
    ww.suggest(ww.Position.from_text("slate --Y--"), by="expected_guesses")[0].word,
    [move.skill for move in ww.review("stare cloud light night")],
    ww.score("ÁRBOL", "señal", language="es").pattern,
]"""


@pytest.fixture(scope="module")
def www(tmp_path_factory):
    if not CORE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Pyodide: run npm ci in js/")
    root = tmp_path_factory.mktemp("www")
    make_distribution(root / "pyodide")
    assert main(["site", str(root / "class/a"), "--pyodide", str(root / "pyodide")]) == 0
    expose_app(root / "class/a")
    (root / "feed.json").write_text('{"solution": "crane"}')
    with serving(root) as url:
        yield root, url


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1100, "height": 2600}) as context:
        yield context.new_page()


def test_a_daily_and_the_settings_survive_a_reload(www, page):
    url, elsewhere = www[1], []
    page.context.on("request", lambda asked: url in asked.url or elsewhere.append(asked.url))
    notebook = Notebook.on_site(page, f"{url}class/a/lab/index.html?path=play.ipynb")
    notebook.run(DAILY)
    board = Board(page)
    board.type("crane\n")
    board.expect_row(0, "CRANE", "-Y---")
    board.button("Settings").click()
    board.root.get_by_role("radio", name="Dark").check()
    board.root.get_by_role("switch", name="High contrast").check()
    notebook.command("docmanager:save")
    for _ in range(100):  # the page sends one change of a trait at a time
        if notebook.value("ww.Jumble().high_contrast"):
            break
    page.reload()
    notebook.wait_for_kernel()
    expect(page.get_by_text("To play, run this cell again")).to_be_visible()
    notebook.run(DAILY)
    board = Board(page)
    board.type("swirl\n")
    expect(board.result).to_contain_text("You found SWIRL in 2 guesses")
    assert notebook.value("[ww.stats().wins, ww.Jumble().theme, ww.Jumble().high_contrast]") == [
        1,
        "dark",
        True,
    ]
    assert [each for each in elsewhere if each.startswith("http")] == []


def test_games_move_to_another_browser_whose_player_reads_spanish(www, page, browser, tmp_path):
    address = f"{www[1]}class/a/lab/index.html?path=play.ipynb"
    Notebook.on_site(page, address).run(DAILY)
    board = Board(page)
    board.type("swirl\n")
    expect(board.result).to_be_visible()
    board.button("Statistics").click()
    file = export_games(board, tmp_path)

    with browser.new_context(viewport=page.viewport_size) as other:
        notebook = Notebook.on_site(other.new_page(), address)
        notebook.run(DAILY)
        board = Board(notebook.page)
        board.button("Statistics").click()
        import_games(board, file)
        expect(board.root).to_contain_text("1 game was added.")
        notebook.page.keyboard.press("Escape")
        board.button("Settings").click()
        board.root.get_by_label("Language").select_option("es")
        expect(board.result).to_contain_text("Has encontrado SWIRL en 1 intento.")
        assert notebook.value("ww.stats().wins") == 1


def test_every_widget_and_the_analysis_work_with_no_warning(www, page):
    url = www[1]
    notebook = Notebook.on_site(page, f"{url}class/a/lab/index.html?path=play.ipynb")
    spanish = 'ww.Wordle("señal", words=ww.WordList.builtin("es"))'
    notebook.run(IMPORT, *MAKE.values(), "ww.Helper()", f"found = {ANALYSIS}")
    play_all_three(page)
    expect(page.get_by_role("button", name="Play again")).to_be_visible()  # its number is None
    use_helper(page)
    assert notebook.value("found") == eval(ANALYSIS, {"ww": ww})
    expect(page.locator("[data-mime-type$=stderr]")).to_have_count(0)

    notebook.run(spanish, "j = ww.Jumble(seconds=1)\nj")
    board = Board(page)
    board.key("ñ").click()
    board.expect_row(0, "Ñ", "?....")
    page.locator(".ww-rack .ww-tile").first.click()
    expect(page.locator(".ww-score b")).to_have_text("-5")

    words = {"accommodation": "A room", "a": "One"}
    notebook.run(f"ww.Wordle.from_list({words})", f"ww.Jumble({words}, once=True)")
    board = Board(page)
    expect(board.root).to_contain_text("Cannot be played: a (too short).A room")
    board.type("accommodation\n")
    page.get_by_role("button", name="Skip").click()
    expect(page.locator(".ww-word-results small")).to_have_text(["A room", "A room"])

    notebook.run("ww.MultiWordle(['those', 'crane'], coach=True)", LOOPS)
    page.locator(".ww-typing").click()
    page.keyboard.type("crane\nthose\n")
    expect(page.locator(".ww-multi")).to_contain_text("All 2 in 2 guesses!")
    assert "at line" in notebook.value("ww.check_scorer(loops).diagnosis")
    assert "still running" in notebook.value("repr(ww.check(loops, [('a', 'b', 1)]))")

    notebook.run(WRONG_SCORER, "ww.ScoringLesson(scorer=my_score)")
    stepper = find_the_fault(page)
    stepper.get_by_role("textbox", name="Answer").fill("crane")
    page.keyboard.press("Enter")
    expect(stepper.get_by_role("button", name="Go to where it goes wrong")).to_be_hidden()
    assert notebook.value("len(ww.trace(my_score, 'smoky', 'dryly'))") == 29

    assert notebook.value(f"ww.Game.daily(source='{url}feed.json').guess('crane').solved")
    with serving(www[0]) as other_origin, pytest.raises(Exception, match=r"FeedError.*CORS"):
        notebook.execute(f"ww.Game.daily(source='{other_origin}feed.json')")
    page.wait_for_timeout(1000)
    with pytest.raises(Exception, match="no threads or processes"):
        notebook.execute("ww.rank_openers(ww.Position(), ['crane'], executor=object())")


def test_a_pupil_passes_the_lesson_with_pyodide_served_apart(www, page, tmp_path):
    root, url = www
    lesson = json.loads(solved("teach")) | {"metadata": {}}  # it must not ask for a kernel
    (tmp_path / "solved.ipynb").write_text(json.dumps(lesson))
    assert main(["site", str(root / "b"), "--notebooks", str(tmp_path)]) == 0
    expose_app(root / "b")

    settings = json.loads((root / "b/jupyter-lite.json").read_bytes())
    (kernel,) = settings["jupyter-config-data"]["litePluginSettings"].values()
    assert "pyodideUrl" not in kernel  # which means the CDN
    kernel["pyodideUrl"] = f"{url}pyodide/pyodide.mjs"
    kernel["loadPyodideOptions"]["packages"].remove("regex")  # this stand-in lacks it
    (root / "b/jupyter-lite.json").write_text(json.dumps(settings))
    notebook = Notebook.on_site(page, f"{url}b/lab/index.html?path=solved.ipynb")
    notebook.command("notebook:run-all-cells")
    saved = page.evaluate("jupyterapp.shell.currentWidget.content.model.toJSON()")
    outputs = [cell.get("outputs", []) for cell in saved["cells"]]
    assert sum("✅" in str(each) for each in outputs) == 9
    assert not [
        x
        for each in outputs
        for x in each
        if x["output_type"] == "error" or x.get("name") == "stderr"
    ]


@pytest.mark.parametrize("name", sorted(path.name for path in LESSONS.glob("*.ipynb")))
def test_a_shipped_notebook_runs_from_top_to_bottom(www, page, name):
    cells = json.loads((LESSONS / name).read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    sources = [code for code in sources if not code.startswith("# This cell needs")]
    notebook = Notebook.on_site(page, f"{www[1]}class/a/lab/index.html?path={name}")
    notebook.run(*sources, "print('the end')")
    saved = page.evaluate("jupyterapp.shell.currentWidget.content.model.toJSON()")
    outputs = [output for cell in saved["cells"] for output in cell.get("outputs", [])]
    assert [x for x in outputs if x["output_type"] == "error" or x.get("name") == "stderr"] == []
    assert outputs[-1]["text"] == "the end\n"


def test_with_service_workers_blocked_the_daily_says_that_it_is_not_saved(www, browser):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        Notebook.on_site(page, f"{www[1]}class/a/lab/index.html?path=play.ipynb").run(DAILY)
        expect(page.locator(".ww-wordle")).to_contain_text("a reload will lose it")
