"""A spelling list's clues, and its shortest and longest words."""

import pytest

import wordle_widget as ww

SHEET = "Word,Kind,Meaning\nnecessary,adjective,Is it NECESSARY to shout?\nrhythm,noun,"


@pytest.mark.parametrize(
    ("word", "language", "clue", "shown"),
    [
        ("happy", None, "Happy, not unhappy", "_____, not un_____"),
        ("cat", None, "Cats catch a cat's tail", "_____s catch a _____'s tail"),
        ("an", None, "An ant and an animal", "_____ ant and _____ animal"),
        ("café", None, "A CAFE, or cafe\u0301", "A _____, or _____"),
        ("árbol", "es", "El Árbol está aquí", "El _____ está aquí"),
        ("kitap", "tr", "KİTAP okur", "_____ okur"),
        ("שלום", "he", "אומרים שלום", "אומרים _____"),
    ],
)
def test_the_word_is_blanked_out_until_its_game_ends(word, language, clue, shown):
    board = ww.Wordle.from_list({word: clue}, language=language)
    assert board._list["clue"] == shown
    assert f"Clue: {shown}" in str(board)
    board.game.give_up()
    assert "_" not in board._list["clue"]


@pytest.mark.parametrize("clues", ["meaning", 2])
def test_clues_from_a_column_are_listed_at_the_end(file, clues):
    board = ww.Wordle.from_list(file(SHEET), clues=clues, seed=2)
    shown = []
    for last in (False, True):
        shown.append(board._list["clue"])
        assert "necessary" not in str(board.get_state()).lower() or last
        board.game.give_up()
        if not last:
            board.new_game()
    assert sorted(shown) == ["", "Is it _____ to shout?"]
    assert ("necessary", "missed", "Is it NECESSARY to shout?") in board._list["results"]
    assert "to shout?" in str(board.results)


def test_there_are_no_clues_unless_they_are_asked_for(file):
    for source in (file(SHEET), {"necessary": 3}):
        board = ww.Wordle.from_list(source)
        assert (board._list["clue"], "Clue" in str(board.results)) == ("", False)
    assert (
        ww.Wordle.from_list({"said": "Spoke"}, hide_letters=True).get_state()["_list"]["clue"] == ""
    )


def test_clues_that_cannot_be_used(file):
    with pytest.raises(ValueError, match=r"no column is named 'Clue' in \['Word', 'Kind'"):
        ww.Wordle.from_list(file(SHEET), clues="Clue")
    with pytest.raises(TypeError, match="clues must be a column's heading"):
        ww.Wordle.from_list(file(SHEET), clues=True)
    board = ww.Wordle.from_list({"said": "x" * 500, "friend": "x" * 501})
    assert dict(board.skipped) == {"too long a clue": ("friend",)}


@pytest.mark.parametrize("word", ["to", "accommodation", "uncharacteristically"])
def test_a_word_with_no_dictionary_is_played_with_no_advice(connect, word):
    board = ww.Wordle.from_list([word], coach=True)
    view = connect(board)
    board.guess("z" * len(word))
    assert (board.board["has_advice"], board.board["words_left"]) == (False, [])
    assert "no advice" in view.request("hint")["error"]
    assert board.guess(word).solved
    assert "no advice" in view.request("review")["error"]
    assert ww.Game.from_json(board.game.to_json()).history == board.game.history
