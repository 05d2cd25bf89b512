"""Dropping guesses that another guess makes pointless.

A tile that tells the remaining answers apart in no way is a blank. If SWAMP and SWORD both come
down to SW___, one of them is enough, and neither is needed if some word gives SW_N_. Knowing more
never lengthens a perfect game, so this costs nothing, provided that possible answers are kept.
That holds only in normal mode: in the others, knowing more also forbids more.
"""

from functools import cache
from itertools import combinations

import numpy as np

from wordle_widget.engine.lexicon import Array, Lexicon


def undominated(lexicon: Lexicon, answers: Array, guesses: Array) -> Array:
    """Which of the guesses are worth keeping, as a mask."""
    bits_per_letter = len(lexicon.letter_ids).bit_length()
    if bits_per_letter * lexicon.length > 63:  # a word would not fit in one integer
        return np.ones(len(guesses), bool)
    letters = lexicon.letters.take(guesses, axis=1)
    is_telling = _telling_tiles(lexicon, answers, letters, lexicon.places.take(guesses, axis=1))
    shifts = bits_per_letter * np.arange(lexicon.length, dtype=np.int64)[:, None]
    outlines = (((letters + 1) * is_telling).astype(np.int64) << shifts).sum(axis=0)

    distinct, first_with_it = np.unique(outlines, return_index=True)
    blanked = distinct & _blankings(lexicon.length, bits_per_letter)
    poorer = np.sort(blanked[blanked != distinct])
    is_poorer = np.append(poorer, -1)[poorer.searchsorted(distinct)] == distinct
    keep = np.zeros(len(guesses), bool)
    keep[first_with_it[~is_poorer]] = True
    return keep


def unrepeated(lexicon: Lexicon, answers: Array, guesses: Array) -> Array:
    """The same for hard mode, where only guesses that tell and demand the same are alike.

    A letter that no answer has does neither. Any other does the same wherever it stands, unless it
    could be green there.
    """
    each_place = np.arange(lexicon.length, dtype=np.intp)[:, None]
    may_be_green = np.zeros((lexicon.length, len(lexicon.letter_ids)), bool)
    may_be_green[each_place, lexicon.letters[:, answers]] = True
    # A number for each [place, letter], the same for tiles that do the same.
    numbers = 1 + np.arange(len(lexicon.letter_ids), dtype=np.int64) * (lexicon.length + 1)
    roles = (numbers + may_be_green * (each_place + 1)) * may_be_green.any(axis=0)
    roles = roles.astype(np.min_scalar_type(roles.max()))  # small integers sort faster
    outlines = np.sort(roles[each_place, lexicon.letters.take(guesses, axis=1)], axis=0)

    order = np.lexsort(outlines)
    keep = np.ones(len(guesses), bool)
    keep[order[1:]] = np.diff(outlines.take(order, axis=1)).any(axis=0)
    return keep


def _telling_tiles(lexicon: Lexicon, answers: Array, letters: Array, places: Array) -> Array:
    """A tile tells nothing if the answers agree on its place and on its letter's count."""
    length, alphabet_size = lexicon.length, len(lexicon.letter_ids)
    each_place = np.arange(length, dtype=np.intp)[:, None]
    holds = np.zeros((length, alphabet_size, len(answers)), bool)
    holds[each_place, lexicon.letters[:, answers], np.arange(len(answers), dtype=np.intp)] = True
    place_varies = holds.any(axis=2) & ~holds.all(axis=2)
    copies = holds.sum(axis=0)
    fewest, most = copies.min(axis=1), copies.max(axis=1)
    # A guess sees a difference in counts only if it has more copies than the poorest answer.
    copies_needed = np.where(fewest < most, fewest + 1, length + 1).astype(np.uint8)
    sees_count = np.bitwise_count(places) >= copies_needed.take(letters)
    return sees_count | place_varies.take(letters + each_place * alphabet_size)


@cache
def _blankings(length: int, bits_per_letter: int) -> Array:
    """Masks that blank one or two tiles. Blanking more finds little and costs much."""
    tiles = [((1 << bits_per_letter) - 1) << (bits_per_letter * place) for place in range(length)]
    return ~np.array([*tiles, *map(sum, combinations(tiles, 2))], np.int64)[:, None]
