"""Choosing a bundled list by length, by language or by the answer."""

import pytest

import wordle_widget as ww

MAKERS = [ww.Game, ww.Game.daily, ww.Game.adversarial, ww.MultiGame, ww.MultiGame.daily]
MAKERS += [ww.Wordle, ww.Wordle.daily, ww.MultiWordle, ww.MultiWordle.daily]


def list_of(made):
    words = getattr(made, "game", made).rules.words
    assert words.is_builtin
    return words.language, words.length


@pytest.mark.parametrize("make", MAKERS)
def test_length_and_language_choose_a_bundled_list(make):
    assert list_of(make()) == ("en", 5)
    assert list_of(make(length=6)) == ("en", 6)
    assert list_of(make(language="es")) == ("es", 5)
    with pytest.raises(ValueError, match="No list is bundled for language='es', length=6"):
        make(language="es", length=6)
    with pytest.raises(TypeError, match="not both"):
        make(words=ww.WordList.builtin(), length=5)


def test_an_answer_chooses_the_list_of_its_length():
    assert list_of(ww.Wordle(" Python ")) == list_of(ww.Game("python")) == ("en", 6)
    assert list_of(ww.MultiWordle(iter(["python", "planet"]))) == ("en", 6)
    assert list_of(ww.Wordle("sen\u0303or", language="es")) == ("es", 5)
    with pytest.raises(ww.InvalidGuess, match="Too many letters"):
        ww.Wordle("python", length=5)
    with pytest.raises(ww.InvalidGuess, match="To play for it"):
        ww.Wordle("cat")


def test_a_seed_and_a_date_give_the_word_that_the_list_itself_gives():
    words = ww.WordList.builtin(length=7)
    assert ww.Game(length=7, seed=1).to_json() == ww.Game(words=words, seed=1).to_json()
    ww.Wordle.daily("2024-03-15", length=7).guess("because")
    assert ww.Wordle.daily("2024-03-15", words=words).guesses == ("because",)


@pytest.mark.parametrize("make", [ww.Wordle, ww.MultiWordle])
def test_a_new_game_keeps_what_is_left_out(make):
    w = make(length=6)
    w.new_game()
    assert list_of(w) == ("en", 6)
    w.new_game(language="es")
    w.new_game(length=5)
    assert list_of(w) == ("es", 5)


def test_a_new_answer_changes_a_bundled_list_but_not_your_own():
    w = ww.Wordle()
    w.new_game("python")
    assert list_of(w) == ("en", 6)
    own = ww.Wordle(words=ww.WordList(["cat", "dog"]))
    with pytest.raises(ww.InvalidGuess, match="cannot be the answer"):
        own.new_game("python")
    own.new_game(length=4)
    assert list_of(own) == ("en", 4)
