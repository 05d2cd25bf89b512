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


@pytest.mark.parametrize("word", ["python", "numpy"])
def test_a_refused_answer_says_how_to_play_for_it(word):
    with pytest.raises(ww.InvalidGuess, match="To play for it") as refusal:
        ww.Wordle(word)
    names = {name: getattr(ww, name) for name in ("Game", "WordList", "challenge")}
    by_list, by_code = str(refusal.value).partition(", pass ")[2].split(", or use ")
    assert eval(f"Game({word!r}, {by_list})", names).guess(word).solved
    assert eval(by_code, names).guess(word).solved
