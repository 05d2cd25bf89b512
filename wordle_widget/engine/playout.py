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

Board = tuple[int, ...]  # its possible answers, as places in one list for all the boards
Boards = tuple[Board, ...]


class Playout:
    def __init__(
        self, lexicon: Lexicon, chances: Sequence[Mapping[str, float]], guesses: Iterable[int]
    ) -> None:
        self._words = [lexicon.id_of(word) for board in chances for word in board]
        self._weights = [max(chance, 1e-12) for board in chances for chance in board.values()]
        places = iter(range(len(self._words)))
        self._start = tuple(tuple(next(places) for _ in board) for board in chances)
        playable = list(dict.fromkeys([*guesses, *self._words]))
        table = lexicon.patterns(np.array(self._words, np.intp), np.array(playable, np.intp))
        self._patterns = dict(zip(playable, table.T.tolist(), strict=True))
        self._outcomes, self._length = cache(self._split), cache(self._play_on)

    def after(self, guess: int, boards: Boards | None = None) -> float:
        """This guess is counted."""
        total = 1.0
        for outcome in product(*(self._outcomes(x, guess) for x in boards or self._start)):
            still_open = tuple(board for _, board in outcome if board)
            total += prod(chance for chance, _ in outcome) * self._length(still_open)
        return total

    def _split(self, board: Board, guess: int) -> list[tuple[float, Board]]:
        """Each group with its chance. A win leaves an empty one."""
        groups: dict[int, list[int]] = {}
        for answer in board:
            groups.setdefault(self._patterns[guess][answer], []).append(answer)
        whole = sum(self._weights[answer] for answer in board)
        return [
            (
                sum(self._weights[x] for x in group) / whole,
                () if self._words[group[0]] == guess else tuple(group),
            )
            for group in groups.values()
        ]

    def _play_on(self, boards: Boards) -> float:
        sure = [board[0] for board in boards if len(board) == 1]
        if len(sure) == len(boards):
            return len(boards)

        def merit(guess: int) -> float:
            outcomes = (each for board in boards for each in self._outcomes(board, guess))
            return sum(chance / len(group) if group else 2 * chance for chance, group in outcomes)

        answers = (self._words[answer] for board in boards for answer in board)
        return self.after(self._words[sure[0]] if sure else max(answers, key=merit), boards)
