"""Dropping guesses that another guess makes pointless.

A tile is telling if its colour may help to tell the remaining answers apart. A guess's outline is
the guess with every other tile blanked. If SWAMP and SWORD both have the outline SW___, one of them
is enough, and neither is needed if some word has SW_N_, which dominates them. Knowing more never
lengthens a perfect game, so this costs nothing, provided that the caller keeps the possible
answers. That holds only in normal mode: in the others, knowing more also forbids more.
"""

from functools import cache
from itertools import combinations

import numpy as np

from wordle_widget.engine.lexicon import Array, Lexicon


def undominated(lexicon: Lexicon, answers: Array, guesses: Array) -> Array:
    """A mask of the guesses to keep in normal mode: one for each outline that none dominates.

    It may keep more: it misses an outline that is dominated only by one with three or more extra
    tiles, and it keeps every guess if the words are too long to pack into an integer.
    """
    bits_per_letter = len(lexicon.letter_ids).bit_length()
    if bits_per_letter * lexicon.length > 63:  # a word would not fit in one integer
        return np.ones(len(guesses), bool)
    letters = lexicon.letters.take(guesses, axis=1)
    is_telling = _telling_tiles(lexicon, answers, letters, lexicon.places.take(guesses, axis=1))
    shifts = bits_per_letter * np.arange(lexicon.length, dtype=np.int64)[:, None]
    # Each outline is packed into one integer, in which a blank tile is 0.
    outlines = (((letters + 1) * is_telling).astype(np.int64) << shifts).sum(axis=0)

    distinct, first_guess_of = np.unique(outlines, return_index=True)
    # An outline is dominated if blanking tiles of another gives it.
    blanked = distinct & _blankings(lexicon.length, bits_per_letter)
    dominated = np.sort(blanked[blanked != distinct])
    # A binary search for each outline. The -1 is for searches that run off the end.
    is_dominated = np.append(dominated, -1)[dominated.searchsorted(distinct)] == distinct
    keep = np.zeros(len(guesses), bool)
    keep[first_guess_of[~is_dominated]] = True
    return keep


def unrepeated(lexicon: Lexicon, answers: Array, guesses: Array) -> Array:
    """A mask of the guesses to keep in hard mode: one of each set that tell and demand the same.

    A letter that no answer has tells nothing, and demands nothing of later guesses. Any other
    letter does the same wherever it stands, unless it could be green there.
    """
    each_place = np.arange(lexicon.length, dtype=np.intp)[:, None]
    may_be_green = np.zeros((lexicon.length, len(lexicon.letter_ids)), bool)
    may_be_green[each_place, lexicon.letters[:, answers]] = True
    # A number for each [place, letter], the same for tiles that do the same.
    numbers = 1 + np.arange(len(lexicon.letter_ids), dtype=np.int64) * (lexicon.length + 1)
    roles = (numbers + may_be_green * (each_place + 1)) * may_be_green.any(axis=0)
    roles = roles.astype(np.min_scalar_type(roles.max()))  # small integers sort faster
    outlines = np.sort(roles[each_place, lexicon.letters.take(guesses, axis=1)], axis=0)

    # Sorting brings equal outlines together, and the first of each run is kept.
    order = np.lexsort(outlines)
    keep = np.ones(len(guesses), bool)
    keep[order[1:]] = np.diff(outlines.take(order, axis=1)).any(axis=0)
    return keep


def _telling_tiles(lexicon: Lexicon, answers: Array, letters: Array, places: Array) -> Array:
    """Whether each tile of the guesses is telling, indexed [place, guess].

    A tile tells nothing if the answers agree on whether its letter is at that place, and on the
    letter's count. `letters` and `places` are the guesses' columns of the lexicon's arrays.
    """
    length, alphabet_size = lexicon.length, len(lexicon.letter_ids)
    each_place = np.arange(length, dtype=np.intp)[:, None]
    holds = np.zeros((length, alphabet_size, len(answers)), bool)  # [place, letter, answer]
    holds[each_place, lexicon.letters[:, answers], np.arange(len(answers), dtype=np.intp)] = True
    place_varies = holds.any(axis=2) & ~holds.all(axis=2)
    copies = holds.sum(axis=0)
    fewest, most = copies.min(axis=1), copies.max(axis=1)
    # A guess sees a difference in counts only if it has more copies than some answer has.
    copies_needed = np.where(fewest < most, fewest + 1, length + 1).astype(np.uint8)
    sees_count = np.bitwise_count(places) >= copies_needed.take(letters)
    return sees_count | place_varies.take(letters + each_place * alphabet_size)


@cache
def _blankings(length: int, bits_per_letter: int) -> Array:
    """Bit masks that blank one or two tiles of an outline. More finds little and costs much."""
    tiles = [((1 << bits_per_letter) - 1) << (bits_per_letter * place) for place in range(length)]
    return ~np.array([*tiles, *map(sum, combinations(tiles, 2))], np.int64)[:, None]
