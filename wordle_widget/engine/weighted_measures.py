"""How each column of a pattern table splits rows that have weights, heaviest row first."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from wordle_widget.engine.guess_measures import count_true, repeats_in
from wordle_widget.engine.lexicon import CACHE_BYTES, Array

TOTAL_WEIGHT = 2**40
_MOST_ROWS_TO_COMPARE_IN_PAIRS = 100
# What a group of three or more costs beyond its floor: a fit, in its bits, to searches.
_EXTRA_PER_BIT, _EXTRA_PER_SQUARED_BIT = 0.035, 0.0086


class Outlook(NamedTuple):
    """One entry for each column."""

    groups: Array
    worst_case: Array
    expected_left: Array
    bits: Array
    expected_guesses: Array
    probability: Array


def whole_weights(chances: Iterable[float]) -> Array:
    """Whole numbers keep sums exact. No answer weighs nothing, so every one is worth finding."""
    shares = np.fromiter(chances, float)
    return np.rint(shares / (shares.sum() or 1) * TOTAL_WEIGHT).clip(1).astype(np.int64)  # type: ignore[no-any-return]


def heaviest_of_groups(table: Array, weights: Array) -> tuple[Array, Array]:
    """For each column, its groups, and the sum of each one's heaviest weight."""
    if len(table) <= _MOST_ROWS_TO_COMPARE_IN_PAIRS:
        is_repeat = repeats_in(table)
        repeated = np.einsum("i,ij->j", weights[1:].astype(float), is_repeat.view(np.uint8))
        return len(table) - count_true(is_repeat), weights.sum() - repeated.astype(np.int64)
    blocks = [
        (
            np.diff(firsts, append=len(starts)),
            np.add.reduceat(weights.take(rows.take(starts)), firsts),
        )
        for rows, starts, firsts in _grouped(table)
    ]
    groups, heaviest = np.concatenate(blocks, axis=1)
    return groups, heaviest


def winning_weights(table: Array, weights: Array, all_correct: int) -> Array:
    """Each column's own weight as an answer."""
    (winners,) = (table.max(axis=0) == all_correct).nonzero()
    own = np.zeros(table.shape[1], weights.dtype)
    own[winners] = weights[table[:, winners].argmax(axis=0)]
    return own


def weigh_splits(table: Array, weights: Array, all_correct: int, turns: int | None) -> Outlook:
    """In `expected_guesses`, a game lost with one or two `turns` left counts one guess more."""
    chances = weights / weights.sum()
    surprises = -chances * np.log2(chances)
    blocks = []
    for rows, starts, firsts in _grouped(table):
        sizes = np.diff(starts, append=len(rows))
        shares = np.add.reduceat(chances.take(rows), starts)
        told = -shares * np.log2(shares)
        bits_left = (np.add.reduceat(surprises.take(rows), starts) - told) / shares
        extra = (_EXTRA_PER_BIT + _EXTRA_PER_SQUARED_BIT * bits_left) * bits_left * (sizes > 2)
        terms = (shares * sizes, told, chances.take(rows.take(starts)), shares * extra)
        sums = (np.add.reduceat(term, firsts) for term in terms)
        blocks.append(
            (np.diff(firsts, append=len(starts)), np.maximum.reduceat(sizes, firsts), *sums)
        )
    groups, largest, left, bits, found_next, extra = np.concatenate(blocks, axis=1)
    wins = winning_weights(table, chances, all_correct)
    guesses = 2 - wins if turns == 1 else 3 - wins - found_next + extra * (turns != 2)
    # Rounded, so that equal splits tie whatever the order of their sums.
    figures = (np.abs(each).round(12) for each in (left, bits, guesses))
    return Outlook(groups.astype(np.int64), largest.astype(np.int64), *figures, probability=wins)  # type: ignore[misc]


def _grouped(table: Array) -> Iterator[tuple[Array, Array, Array]]:
    """For a block of columns, end to end: the rows in order of pattern, where each group starts
    among those, and where each column's groups start among those."""
    height = len(table)
    row_bits = height.bit_length()
    kind = np.uint32 if row_bits + 8 * table.itemsize <= 32 else np.uint64
    width = CACHE_BYTES // (8 * height) + 1
    for left in range(0, table.shape[1], width):
        keys: Array = table[:, left : left + width].T.astype(kind, order="C")
        keys <<= row_bits
        keys |= np.arange(height, dtype=kind)
        keys.sort(axis=1)
        patterns = (keys >> row_bits).ravel()
        is_start = np.append(True, patterns[1:] != patterns[:-1])
        is_start[::height] = True
        (starts,) = is_start.nonzero()
        rows = (keys.ravel() & ((1 << row_bits) - 1)).astype(np.intp)
        yield rows, starts, starts.searchsorted(np.arange(0, len(rows), height, dtype=np.intp))
