"""Checks on two words that are to be compared without a word list."""

from collections.abc import Sequence

from wordle_widget.display.text import counted
from wordle_widget.rules.errors import InvalidGuess
from wordle_widget.words.letters import is_letter, normalise, split_letters

MAX_LETTERS = 1_000


def comparable_letters(guess: str, answer: str) -> tuple[Sequence[str], Sequence[str]]:
    guess_letters, answer_letters = _letters(guess, "guess"), _letters(answer, "answer")
    if len(guess_letters) != len(answer_letters):
        raise InvalidGuess(
            f"The words differ in length: the guess has {counted(len(guess_letters), 'letter')} "
            f"and the answer has {len(answer_letters)}"
        )
    return guess_letters, answer_letters


def _letters(word: str, role: str) -> Sequence[str]:
    word = normalise(word)
    letters = split_letters(word)
    if not letters:
        raise InvalidGuess(f"The {role} is empty")
    if len(letters) > MAX_LETTERS:
        raise InvalidGuess(f"The {role} is too long: the limit is {MAX_LETTERS:,} letters")
    if not word.isalpha():
        for character in letters:
            if not is_letter(character):
                raise InvalidGuess(f"{character!r} in the {role} is not a letter")
    return letters
