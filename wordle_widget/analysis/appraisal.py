"""What a position is worth under perfect play, found with bounded effort."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from wordle_widget.analysis.search import OutOfEffort, Search
from wordle_widget.analysis.solving import NoStrategy
from wordle_widget.analysis.space import IMPOSSIBLE, Space
from wordle_widget.display.progress import Progress
from wordle_widget.rules.position import Position

# Searches to fall back through for an estimate, as (breadth, effort). The last always ends soon.
_ESTIMATES = ((10, 7e8), (2, 3e8), (1, float("inf")))
_EFFORT_FOR_A_PROOF = 2e8
_MOST_ANSWERS_FOR_A_PROOF = 400


class Appraisal(NamedTuple):
    guess: str
    expected: float  # guesses still to be made, this one included
    is_exact: bool


@lru_cache(maxsize=64)  # games share their opening, which is the dearest position by far
def appraise(position: Position, guess: str | None = None) -> Appraisal:
    """The worth of a guess, or of the best one. Raises `NoStrategy` if it may lose."""
    space = Space(position)
    progress = Progress("", 0, "")
    if len(position.candidates) <= _MOST_ANSWERS_FOR_A_PROOF:
        with suppress(OutOfEffort):
            return _appraise(Search(space, progress, None, _EFFORT_FOR_A_PROOF), guess)
    for breadth, effort in _ESTIMATES[:-1]:
        with suppress(OutOfEffort):
            return _appraise(Search(space, progress, breadth, effort), guess)
    return _appraise(Search(space, progress, *_ESTIMATES[-1]), guess)


def _appraise(search: Search, word: str | None) -> Appraisal:
    space, root = search.space, search.space.root
    if word is None:
        total, guess, _ = search.best(root)
    else:
        guess = space.lexicon.id_of(word)
        children = space.children(root, guess).values()
        total = len(root.answers) + sum(search.best(child).cost for child in children)
    if guess is None or total >= IMPOSSIBLE:
        raise NoStrategy
    return Appraisal(space.lexicon.words[guess], total / len(root.answers), search.is_exhaustive)
