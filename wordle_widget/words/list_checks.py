"""The checks that a list's words must pass."""

import reprlib
from collections.abc import Iterable, Sequence, Set
from itertools import chain, islice

from wordle_widget.words import bundled
from wordle_widget.words.alphabet import Alphabet, Language, alphabet_of
from wordle_widget.words.given_words import as_words
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import MAX_WORDS, length_objection


def checked_words(
    answers: Iterable[str], guesses: Iterable[str], language: Language, lengths: range
) -> tuple[dict[str, str], dict[str, str], set[str]]:
    """The answers and the guesses, each with its spelling, and the letters that they use."""
    alphabet = alphabet_of(language)
    written = spelt_words(answers, "answers", alphabet, MAX_WORDS)
    if not written:
        raise ValueError("A word list needs at least one answer")
    # What a list adds to its guesses is not counted, so that it can be made again from its own.
    further = spelt_words(guesses, "guesses", alphabet, 3 * MAX_WORDS)
    spellings = [split_letters(word) for word in (*further, *written)]
    characters = set(chain.from_iterable(spellings))
    if alphabet.objection(characters):
        _refuse_first_non_word(spellings, alphabet)
    length = _common_length(next(iter(written)), spellings, lengths)
    if len(further) > MAX_WORDS:
        added = written.keys() | bundled.dictionary(language, length)
        if len(further.keys() - added) > MAX_WORDS:
            raise _too_many("guesses")
    return written, further, characters


def spelt_words(words: Iterable[str], name: str, alphabet: Alphabet, limit: int) -> dict[str, str]:
    """From each distinct word to the way that it was first written."""
    given = list(islice(as_words(words, name), limit + 1))
    if len(given) > limit:
        raise _too_many(name)
    listed: dict[str, str] = {}
    for word in given:
        listed.setdefault(alphabet.normalise(word), word)
    return dict(sorted(listed.items())) if isinstance(words, Set) else listed


def _too_many(name: str) -> ValueError:
    return ValueError(f"Too many {name}: the limit is {MAX_WORDS:,}")


def _refuse_first_non_word(spellings: list[Sequence[str]], alphabet: Alphabet) -> None:
    for letters in spellings:
        if objection := alphabet.objection(letters):
            raise ValueError(f"{reprlib.repr(''.join(letters))} cannot be listed: {objection}")


def _common_length(first: str, spellings: list[Sequence[str]], lengths: range) -> int:
    length = len(split_letters(first))
    if objection := length_objection(length, lengths):
        raise ValueError(f"{objection}, but {reprlib.repr(first)} has {length:,}")
    for letters in spellings:
        if len(letters) != length:
            raise ValueError(
                f"All words must have one length, but {first!r} has {length} letters "
                f"and {reprlib.repr(''.join(letters))} has {len(letters):,}"
            )
    return length
