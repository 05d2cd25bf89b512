"""Running a call under Python's tracer, to keep a step for each line of the user's that ran."""

import ast
import sys
from collections.abc import Callable
from functools import cache
from itertools import count
from types import FrameType
from typing import Any

from wordle_widget.display.text import printable
from wordle_widget.support.muted_console import muted
from wordle_widget.support.time_limit import Overdue, is_users, time_limit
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
    """Make a call, and follow the user's own functions through it. What they print is kept."""
    result: object = None
    error: BaseException | None = None
    with muted() as heard:
        recorder = _Recorder(heard)
        try:
            result = time_limit(lambda: recorder.run(call), PATIENCE_SECONDS, recorder.progress)
        except (*LEARNERS_ERRORS, TooManySteps) as raised:
            error = raised
    steps = list(recorder.steps)  # a call that is asleep has not ended yet
    if recorder.is_full:  # a bare `except:` may have swallowed the stop
        return Recording(recorder.start, steps, None, TooManySteps())
    if isinstance(error, Overdue):
        steps += recorder.unfinished()
    return Recording(recorder.start, steps, result, error)


class _Recorder:
    """The tracer. A step is added when its line has ended, or when the line calls a helper."""

    def __init__(self, heard: list[str]) -> None:
        self.start: Variables = {}
        self.steps: list[TraceStep] = []
        self.is_full = False
        self._heard, self._function_of = heard, cache(function_of)
        self._calls: list[FollowedCall] = []  # the outermost first
        self._call_numbers = count()
        self._last_error: BaseException | None = None
        self._is_stopped = False

    def run(self, call: Callable[[], object]) -> object:
        earlier = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            return call()
        finally:
            sys.settrace(earlier)

    def progress(self) -> int:
        return len(self.steps)

    def unfinished(self) -> list[TraceStep]:
        """The line that was running when time ran out, if any."""
        return [self._step(call, "is stopped here") for call in self._calls[-1:] if call.line]

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:  # noqa: ANN401
        code = frame.f_code
        # A comprehension or a lambda inside a line is part of that line's step.
        is_part_of_a_line = code.co_name.startswith("<") and bool(self._calls)
        if self._is_stopped or is_part_of_a_line or not is_users(code):
            return None
        if (function := self._function_of(code)) is None:
            self._is_stopped = not self._calls  # its helpers' lines would pass for its own
            return None
        self._calls.append(FollowedCall(frame, function, next(self._call_numbers)))
        if not self.steps:
            self.start = self._calls[0].before
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:  # noqa: ANN401
        if self._is_stopped:
            return None
        if event == "line":
            self._on_line(self._calls[-1], frame.f_lineno)
        elif event == "return":
            self._on_return(self._calls[-1], frame.f_lineno, argument)
            self._calls.pop()
        else:
            self._on_error(self._calls[-1], argument[1])
        return self._on_event

    def _on_line(self, call: FollowedCall, line: int) -> None:
        if call.is_still_at(line):
            return
        if call.line:
            self._add(call, call.finished(self._step(call), line))
        elif len(self._calls) > 1:
            caller = self._calls[-2]
            self._add(caller, self._step(caller, f"calls `{call.as_written()}`"))
        call.begin(line)

    def _on_error(self, call: FollowedCall, error: BaseException) -> None:
        if isinstance(error, StopIteration | GeneratorExit):
            return  # this is how loops and generators end
        if isinstance(error, LEARNERS_ERRORS):
            call.error = error
        else:
            self._is_stopped = True  # by the time limit, or by an interrupt

    def _on_return(self, call: FollowedCall, line: int, value: object) -> None:
        if not call.line or (call.error and call.error is self._last_error):
            return  # a generator was closed, or a helper's error is on its way out
        if not call.error and isinstance(call.function.statement_at(line), ast.Return):
            self._on_line(call, line)  # Python 3.14 may skip its event, after a loop with a `break`
        step = call.finished(self._step(call), next_line=0)
        if call.error:
            self._last_error = call.error
        else:
            step = call.returned(step, copy_of(value))
            if len(self._calls) > 1:
                self._calls[-2].take_result(call, step.gave)
        self._add(call, step)

    def _step(self, call: FollowedCall, note: str = "") -> TraceStep:
        printed = printable("".join(self._heard))
        self._heard.clear()
        return call.step(len(self.steps) + 1, note, printed, outermost=self._calls[0])

    def _add(self, call: FollowedCall, step: TraceStep) -> None:
        if len(self.steps) == MOST_STEPS:
            self.is_full = True
            raise TooManySteps
        self.steps.append(step._replace(note=printable(step.note)))
        call.shown = step.variables
