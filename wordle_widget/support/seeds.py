"""Chance that a seed makes repeatable, the same on every machine and in every release."""

import random
from collections.abc import Iterable
from hashlib import sha256
from numbers import Integral
from operator import index
from typing import SupportsIndex

Seed = int | str


def required_seed(seed: object) -> Seed:
    if not isinstance(seed, str | SupportsIndex):
        raise TypeError(f"seed must be an int or a string, not {type(seed).__name__}")
    return seed if isinstance(seed, str | int) else index(seed)


def checked_seed(seed: object) -> Seed | None:
    return None if seed is None else required_seed(seed)


def seeded_random(seed: Seed | None) -> random.Random:
    """`random` refuses NumPy's integers."""
    return random.Random(int(seed) if isinstance(seed, Integral) else seed)


def next_seed(seed: Seed | None) -> Seed | None:
    """A seed leads on to a fixed series of games."""
    return None if seed is None else str(random.Random(f"after {seed}").random())


def in_seeded_order(words: Iterable[str], seed: Seed) -> tuple[str, ...]:
    seed = required_seed(seed)
    return tuple(sorted(words, key=lambda word: sha256(f"{seed} {word}".encode()).digest()))
