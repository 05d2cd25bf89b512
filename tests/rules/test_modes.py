from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_widget as ww

ALL = ww.WordList(["".join(letters) for letters in product("abc", repeat=4)])


@pytest.mark.parametrize(
    ("mode", "answer", "first", "second", "message"),
    [
        ("hard", "bring", "crate", "moist", "2nd letter must be R"),
        ("hard", "world", "slate", "crony", "Guess must contain L"),
        ("hard", "cynic", "cecum", "candy", "Guess must contain two Cs"),
        ("ultra", "cynic", "cecum", "candy", "Guess must contain two Cs"),
        ("ultra", "those", "crane", "geare", "Guess cannot contain R"),
        ("ultra", "those", "speed", "tense", "Guess can contain only one E"),
        ("ultra", "world", "slate", "blond", "2nd letter cannot be L"),
    ],
)
def test_the_message_names_the_clue(mode, answer, first, second, message):
    game = ww.Game(answer, mode=mode)
    game.guess(first)
    with pytest.raises(ww.InvalidGuess, match=f"^{message}$"):
        game.guess(second)


def test_hard_mode_allows_absent_letters_and_unmoved_present_ones():
    game = ww.Game("world", mode="hard")
    game.guess("slate")
    assert game.guess("slate").pattern == "-Y---"


def test_copies_shown_in_different_rows_are_not_added_up():
    game = ww.Game("world", mode="hard")
    game.guess("slate")
    game.guess("lucky")
    assert game.position.allows("could")


@given(st.sampled_from(ALL.answers), st.sampled_from(ALL.answers))
def test_ultra_allows_exactly_the_words_that_could_be_the_answer(guess, answer):
    position = ww.Position(ALL, mode="ultra").after(guess, ww.score(guess, answer))
    allowed = tuple(filter(position.allows, ALL.guesses))
    assert allowed == (position.candidates if guess != answer else ())


def test_the_mode_can_be_relaxed_mid_game_but_not_tightened():
    game = ww.Game("those")
    game.mode = "ultra"
    game.guess("crane")
    game.mode = "hard"
    with pytest.raises(ValueError, match="before the first guess"):
        game.mode = "ultra"
    assert game.mode == game.position.mode == "hard"
    assert len(game.history) == 1
