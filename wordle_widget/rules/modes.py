"""How strictly a guess must follow the clues so far.

`engine/mode_masks.py` says the same for all guesses at once, so a change goes in both.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NoReturn

from wordle_widget.display.text import ordinal, spelt_out
from wordle_widget.locales.phrases import phrase, plural
from wordle_widget.rules.feedback import Feedback, Mark


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    ULTRA = "ultra"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise ValueError(f"Unknown mode {value!r}: choose from {', '.join(cls)}")

    def __repr__(self) -> str:
        return repr(self.value)

    def is_stricter_than(self, other: "Mode") -> bool:
        return list(Mode).index(self) > list(Mode).index(other)


# Translators: this and the next two name a mode, within a sentence or on a badge.
MODE_NAMES = {Mode.NORMAL: phrase("normal"), Mode.HARD: phrase("hard"), Mode.ULTRA: phrase("ultra")}


def broken_rule(guess: Sequence[str], history: Sequence[Feedback], mode: Mode) -> str | None:
    """A sentence that names the first clue that the guess ignores, if the mode minds."""
    for rule in _RULES[mode]:
        for row in history:
            for sentence in rule(guess, row):
                return sentence
    return None


def revealed_copies(row: Feedback) -> dict[str, int]:
    """For each letter of the row, how many copies it showed the answer to have."""
    copies = dict.fromkeys(row.letters, 0)
    for letter, mark in zip(row.letters, row.marks, strict=True):
        copies[letter] += mark is not Mark.ABSENT
    return copies


def _moved_correct_letters(guess: Sequence[str], row: Feedback) -> Iterator[str]:
    for index, letter in enumerate(row.letters):
        if guess[index] != letter and row.marks[index] is Mark.CORRECT:
            yield _must_be(index + 1, row.alphabet.capital(letter))


def _missing_letters(guess: Sequence[str], row: Feedback) -> Iterator[str]:
    for letter, copies in revealed_copies(row).items():
        if guess.count(letter) < copies:
            yield _must_contain(copies, row.alphabet.capital(letter))


def _surplus_letters(guess: Sequence[str], row: Feedback) -> Iterator[str]:
    for letter, copies in revealed_copies(row).items():
        # Only an absent tile shows that the answer has no more copies.
        if copies < row.letters.count(letter) and guess.count(letter) > copies:
            yield _can_contain_only(copies, row.alphabet.capital(letter))


def _letters_left_in_wrong_places(guess: Sequence[str], row: Feedback) -> Iterator[str]:
    for index, letter in enumerate(row.letters):
        if guess[index] == letter and row.marks[index] is not Mark.CORRECT:
            yield _cannot_be(index + 1, row.alphabet.capital(letter))


_HARD_RULES = (_moved_correct_letters, _missing_letters)
_RULES = {
    Mode.NORMAL: (),
    Mode.HARD: _HARD_RULES,
    Mode.ULTRA: (*_HARD_RULES, _surplus_letters, _letters_left_in_wrong_places),
}


# The sentences. Each is made once, since `legal_guesses` has thousands of words refused.


@cache
def _must_be(place: int, letter: str) -> str:
    # Translators: {place} is "2nd" in English, and a bare 2 in a translation.
    return phrase("{place} letter must be {letter}", place=ordinal(place), letter=letter)


@cache
def _cannot_be(place: int, letter: str) -> str:
    return phrase("{place} letter cannot be {letter}", place=ordinal(place), letter=letter)


@cache
def _must_contain(copies: int, letter: str) -> str:
    return plural(
        "Guess must contain {letter}",
        "Guess must contain {count} {letter}s",
        copies,
        count=spelt_out(copies),
        letter=letter,
    )


@cache
def _can_contain_only(copies: int, letter: str) -> str:
    if copies == 0:
        return phrase("Guess cannot contain {letter}", letter=letter)
    return plural(
        "Guess can contain only {count} {letter}",
        "Guess can contain only {count} {letter}s",
        copies,
        count=spelt_out(copies),
        letter=letter,
    )
