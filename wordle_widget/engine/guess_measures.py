"""Measuring how each guess splits the answers into groups, for all guesses at once.

A pattern table has a row for each answer and a column for each guess. Within a column, the rows
that have the same pattern are a group. The fastest way to find them depends on the table's shape:

- Short tables: compare whole rows in pairs, which NumPy does 32 or more bytes at a time.
- Taller ones: sort the columns, also by comparing whole rows, so that each group is a run.
- Tall or narrow ones: tick off or tally the patterns one cell at a time.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_widget.engine.lexicon import CACHE_BYTES, Array

_MOST_ROWS_TO_COMPARE_IN_PAIRS = 24
_MOST_ROWS_TO_SORT = 300
_NARROWEST_BLOCK = 256  # columns are sorted in blocks of a multiple of this many
_TALLY_WIDTH = 64  # columns tallied at once
_TICK_OFFSETS = np.arange(128, dtype=np.intp) * 256  # where the cards of a block's columns start
# A table is narrow if it is under both of these: columns for each row, and columns in all.
_COLUMNS_TO_REPAY_A_ROW, _WIDEST_TO_TICK = 14, 1200
_SCALE = 2**36  # logarithms are multiplied by this, and kept as whole numbers
# Pairs of a size and a cost: each word beyond that size in a group adds about that many guesses.
# They serve only to order a search's guesses.
_CROWDING = ((2, 0.25), (6, 0.15), (16, 0.2), (40, 0.2))


def count_groups(table: Array) -> Array:
    """The number of different patterns in each column, by the fastest method for its shape."""
    rows = len(table)
    # The other ways take a few calls for each row, which a narrow table does not repay.
    is_narrow = table.shape[1] < min(_COLUMNS_TO_REPAY_A_ROW * rows, _WIDEST_TO_TICK)
    if table.itemsize == 1 and (is_narrow or rows > _MOST_ROWS_TO_SORT):
        return _count_by_ticking(table)
    if rows <= _MOST_ROWS_TO_COMPARE_IN_PAIRS:
        return rows - count_true(repeats_in(table))
    repeats = [count_true(block[1:] == block[:-1]) for block in _sorted_blocks(table)]
    return np.asarray(rows - np.concatenate(repeats))


def _count_by_ticking(table: Array) -> Array:
    """Count each column's patterns by ticking them off on a card of 256 boxes.

    Patterns must be one byte.
    """
    counts = np.empty(table.shape[1], np.uint16)
    for left in range(0, table.shape[1], len(_TICK_OFFSETS)):
        block = table[:, left : left + len(_TICK_OFFSETS)]
        width = block.shape[1]
        cards = np.zeros((width, 256), np.uint8)
        cards.ravel()[block + _TICK_OFFSETS[:width]] = 1
        # A tick is one bit, so they can be counted eight boxes at a time.
        counts[left : left + width] = np.bitwise_count(cards.view(np.uint64)).sum(axis=1)
    return counts


def repeats_in(table: Array) -> Array:
    """For each cell below the first row, whether its pattern occurs above it. For short tables."""
    is_repeat: Array = table[1:] == table[:-1]
    for gap in range(2, len(table)):
        is_repeat[gap - 1 :] |= table[gap:] == table[:-gap]
    return is_repeat


def crowding(table: Array) -> Array:
    """A rough count of the extra guesses that each column's large groups cost.

    They are extra to the floor, the lower bound which supposes that one guess sorts out any group.
    """
    ordered = np.sort(table, axis=0, kind="stable")
    extra = np.zeros(table.shape[1], float)
    for size, weight in _CROWDING:
        if size < len(table):
            # In a sorted column, a word beyond `size` in its group equals the one `size` above it.
            extra += weight * (ordered[size:] == ordered[:-size]).sum(axis=0)
    return extra


class Splits(NamedTuple):
    """How well each guess splits the answers. Each array has one entry for each column."""

    groups: Array  # how many there are
    worst_case: Array  # the size of the largest
    expected_left: Array  # the size of the answer's group, on average
    bits: Array  # what the pattern tells, on average


def measure_splits(table: Array) -> Splits:
    """Measure each column's groups, taking the answers to be equally likely."""
    rows = len(table)
    # s·log2(s) for each size s, in whole numbers so that equal splits tie exactly.
    sizes = np.arange(rows + 1, dtype=np.int64)
    size_times_log = np.rint(sizes * np.log2(sizes.clip(1)) * _SCALE).astype(np.int64)
    is_tall = rows > _MOST_ROWS_TO_SORT and table.itemsize == 1
    sum_up = _sums_by_tallying if is_tall else _sums_by_sorting
    groups, largest, squares, logs = sum_up(table, size_times_log)
    return Splits(groups, largest, squares / rows, (size_times_log[rows] - logs) / (_SCALE * rows))


def _sums_by_tallying(table: Array, size_times_log: Array) -> Array:
    """For each column's group sizes: their number, maximum, sum of squares and sum of s·log2(s)."""
    blocks = [
        (
            np.count_nonzero(sizes, axis=1),
            sizes.max(axis=1),
            np.einsum("ij,ij->i", sizes, sizes, dtype=np.int64),
            size_times_log.take(sizes, mode="clip").sum(axis=1),
        )
        for sizes in _tallies(table)
    ]
    return np.concatenate(blocks, axis=1)


def _sums_by_sorting(table: Array, size_times_log: Array) -> Array:
    """The same sums as `_sums_by_tallying`, adding each word's part as it joins its group."""
    rows, columns = table.shape
    ordered = np.concatenate(list(_sorted_blocks(table)), axis=1)
    is_repeat = ordered[1:] == ordered[:-1]
    growth = np.diff(size_times_log)
    # For each column, `earlier` counts the words above this row that are in its group.
    earlier, most_earlier = np.zeros((2, columns), np.min_scalar_type(rows))
    pairs, logs = np.zeros((2, columns), np.int64)
    for joins_group in is_repeat.view(np.uint8):
        earlier += 1
        earlier *= joins_group
        np.maximum(most_earlier, earlier, out=most_earlier)
        index = earlier.astype(np.intp)
        pairs += index
        logs += growth.take(index, mode="clip")
    groups = rows - count_true(is_repeat)
    # A group of s words has s(s - 1) / 2 pairs, so the squares add up to rows + 2 * pairs.
    return np.array([groups, most_earlier + 1, rows + 2 * pairs, logs], np.int64)


def count_true(flags: Array) -> Array:
    """The number of true cells in each column, in a small integer type for speed."""
    counter = np.min_scalar_type(len(flags) + 1)
    return np.asarray(np.add.reduce(flags.view(np.uint8), axis=0, dtype=counter))


def _tallies(table: Array) -> Iterator[Array]:
    """Group sizes indexed [column, pattern], a block at a time. Patterns must be one byte."""
    offsets = np.arange(_TALLY_WIDTH, dtype=np.uint16) * 256
    for left in range(0, table.shape[1], _TALLY_WIDTH):
        block = table[:, left : left + _TALLY_WIDTH]
        width = block.shape[1]
        cells = (block + offsets[:width]).ravel()
        yield np.bincount(cells, minlength=width * 256).reshape(width, 256)


def _sorted_blocks(table: Array) -> Iterator[Array]:
    """Copies of the table's columns, a block at a time, with each column sorted.

    A sorting network makes the same comparisons whatever the data, so it sorts all columns at once.
    """
    rows, columns = table.shape
    width = max(CACHE_BYTES // (rows * table.itemsize) // _NARROWEST_BLOCK, 1) * _NARROWEST_BLOCK
    for left in range(0, columns, width):
        block = table[:, left : left + width].copy()
        row_bytes = block.strides[0]
        for start, gap, runs, run_length, period in _sorting_network(rows):
            shape = (runs, run_length * block.shape[1])
            strides = (period * row_bytes, block.itemsize)
            # Two views of the block's own memory. The smaller of each pair of cells goes above.
            upper = np.ndarray(shape, block.dtype, block, start * row_bytes, strides)
            lower = np.ndarray(shape, block.dtype, block, (start + gap) * row_bytes, strides)
            smaller = np.minimum(upper, lower)
            np.maximum(upper, lower, out=lower)
            upper[...] = smaller
        yield block


@lru_cache(maxsize=1024)
def _sorting_network(rows: int) -> list[tuple[int, int, int, int, int]]:
    """The steps of Batcher's merge exchange sort, each as (start, gap, runs, run length, period).

    A step takes runs of rows that begin at `start`, one in every `period` rows, and orders them
    against the rows that lie `gap` further on.
    """
    steps = []
    powers = [1 << exponent for exponent in reversed(range((rows - 1).bit_length()))]
    for run in powers:
        for start, gap in [(0, run), *((run, power - run) for power in powers if power > run)]:
            whole_runs, rest = divmod(max(rows - gap - start + run, 0), 2 * run)
            if whole_runs:
                steps.append((start, gap, whole_runs, run, 2 * run))
            if rest > run:
                steps.append((start + whole_runs * 2 * run, gap, 1, rest - run, 2 * run))
    return steps
