"""The guesses that a search chooses from, with their patterns.

Here an answer is a row of the search's first table, and a guess is a word of the lexicon.
"""

import numpy as np

from wordle_widget.engine.lexicon import Array

Answers = tuple[int, ...]


class Pool:
    """Guesses and their patterns against some answers, for use with any subset of those.

    A guess's reach is the number of groups that it makes, plus one if it may be the answer. It
    cannot grow on a subset, so with guesses in falling order of reach, a search for a guess of
    great reach can stop early.
    """

    def __init__(
        self, answers: Answers, guesses: Array, table: Array, reach: Array | None = None
    ) -> None:
        self._row_of = {answer: row for row, answer in enumerate(answers)}
        self.guesses, self._table = guesses, table
        self._negated_reach = None if reach is None else -reach

    def select(
        self, answers: Answers, allowed: Array | None, reach_over: int = 0
    ) -> tuple[Array, Array]:
        """The allowed guesses that might reach further than that, and their patterns."""
        end = None
        if self._negated_reach is not None:
            end = int(self._negated_reach.searchsorted(-reach_over))
        guesses = self.guesses[:end]
        if len(answers) == len(self._table):
            table = self._table[:, :end]
        else:
            table = self._table[[self._row_of[answer] for answer in answers], :end]
        if allowed is None:
            return guesses, table
        columns = allowed.take(guesses).nonzero()[0]
        return guesses.take(columns), np.take(table, columns, axis=1)
