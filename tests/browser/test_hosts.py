import re
import secrets
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.parse import urlsplit

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from scripts.notebook_host import Notebook, running
from tests.browser.drivers import IMPORT, MAKE, Board, expect_theme, play_all_three, use_helper

TALL = {"width": 1100, "height": 2400}
MARIMO_SETTINGS = """
[runtime]
auto_instantiate = true
[display]
theme = "system"
"""
MARIMO_NOTEBOOK = f"""
import marimo

app = marimo.App()

@app.cell
def _():
    import marimo as mo
    import wordle_widget as ww
    w = mo.ui.anywidget({MAKE["wordle"]})
    j = mo.ui.anywidget({MAKE["jumble"]})
    lesson = mo.ui.anywidget({MAKE["lesson"]})
    mo.vstack([w, j, lesson])
    return j, lesson, mo, w

@app.cell
def _(j, lesson, mo, w):
    mo.md(f"Seen: {{len(w.guesses)}} {{w.status}}, {{j.score}} points, step {{lesson.step}}")
    return
"""


def notebook_of(*sources):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return nbformat.v4.new_notebook(cells=cells, metadata=kernel)


def test_jupyterlab_and_notebook_7(host, show_all):
    page = show_all(host)
    Board(page).type("cr")
    for theme in ("Dark", "Light"):
        host.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        expect_theme(page, theme.lower())
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    board = Board(page)
    board.expect_row(0, "CR", "??...")
    for _ in range(2):
        board.key("Backspace").click()
    play_all_three(page)
    assert host.value("[wordle.status, jumble.score, lesson.step]") == ["won", 10, 8]


def test_the_helper_in_voila(browser, server):
    nbformat.write(notebook_of(IMPORT, "ww.Helper()"), server.folder / "helper.ipynb")
    with browser.new_page() as page:
        page.goto(f"{server.url}voila/render/helper.ipynb?theme=dark&token={server.token}")
        expect(use_helper(page)).to_have_attribute("data-theme", "dark")


def test_voila(browser, server):
    nbformat.write(notebook_of(IMPORT, *MAKE.values()), server.folder / "app.ipynb")
    with browser.new_page(viewport=TALL) as page:
        page.goto(f"{server.url}voila/render/app.ipynb?theme=dark&token={server.token}")
        expect_theme(page, "dark")
        play_all_three(page)
        page.wait_for_timeout(2000)  # a view waits so long for its static copy to follow
        expect(page.get_by_text("Since the page was reloaded")).to_have_count(0)


MARIMO_HELPER = """
import marimo

app = marimo.App()

@app.cell
def _():
    import marimo as mo
    import wordle_widget as ww
    h = mo.ui.anywidget(ww.Helper())
    h
    return h, mo

@app.cell
def _(h, mo):
    mo.md(f"Seen: {len(h.position.candidates)} words")
    return
"""


def wait_until_it_listens(port):
    for _ in range(600):
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)


@pytest.fixture
def marimo_url(request, tmp_path):
    code, verb = getattr(request, "param", (MARIMO_NOTEBOOK, "edit"))
    folder, token = tmp_path / "marimo", secrets.token_hex()
    folder.mkdir()
    (folder / "marimo.toml").write_text(MARIMO_SETTINGS)
    (folder / "app.py").write_text(code)
    command = [sys.executable, "-m", "marimo", verb, "app.py", "--headless", "--host=127.0.0.1"]
    command += ["--skip-update-check"] * (verb == "edit") + ["--token", f"--token-password={token}"]
    homes = {f"XDG_{kind}_HOME": tmp_path for kind in ("CONFIG", "STATE", "CACHE")}
    with running(command, folder, homes | {"HOME": tmp_path, "PYTHONUNBUFFERED": 1}) as log:
        for _ in range(600):
            if url := re.search(r"http://\S+access_token=\w+", log.read_text()):
                break
            time.sleep(0.1)
        assert url, log.read_text()
        wait_until_it_listens(urlsplit(url[0]).port)  # it prints the address just before
        yield url[0]


@pytest.mark.parametrize("marimo_url", [(MARIMO_HELPER, "edit")], indirect=True, ids=["helper"])
def test_the_helper_in_marimo(browser, marimo_url):
    with browser.new_page(viewport=TALL) as page:
        page.route(lambda url: not url.startswith(marimo_url.split("?")[0]), lambda r: r.abort())
        page.goto(marimo_url)
        use_helper(page)
        expect(page.get_by_text("Seen: 17 words")).to_be_visible()


MARIMO_APP = """
import marimo

app = marimo.App()

@app.cell
def _():
    import wordle_widget as ww
    ww.Wordle.daily("2024-03-15")
    return (ww,)
""" + "".join(
    f"\n@app.cell\ndef _(ww):\n    {result}\n    return\n"
    for result in ("ww.suggest(ww.Position(), 2)", "ww.Position()", "ww.Game()", "ww.stats()")
)


def expect_a_game_each(browser, url):
    for _visitor in range(2):
        with browser.new_page(viewport=TALL) as page:
            page.goto(url)
            board = Board(page)
            board.expect_row(0, "", ".....")
            board.type("swirl\n")
            expect(board.result).to_contain_text("in 1 guess")
            expect(board.button("Statistics")).to_have_count(0)
            expect(page.locator("table", has_text="Played").locator("tr").last).to_have_text("0000")


@pytest.mark.parametrize("marimo_url", [(MARIMO_APP, "run")], indirect=True, ids=["app"])
def test_a_marimo_app_draws_results_and_gives_each_visitor_a_game(browser, marimo_url, home):
    expect_a_game_each(browser, marimo_url)
    assert not home.exists()
    with browser.new_page(viewport=TALL) as page:
        page.goto(marimo_url)
        for text in ("Best guesses by bits", "2,076 possible answers", "6 guesses left"):
            expect(page.get_by_text(text).first).to_be_visible()
        expect(page.locator("td").first).to_have_css("padding-left", "8px")


def test_voila_keeps_the_owners_games_apart_unless_told(browser, server, lab):
    lab.execute(f"{IMPORT}\nww.Wordle.daily('2024-03-15').game.give_up()")
    before = (server.folder.parent / "games/games.sqlite").read_bytes()
    cells = IMPORT, "ww.Wordle.daily('2024-03-15')", "ww.stats()"
    nbformat.write(notebook_of(*cells), server.folder / "daily.ipynb")
    expect_a_game_each(browser, f"{server.url}voila/render/daily.ipynb?token={server.token}")
    assert (server.folder.parent / "games/games.sqlite").read_bytes() == before

    cells = IMPORT, "ww.Wordle.daily('2024-03-15', save=True)"
    nbformat.write(notebook_of(*cells), server.folder / "own.ipynb")
    with browser.new_page(viewport=TALL) as page:
        page.goto(f"{server.url}voila/render/own.ipynb?token={server.token}")
        expect(page.locator(".ww-result")).to_contain_text("The answer was SWIRL")


def test_marimo_reruns_the_cells_that_use_a_widget(browser, marimo_url):
    with browser.new_page(viewport=TALL) as page:
        page.route(lambda url: not url.startswith(marimo_url.split("?")[0]), lambda r: r.abort())
        page.goto(marimo_url)
        expect(page.get_by_text("Seen: 0 playing, 0 points, step 0")).to_be_visible()
        expect_theme(page, "light")
        page.emulate_media(color_scheme="dark")
        expect_theme(page, "dark")
        play_all_three(page)
        expect(page.get_by_text("Seen: 2 won, 10 points, step 8")).to_be_visible()
        for focus in (".ww-result button", ".ww-rack .ww-tile", ".ww-lesson"):
            page.locator(focus).first.focus()
            page.keyboard.type("abddxm")
            expect(page.locator(focus).first).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.locator(".marimo-cell").first).to_be_focused()
        expect(page.locator("[data-cell-id].marimo-cell")).to_have_count(2)

        board = Board(page)
        board.button("Settings").click()
        board.root.get_by_label("Language").select_option("de")
        expect(board.root.get_by_label("Sprache")).to_be_focused()
        expect(board.row(0).locator(".ww-tile").first).to_have_attribute(
            "aria-description", "Die Lösung hat kein G."
        )


@pytest.mark.parametrize(
    "signal",
    [
        "document.body.dataset.vscodeThemeKind = 'vscode-dark'",
        "document.documentElement.setAttribute('theme', 'dark')",
    ],
    ids=["VS Code", "Colab"],
)
def test_the_signals_of_hosts_that_cannot_be_run_here(lab, show_all, signal):
    page = show_all(lab)
    page.evaluate("delete document.body.dataset.jpThemeLight")
    try:
        expect_theme(page, "light")
        page.evaluate(signal)
        expect_theme(page, "dark")
    finally:
        page.evaluate("""() => {
            delete document.body.dataset.vscodeThemeKind;
            document.documentElement.removeAttribute("theme");
            document.body.dataset.jpThemeLight = "true";
        }""")


def test_two_widgets_of_a_kind_are_independent(lab):
    lab.run(IMPORT, *(f"ipywidgets.HBox([{make}, {make}])" for make in MAKE.values()))
    expect(lab.page.locator(".ww")).to_have_count(6)
    other = Board(lab.page, 1)
    other.type("cr")
    Board(lab.page).type("geese\n")
    Board(lab.page).expect_row(0, "GEESE", "---GG")
    other.expect_row(0, "CR", "??...")
    lab.page.locator(".ww-jumble").get_by_role("button", name="Hint").first.click()
    expect(lab.page.locator(".ww-score b")).to_have_text(["-2", "0"])
    lab.page.locator(".ww-lesson").get_by_role("button", name="Next").first.click()
    expect(lab.page.locator(".ww-narration b")).to_contain_text(["step 1 of 8", "Start"])


def test_two_views_of_a_jumble_or_a_lesson_agree(lab):
    lab.run(IMPORT, *(f"ipywidgets.HBox([{MAKE[name]}] * 2)" for name in ("jumble", "lesson")))
    lab.page.get_by_role("button", name="Hint").last.click()
    expect(lab.page.locator(".ww-score b")).to_have_text(["-2", "-2"])
    expect(lab.page.locator(".ww-rack")).to_have_text([re.compile("^O")] * 2)
    lab.page.get_by_role("button", name="Next").last.click()
    expect(lab.page.locator(".ww-narration b")).to_contain_text(["step 1 of 8"] * 2)


def test_a_reload_brings_all_three_back_and_replays_nothing(browser, server, show_all):
    with browser.new_page(viewport=TALL) as page:
        notebook = Notebook(page, server, "notebook")
        show_all(notebook)
        notebook.execute("wordle.guess('geese'); wordle.guess('those'); jumble.hint()")
        notebook.execute("lesson.step = 8")
        notebook.command("docmanager:save")
        page.add_init_script("""window.moved = [];
            addEventListener("animationstart", ({target, animationName}) => {
                if (target.matches(".ww-tile, .ww-row")) moved.push(animationName);
            }, true)""")
        page.reload()
        expect(page.locator(".ww-result")).to_contain_text("You found THOSE in 2 guesses")
        expect(page.locator(".ww-score b")).to_have_text("-2")
        expect(page.locator(".ww-lesson")).to_contain_text("step 8 of 8")
        page.wait_for_timeout(300)
        assert page.evaluate("moved") == []


def expect_static_boards(page):
    boards = page.locator(".jp-RenderedHTMLCommon:visible")
    expect(boards).to_contain_text(["5 guesses left", "A river mammal", "GEESE against the answer"])
    expect(boards).to_have_count(3)
    green = boards.first.locator('[title="correct"]')
    expect(green).to_have_text(["S", "E"])
    expect(green.first).to_have_css("background-color", "rgb(70, 131, 63)")
    assert "object at 0x" not in page.locator("body").inner_text()


PLAYED = (IMPORT, f"w = {MAKE['wordle']}\nw.guess('geese')\nw", MAKE["jumble"], MAKE["lesson"])


@pytest.mark.parametrize("run_by", ["a user", "nbconvert"])
def test_a_reader_with_no_kernel_sees_static_boards(browser, server, lab, tmp_path, run_by):
    if run_by == "a user":
        lab.run(*PLAYED)
        lab.command("docmanager:save")
        notebook = nbformat.read(lab.path, as_version=4)
    else:
        notebook = NotebookClient(notebook_of(*PLAYED)).execute()  # as --execute does
    notebook.metadata["title"] = "Changed since it was signed, and so untrusted"
    path = server.folder / f"{secrets.token_hex(4)}.ipynb"
    nbformat.write(notebook, path)

    export = [sys.executable, "-m", "nbconvert", "--to=html", f"--output-dir={tmp_path}", path]
    subprocess.run(export, check=True, capture_output=True)
    with browser.new_page(offline=True) as page:
        page.goto((tmp_path / f"{path.stem}.html").as_uri())
        expect_static_boards(page)
    with browser.new_page(viewport=TALL) as page:
        Notebook(page, server, "notebook", path.name)
        page.wait_for_timeout(1000)  # saved widget state is restored meanwhile
        expect_static_boards(page)


@pytest.mark.parametrize(
    ("shown", "colour"),
    [
        ("w", "rgba(0, 0, 0, 0)"),
        ("ipywidgets.HBox([w])", "rgba(0, 0, 0, 0)"),
        ("ipywidgets.HBox([w, ipywidgets.Label('Dark text')])", "rgb(255, 255, 255)"),
    ],
)
def test_vs_codes_white_background_goes_unless_another_widget_needs_it(
    lab, show_board, shown, colour
):
    board = show_board(lab, show=shown)
    name = "cell-output-ipywidget-background"
    lab.page.add_style_tag(content=f".{name} {{ background: white !important }}")
    output = lab.page.locator(".jp-OutputArea-output").filter(has=board.root)
    output.evaluate("(output, name) => output.classList.add(name)", name)
    expect(output).to_have_css("background-color", colour)
