import random
from collections import Counter

import pytest

import wordle_widget as ww
from wordle_widget.strategies import __all__ as names

WEIGHTS = {"cat": 6, "cot": 3, "dog": 1}


@pytest.mark.parametrize(
    ("name", "opener", "total"),
    [
        ("letter_frequency", "later", 301),
        ("entropy", "soare", 297),
        ("minimax", "raise", 310),
        ("expected_guesses", "slate", 297),
    ],
)
def test_each_bot_opens_in_its_own_way_and_plays_on_so(name, opener, total):
    bot, start = getattr(ww.strategies, name), ww.Position().after("crane", "--Y--")
    assert (bot(ww.Position()), ww.benchmark(bot, start=start).total) == (opener, total)


def test_the_five_are_listed():
    assert [getattr(ww.strategies, name).__name__ for name in names] == names
    assert len(names) == 5


@pytest.mark.parametrize(
    ("words", "shares"),
    [
        (ww.WordList(WEIGHTS), {"cat": 1 / 3, "cot": 1 / 3, "dog": 1 / 3}),
        (ww.WordList(WEIGHTS, weights=WEIGHTS), {"cat": 0.6, "cot": 0.3, "dog": 0.1}),
        (
            ww.WordList(WEIGHTS, weights=WEIGHTS).avoiding(["cat", "cot"]),
            {"cat": 6 / 7, "dog": 1 / 7},
        ),
    ],
)
def test_a_random_candidate_goes_by_its_chance(words, shares):
    random.seed(0)
    drawn = Counter(ww.strategies.random_candidate(ww.Position(words)) for _ in range(2_000))
    assert {word: n / 2_000 for word, n in drawn.items()} == pytest.approx(shares, abs=0.03)


@pytest.mark.parametrize("name", ["entropy", "minimax", "expected_guesses"])
def test_with_two_words_or_one_guess_left_the_likeliest_is_played(name):
    bot, weights = getattr(ww.strategies, name), {"bat": 30, "cat": 34, "hat": 33}
    words = ww.WordList(weights, ["bch"], weights=weights)
    assert bot(ww.Position(words, max_guesses=1)) == "cat"
    assert bot(ww.Position(words).after("bat", "-GG")) == "cat"
    assert bot(ww.Position(words)) == ("cat" if name == "expected_guesses" else "bch")
