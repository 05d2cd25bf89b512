"""What a position is worth under perfect play, found with bounded effort."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from wordle_widget.display.progress import Progress
from wordle_widget.engine.search import Limit, OutOfEffort, Search
from wordle_widget.engine.space import Space
from wordle_widget.rules.position import Position

# Searches to try in turn, until one finds a way to win or proves that there
# is none. In hard mode a narrow search can miss the few guesses that avoid a trap.
_PROOF, _SECOND_OPINION = Limit(effort=2e8), Limit(effort=6e8)
_ESTIMATE, _GREEDY = Limit(breadth=10, effort=7e8), Limit(breadth=1)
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
    risky = _search(position.with_rules(max_guesses=None), guess)
    assert risky is not None  # with no limit, even a greedy search wins
    return risky._replace(is_exact=False, is_safe=False)


def _search(position: Position, word: str | None) -> Appraisal | None:
    space = Space(position)
    root, lexicon = space.root, space.lexicon
    for limit in _plan(position, word):
        search = Search(space, limit, Progress("", 0, ""))
        with suppress(OutOfEffort):
            found = search.best(root) if word is None else search.cost(root, lexicon.id_of(word))
            if found.guess is not None:
                expected = found.cost / len(root.answers)
                return Appraisal(lexicon.words[found.guess], expected, found.is_exact)
            if found.is_exact:
                break
    return None


def _plan(position: Position, word: str | None) -> list[Limit]:
    if len(position.candidates) <= _MOST_ANSWERS_FOR_A_PROOF:
        return [_PROOF, _ESTIMATE, _GREEDY]
    return [_ESTIMATE, _SECOND_OPINION, _GREEDY] if word else [_ESTIMATE, _GREEDY]
