"""Wrong scorers that learners often write. mistakes.toml has the name of each.

- `naive` makes a letter yellow whenever the answer has it, without counting repeats.
- `greens_only` never gives a yellow.
- `right_to_left` gives the yellows to the last copies of a letter, and not the first.
- `words_swapped` marks the answer's letters, and not the guess's.
"""

from collections.abc import Callable, Sequence

from wordle_widget.rules.feedback import Mark
from wordle_widget.rules.scoring import mark_letters

Word = Sequence[str]
FaultyScorer = Callable[[Word, Word], Sequence[Mark]]


def naive(guess: Word, answer: Word) -> list[Mark]:
    """Right place, or else anywhere in the word."""
    return [
        Mark.CORRECT if mine == theirs else Mark.PRESENT if mine in answer else Mark.ABSENT
        for mine, theirs in zip(guess, answer, strict=True)
    ]


def greens_only(guess: Word, answer: Word) -> list[Mark]:
    pairs = zip(guess, answer, strict=True)
    return [Mark.CORRECT if mine == theirs else Mark.ABSENT for mine, theirs in pairs]


def right_to_left(guess: Word, answer: Word) -> Sequence[Mark]:
    return mark_letters(guess[::-1], answer[::-1])[::-1]


def words_swapped(guess: Word, answer: Word) -> Sequence[Mark]:
    return mark_letters(answer, guess)


FAULTY_SCORERS: dict[str, FaultyScorer] = {
    scorer.__name__: scorer for scorer in (naive, greens_only, right_to_left, words_swapped)
}
