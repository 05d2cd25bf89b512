"""Ruling one opener out, or solving it. This is all that a worker does."""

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

_NARROW, _WIDER = Limit(breadth=2), Limit(breadth=10)
_worker = threading.local()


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
    cost: int  # with no row, a cost that the opener does not beat
    row: Opener | None = None


class Heartbeat:
    """A meter that passes on only the news that work goes on."""

    total = 0

    def __init__(self, listener: Callable[[int], None] = lambda _: None) -> None:
        self._listener = listener

    def advance(self, steps: int = 1) -> None:
        self._listener(0)


class OpenerSearch:
    def __init__(self, position: Position, breadth: int | None, meter: Meter) -> None:
        self.task = position, breadth
        self._position, self._limit, self._meter = position, Limit(breadth), meter
        self._space = space_of(position)
        self._sieve = Search(self._space, self._limit, meter, self._space.ceilings())

    def roughly(self, word: str, _budget: int) -> Verdict:
        """A narrow search's cost, which best play can only lower."""
        cost = self._cost(Search(self._space, _NARROW, self._meter), word, IMPOSSIBLE)
        if cost == IMPOSSIBLE:  # in hard mode, it mostly misses the few guesses that avoid a trap
            cost = self._cost(Search(self._space, _WIDER, self._meter), word, IMPOSSIBLE)
        return Verdict(cost)

    def exactly(self, word: str, budget: int) -> Verdict:
        """An opener under the budget gets its own search, so that its row never varies."""
        is_listed = word in self._space.lexicon
        if is_listed and budget < IMPOSSIBLE and self._cost(self._sieve, word, budget) >= budget:
            return Verdict(budget)
        words = self._position.words.with_guesses([word])  # a list may accept any letters
        space = self._space if is_listed else space_of(self._position.with_rules(words=words))
        found, best = search_from(self._position, Search(space, self._limit, self._meter), word)
        if best is None:
            return Verdict(IMPOSSIBLE, Opener(word, None, None, None, self._limit.breadth is None))
        return Verdict(found.cost, Opener(word, best.total, best.mean, best.worst, best.proven))

    def _cost(self, search: Search, word: str, budget: int) -> int:
        root, lexicon = self._space.root, self._space.lexicon
        with room_to_recurse(root.turns):
            return (
                search.cost(root, lexicon.id_of(word), budget).cost if word in lexicon else budget
            )


def search_on_a_worker(
    position: Position, breadth: int | None, way: str, budgets: dict[str, int]
) -> dict[str, Verdict]:
    """Each of an executor's threads or processes builds its table once."""
    if getattr(_worker, "search", None) is None or _worker.search.task != (position, breadth):
        _worker.search = None  # the old table goes before the new one is built
        _worker.search = OpenerSearch(position, breadth, Heartbeat())
    return {word: getattr(_worker.search, way)(word, budget) for word, budget in budgets.items()}
