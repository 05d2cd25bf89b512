"""Seeded randomness, which gives the same results on every machine and in every release."""

import random
from collections.abc import Iterable
from hashlib import sha256
from numbers import Integral
from operator import index
from typing import SupportsIndex

Seed = int | str


def required_seed(seed: object) -> Seed:
    """A seed as an int or a string. NumPy's integers are converted, and other types raise."""
    if not isinstance(seed, str | SupportsIndex):
        raise TypeError(f"seed must be an int or a string, not {type(seed).__name__}")
    return seed if isinstance(seed, str | int) else index(seed)


def checked_seed(seed: object) -> Seed | None:
    """Like `required_seed`, but None is allowed, for no seed."""
    return None if seed is None else required_seed(seed)


def seeded_random(seed: Seed | None) -> random.Random:
    """A random generator for this seed, which may be a NumPy integer. `random` refuses those."""
    return random.Random(int(seed) if isinstance(seed, Integral) else seed)


def next_seed(seed: Seed | None) -> Seed | None:
    """The seed of the next game, so that one seed gives a fixed series. None stays None."""
    return None if seed is None else str(random.Random(f"after {seed}").random())


def in_seeded_order(words: Iterable[str], seed: Seed) -> tuple[str, ...]:
    """The words shuffled, in an order that depends only on the seed and on the words themselves."""
    seed = required_seed(seed)
    return tuple(sorted(words, key=lambda word: sha256(f"{seed} {word}".encode()).digest()))
