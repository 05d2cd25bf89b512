"""What is kept of a traced call: a step for each line that ran."""

import ast
from typing import Any, NamedTuple

from wordle_widget.support.time_limit import Overdue
from wordle_widget.teaching.tracing.source import Function, runs_nothing

MOST_STEPS = 1000

Variables = dict[str, Any]


class TooManySteps(BaseException):
    """Raised inside the call. It is no Exception, which the call might catch."""


class TraceStep(NamedTuple):
    """A line that ran, with the variables as it left them."""

    number: int  # from 1
    function: Function
    call: int  # calls are numbered in the order in which they began
    line: int
    variables: Variables
    outermost: Variables  # those of the function that was called first, which a helper may change
    changed: tuple[str, ...]
    note: str  # with code between backticks
    printed: str
    is_a_test: bool = False  # and the note tells how it came out
    has_raised: bool = False  # and the note tells what
    gave: object = None  # what it returned or yielded

    @property
    def statement(self) -> ast.stmt | None:
        return self.function.statement_at(self.line)

    @property
    def source(self) -> str:
        return self.function.text_at(self.line)


class Recording(NamedTuple):
    """The steps of a call, and how it ended."""

    start: Variables  # before the first step
    steps: list[TraceStep]
    result: object
    error: BaseException | None

    @property
    def was_stopped(self) -> bool:
        return isinstance(self.error, TooManySteps | Overdue)

    @property
    def functions(self) -> list[Function]:
        """Those that ran, the outermost first."""
        return list(dict.fromkeys(step.function for step in self.steps))

    def lines_not_run(self, function: Function) -> list[int]:
        """Those that the call passed by. Of a call that was stopped, that is not known."""
        if self.was_stopped:
            return []
        ran = {step.line for step in self.steps if step.function is function}
        lines = {each.lineno for each in function.statements if not runs_nothing(each)}
        return sorted(lines - ran)
