"""The expected length of a game on several boards, over every combination of their answers.

After the guess that is being judged, play is simple: a sure answer if there is one, and otherwise
the possible answer that sorts the boards best.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from math import prod

import numpy as np

from wordle_widget.engine.lexicon import Lexicon

WordId = int  # a word's index in the lexicon
Answer = int  # an index into one list of all the boards' possible answers
Board = tuple[Answer, ...]  # those that are still possible on one board
Boards = tuple[Board, ...]

_LEAST_CHANCE = 1e-12  # so that a board whose answers all weigh nothing can still be split


class Playout:
    """Plays out a game on several boards, to find how long it lasts after each of some guesses.

    `chances` has each board's possible answers with their chances. `guesses` are the words that
    will be judged. `after` and `_play_on` call each other, once for each further guess.
    """

    def __init__(
        self, lexicon: Lexicon, chances: Sequence[Mapping[str, float]], guesses: Iterable[WordId]
    ) -> None:
        self._word_ids = [lexicon.id_of(word) for board in chances for word in board]
        self._weights = [
            max(chance, _LEAST_CHANCE) for board in chances for chance in board.values()
        ]
        indices = iter(range(len(self._word_ids)))
        self._start = tuple(tuple(next(indices) for _ in board) for board in chances)
        playable = list(dict.fromkeys([*guesses, *self._word_ids]))
        table = lexicon.patterns(np.array(self._word_ids, np.intp), np.array(playable, np.intp))
        self._patterns = dict(zip(playable, table.T.tolist(), strict=True))
        # The caches last only as long as this playout.
        self._cached_split, self._cached_play_on = cache(self._split), cache(self._play_on)

    def after(self, guess: WordId, boards: Boards | None = None) -> float:
        """The expected guesses to finish the boards, starting with this one and counting it.

        By default the boards are those at the start. There is no guess limit.
        """
        total = 1.0
        for outcome in product(*(self._cached_split(x, guess) for x in boards or self._start)):
            still_open = tuple(board for _, board in outcome if board)
            total += prod(chance for chance, _ in outcome) * self._cached_play_on(still_open)
        return total

    def _split(self, board: Board, guess: WordId) -> list[tuple[float, Board]]:
        """The groups that a guess splits a board into, each with its chance. A win's is empty."""
        groups: dict[int, list[Answer]] = {}
        for answer in board:
            groups.setdefault(self._patterns[guess][answer], []).append(answer)
        total_weight = sum(self._weights[answer] for answer in board)
        return [
            (
                sum(self._weights[member] for member in group) / total_weight,
                () if self._word_ids[group[0]] == guess else tuple(group),
            )
            for group in groups.values()
        ]

    def _play_on(self, boards: Boards) -> float:
        """The expected guesses to finish these boards with simple play."""
        sure = [board[0] for board in boards if len(board) == 1]
        if len(sure) == len(boards):
            return len(boards)

        def merit(guess: WordId) -> float:
            """Twice the chance of a win now, plus that of a win next, summed over the boards."""
            outcomes = (each for board in boards for each in self._cached_split(board, guess))
            return sum(chance / len(group) if group else 2 * chance for chance, group in outcomes)

        answers = (self._word_ids[answer] for board in boards for answer in board)
        return self.after(self._word_ids[sure[0]] if sure else max(answers, key=merit), boards)
