"""A strategy's moves, as a tree."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback

MAX_DEPTH = 1_000
TOO_DEEP = f"The strategy is too deep: the limit is {MAX_DEPTH:,} guesses"
_SHALLOW = 100


@dataclass(frozen=True)
class Tree:
    """A guess, and what follows each row that it can get. Nothing follows a win."""

    guess: str
    after: dict[Feedback, "Tree | None"]

    def depths(self) -> Iterator[tuple[str, int]]:
        """Each answer, with the guesses that it takes."""
        waiting = [(self, 1)]
        for tree, depth in waiting:
            for branch in tree.after.values():
                if branch is None:
                    yield tree.guess, depth
                else:
                    waiting.append((branch, depth + 1))


@contextmanager
def room_to_recurse(guesses: int) -> Iterator[None]:
    """With no guess limit, a family of rhymes makes a tree as deep as the family is large."""
    before = sys.getrecursionlimit()
    if is_deep := guesses > _SHALLOW:
        sys.setrecursionlimit(max(before, 1000 + 5 * min(guesses, MAX_DEPTH)))
    try:
        yield
    except RecursionError:
        raise Refusal(TOO_DEEP) from None
    finally:
        if is_deep:
            sys.setrecursionlimit(before)
