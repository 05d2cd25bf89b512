"""The checks that a list's words must pass."""

import reprlib
from collections.abc import Iterable, Sequence, Set
from itertools import islice

from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import MAX_WORDS, length_objection


def distinct_words(words: Iterable[str], name: str, alphabet: Alphabet) -> tuple[str, ...]:
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise TypeError(f"{name} must be a list of words, not {type(words).__name__}")
    listed = [alphabet.normalise(word) for word in islice(words, MAX_WORDS + 1)]
    if len(listed) > MAX_WORDS:
        raise ValueError(f"Too many {name}: the limit is {MAX_WORDS:,}")
    if isinstance(words, Set):
        listed.sort()  # a set's order changes from run to run, and seeded games must not
    return tuple(dict.fromkeys(listed))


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
