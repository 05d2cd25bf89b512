"""A word list as arrays, and the table of patterns: `score` for many pairs at once.

A word is its index in `words.guesses`. A pattern is a number in base 3 whose lowest digit is the
first tile: 0 absent, 1 present, 2 correct. A letter's places in a word are a number with a bit for
each place that holds it, the lowest for the first: E in GEESE has the places 0b10110.

NumPy's default integer has only 32 bits in a browser, so the engine gives every array its type.
An index is `np.intp`, which is all that `take` accepts there, and a sum or a cost is `np.int64`.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_widget.rules.feedback import WORST_TO_BEST, Mark
from wordle_widget.words.letters import split_letters
from wordle_widget.words.word_list import WordList

Array = NDArray[Any]

CACHE_BYTES = 1 << 19  # work on pieces that stay in the processor's cache


@lru_cache(maxsize=1024)
def pattern_marks(code: int, length: int) -> tuple[Mark, ...]:
    """The mark of each tile, from a pattern's number."""
    return tuple(WORST_TO_BEST[code // 3**place % 3] for place in range(length))


class Lexicon:
    """A word list's guesses as arrays of numbered letters, from which patterns are worked out.

    `is_polite` is a mask of the words that the list does not avoid as offensive.
    `places_of(letter)` gives that letter's places in every word.
    """

    def __init__(self, words: WordList) -> None:
        self.words = words.guesses
        self.length = words.length
        self.all_correct: int = 3**self.length - 1
        self.dtype = np.min_scalar_type(self.all_correct)
        self.letter_ids = {letter: i for i, letter in enumerate(sorted(words.alphabet.letters))}
        self._word_ids = {word: i for i, word in enumerate(self.words)}
        self.is_polite = np.ones(len(self.words), bool)
        self.is_polite[self.ids(words.avoided & self._word_ids.keys())] = False
        flat = [self.letter_ids[letter] for word in self.words for letter in split_letters(word)]
        # Both are indexed [place, word]. `places` has a bit for each place that holds this letter.
        self.letters = np.array(flat, np.int32).reshape(-1, self.length).T.copy()
        self.places = _places_of(self.letters, self.letters[:, None])
        self.places_of = lru_cache(maxsize=64)(lambda letter: _places_of(self.letters, letter)[0])

    def __contains__(self, word: str) -> bool:
        return word in self._word_ids

    def id_of(self, word: str) -> int:
        return self._word_ids[word]

    def ids(self, words: Iterable[str]) -> Array:
        return np.array([self._word_ids[word] for word in words], np.intp)

    def kinds(self, words: Array) -> tuple[Array, Array]:
        """The distinct kinds of letter in these words, and which of them is at each [place, word].

        A kind is a letter with its places in a word, packed as `letter << length | places`. The
        kinds are sorted. A letter's later copies in a word are of kind 0, which adds nothing to a
        pattern.
        """
        places = self.places[:, words]
        # `places & -places` is the lowest bit, and so the letter's first place.
        is_first_copy = (places & -places) == (1 << np.arange(self.length, dtype=np.intp))[:, None]
        keys = (self.letters[:, words] << self.length | places) * is_first_copy
        kinds, kind_at = np.unique(keys, return_inverse=True)
        return kinds, kind_at.reshape(keys.shape)

    def patterns(self, answers: Array, guesses: Array) -> Array:
        """The pattern of every guess against every answer, indexed [answer, guess].

        What a letter adds to a pattern depends only on its places in the two words. So there is
        one row of terms for each (letter, places) among the answers, and an answer's row of the
        table is the sum of a few of those.
        """
        kinds, kind_at = self.kinds(answers)
        terms = np.empty((len(kinds), len(guesses)), self.dtype)
        previous_letter = None
        for term, kind in zip(terms, kinds.tolist(), strict=True):
            letter, in_answer = divmod(kind, 1 << self.length)
            if letter != previous_letter:
                previous_letter, in_guess = letter, self.places_of(letter).take(guesses)
            terms_of(in_answer, self.length).take(in_guess, out=term, mode="clip")

        table = np.empty((len(answers), len(guesses)), self.dtype)
        height = CACHE_BYTES // 2 // terms[0].nbytes + 1
        for top in range(0, len(answers), height):
            first, *others = kind_at[:, top : top + height]
            block = terms.take(first, axis=0, out=table[top : top + height], mode="clip")
            for kind_of_each in others:
                block += terms.take(kind_of_each, axis=0)
        return table


@lru_cache(maxsize=4)
def lexicon_of(words: WordList) -> Lexicon:
    """The lexicon of a word list. It is cached, and so is shared."""
    return Lexicon(words)


def _places_of(letters: Array, sought: Array | int) -> Array:
    """The places of the sought letter in each word. `letters` is indexed [place, word]."""
    bits = (1 << np.arange(len(letters), dtype=np.intp))[:, None]
    return np.atleast_2d(((letters == sought) * bits).sum(axis=-2))


@cache
def terms_of(in_answer: int, length: int) -> Array:
    """What one letter adds to a pattern's number, for each set of places it may have in a guess.

    `in_answer` is its places in the answer.
    """
    in_guess = np.arange(1 << length, dtype=np.int64)
    # The answer's copies that no green tile takes. Each can turn one other tile yellow.
    unmatched = np.bitwise_count(in_answer & ~in_guess).astype(np.int64)
    total = np.zeros_like(in_guess)
    for place in range(length):
        guessed_here = in_guess >> place & 1
        if in_answer >> place & 1:
            total += guessed_here * 2 * 3**place
        else:
            total += guessed_here * (unmatched > 0) * 3**place
            unmatched -= guessed_here
    return total.astype(np.min_scalar_type(3**length - 1))
