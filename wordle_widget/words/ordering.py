"""Where words go in a list, the same on every machine."""

import zlib
from bisect import bisect
from collections.abc import Iterable
from hashlib import sha256


def in_seeded_order(words: Iterable[str], seed: int | str) -> tuple[str, ...]:
    if not isinstance(seed, int | str):
        raise TypeError(f"seed must be an int or a string, not {type(seed).__name__}")
    return tuple(sorted(words, key=lambda word: sha256(f"{seed} {word}".encode()).digest()))


def mingled(word: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """The word may be a secret, so it goes where it does not stand out."""
    is_sorted = words == tuple(sorted(words))
    place = bisect(words, word) if is_sorted else zlib.crc32(word.encode()) % (len(words) + 1)
    return (*words[:place], word, *words[place:])
