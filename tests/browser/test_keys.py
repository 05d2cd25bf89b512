import pytest
from playwright.sync_api import expect

# In a notebook these insert, delete, cut, paste, merge and convert cells.
SHORTCUTS = "abddxvmyz1"


@pytest.mark.parametrize(
    "focus", ["board", "key", "header", "dialog", "backdrop", "radio", "result", "result text"]
)
def test_typing_never_reaches_the_notebook(host, show_board, focus):
    board = show_board(host)
    cells = host.sources()
    if focus == "key":
        board.key("q").click()
    elif focus == "header":
        board.page.keyboard.press("Tab")
        expect(board.button("Help")).to_be_focused()
    elif focus == "dialog":
        board.button("Help").click()
    elif focus == "backdrop":
        board.button("Settings").dblclick()
        expect(board.root.get_by_role("dialog")).to_be_focused()
    elif focus == "result text":
        host.execute("w.game.give_up()")
        board.result.locator(".ww-answer").click()
    elif focus == "radio":
        board.button("Settings").click()
        board.root.get_by_role("radio", name="Light").check()
    elif focus == "result":
        host.execute("w.game.give_up()")
        expect(board.result).to_be_focused()
    board.type(SHORTCUTS)
    board.page.wait_for_timeout(200)
    assert host.sources() == cells


def test_escape_hands_the_keys_back(host, show_board):
    board = show_board(host)
    board.page.keyboard.press("Escape")
    expect(board.root.get_by_text("Click the board to type")).to_be_visible()
    board.type("b")
    expect(board.page.locator(".jp-Notebook .jp-Cell")).to_have_count(3)
    board.expect_row(0, "", ".....")


def test_chords_type_nothing(host, show_board):
    board = show_board(host)
    board.type("th")
    for chord in ("Control+a", "Alt+q", "Meta+k", "Control+z", "Control+Backspace"):
        board.page.keyboard.press(chord)
    board.type("1*o")
    board.expect_row(0, "THO", "???..")


def test_ctrl_s_saves_and_shift_enter_runs_the_cell(host, show_board):
    board = show_board(host, '"mound"', show="w  # saved from the board")
    with board.page.expect_response(
        lambda response: response.request.method == "PUT" and "/contents/" in response.url
    ):
        board.page.keyboard.press("Control+s")
    assert "saved from the board" in host.path.read_text()

    host.execute("before = w")
    board.root.locator(".ww-board").click()
    board.type("crane")
    board.page.keyboard.press("Shift+Enter")
    board.expect_row(0, "", ".....")
    assert host.value("[w is before, before.guesses]") == [False, []]


def test_enter_after_clicking_keys_submits_once_and_adds_no_letter(host, show_board):
    board = show_board(host)
    for key in ("c", "r", "a", "x", "Backspace", "n", "e"):
        board.key(key).click()
    board.page.keyboard.press("Enter")
    board.expect_row(0, "CRANE", "----G")
    board.expect_row(1, "", ".....")
    assert board.toasts.count() == 0
    board.type("geese")
    board.key("Enter").click()
    board.expect_row(1, "GEESE", "---GG")
    assert host.value("w.guesses") == ["crane", "geese"]


def test_letters_follow_the_layout_and_compose(lab, show_board):
    board = show_board(lab, 'words=ww.WordList(["añejo"])')
    devtools = board.page.context.new_cdp_session(board.page)
    azerty_a = {"key": "a", "code": "KeyQ", "text": "a"}
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", **azerty_a})
    devtools.send("Input.imeSetComposition", {"text": "~", "selectionStart": 1, "selectionEnd": 1})
    devtools.send("Input.insertText", {"text": "ñ"})
    board.expect_row(0, "AÑ", "??...")
    board.type("z")
    expect(board.toasts).to_have_text("There is no z in this game")


def keep_python_busy_until(signal, lab):
    lab.execute(
        "import os, time\n"
        "def slowly(word, accept=w.game.guess):\n"
        "    for _ in range(1200):\n"
        f"        if os.path.exists({str(signal)!r}):\n"
        "            return accept(word)\n"
        "        time.sleep(0.05)\n"
        "w.game.guess = slowly"
    )


def test_typing_goes_on_while_python_is_slow(lab, show_board, tmp_path):
    board, signal = show_board(lab), tmp_path / "go"
    keep_python_busy_until(signal, lab)
    board.type("crane\n\n\nmo")
    board.expect_row(1, "MO", "??...")
    expect(board.root.get_by_text("Waiting for Python")).to_be_visible()
    signal.touch()
    board.expect_row(0, "CRANE", "----G")
    board.expect_row(1, "MO", "??...")
    assert lab.value("w.guesses") == ["crane"]


@pytest.mark.parametrize("refused", ["xxxxx", "xx"])
def test_words_typed_ahead_outlive_a_refused_one(lab, show_board, tmp_path, refused):
    board, signal = show_board(lab), tmp_path / "go"
    keep_python_busy_until(signal, lab)
    board.type(f"crane\n{refused}\nmoist\nth")
    signal.touch()
    expect(board.toasts.filter(has_text=f"{refused.upper()} was not played")).to_be_visible()
    board.expect_row(2, "TH", "??...")
    assert lab.value("w.guesses") == ["crane", "moist"]


def test_blanks_are_refused_for_nothing_and_then_filled(host, show_board):
    board = show_board(host)
    tiles = board.row(0).locator(".ww-tile")
    board.type("_ ice_\n")
    expect(board.toasts).to_have_text("Not enough letters")
    expect(tiles).to_have_text(["", "", "I", "C", "E"])
    expect(board.row(0).locator("[data-blank]")).to_have_count(2)
    board.type("pr")
    expect(tiles).to_have_text([*"PRICE"])
    board.page.keyboard.press("Backspace")
    expect(tiles).to_have_text(["P", "", "I", "C", "E"])
    expect(tiles.nth(1)).to_have_attribute("data-cursor", "")
    board.page.keyboard.press("Backspace")
    board.type("slx\n")
    board.expect_row(0, "SLICE", "Y---G")
    board.page.keyboard.insert_text(" those ")
    board.expect_row(1, "THOSE", "?????")
    assert host.value("w.guesses") == ["slice"]


def test_digits_and_signs_are_typed_as_text_on_the_board_and_in_the_helper(lab, show_board):
    words = 'ww.WordList(["1<b>_", "<b>_2"], language=ww.Alphabet(["12", "<b>_"]))'
    board = show_board(lab, f'"1<b>_", words={words}')
    board.type("<b>_2\n")
    board.expect_row(0, "<B>_2", "YYYY-")
    board.type("1<b>_\n")
    expect(board.result).to_contain_text("You found 1<B>_ in 2 guesses.")

    lab.run(f"h = ww.Helper(words={words})\nh")
    lab.page.locator(".ww-helper .ww-title").click()
    lab.page.keyboard.type("<b> _2")
    expect(lab.page.locator(".ww-helper .ww-row").first).to_have_text("<B>_2")


@pytest.mark.parametrize("keys", ["c r a n x Enter Backspace e Enter", "c r a Enter n e Enter"])
def test_keys_pressed_before_a_refusal_mend_the_row_if_they_fit(lab, show_board, tmp_path, keys):
    board, signal = show_board(lab), tmp_path / "go"
    keep_python_busy_until(signal, lab)
    for key in keys.split():
        board.page.keyboard.press(key)
    signal.touch()
    board.expect_row(0, "CRANE", "----G")


def test_safaris_enter_that_ends_a_composition_is_no_guess(lab, show_board):
    board = show_board(lab)
    board.type("crane")
    board.root.locator(".ww-input").dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    board.page.keyboard.press("Backspace")
    board.expect_row(0, "CRAN", "????.")
    assert board.root.locator("button:not([tabindex])").count() == 0  # Safari would not focus it
