"""Stopping a user's function that runs too long. Start with `time_limit`.

The function runs in a thread of its own, a `_Worker`. The caller wakes several times a second, and
takes the time used from an `_Allowance`. When none is left, it raises `_Stop` inside the worker and
`Overdue` in itself. With a separate thread, a late `_Stop` can never hit the caller's own code.

A browser has no threads. There the function runs in the caller's thread, and `sys.monitoring`
calls us back as it runs, to check the time.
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

_SECONDS_BETWEEN_CHECKS = 0.1
# Code that uses less than this share of a core is taken to be waiting. Even on a crowded machine,
# code that is computing gets more.
_IDLE_SHARE = 0.01
_MOST_STOP_ATTEMPTS, _SECONDS_BETWEEN_STOPS = 300, 0.01
_EVENTS_BETWEEN_CHECKS = 64  # jumps and calls, in a browser, where the clock is slow to read
_MONITORING_TOOL_IDS = range(6)  # all that `sys.monitoring` has

_OUR_FOLDER = str(Path(__file__).parent.parent)
# How the file name of a library's code starts. "<frozen os>" is a module built into Python.
_LIBRARY_PREFIXES = (_OUR_FOLDER, *map(sysconfig.get_path, ("stdlib", "purelib")), "<frozen")
# Part of a path such as ".../site-packages/numpy", or a browser's "/lib/python312.zip/random.py".
_LIBRARY_FOLDER = re.compile(r"python\d+\.zip|(site|dist)-packages")


class Overdue(Exception):
    """The function ran out of time. The traceback ends where it was."""


class Stalled(Overdue):
    """The function ran out of time while it was waiting, as in a sleep, and not computing."""


class _Stop(BaseException):
    """Raised inside the function to end it. `except Exception` does not catch it."""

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
    """Call `work` and return its result, or stop it and raise Overdue if it takes too long.

    Whatever `work` raises is raised here. If it was waiting when its time ran out, the Overdue is a
    Stalled, except in a browser.

    The work has `seconds` to finish, and the count restarts whenever the value of `progress()`
    changes. By default it never restarts, since `int()` is always 0.

    Only CPU time and time spent waiting are counted, so that a busy machine is no reason to stop
    the work. With `by_the_clock`, and always in a browser, all the time that passes is counted.

    An interrupt stops the work too. Work that is asleep is stopped when it wakes, and only in a
    browser does the caller wait for that.
    """
    allowance = _Allowance(seconds, progress)
    if IS_IN_A_BROWSER:
        return _run_with_monitoring(work, allowance)
    clock = monotonic if by_the_clock else process_time
    worker, pause = _Worker(work), min(_SECONDS_BETWEEN_CHECKS, seconds)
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


def is_users_code(code: CodeType) -> bool:
    """Whether this is a user's code: neither ours, nor Python's, nor an installed package's."""
    return not (
        code.co_filename.startswith(_LIBRARY_PREFIXES) or _LIBRARY_FOLDER.search(code.co_filename)
    )


class _Allowance:
    """The seconds that the work has left. They start again whenever `progress()` changes."""

    def __init__(self, seconds: float, progress: Callable[[], object]) -> None:
        self._seconds, self._progress = seconds, progress
        self._left, self._last_progress = seconds, progress()

    def spend(self, seconds: float) -> None:
        """Take off these seconds, or renew the allowance if there was progress since last time."""
        if (progress := self._progress()) == self._last_progress:
            self._left -= seconds
        else:
            self._left, self._last_progress = self._seconds, progress

    @property
    def is_spent(self) -> bool:
        return self._left <= 0


class _Worker(threading.Thread, Generic[Result]):
    """A thread that makes one call, and can be stopped."""

    def __init__(self, work: Callable[[], Result]) -> None:
        super().__init__(name=__name__, daemon=True)
        self._work, self._context_variables = work, copy_context()
        self._error: BaseException | None = None
        self._is_running = self._is_cancelled = False
        # This is held until the call ends. The caller waits on it, and not with `join`, which
        # an interrupt can leave in a wrong state on Python 3.11.
        self._unfinished = threading.Lock()
        self._unfinished.acquire()

    def run(self) -> None:
        try:
            self._is_running = True
            if not self._is_cancelled:  # an interrupt may come while the thread starts
                self._result = self._context_variables.run(self._work)
        except BaseException as error:
            self._error = error
        self._is_running = False
        self._unfinished.release()

    @property
    def must_stop(self) -> bool:
        """Whether the call has been cancelled, and is still running."""
        return self._is_cancelled and self._is_running

    def ends_within(self, seconds: float) -> bool:
        """Wait up to so many seconds for the call to end. Returns whether it did."""
        has_ended = self._unfinished.acquire(timeout=seconds)
        if has_ended:
            self.join()
        return has_ended

    def result(self) -> Result:
        """Return what the finished call returned, or raise what it raised."""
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
        """End the call by raising _Stop in it, repeatedly, since a bare `except:` may catch it.

        This does not wait for a thread that is asleep. That one gets its _Stop when it wakes.
        """
        self._is_cancelled = True
        for _ in range(_MOST_STOP_ATTEMPTS):
            before = process_time()
            if not self._raise_stop() or self.ends_within(_SECONDS_BETWEEN_STOPS):
                return
            if process_time() - before < _SECONDS_BETWEEN_STOPS * _IDLE_SHARE:  # it is asleep
                return

    def _raise_stop(self) -> bool:
        """Raise _Stop in the thread and return True, or return False if the call is not running."""
        raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
        worker, caller = ctypes.c_ulong(self.ident or 0), ctypes.c_ulong(threading.get_ident())
        stop = ctypes.py_object(_Stop)
        if not self._is_running:
            return False
        raise_in_thread(worker, stop)
        # Under a debugger, Python 3.11 hangs while an exception is pending for a sleeping thread,
        # until some thread receives one. So send this thread a _Stop too, and catch it at once.
        # The worker's stays pending.
        try:  # noqa: SIM105
            raise_in_thread(caller, stop)
        except _Stop:
            pass
        return True


def _run_with_monitoring(work: Callable[[], Result], allowance: _Allowance) -> Result:
    """Call `work` in this thread, and raise Overdue once the allowance is spent.

    The time is checked on jumps and calls in the user's code, since code that never ends must
    keep looping or calling.
    """
    monitoring: Any = vars(sys)["monitoring"]  # new in Python 3.12, which every browser has
    countdown, last_check = _EVENTS_BETWEEN_CHECKS, monotonic()

    def check_time(code: CodeType, _start: int, _end: int = 0) -> object:
        nonlocal countdown, last_check
        countdown -= 1
        if countdown > 0:
            return None
        if not is_users_code(code):
            return monitoring.DISABLE  # no more events from this place in a library
        before, last_check = last_check, monotonic()
        allowance.spend(last_check - before)
        if allowance.is_spent:
            raise _Stop  # and again at the next jump, since a bare `except:` may catch it
        countdown = _EVENTS_BETWEEN_CHECKS
        return None

    events = monitoring.events.JUMP, monitoring.events.PY_START
    # Take the highest free id, since the low ones are meant for debuggers and profilers.
    tool = max(tool for tool in _MONITORING_TOOL_IDS if monitoring.get_tool(tool) is None)
    monitoring.use_tool_id(tool, "wordle-widget")
    try:
        for event in events:
            monitoring.register_callback(tool, event, check_time)
        monitoring.set_events(tool, sum(events))  # each event is a bit flag
        return work()
    except _Stop as stop:
        if not allowance.is_spent:  # an outer time limit raised it
            raise
        raise Overdue().with_traceback(stop.__traceback__) from None
    finally:
        monitoring.set_events(tool, 0)
        monitoring.free_tool_id(tool)
