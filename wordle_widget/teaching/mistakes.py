"""The mistakes that the checker names, and how each is known for sure."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordle_widget.teaching.cases import Cases, as_pattern
from wordle_widget.teaching.faulty_scorers import FAULTY_SCORERS
from wordle_widget.teaching.scorer_calls import Outcome


class Mistake(NamedTuple):
    name: str
    advice: str
    scorer: str = ""
    signs: Sequence[str] = ()


@cache
def known_mistakes() -> list[Mistake]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return [Mistake(name, **fields) for name, fields in tomllib.loads(text).items()]


def with_sign(sign: str) -> Mistake | None:
    return next((mistake for mistake in known_mistakes() if sign in mistake.signs), None)


def behaving_like(cases: Cases, outcomes: Sequence[Outcome]) -> Mistake | None:
    """The mistake whose faulty scorer gives these very outcomes, on every case."""
    for mistake in known_mistakes():
        if scorer := FAULTY_SCORERS.get(mistake.scorer):
            rows = map(tuple, map(scorer, cases.guesses, cases.answers))
            if all(as_pattern(row) == got for row, got in zip(rows, outcomes, strict=False)):
                return mistake
    return None
