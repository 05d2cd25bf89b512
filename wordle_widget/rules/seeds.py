"""Choosing an answer, at random or repeatably."""

import random
from collections.abc import Sequence

Seed = int | str


def checked_seed(seed: object) -> Seed | None:
    if not isinstance(seed, Seed | None):
        raise TypeError(f"seed must be an int or a string, not {type(seed).__name__}")
    return seed


def draw(answers: Sequence[str], seed: Seed | None) -> str:
    if seed is None:
        return random.SystemRandom().choice(answers)
    # random() is the one method whose results Python promises never to change.
    return answers[int(random.Random(seed).random() * len(answers))]


def next_seed(seed: Seed | None) -> Seed | None:
    """A seed leads on to a fixed series of games."""
    return None if seed is None else str(random.Random(f"after {seed}").random())
