"""A quick ceiling, or upper bound, on the information that each guess gives, in bits.

A guess tells no more than its letters tell one by one, added up. What a letter tells depends only
on its kind: which letter it is, and its places in the guess. There are far fewer kinds than
guesses, so the bits of each kind are worked out once.
"""

from collections import defaultdict
from functools import lru_cache
from math import log2

import numpy as np

from wordle_widget.engine.lexicon import Array, Lexicon, terms_of


def most_bits(lexicon: Lexicon, answers: Array, weights: Array) -> Array:
    """The most bits that each word of the lexicon could tell about these weighted answers.

    It needs no table of patterns.
    """
    chances, length = weights / weights.sum(), lexicon.length
    kinds, kind_at = _kinds_of_guesses(lexicon)
    bits, previous_letter = np.zeros(len(kinds), float), None
    for index, kind in enumerate(kinds.tolist()):
        letter, in_guess = divmod(kind, 1 << length)  # `in_guess` has a bit for each place
        if letter != previous_letter:  # the kinds are sorted by letter
            # Each set of places that the letter may be `at` in the answer, and its share of chance.
            shares = np.bincount(lexicon.places_of(letter).take(answers), chances).tolist()
            previous_letter = letter
            placings = [(terms_of(at, length), share) for at, share in enumerate(shares) if share]
        # The chance of each way that the letter's tiles may be coloured.
        colourings: dict[int, float] = defaultdict(float)
        for terms, share in placings:
            colourings[terms[in_guess]] += share
        bits[index] = -sum(share * log2(share) for share in colourings.values())
    return np.asarray(bits.take(kind_at).sum(axis=0))


@lru_cache(maxsize=4)
def _kinds_of_guesses(lexicon: Lexicon) -> tuple[Array, Array]:
    """`Lexicon.kinds` for the whole lexicon, cached."""
    return lexicon.kinds(np.arange(len(lexicon.words), dtype=np.intp))
