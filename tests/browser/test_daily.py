from playwright.sync_api import expect

from scripts.notebook_host import Notebook
from tests.browser.drivers import Board

CELL = """import wordle_widget as ww
w = ww.Wordle.daily("2024-03-15", words=ww.WordList(["those"], ["geese", "crane"]))
w"""


def test_a_daily_survives_a_rerun_a_reload_and_a_restart(browser, server):
    with browser.new_page(viewport={"width": 1100, "height": 1000}) as page:
        notebook = Notebook(page, server, "lab")
        board = page.locator(".ww-board")

        def play(word, shown):
            board.click()
            page.keyboard.type(f"{word}\n")
            expect(board.locator(".ww-tile[aria-description]")).to_have_text(list(shown))

        notebook.run(CELL, "")
        play("geese", "GEESE")
        notebook.run(CELL, "")
        play("crane", "GEESECRANE")
        notebook.save_and_reload()
        expect(board).to_have_text("GEESECRANE")
        page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        notebook.wait_for_kernel()
        notebook.run(CELL, "")
        play("those", "GEESECRANETHOSE")

        page.get_by_role("button", name="Statistics").click()
        expect(page.get_by_role("img", name="Won in 3: 1")).to_be_visible()
        expect(page.locator(".ww-figures")).to_contain_text("1 Played100 Win %")
        page.keyboard.press("Escape")
        page.locator(".ww-wordle").get_by_role("button", name="Settings").click()
        page.get_by_role("button", name="Start over").click()
        page.get_by_role("dialog", name="Start over?").get_by_text("Start over", exact=True).click()
        expect(board).to_have_text("")
        expect(page.locator(".ww-notice")).to_contain_text("it is a replay")
        expect(page.locator(".ww-badge")).to_have_text("#1,000")


def test_a_daily_asks_before_a_loss_and_names_a_replay(lab):
    lab.run(CELL.replace("2024-03-15", "2023-01-01"))
    board = Board(lab.page)
    board.type("geese\n")
    board.expect_row(0, "GEESE", "---GG")
    board.button("Settings").click()
    board.button("Start over").click()
    expect(board.root.get_by_role("dialog")).to_contain_text("counts as a loss")
    assert lab.value("w.guesses") == ["geese"]
    board.button("Start over").click()
    board.expect_row(0, "", ".....")
    board.type("those\n")
    expect(board.result).to_contain_text("Solved on a replay")
    expect(board.button("Random word")).to_be_visible()


def test_share_copies_or_else_shows_the_text_selected(lab, show_board):
    board = show_board(lab, '"those", theme="dark", max_guesses=1')
    text = "Wordle Widget X/1\n\n⬛⬛⬛🟩🟩"
    board.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    board.type("geese\n")
    board.button("Share").click()
    expect(board.toasts).to_have_text("Copied to the clipboard")
    assert board.page.evaluate("navigator.clipboard.readText()") == text

    board.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    board.button("Share").click()
    box = board.root.get_by_role("textbox", name="Your result")
    expect(box).to_be_focused()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == text
