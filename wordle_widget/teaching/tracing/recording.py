"""What is kept of a traced call: a step for each line that ran."""

import ast
from typing import Any, NamedTuple

from wordle_widget.support.time_limit import Overdue
from wordle_widget.teaching.tracing.source import Function, runs_nothing

MOST_STEPS = 1000

Variables = dict[str, Any]


class TooManySteps(BaseException):
    """Raised inside a traced call to stop it at MOST_STEPS.

    It is not an Exception, which the call might catch.
    """


class TraceStep(NamedTuple):
    """A line that ran, with the variables as it left them."""

    number: int  # from 1
    function: Function
    call_number: int  # calls are numbered in the order in which they began
    line: int
    variables: Variables
    outermost_variables: Variables  # those of the first call, which a helper may change
    changed: tuple[str, ...]  # the names of the variables that the line changed
    note: str  # what else the line did, with code between backticks
    printed: str
    is_a_test: bool = False  # whether the note tells how a condition, as of an `if`, came out
    has_raised: bool = False  # if so, the note gives the error
    result: object = None  # what the line returned or yielded

    @property
    def statement(self) -> ast.stmt | None:
        """The statement that ran, or None if the line has none, as in a lambda."""
        return self.function.statement_at(self.line)

    @property
    def source(self) -> str:
        """The text of the line and any that continue it, unindented, and cut short if long."""
        return self.function.text_at(self.line)


class Recording(NamedTuple):
    """The steps of a call, and how it ended."""

    start: Variables  # the variables before the first step
    steps: list[TraceStep]
    result: object
    error: BaseException | None

    @property
    def was_stopped(self) -> bool:
        """Whether the call was cut short, by the limit on steps or on time."""
        return isinstance(self.error, TooManySteps | Overdue)

    @property
    def functions(self) -> list[Function]:
        """The user's functions that ran, each once, the outermost first."""
        return list(dict.fromkeys(step.function for step in self.steps))

    def lines_not_run(self, function: Function) -> list[int]:
        """The number of the first line of each statement in a function that never ran.

        There are none if the call was stopped, since it might yet have reached any line.
        """
        if self.was_stopped:
            return []
        ran = {step.line for step in self.steps if step.function is function}
        lines = {each.lineno for each in function.statements if not runs_nothing(each)}
        return sorted(lines - ran)
