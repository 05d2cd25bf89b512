"""The checks that a list's words must pass."""

import reprlib
from collections.abc import Iterable, Sequence, Set
from itertools import islice

from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import MAX_WORDS, length_objection
from wordle_widget.words.reading.given_words import as_words


def spelt_words(words: Iterable[str], name: str, alphabet: Alphabet, limit: int) -> dict[str, str]:
    """From each distinct word to the way that it was first written."""
    given = list(islice(as_words(words, name), limit + 1))
    if len(given) > limit:
        raise too_many(name)
    listed: dict[str, str] = {}
    for word in given:
        listed.setdefault(alphabet.normalise(word), word)
    return dict(sorted(listed.items())) if isinstance(words, Set) else listed


def too_many(name: str) -> ValueError:
    return ValueError(f"Too many {name}: the limit is {MAX_WORDS:,}")


def refuse_first_non_word(spellings: list[Sequence[str]], alphabet: Alphabet) -> None:
    for letters in spellings:
        if objection := alphabet.objection(letters):
            raise ValueError(f"{reprlib.repr(''.join(letters))} cannot be listed: {objection}")


def common_length(first: str, spellings: list[Sequence[str]]) -> int:
    length = len(split_letters(first))
    if objection := length_objection(length):
        raise ValueError(f"{objection}, but {reprlib.repr(first)} has {length:,}")
    for letters in spellings:
        if len(letters) != length:
            raise ValueError(
                f"All words must have one length, but {first!r} has {length} letters "
                f"and {reprlib.repr(''.join(letters))} has {len(letters):,}"
            )
    return length
