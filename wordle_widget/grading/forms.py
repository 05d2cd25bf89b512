"""Right logic in another form: another name, the answer first, or three symbols of its own."""

import inspect
import re
import reprlib
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from wordle_widget.display.text import listed
from wordle_widget.grading.jobs import Fault
from wordle_widget.rules.written_clues import read_marks
from wordle_widget.support.time_limit import time_limit
from wordle_widget.teaching.cases import LENGTH, Cases
from wordle_widget.teaching.scorer_calls import PATIENCE_SECONDS, Scorer

_PLAIN_PAIRS = 200
_SWAPPED = Fault(
    "arguments swapped",
    "It gives the marks for its second word, so it was marked with the arguments swapped. "
    "The guess comes first.",
)


class Reformed(NamedTuple):
    """A scorer as it would have been in the form that was asked for."""

    function: Scorer
    faults: list[Fault]


def under_another_name(name: str, functions: Mapping[str, Scorer]) -> Reformed | None:
    """The one function whose name differs only in case or underscores, or else the only one."""
    scorers = [other for other, function in functions.items() if takes_two_words(function)]
    meant = [other for other in scorers if _bare(other) == _bare(name)] or scorers
    if len(meant) != 1:
        return None
    sentence = f"The file has no function named {name}, so {meant[0]} was marked in its place."
    return Reformed(functions[meant[0]], [Fault("a misnamed function", sentence)])


def _bare(name: str) -> str:
    return name.replace("_", "").casefold()


def takes_two_words(function: Scorer) -> bool:
    try:
        inspect.signature(function).bind("guess", "answer")
    except TypeError:
        return False
    return True


def in_another_form(function: Scorer, cases: Cases) -> Reformed | None:
    """Its form is the one in which it is right wherever no letter is repeated."""
    for is_swapped in (False, True):
        if marks := _marks_by_symbol(function, cases, is_swapped=is_swapped):
            faults = [_SWAPPED] if is_swapped else []
            faults += _about_symbols(marks)
            return Reformed(_translated(function, marks, is_swapped), faults) if faults else None
    return None


def _marks_by_symbol(
    function: Scorer, cases: Cases, *, is_swapped: bool
) -> dict[object, str] | None:
    """None unless three symbols stand for the three marks throughout."""
    plain = (
        (guess, answer, pattern)
        for guess, answer, pattern in zip(cases.guesses, cases.answers, cases.patterns, strict=True)
        if len(set(guess)) == len(set(answer)) == LENGTH
    )
    meanings: set[tuple[object, str]] = set()

    def collect() -> None:
        for guess, answer, pattern in islice(plain, _PLAIN_PAIRS):
            result = function(answer, guess) if is_swapped else function(guess, answer)
            meanings.update(zip(_symbols_in(result), pattern, strict=True))

    try:
        time_limit(collect, PATIENCE_SECONDS)
    except BaseException:  # the check has told the pupil of this fault
        return None
    return dict(meanings) if len(meanings) == len(dict(meanings)) == 3 else None


def _symbols_in(result: Any) -> list[object]:  # noqa: ANN401
    if isinstance(result, str):
        result = result.replace("\ufe0f", "")  # it comes along with some emoji
        return list(result if len(result) == LENGTH else re.findall(r"[^\s,|]+", result))
    return list(islice(result, LENGTH + 1))


def _about_symbols(marks: dict[object, str]) -> list[Fault]:
    symbols = sorted(marks, key=lambda symbol: "GY-".index(marks[symbol]))
    try:
        if read_marks(map(str, symbols)) == read_marks("GY-"):
            return []
    except ValueError:
        pass
    sentence = (
        f"It writes {listed(list(map(reprlib.repr, symbols)))} for green, yellow and grey, and "
        "was marked by that meaning. Return G, Y and -, or 2, 1 and 0."
    )
    return [Fault("symbols of its own", sentence)]


def _translated(function: Scorer, marks: dict[object, str], is_swapped: bool) -> Scorer:
    def scorer(guess: str, answer: str) -> object:
        result = function(answer, guess) if is_swapped else function(guess, answer)
        if not isinstance(result, Iterable):
            return result
        return [marks.get(symbol, symbol) for symbol in _symbols_in(result)]

    return scorer
