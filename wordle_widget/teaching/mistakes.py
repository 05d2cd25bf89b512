"""Telling which known mistakes a scorer makes, from what it gave."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from wordle_widget.teaching.cases import Pair
from wordle_widget.teaching.faulty_scorers import FaultyScorer
from wordle_widget.teaching.scorer_calls import NoMarks, Outcome

_MOST_SLIPS = 3


class Mistake(NamedTuple):
    name: str
    advice: str
    slips: Sequence[dict[str, Any]] = ()
    signs: Sequence[str] = ()


@cache
def known_mistakes() -> list[Mistake]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return [Mistake(name, **fields) for name, fields in tomllib.loads(text).items()]


def with_sign(sign: str) -> list[Mistake]:
    return [mistake for mistake in known_mistakes() if sign in mistake.signs]


def reproducing(evidence: Sequence[tuple[Pair, Outcome]]) -> list[Mistake]:
    """The fewest mistakes that together give every one of these outcomes."""
    tests = list(evidence)
    for mistakes, scorer in _faulty_scorers():
        miss = next((at for at, test in enumerate(tests) if not _gives(scorer, *test)), None)
        if miss is None:
            return mistakes
        tests.insert(0, tests.pop(miss))  # it will rule out many others too
    return []


def _faulty_scorers() -> Iterator[tuple[list[Mistake], FaultyScorer]]:
    slips = [(mistake, slip) for mistake in known_mistakes() for slip in mistake.slips]
    for count in range(1, _MOST_SLIPS + 1):
        # Three slips can mimic almost anything, so only the commonest are tried in threes.
        for chosen in combinations(slips if count < _MOST_SLIPS else slips[:17], count):
            changes = {name: value for _, slip in chosen for name, value in slip.items()}
            if len(changes) == sum(len(slip) for _, slip in chosen):
                yield (
                    list({each.name: each for each, _ in chosen}.values()),
                    FaultyScorer(**changes),
                )


def _gives(scorer: FaultyScorer, pair: Pair, got: Outcome) -> bool:
    try:
        return scorer(*pair) == got
    except ValueError:
        return isinstance(got, NoMarks) and got.sign == "not in a list"
