"""Comparing first guesses by the best play that can follow them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass
from math import inf

from wordle_widget.analysis.solving import NoStrategy, solve
from wordle_widget.display.progress import Progress, progress_bar, silenced
from wordle_widget.display.table import Table
from wordle_widget.engine.space import require_searchable
from wordle_widget.environment import IS_IN_A_BROWSER
from wordle_widget.rules.errors import Refusal, checked_count
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.rules.position import Position


@dataclass(frozen=True)
class Opener:
    """The figures are None where no strategy was found that always wins."""

    word: str
    total: int | None
    mean: float | None
    worst: int | None
    proven: bool


class Openers(Table[Opener]):
    _row_type = Opener
    _header = ("Word", "Total", "Mean", "Worst", "Proven")

    def _cells(self, row: Opener) -> list[object]:
        figures = (
            [f"{row.total:,}", f"{row.mean:.4f}", row.worst] if row.mean else ["may lose", "", ""]
        )
        return [self._spell(row.word), *figures, "yes" if row.proven else "no"]


def rank_openers(
    position_or_game: Position | Game,
    openers: Iterable[str],
    *,
    breadth: int | None = None,
    executor: Executor | None = None,
) -> Openers:
    """`solve(first=word)` for each word, best first. An executor spreads the words over cores."""
    position = position_in_play(position_or_game)
    breadth = checked_count("breadth", breadth)
    require_searchable(position)
    if executor is not None and IS_IN_A_BROWSER:
        raise Refusal("Python in a browser has no threads or processes: leave out executor=")
    if isinstance(openers, str):
        raise TypeError("openers must be a list of words, not one string")
    words = list(dict.fromkeys(position.checked(x, failing="cannot be played") for x in openers))
    with progress_bar("Ranking", len(words), "opener") as progress:
        rows = []
        if executor is None:
            for word in words:
                rows.append(_evaluate(position, word, breadth))
                progress.advance()
        else:
            jobs = (executor.submit(_evaluate_quietly, position, word, breadth) for word in words)
            rows = _gather(jobs, progress)
    return Openers(sorted(rows, key=lambda row: row.mean or inf), spell=position.words.spelling)


def _evaluate(position: Position, word: str, breadth: int | None) -> Opener:
    try:
        solution = solve(position, first=word, breadth=breadth)
    except NoStrategy:
        return Opener(word, None, None, None, proven=breadth is None)
    return Opener(word, solution.total, solution.mean, solution.worst, solution.proven)


def _evaluate_quietly(position: Position, word: str, breadth: int | None) -> Opener:
    with silenced():
        return _evaluate(position, word, breadth)


def _gather(jobs: Iterator[Future[Opener]], progress: Progress) -> list[Opener]:
    futures = []
    try:
        for future in jobs:
            futures.append(future)  # one at a time, so that an interrupt finds them all
        for future in futures:
            while wait([future], timeout=0.25).not_done:
                progress.advance(0)
            future.result()
            progress.advance()
        return [future.result() for future in futures]
    finally:
        for future in futures:
            future.cancel()
