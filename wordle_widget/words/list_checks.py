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
    It raises a ValueError for the first of these rules that is broken:

    1. There are from 1 to `MAX_WORDS` answers.
    2. Every character is in the language's alphabet. With no language, any letter will do.
    3. Every word is as long as the first answer, and that length is one of `lengths`.
    4. There are at most `MAX_WORDS` guesses, besides the answers and the bundled words.

    Rule 4 leaves those out because a list adds them to its guesses, and it must be possible to
    make a list again from its own guesses.
    """
    alphabet = alphabet_of(language)
    written_answers = _read_distinct_words(answers, "answers", alphabet, MAX_WORDS)
    if not written_answers:
        raise ValueError("A word list needs at least one answer")
    # Rule 4 has two stages. Its exact count must wait for the length, which picks the bundled
    # words. Until then a loose limit stops an endless iterable: it has room for the guesses, the
    # answers and the bundled words, at `MAX_WORDS` each.
    written_guesses = _read_distinct_words(guesses, "guesses", alphabet, 3 * MAX_WORDS)
    split_words = [split_letters(word) for word in (*written_guesses, *written_answers)]
    characters = set(chain.from_iterable(split_words))
    if alphabet.objection(characters):  # quicker than asking of every word
        _refuse_first_non_word(split_words, alphabet)
    first_answer = next(iter(written_answers))
    length = _checked_length(first_answer, split_words, lengths)
    _refuse_too_many_guesses(written_guesses.keys(), written_answers.keys(), language, length)
    return written_answers, written_guesses, characters


def _read_distinct_words(
    words: Iterable[str], name: str, alphabet: Alphabet, limit: int
) -> dict[str, str]:
    """Map each normalised word to the way that it was first written. A set comes back sorted.

    It raises a ValueError if more than `limit` words are given, counting repeats, and a TypeError
    unless they are a collection of strings. `name` is "answers" or "guesses", for those errors.
    """
    given = list(islice(as_words(words, name), limit + 1))
    if len(given) > limit:
        raise _too_many(name)
    written: dict[str, str] = {}
    for word in given:
        written.setdefault(alphabet.normalise(word), word)
    return dict(sorted(written.items())) if isinstance(words, Set) else written


def _refuse_too_many_guesses(
    guesses: Set[str], answers: Set[str], language: Language, length: int
) -> None:
    """Raise a ValueError if over `MAX_WORDS` guesses are neither answers nor bundled words."""
    if len(guesses) > MAX_WORDS:  # or else there is no need to load the bundled words
        not_counted = {*answers, *bundled.dictionary(language, length)}
        if len(guesses - not_counted) > MAX_WORDS:
            raise _too_many("guesses")


def _too_many(name: str) -> ValueError:
    """The error for too many answers or guesses. It quotes `MAX_WORDS` at either stage."""
    return ValueError(f"Too many {name}: the limit is {MAX_WORDS:,}")


def _refuse_first_non_word(split_words: list[Sequence[str]], alphabet: Alphabet) -> None:
    """Raise a ValueError that names the first word with a character outside the alphabet."""
    for letters in split_words:
        if objection := alphabet.objection(letters):
            raise ValueError(f"{reprlib.repr(''.join(letters))} cannot be listed: {objection}")


def _checked_length(first: str, split_words: list[Sequence[str]], lengths: range) -> int:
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
