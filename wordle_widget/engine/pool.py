"""A pool: the guesses that a search chooses from, with their patterns.

An answer is given as its row in the search's whole table of patterns, and a guess as its index in
the lexicon. A table is indexed [answer, guess].
"""

from collections.abc import Iterator

from wordle_widget.engine.lexicon import Array

Answers = tuple[int, ...]

_BLOCK_BYTES = 1 << 23  # how much of a table is copied at once


class Pool:
    """Guesses and their patterns against some answers, for use with any subset of those.

    A guess's reach is the number of groups that it splits the answers into, plus one if it may be
    the answer. It cannot grow on a subset, so with guesses in falling order of reach, a search for
    a guess of great reach can stop early. If `reach` is given, the guesses must be in that order.
    """

    def __init__(
        self, answers: Answers, guesses: Array, table: Array, reach: Array | None = None
    ) -> None:
        self._row_of = {answer: row for row, answer in enumerate(answers)}
        self.guesses, self._table = guesses, table
        self._negated_reach = None if reach is None else -reach  # rising, for `searchsorted`

    def select(
        self, answers: Answers, allowed: Array | None, reach_over: int = 0
    ) -> Iterator[tuple[Array, Array]]:
        """The allowed guesses whose reach might exceed `reach_over`, and their patterns.

        `allowed` is a mask over the lexicon, or None for every word. The results come in blocks, so
        that a large table is never copied whole.
        """
        end = len(self.guesses)
        if self._negated_reach is not None:
            end = int(self._negated_reach.searchsorted(-reach_over))
        is_whole = len(answers) == len(self._table)
        rows = slice(None) if is_whole else [self._row_of[answer] for answer in answers]
        for part in column_blocks(len(answers), self._table, end):
            guesses = self.guesses[part]
            if allowed is None:
                yield guesses, self._table[rows, part]
            elif len(columns := allowed.take(guesses).nonzero()[0]):
                yield guesses.take(columns), self._table[rows, part].take(columns, axis=1)


def column_blocks(rows: int, table: Array, end: int | None = None) -> Iterator[slice]:
    """Slices of a table's columns up to `end`, each small enough to copy for this many rows."""
    end = table.shape[1] if end is None else end
    width = max(_BLOCK_BYTES // (rows * table.itemsize), 1)
    return (slice(left, min(left + width, end)) for left in range(0, end, width))
