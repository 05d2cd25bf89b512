"""The most that each guess could tell: what its letters tell one by one, added up."""

from collections import defaultdict
from functools import lru_cache
from math import log2

import numpy as np

from wordle_widget.engine.lexicon import Array, Lexicon, terms_of


def most_bits(lexicon: Lexicon, answers: Array, weights: Array) -> Array:
    """For each word of the lexicon. It needs no table of patterns."""
    chances, length = weights / weights.sum(), lexicon.length
    kinds, kind_at = _kinds_of_guesses(lexicon)
    bits, previous_letter = np.zeros(len(kinds), float), None
    for number, kind in enumerate(kinds.tolist()):
        letter, in_guess = divmod(kind, 1 << length)
        if letter != previous_letter:
            shares = np.bincount(lexicon.places_of(letter).take(answers), chances).tolist()
            previous_letter = letter
            placings = [(terms_of(at, length), share) for at, share in enumerate(shares) if share]
        colourings: dict[int, float] = defaultdict(float)
        for terms, share in placings:
            colourings[terms[in_guess]] += share
        bits[number] = -sum(share * log2(share) for share in colourings.values())
    return np.asarray(bits.take(kind_at).sum(axis=0))


@lru_cache(maxsize=4)
def _kinds_of_guesses(lexicon: Lexicon) -> tuple[Array, Array]:
    return lexicon.kinds(np.arange(len(lexicon.words), dtype=np.intp))
