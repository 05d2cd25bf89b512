"""Stopping a user's function that runs too long. It needs neither signals nor threads."""

import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from time import process_time
from typing import TypeVar

from wordle_widget.support.loop_guards import Overdue, guarded

Result = TypeVar("Result")

_LOOKS = 10
_IDLE_SHARE = 0.01  # even on a crowded machine, code that is at work gets more of a core than this


class Stalled(Overdue):
    """It was waiting, and not at work."""


def is_callers(error: BaseException) -> bool:
    """Whether this is a time-out from further up, which only happened to strike in the function."""
    handlers = (getattr(signal.getsignal(x), "__code__", None) for x in signal.valid_signals())
    codes = {frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)}
    return "timeout" in type(error).__name__.lower() or not codes.isdisjoint(handlers)


def watched(
    work: Callable[[], Result], seconds: float, progress: Callable[[], object] = int
) -> Result:
    """Raises Overdue inside `work`, once `progress()` has stood still for so many seconds.

    They are seconds of CPU time, so a busy machine is no excuse to stop it. The clock counts
    only while it does nothing but wait, and in a browser.
    """
    sentry = _Sentry(seconds, progress)
    try:
        sentry.start()
    except RuntimeError:  # as in a browser
        return guarded(work, seconds, progress)
    try:
        return work()
    finally:
        with sentry.lock:
            sentry.is_on_duty = False
        sentry.dismissed.set()


def within(seconds: float, work: Callable[[], Result]) -> Result:
    """Raises Overdue in time, even if `work` is asleep or waiting. It then runs in a thread."""
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(watched(work, seconds))
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=copy_context().run, args=[run], daemon=True)
    try:
        thread.start()
    except RuntimeError:
        return watched(work, seconds)
    thread.join(seconds)
    if not outcome.done():
        raise Overdue
    return outcome.result()


class _Sentry(threading.Thread):
    """Costs the watched thread nothing."""

    def __init__(self, seconds: float, progress: Callable[[], object]) -> None:
        super().__init__(daemon=True)
        self._seconds, self._progress, self._watched = seconds, progress, threading.get_ident()
        self.lock, self.dismissed, self.is_on_duty = threading.Lock(), threading.Event(), True

    def run(self) -> None:
        seen, used = self._progress(), [process_time()]
        while not self.dismissed.wait(self._seconds / _LOOKS):
            if self._progress() != seen:
                seen, used = self._progress(), []
            used.append(process_time())
            # It interrupts again and again, since a bare `except:` may catch it.
            if used[-1] - used[0] >= self._seconds:
                self._interrupt(Overdue)
            elif self._is_idle(used):
                self._interrupt(Stalled)

    def _is_idle(self, used: list[float]) -> bool:
        """Counting looks, and not seconds, is fair to a laptop that was asleep."""
        return len(used) > _LOOKS and used[-1] - used[-1 - _LOOKS] < self._seconds * _IDLE_SHARE

    def _interrupt(self, overdue: type[Overdue]) -> None:
        import ctypes

        with self.lock:
            if self.is_on_duty:
                thread, error = ctypes.c_ulong(self._watched), ctypes.py_object(overdue)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)
