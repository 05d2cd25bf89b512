"""Calling a learner's function on many pairs, whatever it does, and what each call came to."""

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
from wordle_widget.support.time_limit import Overdue, Stalled, is_users, time_limit
from wordle_widget.teaching.cases import LENGTH

Scorer = Callable[[str, str], object]

PATIENCE_SECONDS = 2
LEARNERS_ERRORS = (Exception, SystemExit, AskedForInput)  # all that is reported, and not raised

_BATCH = 500
_FORMS = "Return five marks: a string such as '--Y-G', or a list of 0, 1 and 2, or of ww.Mark."

_A_STRING_CHANGED = re.compile(
    r"'str' object (does.* support item|has no attribute '(append|insert|pop|remove)')"
)
_TWO_AT_A_TIME = (
    "A loop over a word gives one letter at a time. For two, write `zip(guess, answer)`, "
    "and for a place and its letter, `enumerate(guess)`."
)


class NoMarks(NamedTuple):
    sentence: str
    sign: str = ""  # as in mistakes.toml


Outcome = str | NoMarks


def name_of(function: object) -> str:
    return printable(str(getattr(function, "__name__", "function")))


def drawn_out(result: object) -> object:
    """A scorer's result, with the first items of a generator as a tuple. Its code runs only now."""
    if isinstance(result, (list, tuple, str, dict, set)) or not isinstance(result, Iterable):
        return result
    return tuple(islice(result, 100))


def of_result(result: Any, length: int = LENGTH) -> Outcome:  # noqa: ANN401
    if result is None:
        advice = "Is a `return` missing, or does it print the marks?"
        return NoMarks(f"Your function returned None. {advice}", "None")
    said = f"Your function returned {reprlib.repr(result)}"
    try:
        marks = read_marks(result)
    except TypeError:
        return NoMarks(
            f"{said}. {_FORMS}", "booleans" if isinstance(result, bool) else "other things"
        )
    except ValueError as refusal:
        if sum(map(_is_a_row, result)) == 1:
            return NoMarks(f"{said}.", "marks and more")
        if any(isinstance(each, list | tuple) for each in result):
            return NoMarks(f"{said}. {_FORMS}")
        sign = "booleans" if all(isinstance(x, bool) for x in result) else "other things"
        return NoMarks(f"{said}, but {refusal}.", sign)
    if len(marks) == length:
        return "".join(map(SYMBOLS.__getitem__, marks))
    return NoMarks(
        f"{said}, which is {counted(len(marks), 'mark')}. "
        f"It needs one for each of the {length} letters.",
        "too many marks" if len(marks) > length else "too few marks",
    )


def _is_a_row(part: Any) -> bool:  # noqa: ANN401
    try:
        return isinstance(part, str | list | tuple) and len(read_marks(part)) == LENGTH
    except ValueError:
        return False


def of_error(error: BaseException, subject: str = "Your function") -> NoMarks:
    name, where = type(error).__name__, _where(error)
    if isinstance(error, Stalled):
        return NoMarks(f"{subject} timed out: it was only waiting{where}.", "a wait")
    if isinstance(error, Overdue):
        return NoMarks(
            f"{subject} was still running after {PATIENCE_SECONDS} seconds{where}.", "a loop"
        )
    if isinstance(error, AskedForInput):
        return NoMarks(f"{subject} called input(){where}, and nobody is there to type.", "input")
    message, sign = str(error)[:300], name
    if isinstance(error, TypeError) and not where:
        sign = "parameters"
    elif _A_STRING_CHANGED.match(message):
        sign = "a string changed"
    sentence = f"{subject} raised {name}{where}: {message}".rstrip(": ") + "."
    if "values to unpack" in message and re.search(r"\bfor\b", where) and "zip(" not in where:
        sentence += f" {_TWO_AT_A_TIME}"
    return NoMarks(sentence, sign)


def _where(error: BaseException) -> str:
    """The innermost line of the learner's own code. A cell shows no numbers, so it is quoted."""
    places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    for code, line in reversed(places):
        if is_users(code):
            linecache.checkcache(code.co_filename)
            text = linecache.getline(code.co_filename, line or 0).strip()[:200]
            return f" at line {line}, `{text}`" if text else f" at line {line}"
    return ""


class ScorerCalls:
    """What it remembers lasts for one check, so no verdict depends on an earlier one."""

    def __init__(self, function: Scorer, length: int = LENGTH) -> None:
        self._function, self._length, self.has_hung = function, length, False
        self._readings: dict[object, Outcome] = {}
        self._errors: dict[object, NoMarks] = {}

    def run(self, guesses: Sequence[str], answers: Sequence[str]) -> list[Outcome]:
        """It stops at a pair on which the function does not end, and tries none after that."""
        outcomes: list[Outcome] = []
        calls = map(self._call, guesses, answers)

        def call_all() -> None:
            for _ in range(0, len(guesses), _BATCH):
                outcomes.extend(islice(calls, _BATCH))
                progress.advance(len(outcomes) - progress.done)

        if self.has_hung:
            return []
        try:
            with progress_bar("Checking", len(guesses), "pair") as progress:
                time_limit(call_all, PATIENCE_SECONDS, outcomes.__len__)
        except Overdue as overdue:
            self.has_hung = True
            return [*outcomes, of_error(overdue)][: len(guesses)]
        return outcomes

    def _call(self, guess: str, answer: str) -> Outcome:
        try:
            result = key = self._function(guess, answer)
            if type(result) is not str:
                result = drawn_out(result)
                parts = tuple(result) if isinstance(result, (list, tuple)) else (result,)
                # To a dict False, 0 and 0.0 are one key, so their types go into it as well.
                key = type(result), parts, *map(type, parts)
        except LEARNERS_ERRORS as error:
            return self._failure(error)
        try:
            return self._readings[key]
        except KeyError:
            return self._readings.setdefault(key, of_result(result, self._length))
        except TypeError:  # it cannot be a key
            return of_result(result, self._length)

    def _failure(self, error: BaseException) -> NoMarks:
        last = error.__traceback__
        while last and last.tb_next:
            last = last.tb_next
        key = type(error), str(error), last and (last.tb_frame.f_code, last.tb_lineno)
        if key not in self._errors:
            self._errors[key] = of_error(error)
        return self._errors[key]


# Following a learner's function by its name, since running its cell again makes a new one.


class LatestDefinition:
    """A scorer, and whichever function takes its name afterwards, where it was defined.

    One that does not go by its own name there, such as a lambda, stays as it is.
    """

    def __init__(self, scorer: Scorer) -> None:
        if not callable(scorer):
            raise TypeError(f"scorer must be a function, not {type(scorer).__name__}")
        self._scorer, self._name = scorer, getattr(scorer, "__name__", None)
        names = getattr(scorer, "__globals__", {})
        self._names = names if names.get(self._name) is scorer else {}

    def get(self) -> Scorer:
        if callable(found := self._names.get(self._name)):
            self._scorer = found
        return self._scorer
