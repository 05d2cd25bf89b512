"""Stopping a user's loop from inside it, where no other thread can: in a browser."""

import dis
import re
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from types import CodeType, FrameType
from typing import Any, TypeVar

Result = TypeVar("Result")

_JUMPS_BETWEEN_LOOKS = 64  # the clock is slow to read in a browser
_OURS = str(Path(__file__).parent.parent)
_LIBRARIES = (_OURS, *map(sysconfig.get_path, ("stdlib", "purelib")), "<frozen")
_INSTALLED = re.compile(r"python\d+\.zip|(site|dist)-packages")  # a browser's library is a zip


class Overdue(BaseException):
    """Not an Exception, which the function itself might catch."""


def is_users(code: CodeType) -> bool:
    return not (code.co_filename.startswith(_LIBRARIES) or _INSTALLED.search(code.co_filename))


def guarded(work: Callable[[], Result], seconds: float, progress: Callable[[], object]) -> Result:
    """Raises Overdue in the user's code, once `progress()` has stood still for so many seconds."""
    monitoring, deadline = getattr(sys, "monitoring", None), _Deadline(seconds, progress)
    if monitoring and (free := [tool for tool in range(6) if monitoring.get_tool(tool) is None]):
        return _monitored(work, deadline, monitoring, free[-1])
    return _Tracer(deadline).run(work)


class _Deadline:
    def __init__(self, seconds: float, progress: Callable[[], object]) -> None:
        self._seconds, self._progress = seconds, progress
        self._seen, self._time = progress(), monotonic() + seconds

    def seconds_late(self) -> float:
        if (now := self._progress()) != self._seen:
            self._seen, self._time = now, monotonic() + self._seconds
        return monotonic() - self._time


def _monitored(
    work: Callable[[], Result],
    deadline: _Deadline,
    monitoring: Any,  # noqa: ANN401
    tool: int,
) -> Result:
    """Only jumps and calls can keep a function from ending, so only they are watched."""
    countdown = _JUMPS_BETWEEN_LOOKS

    def look(code: CodeType, _start: int, _end: int = 0) -> object:
        nonlocal countdown
        countdown -= 1
        if countdown > 0:
            return None
        if not is_users(code):
            return monitoring.DISABLE
        if deadline.seconds_late() > 0:
            raise Overdue  # and again at the next jump, since a bare `except:` may catch it
        countdown = _JUMPS_BETWEEN_LOOKS
        return None

    events = monitoring.events.JUMP, monitoring.events.PY_START
    monitoring.use_tool_id(tool, "wordle-widget")
    try:
        for event in events:
            monitoring.register_callback(tool, event, look)
        monitoring.set_events(tool, sum(events))
        return work()
    finally:
        monitoring.set_events(tool, 0)
        monitoring.free_tool_id(tool)


class _Tracer:
    """Before Python 3.12, the user's code is followed line by line, which is far slower."""

    def __init__(self, deadline: _Deadline) -> None:
        self._deadline = deadline

    def run(self, work: Callable[[], Result]) -> Result:
        earlier = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            return work()
        finally:
            sys.settrace(earlier)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:  # noqa: ANN401
        return self._on_line if is_users(frame.f_code) else None

    def _on_line(self, frame: FrameType, event: str, _argument: object) -> None:
        # Raising ends the tracing, so it is done where no `except:` can catch it. A loop that
        # lies wholly inside a `try` gets a second's grace.
        late = self._deadline.seconds_late()
        if late > 0 and event == "line" and (late > 1 or not _is_in_a_try(frame)):
            raise Overdue


def _is_in_a_try(frame: FrameType) -> bool:
    entries = getattr(dis.Bytecode(frame.f_code), "exception_entries", ())
    return any(entry.start <= frame.f_lasti < entry.end for entry in entries)
