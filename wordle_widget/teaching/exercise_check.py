"""Testing a learner's function on a few examples."""

import copy
import math
import reprlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from wordle_widget.display import html
from wordle_widget.display.text import counted, printable
from wordle_widget.support.arguments import require_a_function
from wordle_widget.support.muted_console import muted
from wordle_widget.support.time_limit import Overdue, time_limit
from wordle_widget.teaching.scorer_calls import (
    LEARNERS_ERRORS,
    PATIENCE_SECONDS,
    name_of,
    outcome_of_error,
)

Test = Sequence[object]  # the arguments, and then the result that they should give

_LOOP_ADVICE = "Check that something in the loop brings its end nearer."
_NONE_ADVICE = " Is a `return` missing, or does it print its result?"

# A `repr` that cuts long values short.
_short_repr = reprlib.Repr()
_short_repr.maxlist = _short_repr.maxtuple = 12
_short_repr.maxstring = _short_repr.maxother = 120


@dataclass(frozen=True, repr=False)
class Outcome:
    """What `check` found. It is true if every test passed.

    Attributes
    ----------
    ok : bool
        Whether every test passed.
    summary : str
        The sentence for the learner.
    printed : str
        The start of what the last call printed.
    """

    ok: bool
    summary: str
    printed: str = ""  # by the last call, up to a limit

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return self.summary + (f"\nIt printed:\n{self.printed}" if self.printed else "")

    def _repr_html_(self) -> str:
        return html.remark(self.summary, self.printed)


def check(function: Callable[..., object], tests: Iterable[Test]) -> Outcome:
    """Try a learner's function on a few tests, up to the first that fails.

    A call is stopped after two seconds, and an error is quoted with its line.

    Parameters
    ----------
    function : function
        The learner's function.
    tests : list of tuples
        Each has the arguments, and then the result that they should give. A float may be right to
        two decimal places.

    Returns
    -------
    Outcome
        What to tell the learner.

    Raises
    ------
    TypeError
        If there is no function, or there are no tests.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.check(len, [("crane", 5), ("cat", 4)])
    ❌ Not yet: `len('cat')` should give `4`, but gave `3`.
    """
    require_a_function(function, "check(my_function, tests), without calling it")
    tests = list(tests)
    if not tests or not all(isinstance(test, tuple | list) and test for test in tests):
        raise TypeError("tests must be a list of tuples: the arguments, and then the result")
    begun: list[Test] = []  # each new test renews the time limit

    def first_fault() -> str:
        """Run the tests until one fails. Returns what went wrong, or "" if they all pass."""
        for test in tests:
            begun.append(test)
            output.clear()
            if fault := _run_test(function, test):
                return fault
        return ""

    with muted() as output:
        try:
            fault = time_limit(first_fault, PATIENCE_SECONDS, lambda: len(begun))
        except Overdue as overdue:
            stuck_test = begun[-1] if begun else tests[-1]
            stop = outcome_of_error(overdue, _call_text(function, stuck_test))
            fault = f"{stop.sentence} {_LOOP_ADVICE}" if stop.sign == "a loop" else stop.sentence
    printed = printable("".join(output).rstrip())
    if fault:
        return Outcome(False, printable(f"❌ Not yet: {fault}"), printed)
    passed = f"All {counted(len(tests), 'test')} pass" if len(tests) > 1 else "The test passes"
    return Outcome(True, f"✅ {passed}.", printed)


def _run_test(function: Callable[..., object], test: Test) -> str:
    """Run one test. Returns what went wrong, or "" if it passes."""
    *arguments, expected = test
    # Copies, since the next test may be given the same list.
    given = [
        copy.deepcopy(argument) if isinstance(argument, list | dict | set) else argument
        for argument in arguments
    ]
    try:
        result = function(*given)
        if _agrees(result, expected):
            return ""
    except LEARNERS_ERRORS as error:
        return outcome_of_error(error, _call_text(function, test)).sentence
    results = f"should give `{_short_repr.repr(expected)}`, but gave `{_short_repr.repr(result)}`."
    return f"{_call_text(function, test)} {results}" + (_NONE_ADVICE if result is None else "")


def _call_text(function: Callable[..., object], test: Test) -> str:
    """The test's call, as a learner would write it."""
    *arguments, _expected = test
    return f"`{name_of(function)}({', '.join(map(_short_repr.repr, arguments))})`"


def _agrees(result: object, expected: object) -> bool:
    """Whether a result is the expected one. A float need be right only to two decimal places."""
    if isinstance(result, float) and isinstance(expected, int | float):
        return round(result, 2) == expected or math.isclose(result, expected)
    return bool(result == expected)
