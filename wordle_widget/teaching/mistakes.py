"""Reading the known mistakes from mistakes.toml, and finding the one that a scorer has made."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordle_widget.teaching.cases import Cases, as_pattern
from wordle_widget.teaching.faulty_scorers import FAULTY_SCORERS
from wordle_widget.teaching.scorer_calls import CallResult


class Mistake(NamedTuple):
    """A mistake that the checker can name, with advice and the way to recognise it."""

    name: str
    advice: str
    scorer: str = ""  # the name of a function in faulty_scorers.py that makes this mistake
    signs: Sequence[str] = ()  # labels for the failures that show it, such as "too few marks"


@cache
def known_mistakes() -> list[Mistake]:
    """The mistakes in mistakes.toml, in the file's order."""
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return [Mistake(name, **fields) for name, fields in tomllib.loads(text).items()]


def mistake_with_sign(sign: str) -> Mistake | None:
    """The mistake that a kind of failure shows, such as "too few marks", or None."""
    return next((mistake for mistake in known_mistakes() if sign in mistake.signs), None)


def mistake_behaving_like(cases: Cases, outcomes: Sequence[CallResult]) -> Mistake | None:
    """The mistake whose faulty scorer gives exactly these outcomes on these cases, or None."""
    for mistake in known_mistakes():
        if scorer := FAULTY_SCORERS.get(mistake.scorer):
            rows = map(tuple, map(scorer, cases.guesses, cases.answers))
            if all(as_pattern(row) == got for row, got in zip(rows, outcomes, strict=False)):
                return mistake
    return None
