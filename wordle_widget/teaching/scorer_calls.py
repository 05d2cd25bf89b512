"""Calling a learner's scorer, whatever it does, and reading what each call came to.

A call's outcome is either a pattern, such as "--Y-G", or a `NoMarks` that says what went wrong.
`outcome_of_result` and `outcome_of_error` make outcomes, and `ScorerCalls` makes the calls under a
time limit. `LatestDefinition` keeps up with a scorer whose cell is run again.
"""

import linecache
import re
import reprlib
import traceback
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from wordle_widget.display.progress import progress_bar
from wordle_widget.display.text import counted, printable
from wordle_widget.rules.feedback import SYMBOLS
from wordle_widget.rules.written_clues import read_marks
from wordle_widget.support.muted_console import AskedForInput
from wordle_widget.support.time_limit import Overdue, Stalled, is_users_code, time_limit
from wordle_widget.teaching.cases import LENGTH

Scorer = Callable[[str, str], object]

PATIENCE_SECONDS = 2  # how long a learner's code may run without progress
# What a learner's code may raise that is reported to them. Anything else is left to propagate.
LEARNERS_ERRORS = (Exception, SystemExit, AskedForInput)

_BATCH = 500  # calls between updates of the progress bar
_MOST_LAZY_ITEMS = 100  # a generator may never end
_LONGEST_ERROR_MESSAGE = 300
_LONGEST_QUOTED_LINE = 200

_FORMS_ADVICE = (
    "Return a mark for each letter: a string such as '--Y-G', "
    "or a list of 0, 1 and 2, or of ww.Mark."
)
_NO_MARKS = "Your function did not return a mark for each letter."
_UNPACKING_ADVICE = (
    "A loop over a word gives one letter at a time. For two, write `zip(guess, answer)`, "
    "and for a place and its letter, `enumerate(guess)`."
)

# Python's messages for a string that is treated as a list, such as
# "'str' object does not support item assignment" and "'str' object has no attribute 'append'".
_A_STRING_CHANGED = re.compile(
    r"'str' object (does.* support item|has no attribute '(append|insert|pop|remove)')"
)
_FOR_KEYWORD = re.compile(r"\bfor\b")


class NoMarks(NamedTuple):
    """The outcome of a call that gave no usable marks.

    Its `sign` is a label for the kind of failure, by which mistakes.toml looks up advice:

    - For a result: "None", "booleans", "marks and more", "too many marks", "too few marks",
      "other things", or "" for lists inside a list.
    - For an error: "a loop", "a wait", "input", "parameters", "a string changed", or else the name
      of its class, such as "IndexError".
    """

    sentence: str  # for the learner
    sign: str = ""
    without_values: str = _NO_MARKS  # a sentence that quotes no value, and so hides the answer


CallResult = str | NoMarks  # a pattern such as "--Y-G", or why there is none


def name_of(function: object) -> str:
    """A function's name, safe to print, or "function" if it has none."""
    return printable(str(getattr(function, "__name__", "function")))


def unpack_if_lazy(result: object) -> object:
    """A scorer's result, with a generator or other lazy iterable made a tuple of its first items.

    Items past _MOST_LAZY_ITEMS are dropped. A generator's code runs only now, so call this
    wherever the scorer is being timed or traced.
    """
    if isinstance(result, (list, tuple, str, dict, set)) or not isinstance(result, Iterable):
        return result
    return tuple(islice(result, _MOST_LAZY_ITEMS))


def outcome_of_result(result: Any, length: int = LENGTH) -> CallResult:  # noqa: ANN401
    """The outcome of a call that returned this: its pattern, or why it is not `length` marks.

    >>> outcome_of_result([0, 0, 1, 0, 2])
    '--Y-G'
    >>> [outcome_of_result(each).sign for each in ("GG", True, ("--Y-G", ["a"]), "crane")]
    ['too few marks', 'booleans', 'marks and more', 'other things']
    """
    if result is None:
        sentence = "Your function returned None. Is a `return` missing, or does it print the marks?"
        return NoMarks(sentence, "None", sentence)
    opening = f"Your function returned {reprlib.repr(result)}"
    try:
        marks = read_marks(result)
    except TypeError:
        sign = "booleans" if isinstance(result, bool) else "other things"
        return NoMarks(f"{opening}. {_FORMS_ADVICE}", sign)
    except ValueError as refusal:
        return _outcome_of_unreadable_items(result, length, opening, refusal)
    if len(marks) == length:
        return "".join(SYMBOLS[mark] for mark in marks)
    return NoMarks(
        f"{opening}, which is {counted(len(marks), 'mark')}. "
        f"It needs one for each of the {length} letters.",
        "too many marks" if len(marks) > length else "too few marks",
    )


def _outcome_of_unreadable_items(
    items: Iterable[object], length: int, opening: str, refusal: ValueError
) -> NoMarks:
    """The outcome of a call that returned an iterable whose items are not all marks.

    `opening` begins its sentence, and `refusal` is the error from reading the items as marks.
    """
    rows = [item for item in items if _is_a_row(item, length)]
    if len(rows) == 1:  # as from `return marks, pool`
        return NoMarks(f"{opening}.", "marks and more")
    if any(isinstance(item, list | tuple) for item in items):
        return NoMarks(f"{opening}. {_FORMS_ADVICE}")
    sign = "booleans" if all(isinstance(item, bool) for item in items) else "other things"
    return NoMarks(f"{opening}, but {refusal}.", sign)


def _is_a_row(item: Any, length: int) -> bool:  # noqa: ANN401
    """Whether one item of a result is itself a whole row of marks."""
    try:
        return isinstance(item, str | list | tuple) and len(read_marks(item)) == length
    except ValueError:
        return False


def outcome_of_error(
    error: BaseException, subject: str = "Your function", seconds: float | None = None
) -> NoMarks:
    """The outcome of a call that raised this error or timed out.

    `subject` begins its sentence. `seconds` is the time that it had, if not `PATIENCE_SECONDS`.

    >>> outcome_of_error(AttributeError("'str' object has no attribute 'pop'")).sign
    'a string changed'
    >>> outcome_of_error(AttributeError("'str' object has no attribute 'size'")).sign
    'AttributeError'
    """
    where = _where_raised(error)
    if isinstance(error, Stalled):
        sentence = f"{subject} timed out: it was only waiting{where}."
        return NoMarks(sentence, "a wait", sentence)
    if isinstance(error, Overdue):
        limit = seconds or PATIENCE_SECONDS
        sentence = f"{subject} was still running after {limit:g} seconds{where}."
        return NoMarks(sentence, "a loop", sentence)
    if isinstance(error, AskedForInput):
        sentence = f"{subject} called input(){where}, and nobody is there to type."
        return NoMarks(sentence, "input", sentence)
    name = type(error).__name__
    message = str(error)[:_LONGEST_ERROR_MESSAGE]
    if isinstance(error, TypeError) and not where:  # the call failed before any line had run
        sign = "parameters"
    elif _A_STRING_CHANGED.match(message):
        sign = "a string changed"
    else:
        sign = name
    sentence = f"{subject} raised {name}{where}: {message}".rstrip(": ") + "."
    if _lacks_a_zip(message, where):
        sentence += f" {_UNPACKING_ADVICE}"
    return NoMarks(sentence, sign, f"{subject} raised {name}{where}.")


def _lacks_a_zip(message: str, where: str) -> bool:
    """Whether an error's message and quoted line show a loop that needs `zip` or `enumerate`.

    >>> _lacks_a_zip("too many values to unpack", "`for mine, theirs in guess, answer:`")
    True
    >>> _lacks_a_zip("too many values to unpack", "`before, after = guess`")
    False
    """
    is_a_loop = bool(_FOR_KEYWORD.search(where))
    return "values to unpack" in message and is_a_loop and "zip(" not in where


def _where_raised(error: BaseException) -> str:
    """A phrase for the innermost line of the learner's code in a traceback, or "" if it has none.

    Such as " at line 3, `pool.remove(x)`". The line is quoted because a cell shows no line numbers.
    """
    places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    for code, line in reversed(places):
        if is_users_code(code):
            linecache.checkcache(code.co_filename)
            text = linecache.getline(code.co_filename, line or 0).strip()[:_LONGEST_QUOTED_LINE]
            return f" at line {line}, `{text}`" if text else f" at line {line}"
    return ""


class ScorerCalls:
    """Calls a scorer on pairs of words, under a time limit, and gives the outcome of each call.

    The scorer is called every time, but each distinct result or error is read only once. Make a new
    instance for each check, so that no verdict depends on an earlier one.
    """

    def __init__(self, function: Scorer, length: int = LENGTH) -> None:
        self._function = function
        self._length = length
        self.has_hung = False  # whether a call has run out of time
        self._outcome_by_result: dict[object, CallResult] = {}
        self._outcome_by_error: dict[object, NoMarks] = {}

    def run(self, guesses: Sequence[str], answers: Sequence[str]) -> list[CallResult]:
        """The scorer's outcome on each pair, in order.

        If it runs out of time on a pair, that outcome is the last, and later runs give none at all.
        """
        if self.has_hung:
            return []
        outcomes: list[CallResult] = []
        calls = map(self._call, guesses, answers)

        def call_all() -> None:
            for _ in range(0, len(guesses), _BATCH):
                outcomes.extend(islice(calls, _BATCH))
                progress.advance(len(outcomes) - progress.done)

        try:
            with progress_bar("Checking", len(guesses), "pair") as progress:
                time_limit(call_all, PATIENCE_SECONDS, lambda: len(outcomes))
        except Overdue as overdue:
            self.has_hung = True
            # The last call may have ended just as time ran out, leaving no pair for the error.
            return [*outcomes, outcome_of_error(overdue)][: len(guesses)]
        return outcomes

    def _call(self, guess: str, answer: str) -> CallResult:
        """The scorer's outcome on one pair. A check calls this over 100,000 times."""
        try:
            result = self._function(guess, answer)
            key = result
            if type(result) is not str:
                result = unpack_if_lazy(result)
                parts = tuple(result) if isinstance(result, (list, tuple)) else (result,)
                # To a dict False, 0 and 0.0 are one key, so their types go into it as well.
                key = type(result), parts, *map(type, parts)
        except LEARNERS_ERRORS as error:
            return self._error_outcome(error)
        try:
            return self._outcome_by_result[key]
        except KeyError:
            return self._outcome_by_result.setdefault(key, outcome_of_result(result, self._length))
        except TypeError:  # the result cannot be hashed, so its outcome is not cached
            return outcome_of_result(result, self._length)

    def _error_outcome(self, error: BaseException) -> NoMarks:
        """The outcome for an error, cached by the error's type, message and line."""
        innermost = error.__traceback__
        while innermost and innermost.tb_next:
            innermost = innermost.tb_next
        place = (innermost.tb_frame.f_code, innermost.tb_lineno) if innermost else None
        key = type(error), str(error), place
        if key not in self._outcome_by_error:
            self._outcome_by_error[key] = outcome_of_error(error)
        return self._outcome_by_error[key]


class LatestDefinition:
    """Looks a scorer up by its name on each use, as running its cell again makes a new function.

    A scorer that is not a global under its own name, such as a lambda, is never looked up again.
    One that cannot be called raises TypeError.
    """

    def __init__(self, scorer: Scorer) -> None:
        if not callable(scorer):
            raise TypeError(f"scorer must be a function, not {type(scorer).__name__}")
        self._scorer = scorer
        self._name = getattr(scorer, "__name__", None)
        namespace = getattr(scorer, "__globals__", {})
        self._namespace = namespace if namespace.get(self._name) is scorer else {}

    def get(self) -> Scorer:
        """The function that has the scorer's name now, or else the last one that was found."""
        if callable(found := self._namespace.get(self._name)):
            self._scorer = found
        return self._scorer
