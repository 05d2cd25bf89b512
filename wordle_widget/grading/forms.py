"""Recognising a pupil's scorer that is in another form than was asked for, and adapting it.

The form that is asked for is `my_score(guess, answer)`, returning marks such as "GY--G". The other
forms are another name, the answer as the first argument, and three symbols of the pupil's own. Such
a scorer is adapted so that its logic can be marked, and a `Fault` tells the pupil what differed.
"""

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

_MARKS = "GY-"  # green, yellow and grey
_PAIRS_TO_TRY = 200  # to find out what a scorer's symbols mean
_VARIATION_SELECTOR = "\ufe0f"  # an invisible character that comes along with some emoji
_SEPARATED_SYMBOL = re.compile(r"[^\s,|]+")  # each word of "hit, near, miss" or of "hit|near|miss"
_SWAPPED = Fault(
    "arguments swapped",
    "It gives the marks for its second word, so it was marked with the arguments swapped. "
    "The guess comes first.",
)


class AdaptedScorer(NamedTuple):
    """A pupil's scorer, ready to be checked, and the ways in which its form was not as asked."""

    function: Scorer
    faults: list[Fault]


def misnamed_scorer(name: str, functions: Mapping[str, Scorer]) -> AdaptedScorer | None:
    """The function that a pupil must have meant as the scorer `name`, or None if that is unsure.

    Of the functions that take two words, it is the one whose name differs only in case or
    underscores, or else the only one.
    """
    scorers = [other for other, function in functions.items() if takes_two_words(function)]
    alike = [other for other in scorers if _loose_name(other) == _loose_name(name)]
    candidates = alike or scorers
    if len(candidates) != 1:
        return None
    meant = candidates[0]
    sentence = f"The file has no function named {name}, so {meant} was marked in its place."
    return AdaptedScorer(functions[meant], [Fault("a misnamed function", sentence)])


def _loose_name(name: str) -> str:
    """A name in lower case and with no underscores, so that myScore is the same as my_score."""
    return name.replace("_", "").casefold()


def takes_two_words(function: Scorer) -> bool:
    """Whether a function can be called with two arguments, as a scorer is."""
    try:
        inspect.signature(function).bind("guess", "answer")
    except TypeError:
        return False
    return True


def adapted_scorer(function: Scorer, cases: Cases) -> AdaptedScorer | None:
    """Adapt a scorer that takes the answer first, or that writes symbols of its own.

    Its form is taken to be the one in which it is right on pairs with no repeated letter. Returns
    None if it is right in no form, or if its form is the one that was asked for.
    """
    for is_swapped in (False, True):
        marks = _marks_by_symbol(function, cases, is_swapped=is_swapped)
        if marks is None:
            continue
        faults = [_SWAPPED] if is_swapped else []
        if fault := _fault_in_symbols(marks):
            faults.append(fault)
        if not faults:
            return None
        return AdaptedScorer(_in_the_usual_form(function, marks, is_swapped=is_swapped), faults)
    return None


def _marks_by_symbol(
    function: Scorer, cases: Cases, *, is_swapped: bool
) -> dict[object, str] | None:
    """The mark that each of a scorer's symbols stands for, such as {"!": "G", "?": "Y", ".": "-"}.

    The scorer is tried on pairs with no repeated letter, where even a naive one is right. Returns
    None if it raises or hangs, or unless it writes three symbols that each keep one meaning.
    """
    easy_cases = (
        (guess, answer, pattern)
        for guess, answer, pattern in zip(cases.guesses, cases.answers, cases.patterns, strict=True)
        if len(set(guess)) == len(set(answer)) == LENGTH
    )
    meanings: set[tuple[object, str]] = set()  # each is a symbol, and a mark that it stood for

    def collect_meanings() -> None:
        for guess, answer, pattern in islice(easy_cases, _PAIRS_TO_TRY):
            result = function(answer, guess) if is_swapped else function(guess, answer)
            meanings.update(zip(_symbols_in(result), pattern, strict=True))

    try:
        time_limit(collect_meanings, PATIENCE_SECONDS)
    except BaseException:  # the check has told the pupil of this fault
        return None
    marks = dict(meanings)
    is_consistent = len(marks) == len(meanings)
    return marks if is_consistent and len(marks) == len(_MARKS) else None


def _symbols_in(result: Any) -> list[object]:  # noqa: ANN401
    """Split a scorer's result into the symbols for its tiles.

    >>> _symbols_in("!?..!"), _symbols_in("hit, near, miss")
    (['!', '?', '.', '.', '!'], ['hit', 'near', 'miss'])
    """
    if not isinstance(result, str):
        return list(islice(result, LENGTH + 1))  # one more is enough to show that it is too long
    text = result.replace(_VARIATION_SELECTOR, "")
    return list(text if len(text) == LENGTH else _SEPARATED_SYMBOL.findall(text))


def _fault_in_symbols(marks: dict[object, str]) -> Fault | None:
    """The fault of writing symbols of one's own, or None if the checker reads these rightly."""
    symbols = sorted(marks, key=lambda symbol: _MARKS.index(marks[symbol]))
    try:
        if read_marks(map(str, symbols)) == read_marks(_MARKS):
            return None
    except ValueError:  # the checker cannot read them at all
        pass
    written = listed([reprlib.repr(symbol) for symbol in symbols])
    sentence = (
        f"It writes {written} for green, yellow and grey, and "
        "was marked by that meaning. Return G, Y and -, or 2, 1 and 0."
    )
    return Fault("symbols of its own", sentence)


def _in_the_usual_form(function: Scorer, marks: dict[object, str], *, is_swapped: bool) -> Scorer:
    """Wrap a scorer so that it takes the guess first, and returns G, Y and - for its symbols."""

    def scorer(guess: str, answer: str) -> object:
        result = function(answer, guess) if is_swapped else function(guess, answer)
        if not isinstance(result, Iterable):
            return result  # the checker will say what is wrong with it
        return [marks.get(symbol, symbol) for symbol in _symbols_in(result)]

    return scorer
