"""Where words go in a list, the same on every machine."""

import zlib
from bisect import bisect
from collections.abc import Iterable
from hashlib import sha256
from operator import index
from typing import SupportsIndex

Seed = int | str


def checked_seed(seed: object) -> Seed:
    if not isinstance(seed, str | SupportsIndex):
        raise TypeError(f"seed must be an int or a string, not {type(seed).__name__}")
    return seed if isinstance(seed, str | int) else index(seed)


def in_seeded_order(words: Iterable[str], seed: Seed) -> tuple[str, ...]:
    seed = checked_seed(seed)
    return tuple(sorted(words, key=lambda word: sha256(f"{seed} {word}".encode()).digest()))


def mingled(word: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """The word may be a secret, so it goes where it does not stand out."""
    is_sorted = words == tuple(sorted(words))
    place = bisect(words, word) if is_sorted else zlib.crc32(word.encode()) % (len(words) + 1)
    return (*words[:place], word, *words[place:])
