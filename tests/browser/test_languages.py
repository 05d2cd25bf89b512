import pytest
from playwright.sync_api import expect

from tests.words.test_alphabets import CASES


def own_list(word, language=None):
    return f"words=ww.WordList([{word!r}], language={language!r}, any_letters=True)"


def test_the_board_spells_typed_text_as_python_does(still, show_board):
    board = show_board(still)
    for language, typed, word, tiles in CASES:
        still.execute(f"w.new_game({own_list(word, language)})")
        still.page.keyboard.insert_text(typed)
        board.type("\n")
        expect(board.result).to_contain_text(tiles)
        assert still.value("w.guesses") == [word]


def test_dead_keys_and_input_methods_type_one_tile(still, show_board):
    board = show_board(still, '"señal", words=ww.WordList.builtin("es")')
    browser = still.page.context.new_cdp_session(still.page)

    def compose(*stages):
        for text in stages[:-1]:
            selection = {"selectionStart": len(text), "selectionEnd": len(text)}
            browser.send("Input.imeSetComposition", {"text": text, **selection})
        browser.send("Input.insertText", {"text": stages[-1]})

    compose("´", "á")
    compose("~", "ñ")
    compose("n", "ni", "ni")
    board.expect_row(0, "AÑNI", "????.")
    still.page.keyboard.press("Backspace")
    still.page.keyboard.insert_text("\u0303")  # a mark that follows its letter
    board.key("ñ").click()
    board.expect_row(0, "AÑÑÑ", "????.")


def test_hebrew_runs_right_to_left_without_being_reversed(still, show_board):
    board = show_board(still, own_list("שלום", "he"))
    board.type("שמים\n")
    board.expect_row(0, "שמימ", "G--G")
    first, *_, last = (tile.bounding_box() for tile in board.row(0).locator(".ww-tile").all())
    assert first["x"] > last["x"]
    assert board.key("ק").bounding_box()["x"] < board.key("פ").bounding_box()["x"]


@pytest.mark.parametrize("word", ["cat", "hippopotamus"])
def test_the_shortest_and_longest_words_fit(still, show_board, word):
    board = show_board(still, own_list(word))
    board.type(f"{word}\n")
    board.expect_row(0, word.upper(), "G" * len(word))
    frame, row = board.root.bounding_box(), board.row(0).bounding_box()
    assert frame["x"] < row["x"] < row["x"] + row["width"] < frame["x"] + frame["width"]


def test_an_adversarial_board_grows_a_row_at_a_time(still, show_board):
    board = show_board(still, "ww.Game.adversarial()")
    for played in range(1, 8):
        expect(board.root.locator(".ww-board .ww-row")).to_have_count(played)
        board.type("fuzzy\n")
    board.expect_row(6, "FUZZY", "-----")
    still.execute("w.play(ww.strategies.entropy)")
    expect(board.result).to_contain_text("You found")
