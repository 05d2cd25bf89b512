"""Comparing first guesses by the best play that can follow them.

An opener's cost is the guesses taken over all the answers. Where only the top few are wanted, the
most promising are solved first, as seeds. The cost of the last one to hold a place is then the
budget for every other opener, and showing that one is not under it is far quicker than solving it.
"""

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
    Job,
    Opener,
    OpenerSearch,
    Result,
    RuledOut,
    Solved,
    Verdict,
    search_on_a_worker,
)
from wordle_widget.support.arguments import checked_count, require_usable_executor
from wordle_widget.tables.files import FilePath
from wordle_widget.words.given_words import as_words

_SPARE_SEEDS = 20  # openers that are tried as seeds, besides two for each place
_OPENERS_PER_EARLY_TRY = 100  # one in this many, the most promising, is judged before the rest
_GOLDEN_FRACTION = (5**0.5 - 1) / 2  # the fractional parts of its multiples are evenly spread

# How work is handed to an executor.
_BATCHES_WANTED = 100
_LARGEST_BATCH = 25
_BATCHES_AHEAD = max(32, 2 * (os.cpu_count() or 1))
_SECONDS_BETWEEN_UPDATES = 0.25  # of the progress bar, while no batch finishes


class Openers(ResultTable[Opener]):
    """What `rank_openers` gives: a table of `Opener`."""

    _row_type = Opener
    _header = ("Word", "Total", "Mean", "Worst", "Proven")

    def _text_cells(self, row: Opener) -> list[object]:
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
        Keeps only this many. That is far quicker, since the others need only be ruled out.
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
    require_usable_executor(executor)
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
    """One run of `rank_openers`: finds which of `words` take the top `places`.

    It starts from the verdicts in the checkpoint `known`, and adds each new one to it.
    """

    def __init__(
        self,
        position: Position,
        breadth: int | None,
        words: list[str],
        places: int,
        executor: Executor | None,
        known: Checkpoint,
    ) -> None:
        self._position = position
        self._breadth = breadth
        self._words = words
        self._places = places
        self._executor = executor
        self._known = known
        self._progress: Progress | None = None
        self._order = {word: order for order, word in enumerate(words)}
        self._solved: dict[str, Solved] = {}
        # The standing of the last opener to hold a place, once all the places are filled.
        self._last_placed: tuple[int, int] | None = None
        self._record({word: known.verdicts[word] for word in words if word in known.verdicts})

    def winners(self) -> list[Opener]:
        """Run the contest, and return the rows of the openers that take a place, the best first."""
        words = self._words
        if self._places < len(words):
            words = self._most_promising_first()
            if len(self._solved) < self._places:
                self._solve_or_rule_out("Solving the most promising", self._seeds(words))
            early_tries = words[: len(words) // _OPENERS_PER_EARLY_TRY]
            self._solve_or_rule_out("Checking the closest rivals", early_tries)
        self._solve_or_rule_out("Ranking", words)
        placed = nsmallest(self._places, self._solved, key=self._standing)
        return [self._solved[word].row for word in placed]

    def advance(self, steps: int = 1) -> None:
        """Move the current progress bar on, if there is one."""
        if self._progress is not None:
            self._progress.advance(steps)

    def _most_promising_first(self) -> list[str]:
        """The openers in order of how many groups they sort the answers into, the most first."""
        ranked = Ranking(self._position).best(None, "groups")
        ranks = {word: rank for rank, word in enumerate(ranked)}
        return sorted(self._words, key=lambda word: ranks.get(word, len(ranks)))

    def _seeds(self, words: list[str]) -> list[str]:
        """The openers to solve first: those that do best in a narrow search, one for each place.

        Their costs are what the others must beat.
        """
        costs: dict[str, int] = {}
        likeliest = words[: 2 * self._places + _SPARE_SEEDS]
        for estimates in self._run("Estimating openers", OpenerSearch.estimate, likeliest):
            costs |= estimates
        return sorted(likeliest, key=costs.__getitem__)[: self._places]

    def _budget(self, word: str) -> int:
        """The cost that a word must be under to take a place. A tie goes to the earlier word."""
        if self._last_placed is None:
            return IMPOSSIBLE
        cost, order = self._last_placed
        wins_a_tie = self._order[word] < order
        return min(cost + 1 if wins_a_tie else cost, IMPOSSIBLE)

    def _record(self, verdicts: dict[str, Verdict]) -> None:
        """Keep the verdicts of solved openers, and work out which now holds the last place."""
        if solved := {word: each for word, each in verdicts.items() if isinstance(each, Solved)}:
            self._solved |= solved
            if len(self._solved) >= self._places:
                self._last_placed = nsmallest(self._places, map(self._standing, self._solved))[-1]

    def _standing(self, word: str) -> tuple[int, int]:
        """A solved opener's sort key: its cost, and then its order among the words given."""
        return self._solved[word].cost, self._order[word]

    def _solve_or_rule_out(self, title: str, words: list[str]) -> None:
        """Judge each of these words that is not yet solved or ruled out, and keep the verdicts."""
        undecided = [word for word in words if not self._is_decided(word)]
        for verdicts in self._run(title, OpenerSearch.judge, undecided):
            self._record(verdicts)
            self._known.add(verdicts)

    def _is_decided(self, word: str) -> bool:
        """Whether a word is solved, or is known not to be under its present budget."""
        verdict = self._known.verdicts.get(word)
        if isinstance(verdict, RuledOut):
            return verdict.at_least >= self._budget(word)
        return word in self._solved

    def _run(self, title: str, job: Job[Result], words: list[str]) -> Iterator[dict[str, Result]]:
        """Do a job for each word under a progress bar, and yield the results in batches."""
        # Good openers take longest. Spreading them out keeps the estimate of the time left true.
        words = _spread_evenly(words)
        with progress_bar(title, len(words), "opener") as self._progress:
            if self._executor is None:
                batches = self._from_this_thread(job, words)
            else:
                batches = self._from_workers(self._executor, job, words)
            with closing(batches):
                for results in batches:
                    yield results
                    self.advance(len(results))

    @cached_property
    def _search(self) -> OpenerSearch:
        """The search for work in this thread. Its table is built only if it is needed."""
        return OpenerSearch(self._position, self._breadth, Heartbeat(self.advance))

    def _from_this_thread(
        self, job: Job[Result], words: Sequence[str]
    ) -> Generator[dict[str, Result], None, None]:
        """Do a job for the words one at a time, with no executor."""
        for word in words:
            yield {word: job(self._search, word, self._budget(word))}

    def _from_workers(
        self, executor: Executor, job: Job[Result], words: Sequence[str]
    ) -> Generator[dict[str, Result], None, None]:
        """Do a job for the words on an executor, and yield each batch's results as it finishes.

        Only a few batches are submitted at a time, so that later ones get a tighter budget.
        """
        if self._last_placed is None:  # with no budget yet, each word is a long job
            size = 1
        else:
            size = min(len(words) // _BATCHES_WANTED + 1, _LARGEST_BATCH)
        batches = deque(words[at : at + size] for at in range(0, len(words), size))
        running: set[Future[dict[str, Result]]] = set()
        try:
            while batches or running:
                while batches and len(running) < _BATCHES_AHEAD:
                    budgets = {word: self._budget(word) for word in batches.popleft()}
                    future = executor.submit(
                        search_on_a_worker, self._position, self._breadth, job, budgets
                    )
                    running.add(future)
                done, running = wait(running, _SECONDS_BETWEEN_UPDATES, FIRST_COMPLETED)
                yield from (future.result() for future in done)
                self.advance(0)
        finally:
            for future in running:
                future.cancel()


def _spread_evenly(words: list[str]) -> list[str]:
    """The words in a fixed new order, in which those that were neighbours are far apart."""
    keyed = [((index * _GOLDEN_FRACTION) % 1, word) for index, word in enumerate(words)]
    return [word for _, word in sorted(keyed)]
