"""Stopping a user's function that runs too long.

The function runs in a thread of its own while the caller watches, so nothing that is meant for it
can strike the caller's later code. A browser has no threads. There it is watched from inside.
"""

import ctypes
import re
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable
from contextvars import copy_context
from pathlib import Path
from time import monotonic, process_time
from types import CodeType, TracebackType
from typing import Any, Generic, NoReturn, TypeVar

from wordle_widget.support.environment import IS_IN_A_BROWSER

Result = TypeVar("Result")

_SECONDS_BETWEEN_LOOKS = 0.1
_IDLE_SHARE = 0.01  # even on a crowded machine, code that is at work gets more of a core than this
_MOST_STOPS, _SECONDS_BETWEEN_STOPS = 300, 0.01
_JUMPS_BETWEEN_LOOKS = 64  # the clock is slow to read in a browser
_OURS = str(Path(__file__).parent.parent)
_LIBRARIES = (_OURS, *map(sysconfig.get_path, ("stdlib", "purelib")), "<frozen")
_INSTALLED = re.compile(r"python\d+\.zip|(site|dist)-packages")  # a browser's library is a zip


class Overdue(Exception):
    """The function ran out of time. The traceback ends where it was."""


class Stalled(Overdue):
    """The function ran out of time while it was waiting, and not at work."""


class _Stop(BaseException):
    """Raised inside the function. It is no Exception, which the function might catch."""

    def __del__(self) -> None:
        """If a bare `except:` has swallowed this, raise another at the line that follows it.

        Python frees an exception, and so calls this, as the `except:` block ends. Raising again
        from outside would not do: a loop that sleeps inside its `try` would catch every one.
        """
        thread = threading.current_thread()
        if isinstance(thread, _Worker) and thread.must_stop:
            sys._getframe(1).f_trace = _stop_at_once  # noqa: SLF001
            sys.settrace(lambda *_: None)  # or else Python ignores f_trace


def _stop_at_once(*_: object) -> NoReturn:
    """Raise _Stop. As a frame's `f_trace`, it is called before that frame's next line."""
    raise _Stop


def time_limit(
    work: Callable[[], Result],
    seconds: float,
    progress: Callable[[], object] = int,
    *,
    by_the_clock: bool = False,
) -> Result:
    """Call `work`, or raise Overdue once `progress()` has stood still for so many seconds.

    They are seconds of CPU time or of waiting, so that a busy machine is no reason to stop it,
    unless they are `by_the_clock`. In a browser they always are. An interrupt stops the work too.
    Work that is asleep is stopped when it wakes, and only a browser waits for that.
    """
    allowance = _Allowance(seconds, progress)
    if IS_IN_A_BROWSER:
        return _watch_from_inside(work, allowance)
    clock = monotonic if by_the_clock else process_time
    worker, pause = _Worker(work), min(_SECONDS_BETWEEN_LOOKS, seconds)
    try:
        worker.start()
        while True:
            before = clock()
            if worker.ends_within(pause):
                return worker.result()
            used = clock() - before
            is_waiting = used < pause * _IDLE_SHARE
            allowance.spend(pause if is_waiting else used)
            if allowance.is_spent:
                raise (Stalled() if is_waiting else Overdue()).with_traceback(worker.stack())
    finally:
        worker.stop()


def is_users(code: CodeType) -> bool:
    """Whether this code is neither ours, nor Python's, nor an installed package's."""
    return not (code.co_filename.startswith(_LIBRARIES) or _INSTALLED.search(code.co_filename))


class _Allowance:
    """The seconds that are left. Any progress renews them."""

    def __init__(self, seconds: float, progress: Callable[[], object]) -> None:
        self._seconds, self._progress = seconds, progress
        self._left, self._reached = seconds, progress()

    def spend(self, seconds: float) -> None:
        if (reached := self._progress()) == self._reached:
            self._left -= seconds
        else:
            self._left, self._reached = self._seconds, reached

    @property
    def is_spent(self) -> bool:
        return self._left <= 0


class _Worker(threading.Thread, Generic[Result]):
    """A thread that makes one call, and can be stopped."""

    def __init__(self, work: Callable[[], Result]) -> None:
        super().__init__(name=__name__, daemon=True)
        self._work, self._variables = work, copy_context()
        self._error: BaseException | None = None
        self._is_at_work = self._is_called_off = False
        # Waiting on a bare lock is safe from an interrupt, which `join` is not on Python 3.11.
        self._unfinished = threading.Lock()
        self._unfinished.acquire()

    def run(self) -> None:
        try:
            self._is_at_work = True
            if not self._is_called_off:  # an interrupt may come while the thread starts
                self._result = self._variables.run(self._work)
        except BaseException as error:
            self._error = error
        self._is_at_work = False
        self._unfinished.release()

    @property
    def must_stop(self) -> bool:
        return self._is_called_off and self._is_at_work

    def ends_within(self, seconds: float) -> bool:
        has_ended = self._unfinished.acquire(timeout=seconds)
        if has_ended:
            self.join()
        return has_ended

    def result(self) -> Result:
        if self._error is not None:
            raise self._error
        return self._result

    def stack(self) -> TracebackType | None:
        """Where the thread is now, as a traceback."""
        innermost = sys._current_frames().get(self.ident or 0)  # noqa: SLF001
        stack = None
        for frame, line in traceback.walk_stack(innermost) if innermost else ():
            stack = TracebackType(stack, frame, frame.f_lasti, line or frame.f_code.co_firstlineno)
        return stack

    def stop(self) -> None:
        """End the call. This tries again while it is busy, since a bare `except:` may catch it."""
        self._is_called_off = True
        for _ in range(_MOST_STOPS):
            before = process_time()
            if not self._raise_stop() or self.ends_within(_SECONDS_BETWEEN_STOPS):
                return
            if process_time() - before < _SECONDS_BETWEEN_STOPS * _IDLE_SHARE:
                return

    def _raise_stop(self) -> bool:
        """Raise _Stop in the thread. Returns False if it is not at work."""
        raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
        worker, caller = ctypes.c_ulong(self.ident or 0), ctypes.c_ulong(threading.get_ident())
        stop = ctypes.py_object(_Stop)
        if not self._is_at_work:
            return False
        raise_in(worker, stop)
        # Python 3.11 hangs under a debugger while a stop waits for a sleeper, until some thread
        # takes one. So this thread takes one at once. The sleeper keeps its own.
        try:  # noqa: SIM105
            raise_in(caller, stop)
        except _Stop:
            pass
        return True


def _watch_from_inside(work: Callable[[], Result], allowance: _Allowance) -> Result:
    """Look at the clock on the user's jumps and calls. Nothing else keeps code from ending."""
    monitoring: Any = vars(sys)["monitoring"]  # new in Python 3.12, which every browser has
    countdown, last_look = _JUMPS_BETWEEN_LOOKS, monotonic()

    def look(code: CodeType, _start: int, _end: int = 0) -> object:
        nonlocal countdown, last_look
        countdown -= 1
        if countdown > 0:
            return None
        if not is_users(code):
            return monitoring.DISABLE
        before, last_look = last_look, monotonic()
        allowance.spend(last_look - before)
        if allowance.is_spent:
            raise _Stop  # and again at the next jump, since a bare `except:` may catch it
        countdown = _JUMPS_BETWEEN_LOOKS
        return None

    events = monitoring.events.JUMP, monitoring.events.PY_START
    tool = max(tool for tool in range(6) if monitoring.get_tool(tool) is None)
    monitoring.use_tool_id(tool, "wordle-widget")
    try:
        for event in events:
            monitoring.register_callback(tool, event, look)
        monitoring.set_events(tool, sum(events))
        return work()
    except _Stop as stop:
        if not allowance.is_spent:  # it is from a limit around this one
            raise
        raise Overdue().with_traceback(stop.__traceback__) from None
    finally:
        monitoring.set_events(tool, 0)
        monitoring.free_tool_id(tool)
