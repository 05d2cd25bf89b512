"""The Export and Import buttons."""

from playwright.sync_api import expect

from tests.browser.drivers import IMPORT, Board, export_games, import_games

DAILY = f'{IMPORT}\nw = ww.Wordle.daily("2024-03-15", high_contrast=True)\nw'


def test_games_leave_by_one_button_and_come_back_by_the_other(lab, server, tmp_path):
    lab.run(DAILY)
    board = Board(lab.page)
    board.type("swirl\n")
    expect(board.result).to_be_visible()
    board.button("Statistics").click()
    bar = board.root.locator(".ww-bar [data-state]")
    assert bar.evaluate("bar => getComputedStyle(bar, '::after').content") == "none"
    file = export_games(board, tmp_path)
    expect(board.root.get_by_role("dialog")).to_contain_text(f"1 game is in {file.name}.")

    (server.folder.parent / "games/games.sqlite").unlink()
    lab.run(DAILY)
    board = Board(lab.page)
    board.button("Statistics").click()
    panel = board.root.get_by_role("dialog")
    (tmp_path / "cut.json").write_bytes(file.read_bytes()[:-9])
    (tmp_path / "largest.json").write_bytes(file.read_bytes().ljust(7_000_000))
    (tmp_path / "huge.json").write_bytes(file.read_bytes().ljust(7_000_001))
    for name, outcome, played in [
        ("cut.json", "Nothing was imported, since that file is damaged", 0),
        ("huge.json", "a file of up to 7 MB", 0),
        ("largest.json", "1 game was added.", 1),
        (file.name, "0 games were added.", 1),
    ]:
        import_games(board, tmp_path / name)
        expect(panel).to_contain_text(outcome)
        expect(panel).to_contain_text(f"{played} Played")
    lab.page.keyboard.press("Escape")
    expect(board.result).to_contain_text("You found SWIRL in 1 guess.")
