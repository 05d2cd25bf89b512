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
    """Check a list's words, and return its answers, its guesses and the characters that they use.

    The answers and the guesses each map a normalised word to the way that it was first written.
    """
    alphabet = alphabet_of(language)
    written_answers = _distinct_words(answers, "answers", alphabet, MAX_WORDS)
    if not written_answers:
        raise ValueError("A word list needs at least one answer")
    # A list adds its answers and the bundled words to its guesses. Those do not count towards the
    # limit, so that a list can be made again from its own guesses.
    written_guesses = _distinct_words(guesses, "guesses", alphabet, 3 * MAX_WORDS)
    split_words = [split_letters(word) for word in (*written_guesses, *written_answers)]
    characters = set(chain.from_iterable(split_words))
    if alphabet.objection(characters):
        _refuse_first_non_word(split_words, alphabet)
    first_answer = next(iter(written_answers))
    length = _common_length(first_answer, split_words, lengths)
    if len(written_guesses) > MAX_WORDS:
        not_counted = written_answers.keys() | bundled.dictionary(language, length)
        if len(written_guesses.keys() - not_counted) > MAX_WORDS:
            raise _too_many("guesses")
    return written_answers, written_guesses, characters


def _distinct_words(
    words: Iterable[str], name: str, alphabet: Alphabet, limit: int
) -> dict[str, str]:
    """Map each distinct word to the way that it was first written. A set comes back sorted."""
    given = list(islice(as_words(words, name), limit + 1))
    if len(given) > limit:
        raise _too_many(name)
    listed: dict[str, str] = {}
    for word in given:
        listed.setdefault(alphabet.normalise(word), word)
    return dict(sorted(listed.items())) if isinstance(words, Set) else listed


def _too_many(name: str) -> ValueError:
    return ValueError(f"Too many {name}: the limit is {MAX_WORDS:,}")


def _refuse_first_non_word(split_words: list[Sequence[str]], alphabet: Alphabet) -> None:
    """Raise a ValueError that names the first word with a character outside the alphabet."""
    for letters in split_words:
        if objection := alphabet.objection(letters):
            raise ValueError(f"{reprlib.repr(''.join(letters))} cannot be listed: {objection}")


def _common_length(first: str, split_words: list[Sequence[str]], lengths: range) -> int:
    """The first word's length. It is a ValueError if that is not allowed, or any word differs."""
    length = len(split_letters(first))
    if objection := length_objection(length, lengths):
        raise ValueError(f"{objection}, but {reprlib.repr(first)} has {length:,}")
    for letters in split_words:
        if len(letters) != length:
            raise ValueError(
                f"All words must have one length, but {first!r} has {length} letters "
                f"and {reprlib.repr(''.join(letters))} has {len(letters):,}"
            )
    return length
