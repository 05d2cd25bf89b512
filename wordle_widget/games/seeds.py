"""Choosing an answer, at random or repeatably."""

import random
from bisect import bisect_left
from collections.abc import Set
from itertools import accumulate
from numbers import Integral

from wordle_widget.support import seeds as ordering
from wordle_widget.words.word_list import WordList

Seed = ordering.Seed


def checked_seed(seed: object) -> Seed | None:
    return None if seed is None else ordering.checked_seed(seed)


def seeded_random(seed: Seed | None) -> random.Random:
    """`random` refuses NumPy's integers."""
    return random.Random(int(seed) if isinstance(seed, Integral) else seed)


def draw(words: WordList, seed: Seed | None, but: Set[str] = frozenset()) -> str:
    """`but` must leave some answer to draw."""
    # random() is the one method whose results Python promises never to change.
    point = (random.SystemRandom() if seed is None else random.Random(seed)).random()
    answers = [word for word in words.drawable if word not in but] if but else words.drawable
    if (weights := words.weights) is None:
        return answers[int(point * len(answers))]
    ends = list(accumulate(weights[answer] for answer in answers))
    return answers[bisect_left(ends, point * ends[-1])]


def next_seed(seed: Seed | None) -> Seed | None:
    """A seed leads on to a fixed series of games."""
    return None if seed is None else str(random.Random(f"after {seed}").random())
