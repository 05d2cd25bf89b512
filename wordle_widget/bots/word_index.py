"""The words of a long list that fit a row, found without marking each of them."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress

from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.words.letters import split_letters


class WordIndex:
    """A list of words that can be filtered quickly by a row's colours.

    A set of the words is held as a mask: one large number with a byte for each word, which is 1 if
    the word is in the set. So a single `&` applies a test to every word.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        self._spellings = [tuple(split_letters(word)) for word in words]
        self._all = _as_mask(True for _ in words)
        self._with_letter_at = cache(self._find_letter_at)
        self._with_at_least = cache(self._find_at_least)

    def fitting(self, row: Feedback) -> tuple[str, ...]:
        """The words that would give this row, which must be one that some answer gave."""
        kept = self._all
        coloured = dict.fromkeys(row.letters, 0)  # each letter's green and yellow copies
        for place, (letter, mark) in enumerate(zip(row.letters, row.marks, strict=True)):
            here = self._with_letter_at(letter, place)
            kept &= here if mark is Mark.CORRECT else ~here
            if mark is not Mark.ABSENT:
                coloured[letter] += 1
        for letter, copies in coloured.items():
            kept &= self._with_at_least(letter, copies)
            if copies < row.letters.count(letter):  # a grey copy says that there are no more
                kept &= ~self._with_at_least(letter, copies + 1)
        return tuple(compress(self._words, kept.to_bytes(len(self._words))))

    def _find_letter_at(self, letter: str, place: int) -> int:
        """The mask of the words that have this letter in this place."""
        return _as_mask(word[place] == letter for word in self._spellings)

    def _find_at_least(self, letter: str, copies: int) -> int:
        """The mask of the words that have at least so many copies of this letter."""
        return _as_mask(word.count(letter) >= copies for word in self._spellings)


def _as_mask(flags: Iterable[bool]) -> int:
    """One number with a byte for each flag, 1 for true and 0 for false."""
    return int.from_bytes(bytes(flags))
