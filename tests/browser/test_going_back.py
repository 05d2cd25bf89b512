"""Rows that turn back: after an undo, and to try another word from the review."""

from playwright.sync_api import expect

from tests.browser.drivers import IMPORT, Board

WON = "for word in ('crane', 'funny', 'mound'): w.guess(word)\nw"
COUNT_FLIPS = """root => {
    const tiles = new Set();  // an animation starts again if the host redraws the cell
    window.flips = 0;
    root.addEventListener("animationstart", (event) => {
        if (event.animationName === "ww-flip-in") window.flips = tiles.add(event.target).size;
    });
}"""


def test_undo_turns_one_row_back_and_play_goes_on(lab, show_board):
    board = show_board(lab, '"mound", coach=True', show=WON)
    board.button("Review").click()
    board.root.evaluate(COUNT_FLIPS)
    lab.execute("w.undo()")
    board.expect_row(2, "", ".....")
    assert lab.page.evaluate("window.flips") == 5
    expect(board.root.get_by_role("dialog")).to_have_count(0)
    expect(board.result).to_be_hidden()
    expect(board.key("m")).not_to_have_attribute("data-state", "correct")
    expect(board.key("u")).to_have_attribute("data-state", "present")
    board.type("sou")
    lab.execute("w.undo()")
    board.type("nd")
    board.expect_row(1, "SOUND", "?????")
    board.expect_row(2, "", ".....")
    expect(board.root.locator(".ww-words-left")).to_have_count(1)
    board.type("\nmound\n")
    expect(board.result).to_contain_text("You found MOUND in 3 guesses")
    board.expect_row(1, "SOUND", "-GGGG")


def test_the_board_ends_as_the_game_does_after_a_flood_of_moves_and_undos(lab, show_board):
    board = show_board(lab, '"mound", max_guesses=None')
    lab.execute(
        "import random, time\n"
        "dice = random.Random(1)\n"
        "for _ in range(150):\n"
        "    if w.guesses and dice.random() < 0.45: w.undo()\n"
        "    else: w.guess(dice.choice(['crane', 'funny', 'sound']))\n"
        "    time.sleep(0.01)\n"
        "while len(w.guesses) > 1: w.undo()\n"
        "w.undo(); w.guess('moist')"
    )
    expect(board.root.locator(".ww-board .ww-row")).to_have_text(["MOIST", *[""] * 5])
    board.expect_row(0, "MOIST", "GG---")
    expect(board.root.locator("button[data-key][data-state]")).to_have_count(5)


def test_undo_opens_a_solved_board_again(lab):
    make = 'w = ww.MultiWordle(["those", "crane"])\nw.guess("crane"), w.guess("those")\nw'
    lab.run(f"{IMPORT}\n{make}")
    root = lab.page.locator(".ww-multi")
    expect(root.locator("[data-solved]")).to_have_count(2)
    lab.execute("w.undo()")
    expect(root.locator("[data-solved]")).to_have_count(1)
    expect(root.locator(".ww-result")).to_be_hidden()
    expect(root.locator('[data-key="e"]')).to_have_attribute("aria-label", "E, board 1 correct")
    lab.execute("w.guess('those')")
    expect(root.locator(".ww-result")).to_contain_text("All 2 in 2 guesses")


def test_trying_again_from_the_review_leaves_the_result_as_it_was(lab, show_board):
    board = show_board(lab, '"mound"', show=WON)
    board.button("Review").click()
    board.button("Try again from here").nth(1).click()
    board.type("xxxxx\n")
    expect(board.toasts).to_have_text("Not in word list")
    for _ in range(5):
        lab.page.keyboard.press("Backspace")
    board.type("moist\n")
    expect(board.result).to_contain_text("Better than your move")
    expect(board.result.get_by_role("row")).to_contain_text(
        ["You tried MOIST cost 0.18", "You played FUNNY cost 0.55", "Best GLUTS cost 0.00"]
    )
    board.expect_row(1, "MOIST", "GG---")
    board.expect_row(2, "", ".....")
    board.button("Try another word").click()
    board.type("mound\n")
    expect(board.result).to_contain_text("You tried MOUND")
    board.type("stunk\n")
    expect(board.result).to_contain_text("You tried STUNK")
    board.expect_row(1, "STUNK", "--GG-")
    board.button("Review").click()
    board.button("Try again from here").first.click()
    board.expect_row(0, "", ".....")
    board.type("ab")
    board.button("Back to the game").click()
    expect(board.result).to_contain_text("You found MOUND in 3 guesses")
    expect(board.root.locator(".ww-board .ww-row")).to_have_text(
        ["CRANE", "FUNNY", "MOUND", "", "", ""]
    )
    assert lab.value("[w.guesses, w.status]") == [["crane", "funny", "mound"], "won"]


def test_a_new_game_from_a_cell_ends_a_try(lab, show_board):
    board = show_board(lab, '"mound"', show=WON)
    board.button("Review").click()
    board.button("Try again from here").last.click()
    lab.execute("w.new_game('those')")
    expect(board.button("Back to the game")).to_be_hidden()
    Board(lab.page).type("geese\n")
    board.expect_row(0, "GEESE", "---GG")
    assert lab.value("w.guesses") == ["geese"]


def test_the_result_comes_back_after_trying_the_very_move_that_ended_the_game(lab, show_board):
    board = show_board(lab, '"mound"', show=WON)
    board.button("Review").click()
    board.button("Try again from here").last.click()
    board.type("mound\n")
    expect(board.result).to_contain_text("That was your move")
    board.button("Back to the game").click()
    expect(board.result).to_contain_text("You found MOUND in 3 guesses")
