"""How a guess is scored.

Each letter of the answer can colour only one tile. That is the whole difficulty: a guess with
two Es, against an answer with one, gets one coloured E, and an exact match has first claim on it.
"""

from collections.abc import Sequence

from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.word_pairs import comparable_letters
from wordle_widget.words.alphabet import Language, alphabet_of


def mark_letters(guess: Sequence[str], answer: Sequence[str]) -> tuple[Mark, ...]:
    marks = [Mark.ABSENT] * len(guess)
    pool = list(answer)  # the answer's letters that no tile has claimed yet

    # Pass 1: a letter in the right place is correct.
    for position, letter in enumerate(guess):
        if letter == answer[position]:
            marks[position] = Mark.CORRECT
            pool.remove(letter)

    # Pass 2: from left to right, another letter is present while the pool has a copy of it.
    for position, letter in enumerate(guess):
        if marks[position] != Mark.CORRECT and letter in pool:
            marks[position] = Mark.PRESENT
            pool.remove(letter)

    return tuple(marks)


def score(guess: str, answer: str, *, language: Language = None) -> Feedback:
    """Score any word against another of the same length. No dictionary is consulted.

    Parameters
    ----------
    guess, answer : str
        Up to 1,000 letters each.
    language : str or Alphabet, optional
        "en", "es", "fr", "de", "tr", "el" or "he". It decides which letters count as the same.

    Returns
    -------
    Feedback
        The guess's colours.

    Raises
    ------
    ValueError
        If the lengths differ, or a word has something that is no letter.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.score("geese", "those").pattern
    '---GG'
    """
    alphabet = alphabet_of(language)
    guess_letters, answer_letters = comparable_letters(guess, answer, alphabet)
    return Feedback("".join(guess_letters), mark_letters(guess_letters, answer_letters), alphabet)
