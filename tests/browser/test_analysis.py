from playwright.sync_api import expect


def test_coach_hint_and_review(lab, show_board):
    board = show_board(lab, '"mound", coach=True')
    board.type("crane\nmoist\nab")
    expect(board.row(1).locator(".ww-words-left")).to_have_text("1 left")
    board.button("Hint").click()
    board.expect_row(2, "MOUND", "?????")
    board.page.keyboard.press("Enter")
    board.button("Review").click()
    moves = board.root.get_by_role("dialog").get_by_role("listitem")
    expect(moves).to_have_count(3)
    expect(moves.last.locator("b")).to_have_text(["99", "0.00", "0.00", "mound"])
    expect(board.root.get_by_role("dialog")).to_contain_text("Par is the guesses")
    lab.execute("w.new_game()")
    expect(board.root.get_by_role("dialog")).to_have_count(0)


def test_watching_a_bot(lab, show_board):
    board = show_board(lab, '"mound"')
    assert board.button("Hint").count() == 0
    lab.execute("w.play(ww.strategies.minimax)")
    expect(board.result).to_contain_text("You found MOUND")


def test_a_long_search_shows_progress_and_stops_on_an_interrupt(lab):
    lab.run("import wordle_widget as ww\nww.solve(ww.Position())", wait=False)
    bar = lab.page.locator(".jp-OutputArea pre", has_text="opener/s")
    expect(bar).to_be_visible()
    lab.command("notebook:interrupt-kernel")
    expect(lab.page.locator(".jp-OutputArea").first).to_contain_text("KeyboardInterrupt")
    expect(bar).to_be_hidden()
    lab.wait_until_cells_run()
    assert lab.value("ww.solve(ww.Position(ww.WordList(['cat', 'cot']))).total") == 3
