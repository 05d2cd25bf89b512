"""The dashboard and the race, as the scripting notebook has them."""

import json

from playwright.sync_api import expect

from scripts.solved_lessons import LESSONS
from tests.browser.drivers import Board

CELLS = {
    cell["id"]: "".join(cell["source"])
    for cell in json.loads((LESSONS / "script.ipynb").read_bytes())["cells"]
}


def test_the_helper_and_the_chart_follow_the_board(lab):
    lab.run(CELLS["dashboard"], "board.new_game('mound')")
    helper, chart = lab.page.locator(".ww-helper"), lab.page.locator(".widget-html pre")
    Board(lab.page).type("crane\n")
    expect(helper).to_contain_text("56 words fit")
    expect(chart).to_contain_text("56 left")
    lab.execute("board.undo()")
    expect(helper).to_contain_text("2,076 words fit")
    expect(chart).not_to_contain_text("56 left")
    lab.execute("board.new_game('python'); board.guess('planet')")
    expect(helper.locator(".ww-row").first.locator(".ww-tile")).to_have_text(list("PLANET"))


def test_a_rivals_letters_show_only_once_the_race_is_over(lab):
    lab.run(CELLS["race"], "you.guess('fuzzy'); you.new_game('mound')")
    rival, you = Board(lab.page, 1), Board(lab.page)
    you.type("crane\n")
    tiles = rival.row(0).locator(".ww-tile")
    expect(tiles.nth(1)).to_have_attribute("aria-label", "correct")
    expect(tiles).to_have_text([""] * 5)
    expect(rival.root.locator("button[data-key][data-state]")).to_have_count(0)
    you.type("mound\n")
    rival.expect_row(0, "SOARE", "-G---")


def test_a_board_with_hidden_letters_takes_typing_and_ends_without_the_word(lab, show_board):
    board = show_board(lab, '"esoht"[::-1], hide_letters=True, coach=True')
    assert board.button("Hint").count() == 0
    board.type("geese\nthose\n")
    expect(board.result).to_contain_text("Found in 2 guesses")
    assert board.button("Review").count() == 0
    expect(board.row(1).locator(".ww-tile")).to_have_text([""] * 5)
