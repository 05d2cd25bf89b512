"""Running a call under Python's tracer, to keep a step for each line of the user's that ran.

A "helper" is a function of the user's that another of theirs calls.
"""

import ast
import sys
from collections.abc import Callable
from functools import cache
from itertools import count
from types import FrameType
from typing import Any

from wordle_widget.display.text import printable
from wordle_widget.support.muted_console import muted
from wordle_widget.support.time_limit import Overdue, is_users_code, time_limit
from wordle_widget.teaching.scorer_calls import LEARNERS_ERRORS, PATIENCE_SECONDS
from wordle_widget.teaching.tracing.followed_call import FollowedCall
from wordle_widget.teaching.tracing.recording import (
    MOST_STEPS,
    Recording,
    TooManySteps,
    TraceStep,
    Variables,
)
from wordle_widget.teaching.tracing.source import function_of
from wordle_widget.teaching.tracing.values import copy_of


def record(call: Callable[[], object]) -> Recording:
    """Make a call, and record each line of the user's own functions that it runs.

    What they print, and any error that they raise, go into the recording and no further. The
    call is stopped after MOST_STEPS steps, or when one line takes PATIENCE_SECONDS.
    """
    result: object = None
    error: BaseException | None = None
    with muted() as output:
        recorder = _Recorder(output)
        try:
            result = time_limit(lambda: recorder.run(call), PATIENCE_SECONDS, recorder.step_count)
        except (*LEARNERS_ERRORS, TooManySteps) as raised:
            error = raised
    steps = list(recorder.steps)  # a copy, since a call that timed out asleep has not ended yet
    if recorder.is_full:  # a bare `except:` may have swallowed TooManySteps
        return Recording(recorder.start, steps, None, TooManySteps())
    if isinstance(error, Overdue) and (last_step := recorder.unfinished_step()):
        steps.append(last_step)
    return Recording(recorder.start, steps, result, error)


class _Recorder:
    """A tracer for `sys.settrace`, which turns Python's events into steps.

    A step is added when its line has ended, and also when the line calls a helper.
    """

    def __init__(self, output: list[str]) -> None:
        self.start: Variables = {}  # the variables before the first step
        self.steps: list[TraceStep] = []
        self.is_full = False  # whether the call went past MOST_STEPS
        self._output = output  # what has been printed since the last step
        self._function_of = cache(function_of)
        self._calls: list[FollowedCall] = []  # those under way, the outermost first
        self._call_numbers = count()
        self._last_error: BaseException | None = None  # the latest to have ended a call
        self._is_stopped = False  # if so, all further events are ignored

    def run(self, call: Callable[[], object]) -> object:
        """Make the call under this tracer, and then put back any earlier one."""
        earlier = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            return call()
        finally:
            sys.settrace(earlier)

    def step_count(self) -> int:
        return len(self.steps)

    def unfinished_step(self) -> TraceStep | None:
        """A step for the line that was running when time ran out, or None if there was none."""
        innermost = next(reversed(self._calls), None)
        if innermost is None or not innermost.line:
            return None
        return self._make_step(innermost, "is stopped here")

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:  # noqa: ANN401
        """Begin to follow a call, if it is the user's. Returns its tracer, or None to skip it."""
        code = frame.f_code
        # A comprehension or a lambda, with a name such as "<listcomp>", is part of its line's step.
        is_part_of_a_line = code.co_name.startswith("<") and bool(self._calls)
        if self._is_stopped or is_part_of_a_line or not is_users_code(code):
            return None
        if (function := self._function_of(code)) is None:
            # If the outermost function has no source, its helpers' lines would pass for its own.
            self._is_stopped = not self._calls
            return None
        self._calls.append(FollowedCall(frame, function, next(self._call_numbers)))
        if not self.steps:
            self.start = self._calls[0].variables_before_line
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:  # noqa: ANN401
        """Handle a line, a return or an exception in the innermost call that is being followed."""
        if self._is_stopped:
            return None
        if event == "line":
            self._on_line(self._calls[-1], frame.f_lineno)
        elif event == "return":
            self._on_return(self._calls[-1], frame.f_lineno, argument)
            self._calls.pop()
        else:
            _error_type, error, _traceback = argument
            self._on_error(self._calls[-1], error)
        return self._on_event

    def _on_line(self, call: FollowedCall, line: int) -> None:
        """Add a step for the line that has just ended, and begin this one.

        Before a helper's first line, the step is for the line that called the helper.
        """
        if call.continues_statement(line):
            return
        if call.line:
            self._add_step(call, call.with_line_outcome(self._make_step(call), line))
        elif len(self._calls) > 1:
            caller = self._calls[-2]
            self._add_step(caller, self._make_step(caller, f"calls `{call.as_text()}`"))
        call.begin_line(line)

    def _on_error(self, call: FollowedCall, error: BaseException) -> None:
        """Keep an error for the current line's step, or stop recording if it came from outside."""
        if isinstance(error, StopIteration | GeneratorExit):
            return  # this is how loops and generators end
        if isinstance(error, LEARNERS_ERRORS):
            call.error = error
        else:
            self._is_stopped = True  # by the time limit, or by an interrupt

    def _on_return(self, call: FollowedCall, line: int, value: object) -> None:
        """Add a call's last step. Python sends this event for a yield or an uncaught error too."""
        if not call.line or (call.error and call.error is self._last_error):
            return  # a generator was closed, or a helper's error is on its way out
        if not call.error and isinstance(call.function.statement_at(line), ast.Return):
            # Python 3.14 may send no line event for a `return` that follows a loop with a `break`.
            self._on_line(call, line)
        step = call.with_line_outcome(self._make_step(call), next_line=0)
        if call.error:
            self._last_error = call.error
        else:
            step = call.with_result(step, copy_of(value))
            if len(self._calls) > 1:
                caller = self._calls[-2]
                caller.keep_helper_result(call, step.result)
        self._add_step(call, step)

    def _make_step(self, call: FollowedCall, note: str = "") -> TraceStep:
        """The next step, for a call's current line. What was printed is moved into it."""
        printed = printable("".join(self._output))
        self._output.clear()
        return call.make_step(len(self.steps) + 1, note, printed, outermost=self._calls[0])

    def _add_step(self, call: FollowedCall, step: TraceStep) -> None:
        """Keep a step, or raise TooManySteps inside the user's code if there is no room for it."""
        if len(self.steps) == MOST_STEPS:
            self.is_full = True
            raise TooManySteps
        self.steps.append(step._replace(note=printable(step.note)))
        call.variables_at_last_step = step.variables
