import jupyter_server
import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.drivers import IMPORT, MAKE, Board

SLOW_JOB = """import time
def bot(position):
    time.sleep(0.8)
    return position.candidates[0]
ww.benchmark(bot, words=ww.WordList(["cat", "cot", "cut"]))"""


def exported(lab, server, browser, *, sanitize):
    """What File > Save and Export > HTML gives."""
    if sanitize and jupyter_server.version_info < (2, 18):
        pytest.skip("this Jupyter server cannot sanitise an export")
    lab.command("docmanager:save")
    page = browser.new_page()
    query = f"token={server.token}&sanitize_html={str(sanitize).lower()}"
    page.goto(f"{server.url}nbconvert/html/{lab.path.name}?{query}")
    return page


def test_an_export_shows_the_game_as_it_stood_and_no_progress_bar(lab, server, browser):
    lab.run(f"{IMPORT}\n{MAKE['wordle']}", SLOW_JOB, "ww.groups(ww.Position(), 'crane')")
    board = Board(lab.page)
    board.type("geese\n")
    board.expect_row(0, "GEESE", "---GG")
    board.type("those\n")  # the keys are still the board's
    expect(board.result).to_be_visible()
    expect(lab.page.locator("[class^=ww-stand-in]")).to_be_hidden()

    with exported(lab, server, browser, sanitize=True) as page:
        text = page.locator("body").inner_text()
        for part in ("GEESE ---GG", "THOSE GGGGG", "won in 2 guesses", "CRANE -----"):
            assert part in text
        assert not [part for part in ("<t", "</", "%|") if part in text]
    with exported(lab, server, browser, sanitize=False) as page:
        expect(page.locator('[class^=ww-stand-in] [title="correct"]')).to_have_count(7)
        assert "---GG" not in page.locator("body").inner_text()
        page.emulate_media(media="print")
        table = page.locator("table").last
        heights = table.evaluate("table => [table.parentElement.clientHeight, table.clientHeight]")
        assert heights[0] >= heights[1] > 1000

    bar, result = nbformat.read(lab.path, as_version=4).cells[1].outputs
    assert (bar.data["text/plain"], result.output_type) == ("", "execute_result")
    assert not [kind for kind in bar.data if "widget" in kind]


def test_an_export_shows_a_solution_as_text_or_as_a_tree(lab, server, browser):
    lab.run(f"{IMPORT}\nww.solve(ww.Position().after('crane', '---G-'))")
    expect(lab.page.locator(".ww-tree")).to_be_visible()
    for sanitize in (True, False):
        with exported(lab, server, browser, sanitize=sanitize) as page:
            text = page.locator("body").inner_text()
            assert (text.count("Solution: play"), "leaves only" in text) == (1, True)
            assert not [part for part in ("<", "{") if part in text]


def test_after_a_reload_the_board_says_that_an_export_is_behind(own_lab):
    own_lab.run(f"{IMPORT}\n{MAKE['wordle']}")
    board = Board(own_lab.page)
    board.type("geese\n")
    board.expect_row(0, "GEESE", "---GG")
    own_lab.page.wait_for_timeout(2000)
    expect(board.root).not_to_contain_text("an export")
    own_lab.save_and_reload()
    Board(own_lab.page).type("those\n")
    expect(board.root).to_contain_text("an export will not have these moves")
