"""A branch and bound search for the strategy with the fewest total guesses.

These terms are used throughout:

- A node is a set of possible answers, with the turns left and what the mode requires. A guess
  splits it by pattern into groups, which are its children.
- A node's cost is the guesses still needed, summed over its answers.
- A floor is a lower bound on a cost.
- A budget is the cost to beat. Work on a node or a guess stops once its floor reaches the budget.
  `IMPOSSIBLE` is the cost where there is no sure win, and so is a budget with no limit.
- The space (`space.py`) holds the table of patterns, and works out children and floors.
- A pool is the guesses to choose from, and a survey gives their floors at one node.
- A guess's reach is the number of its groups, plus one if it may win. A ceiling is an upper bound
  on its reach, which gives a floor with no need to count the groups.

Floors order the guesses and cut most of them off. Most of the rest are ruled out by the floors of
the groups that they make, and only a few are searched in depth.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import ceil, inf
from typing import NamedTuple, Protocol, TypeVar

import numpy as np

from wordle_widget.engine.ceilings import Ceilings
from wordle_widget.engine.lexicon import Array
from wordle_widget.engine.pool import Pool
from wordle_widget.engine.space import IMPOSSIBLE, Bound, Node, Space, Survey

Step = TypeVar("Step")

_FIRST_TRIES = 4  # guesses tried before judging whether a node will be a long job
_CONTENDERS_IN_A_LONG_JOB = 40  # with this many guesses left to try, a node gets its own pool
_SHORTLIST_PER_TRY = 12  # guesses whose cost is estimated, for each of the first to be tried
_FEWEST_FOR_A_CEILING = 24  # answers in a node
_MEMORY_BYTES = 60_000_000  # when the remembered bounds fill this much, all are forgotten
_WORK_PER_STEP = 25_000  # Python's overhead for a step, in cells of a table
_WORK_PER_ANSWER = 250  # ruling out a guess at the root seldom takes less, besides its step


class OutOfEffort(Exception):
    """The search has done all the work that it was allowed."""


@dataclass
class _Frame:
    """A node being solved: the guesses to choose from, and the best so far."""

    node: Node
    pool: Pool
    best: Bound


class _Group(NamedTuple):
    """A group that a guess leaves, its floor as `counted` in the total so far, and any survey."""

    node: Node
    counted: int
    survey: Survey | None


class Limit(NamedTuple):
    """How far a search may go.

    `breadth` is the guesses tried at each node, or None for all that might be best. `effort` is the
    cells of the table read. It is not a time, so that results do not depend on the machine.
    """

    breadth: int | None = None
    effort: float = inf


class Meter(Protocol):
    """A progress bar for the steps taken at the root. `advance(0)` says only that work goes on."""

    total: int

    def advance(self, steps: int = 1) -> None: ...


class Search:
    """A search of one space, which remembers the bounds that it finds from one call to the next.

    `best` and `cost` raise `OutOfEffort` once the limit's effort is spent.
    """

    def __init__(
        self, space: Space, limit: Limit, meter: Meter, ceilings: Ceilings | None = None
    ) -> None:
        self.space, self._ceilings = space, ceilings
        self._is_exhaustive = True  # until the breadth rules out a guess that might have won
        self._breadth, self._effort = limit
        self._meter = meter
        self._known: dict[Node, Bound] = {}
        self._bytes_remembered = 0

    def best(self, node: Node) -> Bound:
        """The best guess and its cost. The guess is None if none was found that always wins."""
        cost, guess, *_ = self._solve(node, self.space.pool, IMPOSSIBLE)
        return Bound(cost, guess, is_exact=self._is_exhaustive)

    def cost(self, node: Node, guess: int, budget: int = IMPOSSIBLE) -> Bound:
        """The cost of this guess with the best play after it.

        If that is not under the budget, the result has no guess, and its cost is only a floor.
        With a breadth, best play is only the best that was tried, and `is_exact` may be false.
        """
        children = list(self.space.children(node, guess).values())
        floor = self.space.floor(node, children)
        # Large groups use up a budget soonest. Small ones show soonest that there is no win.
        ordered = self._metered(node, children if budget == IMPOSSIBLE else children[::-1])
        total, unsettled = self._bound_each(floor, ordered, self.space.pool, budget)
        total, unsettled = self._share_slack(total, unsettled, budget)
        total = self._settle(total, unsettled, self.space.pool, budget)
        if total < budget:
            return Bound(total, guess, is_exact=self._is_exhaustive)
        return Bound(min(total, IMPOSSIBLE), is_exact=self._is_exhaustive and budget == IMPOSSIBLE)

    def first_within(self, node: Node, guesses: Iterable[int], cost: int, effort: float) -> Bound:
        """The first of these guesses that costs at most `cost`, if it is found within `effort`.

        Otherwise the result has no guess. `effort` replaces whatever the search had left.
        """
        self._effort = effort
        with suppress(OutOfEffort):
            legal, floors, *_ = self._survey(node, self.space.pool, cost + 1)
            for guess in filter(set(legal[floors <= cost].tolist()).__contains__, guesses):
                self._spend(_WORK_PER_STEP)
                if (found := self.cost(node, guess, cost + 1)).guess is not None:
                    return found
        return Bound(cost + 1)

    def _solve(self, node: Node, pool: Pool, budget: int, survey: Survey | None = None) -> Bound:
        """The best guess and its cost, or just a floor if that cost is not under the budget."""
        known = self._known.get(node) or self.space.shortcut(node)
        if known.guess is not None or known.cost >= budget:
            return known
        no_win = self.space.most_cost(node) + 1  # a cost that any sure win is under
        frame = _Frame(node, pool, Bound(min(budget, no_win)))
        survey = survey or self._survey(node, pool, frame.best.cost)
        node_floor = self.space.fullest_tree(node, survey.branches) if survey.branches else 0
        # If no guess leaves more than one group, as with rhymes, the answers are tried one by one.
        if survey.branches == 1 and 0 < node_floor < no_win:
            return self._remember(node, Bound(node_floor, self.space.first_answer(node)))
        for column in self._contenders(frame, survey, node_floor):
            guess, floor = int(survey.guesses[column]), int(survey.floors[column])
            if floor < frame.best.cost:
                cost = self._try(frame, guess, floor, self.space.patterns(node, survey, column))
                if cost < frame.best.cost:
                    frame.best = Bound(cost, guess)
        return self._remember(node, Bound(IMPOSSIBLE) if frame.best.cost == no_win else frame.best)

    def _contenders(self, frame: _Frame, survey: Survey, node_floor: int) -> Iterator[int]:
        """The survey's columns that are worth trying, the most promising first.

        The caller lowers `frame.best` as it tries the first few, which rules out most of the rest.
        If many remain, `frame.pool` is replaced by a smaller pool. No guess beats `node_floor`.
        """
        guesses, floors, *_ = survey
        if node_floor >= frame.best.cost:
            return
        tries = self._breadth or _FIRST_TRIES
        (columns,) = (floors < frame.best.cost).nonzero()
        shortlist = _lowest(columns, floors, _SHORTLIST_PER_TRY * tries)
        if len(shortlist) > 1:
            table = self.space.patterns(frame.node, survey, shortlist)
            estimates = self.space.estimates(frame.node, floors[shortlist], table)
            shortlist = shortlist[estimates.argsort(kind="stable")]
        yield from self._metered(frame.node, shortlist[:tries].tolist())

        is_left = (floors < frame.best.cost) & (node_floor < frame.best.cost)
        is_left[shortlist[:tries]] = False
        (columns,) = is_left.nonzero()
        if self._breadth is not None:
            self._is_exhaustive &= len(columns) == 0
            return
        if len(columns) >= _CONTENDERS_IN_A_LONG_JOB:
            frame.pool = self.space.pool_for(frame.node, frame.pool)
            columns = columns[np.isin(guesses[columns], frame.pool.guesses)]
        work_for_each = _WORK_PER_STEP + _WORK_PER_ANSWER * len(frame.node.answers)
        if frame.node is self.space.root and len(columns) * work_for_each > self._effort:
            raise OutOfEffort  # the effort would run out anyway, so stop before spending it
        yield from self._metered(frame.node, _lowest(columns, floors, len(columns)).tolist())

    def _try(self, frame: _Frame, guess: int, floor: int, patterns: Array) -> int:
        """The cost of a guess, or just a floor once it cannot beat the frame's best.

        Only groups of three or more are searched. For smaller ones, the floor is the cost already.
        """
        self._spend(_WORK_PER_STEP)
        groups = self.space.large_groups(frame.node.answers, patterns)
        children = (self.space.child(frame.node, guess, code, group) for code, group in groups)
        total, unsettled = self._bound_each(floor, children, frame.pool, frame.best.cost)
        return self._settle(total, unsettled, frame.pool, frame.best.cost)

    # The next three methods raise `total`, a guess's floor, towards its cost. They stop once it
    # reaches the budget. A group is unsettled while only its floor is known, and not its cost.

    def _bound_each(
        self, total: int, children: Iterable[Node], pool: Pool, budget: int
    ) -> tuple[int, list[_Group]]:
        """Raise the total by finding a better floor for each group.

        Returns the new total, and the unsettled groups in the opposite order.
        """
        unsettled = []
        for child in children:
            total -= self.space.least_cost(child.answers)
            if budget == IMPOSSIBLE:  # no floor can rule the guess out
                bound, survey = self._solve(child, pool, IMPOSSIBLE), None
            else:
                bound, survey = self._bound(child, pool, budget - total)
            total += bound.cost
            if total >= budget:
                return total, []
            if bound.guess is None:
                unsettled.append(_Group(child, bound.cost, survey))
        # Small groups are quick to solve, and leave the large ones less slack to search through.
        return total, unsettled[::-1]

    def _share_slack(
        self, total: int, groups: list[_Group], budget: int
    ) -> tuple[int, list[_Group]]:
        """Raise the total by searching each group up to an equal share of the gap to the budget.

        Returns the new total, and the groups that are still unsettled. The last steps up to a
        group's true cost are by far the slowest to prove, and a guess that loses by some way needs
        none.
        """
        unsettled = []
        for done, (child, counted, survey) in enumerate(groups):
            share = ceil((budget - total) / (len(groups) - done))
            bound = self._solve(child, self.space.pool, counted + share, survey)
            total += bound.cost - counted
            if total >= budget:
                return total, []
            if bound.guess is None:
                unsettled.append(_Group(child, bound.cost, survey))
        return total, unsettled

    def _settle(self, total: int, groups: list[_Group], pool: Pool, budget: int) -> int:
        """Solve each unsettled group, and return the total with their costs in place of floors."""
        for child, counted, survey in groups:
            total -= counted
            total += self._solve(child, pool, budget - total, survey).cost
            if total >= budget:
                break
        return total

    def _bound(self, node: Node, pool: Pool, budget: int) -> tuple[Bound, Survey | None]:
        """A node's floor, or its cost if that is easy, with the one survey made for it, if any."""
        known = self._known.get(node)
        if known is not None and (known.cost >= budget or not known.is_capped):
            return known, None
        known = self.space.shortcut(node)
        if known.guess is not None or known.cost >= budget:
            return known, None
        if (ceiling := self._ceiling(node)) is not None:
            self._spend(_WORK_PER_STEP)
            floor = self.space.lowest_floor(node, ceiling, budget)
            return self._remember(node, Bound(floor, is_capped=floor >= budget)), None
        survey = self._survey(node, pool, budget)
        floor = min(int(survey.floors.min()), budget) if len(survey.floors) else budget
        if floor < budget:
            floor = min(max(floor, self.space.fullest_tree(node, survey.branches)), budget)
        if floor == budget:
            bound = Bound(floor, is_capped=True)
        elif self.space.floor_is_cost(node, floor):
            bound = Bound(floor, int(survey.guesses[survey.floors.argmin()]))
        else:
            bound = Bound(floor)
        return self._remember(node, bound), survey

    def _survey(self, node: Node, pool: Pool, budget: int) -> Survey:
        """Survey a node's guesses, and count the effort that it took."""
        survey = self.space.survey(node, pool, budget, self._ceiling(node))
        self._spend(len(node.answers) * len(survey.guesses) + _WORK_PER_STEP)
        return survey

    def _ceiling(self, node: Node) -> Array | None:
        """Each word's ceiling at this node, or None if there are none or the node is small."""
        if self._ceilings is None or len(node.answers) < _FEWEST_FOR_A_CEILING:
            return None
        return self._ceilings.of(node.answers)

    def _spend(self, work: int) -> None:
        """Take this work from the effort left, and raise `OutOfEffort` if there is too little."""
        self._meter.advance(0)
        self._effort -= work
        if self._effort < 0:
            raise OutOfEffort

    def _metered(self, node: Node, steps: list[Step]) -> Iterator[Step]:
        """Yield the steps, counting them on the meter if this node is the root."""
        is_root = node is self.space.root
        if is_root:
            self._meter.total += len(steps)
        for step in steps:
            yield step
            if is_root:
                self._meter.advance()

    def _remember(self, node: Node, bound: Bound) -> Bound:
        """Store a node's bound and return it. If memory is full, forget all the others first."""
        # A rough size: the entry itself, and then its answers and requirements.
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
