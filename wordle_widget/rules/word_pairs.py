"""Checks on two words that are to be compared without a word list."""

from collections.abc import Sequence

from wordle_widget.display.text import counted
from wordle_widget.rules.errors import InvalidGuess
from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import is_letter, split_letters

MAX_LETTERS = 1_000


def comparable_letters(
    guess: str, answer: str, alphabet: Alphabet
) -> tuple[Sequence[str], Sequence[str]]:
    """The letters of a guess and an answer. It raises `InvalidGuess` if they cannot be scored."""
    guess_letters = _checked_letters(guess, "guess", alphabet)
    answer_letters = _checked_letters(answer, "answer", alphabet)
    if len(guess_letters) != len(answer_letters):
        raise InvalidGuess(
            f"The words differ in length: the guess has {counted(len(guess_letters), 'letter')} "
            f"and the answer has {len(answer_letters)}",
            "wrong_length",
        )
    return guess_letters, answer_letters


def _checked_letters(word: str, role: str, alphabet: Alphabet) -> Sequence[str]:
    """A word's letters, normalised and checked. `role` is "guess" or "answer", for the error."""
    word = alphabet.normalise(word)
    letters = split_letters(word)
    if not letters:
        raise InvalidGuess(f"The {role} is empty", "wrong_length")
    if len(letters) > MAX_LETTERS:
        raise InvalidGuess(
            f"The {role} is too long: the limit is {MAX_LETTERS:,} letters", "wrong_length"
        )
    for character in letters:
        if alphabet.objection([character]):
            where = " of this language" if is_letter(character) or alphabet.has_signs else ""
            raise InvalidGuess(
                f"{character!r} in the {role} is not a letter{where}", "not_a_letter"
            )
    return letters
