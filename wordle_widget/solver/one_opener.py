"""Estimating, ruling out or solving one opener, for `rank_openers` and its workers.

An opener's cost is the guesses taken over all the answers, counted by their weights, with best play
after it. It is `IMPOSSIBLE` if no strategy always wins. Its budget is the cost that it must be
under to be worth solving, so a budget of `IMPOSSIBLE` is no limit.

A breadth is how many guesses a search tries in each position, or None for all. With a breadth, best
play means only the best that such a search finds.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from wordle_widget.engine.search import Limit, Meter, Search
from wordle_widget.engine.space import IMPOSSIBLE
from wordle_widget.engine.weighted_space import space_of
from wordle_widget.rules.position import Position
from wordle_widget.solver.solution import search_from
from wordle_widget.solver.tree import room_to_recurse

Result = TypeVar("Result")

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


class Solved(NamedTuple):
    """The verdict on an opener that was searched to the end."""

    cost: int
    row: Opener


class RuledOut(NamedTuple):
    """The verdict on an opener that was shown not to be under its budget."""

    at_least: int  # a lower bound on its cost


Verdict = Solved | RuledOut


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

    def estimate(self, word: str, budget: int) -> int:
        """An opener's cost by a quick, narrow search, or the budget if that is lower.

        A word that is not in the word list is not searched, and gets the budget.
        """
        if word not in self._space.lexicon:
            return budget
        cost = self._capped_cost(Search(self._space, _NARROW, self._meter), word, budget)
        # In hard mode, so narrow a search mostly misses the few guesses that make a win sure.
        if cost == budget:
            cost = self._capped_cost(Search(self._space, _WIDER, self._meter), word, budget)
        return cost

    def judge(self, word: str, budget: int) -> Verdict:
        """Rule an opener out if it is not under the budget, and otherwise solve it.

        With no budget, or if it is not in the word list, it is always solved. That takes a search
        of its own, so that its row does not depend on earlier openers.
        """
        is_listed = word in self._space.lexicon
        may_be_ruled_out = is_listed and budget < IMPOSSIBLE
        if may_be_ruled_out and self._capped_cost(self._shared_search, word, budget) == budget:
            return RuledOut(at_least=budget)
        words = self._position.words.with_guesses([word])  # a list may accept any letters
        space = self._space if is_listed else space_of(self._position.with_rules(words=words))
        found, best = search_from(self._position, Search(space, self._limit, self._meter), word)
        if best is None:
            is_proven = self._limit.breadth is None
            return Solved(IMPOSSIBLE, Opener(word, None, None, None, is_proven))
        return Solved(found.cost, Opener(word, best.total, best.mean, best.worst, best.proven))

    def _capped_cost(self, search: Search, word: str, budget: int) -> int:
        """The cost that this search finds for an opener, or the budget if that is lower."""
        root, lexicon = self._space.root, self._space.lexicon
        with room_to_recurse(root.turns):
            return min(search.cost(root, lexicon.id_of(word), budget).cost, budget)


Job = Callable[[OpenerSearch, str, int], Result]  # `OpenerSearch.estimate` or `OpenerSearch.judge`


def search_on_a_worker(
    position: Position, breadth: int | None, job: Job[Result], budgets: dict[str, int]
) -> dict[str, Result]:
    """Do a job for a batch of openers, each with its budget, in an executor's thread or process.

    A worker keeps its search, so it builds its table only once.
    """
    if getattr(_worker, "search", None) is None or _worker.search.task != (position, breadth):
        _worker.search = None  # the old table goes before the new one is built
        _worker.search = OpenerSearch(position, breadth, Heartbeat())
    return {word: job(_worker.search, word, budget) for word, budget in budgets.items()}
