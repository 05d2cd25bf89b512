"""Measuring how each guess splits answers that have weights, for all guesses at once.

A pattern table has a column for each guess and a row for each answer, here with the heaviest first.
Within a column, the rows that have the same pattern are a group. `all_correct` is the winning
pattern.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from wordle_widget.engine.guess_measures import count_true, repeats_in
from wordle_widget.engine.lexicon import CACHE_BYTES, Array

TOTAL_WEIGHT = 2**40  # about what `whole_weights` add up to
_MOST_ROWS_TO_COMPARE_IN_PAIRS = 100
# A group's floor is its least possible cost in guesses. A group of three or more costs extra, which
# is estimated from the bits still unknown in it. These factors are fitted to searches.
_EXTRA_PER_BIT, _EXTRA_PER_SQUARED_BIT = 0.035, 0.0086


class Outlook(NamedTuple):
    """How well each guess splits weighted answers. Each array has one entry for each column."""

    groups: Array  # how many there are
    worst_case: Array  # the size of the largest
    expected_left: Array  # the size of the answer's group, on average
    bits: Array  # what the pattern tells, on average
    expected_guesses: Array  # an estimate of the guesses still needed, this one included
    probability: Array  # the chance that the guess is the answer


def whole_weights(chances: Iterable[float]) -> Array:
    """The chances scaled to whole numbers, which keep sums exact.

    Each is at least 1, so that every answer is worth finding.
    """
    shares = np.fromiter(chances, float)
    return np.rint(shares / (shares.sum() or 1) * TOTAL_WEIGHT).clip(1).astype(np.int64)  # type: ignore[no-any-return]


def heaviest_of_groups(table: Array, weights: Array) -> tuple[Array, Array]:
    """For each column: the number of its groups, and the total weight of their heaviest answers."""
    if len(table) <= _MOST_ROWS_TO_COMPARE_IN_PAIRS:
        is_repeat = repeats_in(table)
        repeated = np.einsum("i,ij->j", weights[1:].astype(float), is_repeat.view(np.uint8))
        return len(table) - count_true(is_repeat), weights.sum() - repeated.astype(np.int64)
    blocks = [
        (
            np.diff(column_starts, append=len(group_starts)),
            np.add.reduceat(weights.take(rows.take(group_starts)), column_starts),
        )
        for rows, group_starts, column_starts in _grouped(table)
    ]
    groups, heaviest = np.concatenate(blocks, axis=1)
    return groups, heaviest


def winning_weights(table: Array, weights: Array, all_correct: int) -> Array:
    """For each column, the weight of its guess as an answer, or 0 if it is not one."""
    (winners,) = (table.max(axis=0) == all_correct).nonzero()
    own = np.zeros(table.shape[1], weights.dtype)
    own[winners] = weights[table[:, winners].argmax(axis=0)]
    return own


def weigh_splits(table: Array, weights: Array, all_correct: int, turns: int | None) -> Outlook:
    """Measure each column's groups, counting each answer by its weight.

    In `expected_guesses`, a game lost with one or two `turns` left counts one guess more.
    """
    chances = weights / weights.sum()
    surprises = -chances * np.log2(chances)
    blocks = []
    for rows, starts, firsts in _grouped(table):
        # `starts` has each group's start in `rows`, and `firsts` has each column's first group.
        sizes = np.diff(starts, append=len(rows))
        shares = np.add.reduceat(chances.take(rows), starts)  # each group's chance
        group_bits = -shares * np.log2(shares)
        bits_left = (np.add.reduceat(surprises.take(rows), starts) - group_bits) / shares
        extra = (_EXTRA_PER_BIT + _EXTRA_PER_SQUARED_BIT * bits_left) * bits_left * (sizes > 2)
        # Each group's part of `expected_left`, `bits`, `found_next` and `extra` below.
        terms = (shares * sizes, group_bits, chances.take(rows.take(starts)), shares * extra)
        sums = (np.add.reduceat(term, firsts) for term in terms)
        blocks.append(
            (np.diff(firsts, append=len(starts)), np.maximum.reduceat(sizes, firsts), *sums)
        )
    groups, largest, expected_left, bits, found_next, extra = np.concatenate(blocks, axis=1)
    wins = winning_weights(table, chances, all_correct)
    # `found_next` is the chance of a win by the next guess, if that is its group's heaviest answer.
    guesses = 2 - wins if turns == 1 else 3 - wins - found_next + extra * (turns != 2)
    # Rounded, so that equal splits tie whatever the order of their sums.
    figures = (np.abs(each).round(12) for each in (expected_left, bits, guesses))
    return Outlook(groups.astype(np.int64), largest.astype(np.int64), *figures, probability=wins)  # type: ignore[misc]


def _grouped(table: Array) -> Iterator[tuple[Array, Array, Array]]:
    """Sort each column's rows into groups, and yield three arrays for each block of columns.

    - The row numbers in order of pattern, with the columns laid end to end. Each group has its
      heaviest row first.
    - Where each group starts in the first array.
    - Where each column's groups start in the second.
    """
    height = len(table)
    row_bits = height.bit_length()
    key_type = np.uint32 if row_bits + 8 * table.itemsize <= 32 else np.uint64
    width = CACHE_BYTES // (8 * height) + 1
    for left in range(0, table.shape[1], width):
        # A key is a pattern followed by its row number, so that one sort orders both.
        keys: Array = table[:, left : left + width].T.astype(key_type, order="C")
        keys <<= row_bits
        keys |= np.arange(height, dtype=key_type)
        keys.sort(axis=1)
        patterns = (keys >> row_bits).ravel()
        is_start = np.append(True, patterns[1:] != patterns[:-1])
        is_start[::height] = True
        (starts,) = is_start.nonzero()
        rows = (keys.ravel() & ((1 << row_bits) - 1)).astype(np.intp)
        yield rows, starts, starts.searchsorted(np.arange(0, len(rows), height, dtype=np.intp))
