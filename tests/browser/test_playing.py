import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

import wordle_widget as ww
from scripts.notebook_host import Notebook
from tests.browser.drivers import IMPORT, Board


def test_win_and_play_again(host, show_board):
    board = show_board(host)
    board.type("crane\nGEESE\nthose\n")
    board.expect_row(0, "CRANE", "----G")
    board.expect_row(1, "GEESE", "---GG")
    expect(board.result).to_contain_text("You found THOSE in 3 guesses")
    expect(board.key("e")).to_have_attribute("data-state", "correct")
    expect(board.key("g")).to_have_attribute("data-state", "absent")
    assert host.value("[w.guesses, w.game.status]") == [["crane", "geese", "those"], "won"]

    board.type("\n\n")
    host.execute("pass")
    assert (host.value("w.status"), board.result.is_visible()) == ("won", True)
    board.button("Play again").click()
    board.expect_row(0, "", ".....")
    board.key("d").hover()
    board.page.mouse.down(click_count=2)  # the second half of a double click
    board.page.mouse.up(click_count=2)
    expect(board.key("e")).not_to_have_attribute("data-state", "correct")
    board.type("ab")
    board.expect_row(0, "AB", "??...")


def test_lose_and_only_then_see_the_answer(host, show_board):
    board = show_board(host, '"aibit"[::-1]')
    board.type("paper\ntools\nmusic\nthink\ntwins\n")
    board.expect_row(4, "TWINS", "G-Y--")
    host.command("docmanager:save")
    assert "tibia" not in (board.page.content() + host.path.read_text()).lower()
    assert "B" not in board.root.locator(".ww-board").text_content()  # no guess has one
    board.type("tight\n")
    expect(board.result).to_contain_text("The answer was TIBIA")


def test_the_play_notebook_opens_on_a_game(browser, server):
    shutil.copy(Path(__file__).parents[2] / "notebooks/play.ipynb", server.folder)
    with browser.new_page(viewport={"width": 1366, "height": 650}) as page:
        notebook = Notebook(page, server, "lab", "play.ipynb")
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Shift+Enter")
        page.locator(".ww-board .ww-row").first.click()
        expect(page.locator(".ww-board .ww-row").last).to_be_in_viewport(ratio=1)
        page.keyboard.type("salet\n")
        expect(page.locator('.ww-tile[data-state="unchecked"]')).to_have_count(0)
        assert notebook.value("w.guesses") == ["salet"]
        page.keyboard.type("salet\n" * 5)
        for part in (".ww-result", ".ww-board"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_settings(lab, show_board):
    board = show_board(lab)
    board.button("Settings").click()
    board.root.get_by_role("radio", name="Dark").check()
    board.root.get_by_role("switch", name="High contrast").check()
    board.root.get_by_role("radio", name="Hard").check()
    expect(board.root.locator(".ww-badge")).to_have_text("hard")
    expect(board.root).to_have_css("background-color", "rgb(18, 18, 19)")
    assert lab.value("[w.theme, w.high_contrast, w.game.mode]") == ["dark", True, "hard"]

    board.page.keyboard.press("Escape")
    board.type("crane\nmoist\n")
    expect(board.toasts).to_have_text("5th letter must be E")
    expect(board.key("e")).to_have_css("background-color", "rgb(245, 121, 58)")

    board.button("Settings").click()
    board.root.get_by_role("radio", name="Ultra").click()
    expect(board.toasts.first).to_contain_text("before the first guess")
    expect(board.root.get_by_role("radio", name="Hard")).to_be_checked()
    board.root.get_by_role("radio", name="Hard").press("ArrowLeft")
    expect(board.root.get_by_role("dialog")).to_contain_text("cannot go back to hard mode")
    board.button("Cancel").click()
    assert lab.value("w.mode") == "hard"
    board.button("Settings").click()
    board.root.get_by_role("switch", name="Coach").check()
    board.button("Give up").dblclick()
    expect(board.root.get_by_role("dialog")).to_contain_text("shows the answer")
    assert lab.value("w.status") == "playing"
    board.button("Give up").click()
    expect(board.result).to_contain_text("The answer was THOSE")

    board = show_board(lab)
    expect(board.root.locator(".ww-badge")).to_have_text("hard")
    expect(board.root).to_have_css("background-color", "rgb(18, 18, 19)")
    expect(board.button("Hint")).to_be_visible()


def test_help_fits_the_game(lab, show_board):
    board = show_board(lab, 'words=ww.WordList(["cat"]), max_guesses=4')
    board.button("Help").click()
    expect(board.root.get_by_role("dialog")).to_contain_text("3-letter word in 4 tries")
    board.button("Close").click()
    board.type("cat\n")
    board.expect_row(0, "CAT", "GGG")


def test_two_views_in_a_box_agree(lab, show_board):
    board = show_board(lab, show="ipywidgets.HBox([w, w])")
    board.type("geese\nxxxxx\n")
    expect(board.toasts).to_have_count(1)
    other = board.page.locator(".ww-wordle").nth(1)
    assert other.locator(".ww-toast").count() == 0
    expect(other.locator('.ww-tile[data-state="correct"]')).to_have_count(2)


def test_a_board_with_no_limit_grows(lab, show_board):
    board = show_board(lab, '"those", max_guesses=None')
    board.root.evaluate("root => root.style.display = 'none'")  # skips the animations
    lab.execute("for _ in range(8): w.guess('crane')")
    board.expect_row(7, "CRANE", "----G")
    expect(board.root.locator(".ww-row")).to_have_count(9)


def test_a_spelling_lists_results_are_all_shown_and_are_not_wiped_by_a_click(still):
    still.run(
        "import wordle_widget as ww\n"
        "words = [*ww.WordList.builtin(length=7).answers[:29], 'Wednesday', 'I']\n"
        "w = ww.Wordle.from_list(words)\nw"
    )
    board = Board(still.page)
    expect(board.root).to_contain_text("Cannot be played: I (too short)")
    still.execute("for _ in range(29): w.new_game()\nw.game.give_up()")
    expect(board.result).to_contain_text("Wednesday")
    expect(board.root).not_to_contain_text("Cannot be played")
    assert board.result.locator("ul").evaluate("list => list.scrollHeight <= list.clientHeight")
    expect(board.result.get_by_role("button")).to_have_text(["Share", "Start again"])

    board.button("Start again").click()
    board.button("Cancel").click()
    assert still.value("len(w.results)") == 30
    board.button("Start again").click()
    board.root.get_by_role("dialog").get_by_role("button", name="Start again").click()
    expect(board.root.locator(".ww-badge")).to_have_text("1 of 30")


def test_a_spelling_list_is_played_to_its_end(still):
    still.run("import wordle_widget as ww\nww.Wordle.from_list(['said', 'friend'], seed=1)")
    board = Board(still.page)
    for number in (1, 2):
        expect(board.root.locator(".ww-badge")).to_have_text(f"{number} of 2")
        board.type("said\n" if board.row(0).locator(".ww-tile").count() == 4 else "friend\n")
        if number == 1:
            board.button("Next word").dblclick()
    expect(board.result).to_contain_text("2 of 2 found")
    expect(board.result).to_contain_text("friend in 1")


def test_a_long_word_has_its_clue_and_no_advice(still):
    words = {"accommodation": "<b>Find accommodation"}
    still.run(f"import wordle_widget as ww\nww.Wordle.from_list({words}, coach=True)")
    board = Board(still.page)
    expect(board.root.locator(".ww-word-clue")).to_have_text("<b>Find _____")
    expect(board.button("Hint")).to_be_hidden()
    board.type("accommodation\n")
    expect(board.result.locator("li")).to_have_text("accommodation in 1 <b>Find accommodation")
    expect(board.result.get_by_role("button")).to_have_text(["Share", "Start again"])


def test_each_example_in_the_help_is_a_row_that_some_answer_gives(lab):
    lab.run(f"{IMPORT}\nww.Wordle()")
    lab.page.get_by_role("button", name="Help", exact=True).click()
    examples = lab.page.locator(".ww-example .ww-row")
    expect(examples).to_have_count(4)
    for example in examples.all():
        word = example.text_content()
        states = example.locator(".ww-tile").evaluate_all("all => all.map(x => x.dataset.state)")
        assert any(
            all(state in ("unchecked", mark) for state, mark in zip(states, row.marks, strict=True))
            for row in (outcome.history[0] for outcome in ww.Position().outcomes(word))
        )


def test_a_tile_that_the_pupils_scorer_got_wrong_is_marked_and_says_why(lab, show_board):
    board = show_board(lab, '"those", scorer=lambda guess, answer: "-Y-GG"')
    board.type("geese\n")
    board.expect_row(0, "GEESE", "-Y-GG")
    expect(board.root.locator(".ww-scorer")).to_contain_text("It got 1 tile wrong")
    board.root.locator("[data-wrong][aria-description]").hover()  # once the row has turned
    expect(board.root.locator(".ww-reason")).to_contain_text("this should be grey")


def test_a_wrong_tiles_reason_follows_high_contrast(lab, show_board):
    board = show_board(lab, '"those", scorer=lambda *_: "G---G"')
    board.type("crane\n")
    tile = board.row(0).locator(".ww-tile").first
    expect(tile).to_have_attribute("aria-description", re.compile("says green"))
    lab.execute("w.high_contrast = True")
    expect(tile).to_have_attribute("aria-description", re.compile("says orange"))
