"""Branch and bound for the fewest total guesses.

Floors order the guesses and cut most of them off. The rest mostly fall to the floors of the groups
that they make, and only a few are searched in depth.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordle_widget.analysis.columns import crowding
from wordle_widget.analysis.lexicon import Array
from wordle_widget.analysis.pool import Pool
from wordle_widget.analysis.space import IMPOSSIBLE, Bound, Node, Space, Survey
from wordle_widget.display.progress import Progress

_FIRST_TRIES = 4  # guesses tried before judging whether a node will be a long job
_CONTENDERS_IN_A_LONG_JOB = 40
_SHORTLIST_PER_TRY = 12
_MEMORY_BYTES = 60_000_000
_WORK_PER_STEP = 25_000  # Python's overhead for a step, in cells of a table


class OutOfEffort(Exception):
    """The search has done all the work that it was allowed."""


@dataclass
class _Frame:
    """A node being solved: the guesses to choose from, and the best so far."""

    node: Node
    pool: Pool
    best: Bound


class Search:
    """With a `breadth`, only that many guesses are tried at each node.

    `effort` caps the work, in cells of the table read. It is no clock, so that results do not
    depend on the machine.
    """

    def __init__(
        self,
        space: Space,
        progress: Progress,
        breadth: int | None = None,
        effort: float = float("inf"),
    ) -> None:
        self.space = space
        self.is_exhaustive = True  # until the breadth rules out a guess that might have won
        self._progress, self._breadth, self._effort = progress, breadth, effort
        self._known: dict[Node, Bound] = {}
        self._bytes_remembered = 0

    def best(self, node: Node) -> Bound:
        """The best guess and its cost. With no guess, none was found that always wins."""
        return self._solve(node, self.space.pool, IMPOSSIBLE)

    def _solve(self, node: Node, pool: Pool, budget: int, survey: Survey | None = None) -> Bound:
        """The best guess and its cost, or, if that is not under the budget, a bound."""
        known = self._known.get(node) or self.space.shortcut(node)
        if known.guess is not None or known.cost >= budget:
            return known
        # Every answer taking every turn is the dearest way to win.
        ceiling = len(node.answers) * node.turns + 1
        frame = _Frame(node, pool, Bound(min(budget, ceiling)))
        survey = survey or self._survey(node, pool, frame.best.cost)
        for column in self._contenders(frame, survey):
            guess, floor = int(survey.guesses[column]), int(survey.floors[column])
            if floor < frame.best.cost:
                cost = self._cost(frame, guess, floor, survey.table[:, column])
                if cost < frame.best.cost:
                    frame.best = Bound(cost, guess)
        return self._remember(node, Bound(IMPOSSIBLE) if frame.best.cost == ceiling else frame.best)

    def _contenders(self, frame: _Frame, survey: Survey) -> Iterator[int]:
        """The survey's columns that are worth trying, the most promising first."""
        guesses, table, floors = survey
        tries = self._breadth or _FIRST_TRIES
        (columns,) = (floors < frame.best.cost).nonzero()
        shortlist = _lowest(columns, floors, _SHORTLIST_PER_TRY * tries)
        if len(shortlist) > 1 and floors[shortlist[0]] > 2 * len(table):
            estimates = floors[shortlist] + crowding(table.take(shortlist, axis=1))
            shortlist = shortlist[estimates.argsort(kind="stable")]
        yield from self._with_progress(frame, shortlist[:tries])

        is_left = floors < frame.best.cost
        is_left[shortlist[:tries]] = False
        (columns,) = is_left.nonzero()
        if self._breadth is not None:
            self.is_exhaustive &= len(columns) == 0
            return
        if len(columns) >= _CONTENDERS_IN_A_LONG_JOB:
            frame.pool = self.space.pool_for(frame.node, frame.pool)
            columns = columns[np.isin(guesses[columns], frame.pool.guesses)]
        yield from self._with_progress(frame, _lowest(columns, floors, len(columns)))

    def _cost(self, frame: _Frame, guess: int, floor: int, patterns: Array) -> int:
        """Raise a guess's floor to its cost, cheap steps first, or stop once it has lost."""
        self._spend(_WORK_PER_STEP)
        total, budget = floor, frame.best.cost
        groups = self.space.split(frame.node.answers, patterns)
        large = [(len(group), code) for code, group in groups.items() if len(group) > 2]
        unsettled = []
        for size, code in sorted(large, reverse=True):
            child = self.space.child(frame.node, guess, code, groups[code])
            total -= 2 * size - 1
            bound, survey = self._bound(child, frame.pool, budget - total)
            total += bound.cost
            if total >= budget:
                return total
            if bound.guess is None:
                unsettled.append((child, bound.cost, survey))
        for child, counted, survey in unsettled:
            total -= counted
            total += self._solve(child, frame.pool, budget - total, survey).cost
            if total >= budget:
                break
        return total

    def _bound(self, node: Node, pool: Pool, budget: int) -> tuple[Bound, Survey | None]:
        """What can be learnt of a node's cost from one survey at most."""
        known = self._known.get(node)
        if known is not None and (known.cost >= budget or not known.is_capped):
            return known, None
        known = self.space.shortcut(node)
        if known.guess is not None or known.cost >= budget:
            return known, None
        survey = self._survey(node, pool, budget)
        floor = int(survey.floors.min(initial=budget))
        if floor == budget:
            bound = Bound(floor, is_capped=True)
        elif floor <= 2 * len(node.answers):  # it leaves one pair at most, so it is the cost
            bound = Bound(floor, int(survey.guesses[survey.floors.argmin()]))
        else:
            bound = Bound(floor)
        return self._remember(node, bound), survey

    def _survey(self, node: Node, pool: Pool, budget: int) -> Survey:
        survey = self.space.survey(node, pool, budget)
        self._spend(survey.table.size + _WORK_PER_STEP)
        return survey

    def _spend(self, work: int) -> None:
        self._progress.advance(0)
        self._effort -= work
        if self._effort < 0:
            raise OutOfEffort

    def _with_progress(self, frame: _Frame, columns: Array) -> Iterator[int]:
        """The bar counts the guesses tried at the root."""
        is_root = frame.node is self.space.root
        if is_root:
            self._progress.total += len(columns)
        for column in columns.tolist():
            yield column
            if is_root:
                self._progress.advance()

    def _remember(self, node: Node, bound: Bound) -> Bound:
        self._bytes_remembered += 250 + 8 * len(node.answers) + 80 * len(node.requirements)
        if self._bytes_remembered > _MEMORY_BYTES:
            self._known.clear()
            self._bytes_remembered = 0
        self._known[node] = bound
        return bound


def _lowest(columns: Array, floors: Array, count: int) -> Array:
    """Up to `count` of the columns, by rising floor."""
    keys = floors.take(columns)
    if len(keys):
        # Small integers sort by radix, which is several times faster.
        keys = (keys - keys.min()).astype(np.min_scalar_type(np.ptp(keys)))
    return columns.take(keys.argsort(kind="stable")[:count])
