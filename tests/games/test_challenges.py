from string import ascii_uppercase, digits

import pytest

import wordle_widget as ww


@pytest.mark.parametrize(
    ("word", "language", "guess"),
    [
        ("cat", None, "dog"),
        ("numpy", None, "crane"),
        ("python", None, "friend"),
        ("encyclopedia", None, "mathematical"),
        ("niñez", "es", "arbol"),
        ("straße", "de", "grüßen"),
        ("שלום", None, "ילדה"),
    ],
)
def test_a_code_gives_its_word_and_does_not_show_it(word, language, guess):
    code = ww.challenge(word, language=language)
    game = ww.Game.from_challenge(f" {code.lower().replace('-', ' ')}\n")
    assert word not in f"{code.lower()}{game!r}"
    game.guess(guess)
    assert ww.Game.from_json(game.to_json()).guess(word).solved


def test_every_slip_of_one_character_is_refused():
    code = ww.challenge("python").replace("-", "")
    places, keys = range(len(code) + 1), ["", *ascii_uppercase, *digits]
    slips = {
        code[:at] + key + code[at + gone :] for at in places for key in keys for gone in (0, 1)
    }
    slips |= {code[:at] + code[at : at + 2][::-1] + code[at + 2 :] for at in places}
    for slip in slips - {code}:
        with pytest.raises(ValueError, match="mistyped"):
            ww.Game.from_challenge(slip)


@pytest.mark.parametrize("word", ["to", "c3po", "x" * 13])
def test_a_word_that_cannot_be_played(word):
    with pytest.raises(ValueError, match="letter"):
        ww.challenge(word)


@pytest.mark.parametrize("word", ["dictionary", "numpy"])
def test_a_refused_answer_says_how_to_play_for_it(word):
    with pytest.raises(ww.InvalidGuess, match="To play for it") as refusal:
        ww.Wordle(word)
    names = {name: getattr(ww, name) for name in ("Game", "WordList", "challenge")}
    by_list, by_code = str(refusal.value).partition(", pass ")[2].split(", or use ")
    assert eval(f"Game({word!r}, {by_list})", names).guess(word).solved
    assert eval(by_code, names).guess(word).solved


def test_a_challenge_takes_its_rules_and_the_bundled_words_of_its_length():
    game = ww.Game.from_challenge(ww.challenge("Numpy"), mode="hard", max_guesses=3)
    assert (game.mode, game.max_guesses, len(game.candidates)) == ("hard", 3, 2_076 + 1)
    guesses = {
        ("cat", None): False,
        ("árbol", "es"): False,
        ("chat", "fr"): True,
        ("été", None): True,
    }
    for (word, language), is_any_guess_taken in guesses.items():
        game = ww.Game.from_challenge(ww.challenge(word, language=language))
        assert game.position.allows("q" * len(word)) == is_any_guess_taken
        assert (game.mode, game.max_guesses, game.words.language) == (
            "normal",
            6,
            "en" if word == "cat" else language,
        )


def test_a_word_always_gets_the_same_code():
    codes = ww.challenge("PYTHON"), ww.challenge("niñez", language="es")
    assert codes == ("1D4Z-9PCV-5BPD", "1BFD-S86Z-J5HX-37R4-ZX")
