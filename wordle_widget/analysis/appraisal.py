"""What a position is worth under perfect play, found with bounded effort."""

from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import NamedTuple

from wordle_widget.analysis.search import OutOfEffort, Search
from wordle_widget.analysis.space import IMPOSSIBLE, Space
from wordle_widget.display.progress import Progress
from wordle_widget.rules.position import Position

# Searches to try in turn, as (breadth, effort), until one finds a way to win or proves that there
# is none. In hard mode a narrow search can miss the few guesses that avoid a trap.
_PROOF, _ESTIMATE, _SECOND_OPINION, _GREEDY = (None, 2e8), (10, 7e8), (None, 6e8), (1, inf)
_MOST_ANSWERS_FOR_A_PROOF = 400


class Appraisal(NamedTuple):
    guess: str
    expected: float  # guesses still to be made, this one included
    is_exact: bool
    is_safe: bool = True  # it always wins within the limit


@lru_cache(maxsize=64)  # games share their opening, which is the dearest position by far
def appraise(position: Position, guess: str | None = None) -> Appraisal:
    """The worth of a guess, or of the best one.

    Where the game may be lost it has no expected length, so play is taken to go on past the limit.
    """
    if position.guesses_left != 0 and (safe := _search(position, guess)):
        return safe
    rules = Position(position.words, mode=position.mode, max_guesses=None)
    risky = _search(rules._with_history(position.history, position.candidates), guess)
    assert risky is not None  # with no limit, even a greedy search wins
    return risky._replace(is_exact=False, is_safe=False)


def _search(position: Position, word: str | None) -> Appraisal | None:
    space = Space(position)
    for breadth, effort in _plan(position, word):
        search = Search(space, Progress("", 0, ""), breadth, effort)
        with suppress(OutOfEffort):
            found = _run(search, word)
            if found or search.is_exhaustive:
                return found
    return None


def _plan(position: Position, word: str | None) -> list[tuple[int | None, float]]:
    if len(position.candidates) <= _MOST_ANSWERS_FOR_A_PROOF:
        return [_PROOF, _ESTIMATE, _GREEDY]
    return [_ESTIMATE, _SECOND_OPINION, _GREEDY] if word else [_ESTIMATE, _GREEDY]


def _run(search: Search, word: str | None) -> Appraisal | None:
    space, root = search.space, search.space.root
    if word is None:
        total, guess, _ = search.best(root)
    else:
        total, guess = len(root.answers), space.lexicon.id_of(word)
        for child in space.children(root, guess).values():
            total += search.best(child).cost
            if total >= IMPOSSIBLE:
                break
    if guess is None or total >= IMPOSSIBLE:
        return None
    return Appraisal(space.lexicon.words[guess], total / len(root.answers), search.is_exhaustive)
