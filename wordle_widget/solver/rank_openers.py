"""Comparing first guesses by the best play that can follow them."""

import os
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing
from functools import cached_property
from heapq import nsmallest

from wordle_widget.advice.ranking import Ranking
from wordle_widget.display.progress import Progress, progress_bar
from wordle_widget.display.results import ResultTable
from wordle_widget.engine.space import IMPOSSIBLE, require_searchable
from wordle_widget.games.base import Board
from wordle_widget.games.game import Game, position_in_play
from wordle_widget.rules.position import Position
from wordle_widget.solver.checkpoint import Checkpoint
from wordle_widget.solver.one_opener import (
    Heartbeat,
    Opener,
    OpenerSearch,
    Verdict,
    search_on_a_worker,
)
from wordle_widget.support.arguments import checked_count, require_workers_for
from wordle_widget.tables.files import FilePath
from wordle_widget.words.given_words import as_words

_SPARE_SEEDS, _SHARE_TO_TRY_FIRST = 20, 100
_LARGEST_BATCH = 25
_GOLDEN = (5**0.5 - 1) / 2
_NEW = Verdict(0)
_BATCHES_AHEAD = max(32, 2 * (os.cpu_count() or 1))


class Openers(ResultTable[Opener]):
    _row_type = Opener
    _header = ("Word", "Total", "Mean", "Worst", "Proven")

    def _cells(self, row: Opener) -> list[object]:
        figures = (
            [f"{row.total:,}", f"{row.mean:.4f}", row.worst] if row.mean else ["may lose", "", ""]
        )
        return [self._spell(row.word), *figures, "yes" if row.proven else "no"]


def rank_openers(
    position_or_game: Position | Game | Board[Game],
    openers: Iterable[str] | None = None,
    *,
    top: int | None = None,
    breadth: int | None = None,
    executor: Executor | None = None,
    checkpoint: FilePath | None = None,
) -> Openers:
    """Rank first guesses by the best play that can follow them.

    Parameters
    ----------
    position_or_game : Position, Game or Wordle
        Only what the player knows is used.
    openers : list of str, optional
        By default every legal guess. Ties keep their order.
    top : int, optional
        Keeps so many. That is far quicker, since the others need only be ruled out.
    breadth : int, optional
        Tries only so many promising guesses in each position. That is far quicker, but seldom a
        proof.
    executor : Executor, optional
        Spreads the work, such as a `ProcessPoolExecutor` or Dask's `client.get_executor()`. Each
        worker builds its table once. An interrupt cancels what has not started.
    checkpoint : path, optional
        A file, saved every two seconds, from which a stopped run resumes, also with another `top`
        or other openers.

    Returns
    -------
    table of Opener
        The best first.

    Raises
    ------
    ValueError
        If the list is too large for `solve`, or the checkpoint is damaged or was made with other
        words, rules or `breadth`.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.rank_openers(ww.Position(ww.WordList(["bat", "cat", "hat"], ["bch"])), top=1)[0].total
    6
    """
    position = position_in_play(position_or_game)
    top, breadth = checked_count("top", top), checked_count("breadth", breadth)
    require_searchable(position)
    require_workers_for(executor)
    if isinstance(openers, str):
        raise TypeError("openers must be a list of words, not one string")
    given = position.legal_guesses if openers is None else as_words(openers, "openers")
    words = list(dict.fromkeys(position.checked(x, failing="cannot be played") for x in given))
    known = Checkpoint(checkpoint, position, breadth)
    try:
        rows = _Contest(position, breadth, words, top or len(words), executor, known).winners()
    finally:
        known.save()
    return Openers(rows, spell=position.words.spelling)


class _Contest:
    def __init__(
        self,
        position: Position,
        breadth: int | None,
        words: list[str],
        places: int,
        executor: Executor | None,
        known: Checkpoint,
    ) -> None:
        self._position, self._breadth, self._words, self._places = position, breadth, words, places
        self._executor, self._known = executor, known
        self._progress: Progress | None = None
        self._order = {word: order for order, word in enumerate(words)}
        self._solved: dict[str, Verdict] = {}
        self._last_placed: tuple[int, int] | None = None
        self._take({word: known.verdicts.get(word, _NEW) for word in words})

    def winners(self) -> list[Opener]:
        words = self._words
        if self._places < len(words):
            words = self._by_promise()
            if len(self._solved) < self._places:
                self._settle("Solving the likeliest", self._seeds(words))
            self._settle("Tightening the bound", words[: len(words) // _SHARE_TO_TRY_FIRST])
        self._settle("Ranking", words)
        placed = nsmallest(self._places, self._solved, key=self._standing)
        return [row for word in placed if (row := self._solved[word].row)]

    def advance(self, steps: int = 1) -> None:
        if self._progress is not None:
            self._progress.advance(steps)

    def _by_promise(self) -> list[str]:
        ranked = Ranking(self._position).best(None, "groups")
        places = {word: place for place, word in enumerate(ranked)}
        return sorted(self._words, key=lambda word: places.get(word, len(places)))

    def _seeds(self, words: list[str]) -> list[str]:
        """Those that do best in a narrow search. Their costs are what the others must beat."""
        costs: dict[str, Verdict] = {}
        likeliest = words[: 2 * self._places + _SPARE_SEEDS]
        for verdicts in self._verdicts("Finding a bound", "roughly", likeliest):
            costs |= verdicts
        return sorted(likeliest, key=lambda word: costs[word].cost)[: self._places]

    def _budget(self, word: str) -> int:
        """The word must cost less than this to be placed. A tie goes to the earlier word."""
        if self._last_placed is None:
            return IMPOSSIBLE
        cost, order = self._last_placed
        return min(cost + (self._order[word] < order), IMPOSSIBLE)

    def _take(self, verdicts: dict[str, Verdict]) -> None:
        if solved := {x: verdict for x, verdict in verdicts.items() if verdict.row}:
            self._solved |= solved
            if len(self._solved) >= self._places:
                self._last_placed = nsmallest(self._places, map(self._standing, self._solved))[-1]

    def _standing(self, word: str) -> tuple[int, int]:
        return self._solved[word].cost, self._order[word]

    def _settle(self, title: str, words: list[str]) -> None:
        known = self._known.verdicts
        unsolved = (word for word in words if word not in self._solved)
        open_ = [word for word in unsolved if known.get(word, _NEW).cost < self._budget(word)]
        for verdicts in self._verdicts(title, "exactly", open_):
            self._take(verdicts)
            self._known.add(verdicts)

    def _verdicts(self, title: str, way: str, words: list[str]) -> Iterator[dict[str, Verdict]]:
        # Good openers take longest. Spread evenly, they leave the estimate of the time honest.
        words = [word for _, word in sorted((at * _GOLDEN % 1, x) for at, x in enumerate(words))]
        with progress_bar(title, len(words), "opener") as self._progress:
            if self._executor is None:
                results = ({x: getattr(self._search, way)(x, self._budget(x))} for x in words)
            else:
                results = self._from_workers(self._executor, way, words)
            with closing(results):
                for verdicts in results:
                    yield verdicts
                    self.advance(len(verdicts))

    @cached_property
    def _search(self) -> OpenerSearch:
        return OpenerSearch(self._position, self._breadth, Heartbeat(self.advance))

    def _from_workers(
        self, executor: Executor, way: str, words: Sequence[str]
    ) -> Generator[dict[str, Verdict], None, None]:
        """A few batches at a time, so that later ones get a tighter budget."""
        size = 1 if self._last_placed is None else min(len(words) // 100 + 1, _LARGEST_BATCH)
        batches = deque(words[at : at + size] for at in range(0, len(words), size))
        running: set[Future[dict[str, Verdict]]] = set()
        try:
            while batches or running:
                while batches and len(running) < _BATCHES_AHEAD:
                    budgets = {word: self._budget(word) for word in batches.popleft()}
                    task = self._position, self._breadth, way, budgets
                    running.add(executor.submit(search_on_a_worker, *task))
                done, running = wait(running, 0.25, FIRST_COMPLETED)
                yield from (future.result() for future in done)
                self.advance(0)
        finally:
            for future in running:
                future.cancel()
