"""Ruling one opener out, or solving it, for `rank_openers` and its workers.

An opener's cost is the guesses taken over all the answers, counted by their weights, with best play
after it. Its budget is the cost that it must be under to be worth solving.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wordle_widget.engine.search import Limit, Meter, Search
from wordle_widget.engine.space import IMPOSSIBLE
from wordle_widget.engine.weighted_space import space_of
from wordle_widget.rules.position import Position
from wordle_widget.solver.solution import search_from
from wordle_widget.solver.tree import room_to_recurse

_NARROW = Limit(breadth=2)
_WIDER = Limit(breadth=10)
_worker = threading.local()  # `search` is the `OpenerSearch` that this thread used last


@dataclass(frozen=True)
class Opener:
    """A row of `rank_openers`.

    Attributes
    ----------
    word : str
        The first guess.
    total, mean, worst : number or None
        As a `Solution`'s. They are None if no strategy was found that always wins.
    proven : bool
        Whether the search was exact.
    """

    word: str
    total: int | None
    mean: float | None
    worst: int | None
    proven: bool


class Verdict(NamedTuple):
    """What a search found for one opener: its cost, and its row if it was solved."""

    cost: int  # with no row, a lower bound from `exactly`, or an upper bound from `roughly`
    row: Opener | None = None


class Heartbeat:
    """A progress meter that counts no steps, and only tells a listener that work goes on."""

    total = 0

    def __init__(self, listener: Callable[[int], None] = lambda _: None) -> None:
        self._listener = listener

    def advance(self, steps: int = 1) -> None:
        self._listener(0)


class OpenerSearch:
    """Judges openers at one position, sharing one table of patterns among them."""

    def __init__(self, position: Position, breadth: int | None, meter: Meter) -> None:
        self.task = position, breadth
        self._position = position
        self._limit = Limit(breadth)
        self._meter = meter
        self._space = space_of(position)
        # One search rules out all the openers, so that what it learns from each serves the rest.
        self._shared_search = Search(self._space, self._limit, meter, self._space.ceilings())

    def roughly(self, word: str, _budget: int) -> Verdict:
        """An opener's cost by a narrow search, which best play can only lower.

        It ignores the budget, which it takes so that it can be called just as `exactly` is.
        """
        cost = self._cost(Search(self._space, _NARROW, self._meter), word, IMPOSSIBLE)
        # In hard mode, so narrow a search mostly misses the few guesses that avoid a trap.
        if cost == IMPOSSIBLE:
            cost = self._cost(Search(self._space, _WIDER, self._meter), word, IMPOSSIBLE)
        return Verdict(cost)

    def exactly(self, word: str, budget: int) -> Verdict:
        """Solve an opener, unless it can be shown not to be under the budget.

        It is solved by a search of its own, so that its row does not depend on earlier openers.
        """
        is_listed = word in self._space.lexicon
        may_be_ruled_out = is_listed and budget < IMPOSSIBLE
        if may_be_ruled_out and self._cost(self._shared_search, word, budget) >= budget:
            return Verdict(budget)
        words = self._position.words.with_guesses([word])  # a list may accept any letters
        space = self._space if is_listed else space_of(self._position.with_rules(words=words))
        found, best = search_from(self._position, Search(space, self._limit, self._meter), word)
        if best is None:
            is_proven = self._limit.breadth is None
            return Verdict(IMPOSSIBLE, Opener(word, None, None, None, is_proven))
        return Verdict(found.cost, Opener(word, best.total, best.mean, best.worst, best.proven))

    def _cost(self, search: Search, word: str, budget: int) -> int:
        """An opener's cost if it is listed and under the budget, or else at least the budget."""
        root, lexicon = self._space.root, self._space.lexicon
        if word not in lexicon:
            return budget
        with room_to_recurse(root.turns):
            return search.cost(root, lexicon.id_of(word), budget).cost


def search_on_a_worker(
    position: Position, breadth: int | None, method: str, budgets: dict[str, int]
) -> dict[str, Verdict]:
    """Judge a batch of openers, each against its budget, in an executor's thread or process.

    `method` is "roughly" or "exactly". A worker keeps its search, so it builds its table only once.
    """
    if getattr(_worker, "search", None) is None or _worker.search.task != (position, breadth):
        _worker.search = None  # the old table goes before the new one is built
        _worker.search = OpenerSearch(position, breadth, Heartbeat())
    return {word: getattr(_worker.search, method)(word, budget) for word, budget in budgets.items()}
