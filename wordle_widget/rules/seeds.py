"""Choosing an answer, at random or repeatably."""

import random
from bisect import bisect_left
from itertools import accumulate

from wordle_widget.words.word_list import WordList

Seed = int | str


def checked_seed(seed: object) -> Seed | None:
    if not isinstance(seed, Seed | None):
        raise TypeError(f"seed must be an int or a string, not {type(seed).__name__}")
    return seed


def draw(words: WordList, seed: Seed | None) -> str:
    # random() is the one method whose results Python promises never to change.
    point = (random.SystemRandom() if seed is None else random.Random(seed)).random()
    answers, weights = words.drawable, words.weights
    if weights is None:
        return answers[int(point * len(answers))]
    ends = list(accumulate(weights[answer] for answer in answers))
    return answers[bisect_left(ends, point * ends[-1])]


def next_seed(seed: Seed | None) -> Seed | None:
    """A seed leads on to a fixed series of games."""
    return None if seed is None else str(random.Random(f"after {seed}").random())
