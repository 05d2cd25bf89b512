import hashlib
import itertools

import pytest

import wordle_widget as ww
from scripts.build_words import read_exclusions


def test_words_are_normalised_and_keep_their_order():
    words = ww.WordList([" Otter", "heron", "OTTER"], iter(["stoat", "heron"]))
    assert words.answers == ("otter", "heron")
    assert words.guesses == ("stoat", "heron", "otter")
    assert " Stoat " in words
    assert 5 not in words
    assert repr(words) == "<WordList: 2 answers and 3 guesses of 5 letters>"


def test_a_set_is_sorted():
    assert ww.WordList({"cat", "ant", "bee", "dog"}).answers == ("ant", "bee", "cat", "dog")


def test_with_no_language_the_alphabet_is_the_letters_in_use():
    game = ww.Game("añejo", words=ww.WordList(["an\u0303ejo", "señor"]))
    assert game.guess("SEÑOR").pattern == "-YYY-"
    with pytest.raises(ww.InvalidGuess, match="'z' is not a letter of"):
        game.guess("zorro")


@pytest.mark.parametrize("word", ["cat", "hippopotamus"])
def test_other_lengths(word):
    assert ww.Game(words=ww.WordList([word])).guess(word).solved


@pytest.mark.parametrize(
    ("answers", "language", "error", "message"),
    [
        ([], None, ValueError, "at least one answer"),
        ("crane", None, TypeError, "list of words, not str"),
        ([5], None, TypeError, "must be a string"),
        (["crane", "cat"], None, ValueError, "'crane' has 5 letters and 'cat' has 3"),
        (["vali*"], None, ValueError, r"'vali\*' cannot be listed: '\*' is not a letter"),
        (["señor"], "en", ValueError, "'ñ' is not a letter of"),
        (["crane"], "xx", ValueError, "Unknown language 'xx'"),
        (["to"], None, ValueError, "3 to 12 letters"),
        (["a" * 13], None, ValueError, "3 to 12 letters"),
        (itertools.repeat("crane"), None, ValueError, "limit is 500,000"),
    ],
)
def test_bad_lists(answers, language, error, message):
    with pytest.raises(error, match=message):
        ww.WordList(answers, language=language)


def test_a_list_that_is_not_bundled():
    with pytest.raises(ValueError, match="Bundled: language='en', length=5"):
        ww.WordList.builtin(length=11)


def test_the_bundled_list():
    words = ww.WordList.builtin()
    assert len(words.answers) >= 2_000
    assert len(words.guesses) >= 12_000
    assert not read_exclusions() & set(words.answers)
    assert all(opener in words for opener in ("salet", "soare", "roate", "reast", "adieu"))


def test_the_bundled_answers_never_change():
    """A seed or a date picks its word by position, so any edit would change everyone's games."""
    digest = hashlib.sha256(" ".join(ww.WordList.builtin().answers).encode()).hexdigest()
    assert digest.startswith("4c48d834dc52b51f")


def test_the_bundled_guesses_cover_the_classic_lists(classic):
    words = ww.WordList.builtin()
    assert all(word in words for word in classic.answers)
    assert sum(word in words for word in classic.guesses) / len(classic.guesses) >= 0.97
