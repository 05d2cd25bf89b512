"""The words of a long list that fit a row, found without marking each of them."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress

from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.words.letters import split_letters


class WordIndex:
    """A set of words is one large number with a byte for each word, so `&` tests them all."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words, self._spelt = words, [tuple(split_letters(word)) for word in words]
        self._all = _as_number(True for _ in words)
        self._with_letter_at = cache(self._find_letter_at)
        self._with_at_least = cache(self._find_at_least)

    def fitting(self, row: Feedback) -> tuple[str, ...]:
        """The words that would give this row, which must be one that some answer gave."""
        kept, coloured = self._all, dict.fromkeys(row.letters, 0)
        for place, (letter, mark) in enumerate(zip(row.letters, row.marks, strict=True)):
            here = self._with_letter_at(letter, place)
            kept &= here if mark is Mark.CORRECT else ~here
            coloured[letter] += mark is not Mark.ABSENT
        for letter, copies in coloured.items():
            kept &= self._with_at_least(letter, copies)
            if copies < row.letters.count(letter):  # a grey copy says that there are no more
                kept &= ~self._with_at_least(letter, copies + 1)
        return tuple(compress(self._words, kept.to_bytes(len(self._words))))

    def _find_letter_at(self, letter: str, place: int) -> int:
        return _as_number(word[place] == letter for word in self._spelt)

    def _find_at_least(self, letter: str, copies: int) -> int:
        return _as_number(word.count(letter) >= copies for word in self._spelt)


def _as_number(flags: Iterable[bool]) -> int:
    return int.from_bytes(bytes(flags))
