import hashlib
import itertools

import pytest

import wordle_widget as ww
from scripts.build_words import EXCLUSIONS, read_chosen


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
    with pytest.raises(ValueError, match="language='en', length=4, 5, 6, 7, 8; language='es'"):
        ww.WordList.builtin(length=11)


def test_the_bundled_list():
    words = ww.WordList.builtin()
    assert len(words.answers) >= 2_000
    assert len(words.guesses) >= 12_000
    assert not read_chosen(EXCLUSIONS) & set(words.answers)
    assert all(opener in words for opener in ("salet", "soare", "roate", "reast", "adieu"))


def test_the_bundled_answers_never_change():
    """A seed or a date picks its word by position, so any edit would change everyone's games."""
    digest = hashlib.sha256(" ".join(ww.WordList.builtin().answers).encode()).hexdigest()
    assert digest.startswith("4c48d834dc52b51f")


def test_the_bundled_guesses_cover_the_classic_lists(classic):
    words = ww.WordList.builtin()
    assert all(word in words for word in classic.answers)
    assert sum(word in words for word in classic.guesses) / len(classic.guesses) >= 0.97


@pytest.mark.parametrize(
    ("language", "length", "digest"),
    [
        ("en", 4, "6da64ac3dd48"),
        ("en", 6, "db855b7ef346"),
        ("en", 7, "77dd96e5fced"),
        ("en", 8, "43b6706c060e"),
        ("es", 5, "2eaa800fc5ee"),
    ],
)
def test_the_other_bundled_lists_are_fixed_and_playable(language, length, digest):
    words = ww.WordList.builtin(language, length)
    assert hashlib.sha256(" ".join(words.answers).encode()).hexdigest().startswith(digest)
    game = ww.Game(words=words, seed=1, max_guesses=None)
    while game.status == "playing":
        game.guess(ww.strategies.entropy(game.position))
    assert len(game.answer) == length
    assert len(game.to_json()) < 500


def test_a_class_list_can_borrow_the_bundled_guesses():
    words = ww.WordList(["otter", "heron"], bundled_guesses=True)
    assert words.answers == ("otter", "heron")
    assert ww.Game("otter", words=words).guess("quiet").pattern == "---GY"
    assert "zzzzz" not in words
    assert "niños" in ww.WordList(["árbol"], language="es", bundled_guesses=True)
    assert "dog" in ww.WordList(["cat"], bundled_guesses=True)
    assert "refrigerator" in ww.WordList(["hippopotamus"], bundled_guesses=True)
    with pytest.raises(ValueError, match=r"No words of 4 letters are bundled.*any_letters=True"):
        ww.WordList(["chat"], language="fr", bundled_guesses=True)


def test_a_class_list_can_accept_any_letters():
    words = ww.WordList(["cat", "cot", "cut"], any_letters=True)
    game = ww.Game("cut", words=words)
    assert game.guess("zuo").pattern == "-G-"
    for word, refusal in {"zz": "Not enough letters", "z1z": "not a letter"}.items():
        with pytest.raises(ww.InvalidGuess, match=refusal):
            game.guess(word)
    assert ww.Game.from_json(game.to_json()).position == game.position
    assert "слово" in ww.WordList(["книга"], any_letters=True)
    assert ww.review(game).moves[0].words_left == 1
    solution = ww.solve(ww.Position(words), first="aou")
    assert ww.Solution.from_json(solution.to_json(), words=words).total == 6
