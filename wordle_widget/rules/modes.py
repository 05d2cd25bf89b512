"""How strictly a guess must follow the clues so far.

`engine/mode_masks.py` says the same for all guesses at once, so a change goes in both.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NoReturn

from wordle_widget.display.text import ordinal, spelt_out
from wordle_widget.locales.phrases import phrase, plural
from wordle_widget.rules.feedback import Feedback, Mark


class Mode(StrEnum):
    """How strictly a guess must follow the clues, from the most lenient to the strictest.

    In hard mode a guess must reuse the letters found. In ultra it must fit every clue.
    """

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
    """A sentence on the first rule of this mode that a guess breaks, or None if it breaks none."""
    for rule in _RULES[mode]:
        for row in history:
            if sentence := rule(guess, row):
                return sentence
    return None


def revealed_copies(row: Feedback) -> dict[str, int]:
    """For each letter of the row, how many copies it showed the answer to have."""
    copies = dict.fromkeys(row.letters, 0)
    for letter, mark in zip(row.letters, row.marks, strict=True):
        if mark is not Mark.ABSENT:
            copies[letter] += 1
    return copies


# The rules. Each checks a guess against one earlier row, and gives a sentence if it is broken.


def _moved_correct_letter(guess: Sequence[str], row: Feedback) -> str | None:
    """Check that each green letter stays in its place."""
    for index, letter in enumerate(row.letters):
        if guess[index] != letter and row.marks[index] is Mark.CORRECT:
            return _must_be(index + 1, row.alphabet.capital(letter))
    return None


def _missing_letter(guess: Sequence[str], row: Feedback) -> str | None:
    """Check that each green or yellow letter is used again, as many times as it was found."""
    for letter, copies in revealed_copies(row).items():
        if guess.count(letter) < copies:
            return _must_contain(copies, row.alphabet.capital(letter))
    return None


def _surplus_letter(guess: Sequence[str], row: Feedback) -> str | None:
    """Check that no letter is used more times than the answer is known to have it."""
    for letter, copies in revealed_copies(row).items():
        # Only an absent tile shows that the answer has no more copies.
        if copies < row.letters.count(letter) and guess.count(letter) > copies:
            return _can_contain_only(copies, row.alphabet.capital(letter))
    return None


def _letter_left_in_a_wrong_place(guess: Sequence[str], row: Feedback) -> str | None:
    """Check that no yellow or grey letter stays in its place."""
    for index, letter in enumerate(row.letters):
        if guess[index] == letter and row.marks[index] is not Mark.CORRECT:
            return _cannot_be(index + 1, row.alphabet.capital(letter))
    return None


_HARD_RULES = (_moved_correct_letter, _missing_letter)
_RULES = {
    Mode.NORMAL: (),
    Mode.HARD: _HARD_RULES,
    Mode.ULTRA: (*_HARD_RULES, _surplus_letter, _letter_left_in_a_wrong_place),
}


# The sentences. They are cached, since `Position.legal_guesses` refuses thousands of words.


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
