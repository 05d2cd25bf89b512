"""Branch and bound for the fewest total guesses.

Floors order the guesses and cut most of them off. The rest mostly fall to the floors of the groups
that they make, and only a few are searched in depth.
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
_CONTENDERS_IN_A_LONG_JOB = 40
_SHORTLIST_PER_TRY = 12
_FEWEST_FOR_A_CEILING = 24
_MEMORY_BYTES = 60_000_000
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
    """A group that a guess leaves, and the floor that has been counted for it so far."""

    node: Node
    counted: int
    survey: Survey | None


class Limit(NamedTuple):
    """`breadth` is the guesses tried at each node, and `effort` the cells of the table read.

    Effort is no clock, so that results do not depend on the machine.
    """

    breadth: int | None = None
    effort: float = inf


class Meter(Protocol):
    """Counts the steps taken at the root. With no steps, it only learns that work goes on."""

    total: int

    def advance(self, steps: int = 1) -> None: ...


class Search:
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
        """The best guess and its cost. With no guess, none was found that always wins."""
        cost, guess, *_ = self._solve(node, self.space.pool, IMPOSSIBLE)
        return Bound(cost, guess, is_exact=self._is_exhaustive)

    def cost(self, node: Node, guess: int, budget: int = IMPOSSIBLE) -> Bound:
        """The cost of this guess and the best play after it. With no guess, not under budget."""
        children = list(self.space.children(node, guess).values())
        floor = self.space.floor(node, children)
        # Large groups use up a budget soonest. Small ones show soonest that there is no win.
        in_turn = self._metered(node, children if budget == IMPOSSIBLE else children[::-1])
        total, unsettled = self._bound_each(floor, in_turn, self.space.pool, budget)
        total, unsettled = self._share_slack(total, unsettled, budget)
        total = self._settle(total, unsettled, self.space.pool, budget)
        if total < budget:
            return Bound(total, guess, is_exact=self._is_exhaustive)
        return Bound(min(total, IMPOSSIBLE), is_exact=self._is_exhaustive and budget == IMPOSSIBLE)

    def first_within(self, node: Node, guesses: Iterable[int], cost: int, effort: float) -> Bound:
        """The first of these guesses that costs no more, if it is found with this much effort."""
        self._effort = effort
        with suppress(OutOfEffort):
            legal, floors, *_ = self._survey(node, self.space.pool, cost + 1)
            for guess in filter(set(legal[floors <= cost].tolist()).__contains__, guesses):
                self._spend(_WORK_PER_STEP)
                if (found := self.cost(node, guess, cost + 1)).guess is not None:
                    return found
        return Bound(cost + 1)

    def _solve(self, node: Node, pool: Pool, budget: int, survey: Survey | None = None) -> Bound:
        """The best guess and its cost, or, if that is not under the budget, a bound."""
        known = self._known.get(node) or self.space.shortcut(node)
        if known.guess is not None or known.cost >= budget:
            return known
        ceiling = self.space.most(node) + 1
        frame = _Frame(node, pool, Bound(min(budget, ceiling)))
        survey = survey or self._survey(node, pool, frame.best.cost)
        lowest = self.space.fullest_tree(node, survey.branches) if survey.branches else 0
        if survey.branches == 1 and 0 < lowest < ceiling:  # rhymes, to be tried one by one
            return self._remember(node, Bound(lowest, self.space.first_answer(node)))
        for column in self._contenders(frame, survey, lowest):
            guess, floor = int(survey.guesses[column]), int(survey.floors[column])
            if floor < frame.best.cost:
                cost = self._try(frame, guess, floor, self.space.patterns(node, survey, column))
                if cost < frame.best.cost:
                    frame.best = Bound(cost, guess)
        return self._remember(node, Bound(IMPOSSIBLE) if frame.best.cost == ceiling else frame.best)

    def _contenders(self, frame: _Frame, survey: Survey, lowest: int) -> Iterator[int]:
        """The survey's columns that are worth trying, the most promising first."""
        guesses, floors, *_ = survey
        if lowest >= frame.best.cost:
            return
        tries = self._breadth or _FIRST_TRIES
        (columns,) = (floors < frame.best.cost).nonzero()
        shortlist = _lowest(columns, floors, _SHORTLIST_PER_TRY * tries)
        if len(shortlist) > 1:
            table = self.space.patterns(frame.node, survey, shortlist)
            estimates = self.space.promise(frame.node, floors[shortlist], table)
            shortlist = shortlist[estimates.argsort(kind="stable")]
        yield from self._metered(frame.node, shortlist[:tries].tolist())

        is_left = (floors < frame.best.cost) & (lowest < frame.best.cost)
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
            raise OutOfEffort  # it would come to that, and sooner is cheaper
        yield from self._metered(frame.node, _lowest(columns, floors, len(columns)).tolist())

    def _try(self, frame: _Frame, guess: int, floor: int, patterns: Array) -> int:
        """For groups of one or two, the floor is the cost already."""
        self._spend(_WORK_PER_STEP)
        groups = self.space.large_groups(frame.node.answers, patterns)
        children = (self.space.child(frame.node, guess, code, group) for code, group in groups)
        total, unsettled = self._bound_each(floor, children, frame.pool, frame.best.cost)
        return self._settle(total, unsettled, frame.pool, frame.best.cost)

    # The next three raise a guess's floor towards its cost, and stop once it has lost.

    def _bound_each(
        self, total: int, children: Iterable[Node], pool: Pool, budget: int
    ) -> tuple[int, list[_Group]]:
        """Count each group's own floor. Those left unsettled come back in the opposite order."""
        unsettled = []
        for child in children:
            total -= self.space.least(child.answers)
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
        """Ask each group for an equal share of what the total lacks.

        The last steps up to a group's true cost are by far the dearest to prove, and a guess that
        loses by some way needs none of them.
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
        for child, counted, survey in groups:
            total -= counted
            total += self._solve(child, pool, budget - total, survey).cost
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
        elif self.space.is_reached(node, floor):
            bound = Bound(floor, int(survey.guesses[survey.floors.argmin()]))
        else:
            bound = Bound(floor)
        return self._remember(node, bound), survey

    def _survey(self, node: Node, pool: Pool, budget: int) -> Survey:
        survey = self.space.survey(node, pool, budget, self._ceiling(node))
        self._spend(len(node.answers) * len(survey.guesses) + _WORK_PER_STEP)
        return survey

    def _ceiling(self, node: Node) -> Array | None:
        if self._ceilings is None or len(node.answers) < _FEWEST_FOR_A_CEILING:
            return None
        return self._ceilings.of(node.answers)

    def _spend(self, work: int) -> None:
        self._meter.advance(0)
        self._effort -= work
        if self._effort < 0:
            raise OutOfEffort

    def _metered(self, node: Node, steps: list[Step]) -> Iterator[Step]:
        is_root = node is self.space.root
        if is_root:
            self._meter.total += len(steps)
        for step in steps:
            yield step
            if is_root:
                self._meter.advance()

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
