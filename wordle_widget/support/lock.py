"""The one lock for all games and widgets. A kernel may take a typed guess while a cell plays.

There is one rule: a user's function, such as an observer, never runs under the lock. It may be
slow, or wait for another thread that plays a game. So it is handed to `once_unlocked`.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import wraps
from typing import ParamSpec, TypeVar

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")
Call = Callable[[], object]


class _ThreadState(threading.local):
    """For each thread: whether it holds the lock, and the calls that wait for it to let go."""

    def __init__(self) -> None:
        self.has_the_lock = False
        self.waiting: deque[Call] = deque()


_this_thread = _ThreadState()
_lock = threading.RLock()
# Take the lock around a fork, or the child could inherit it from a thread that it does not have.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


def locked(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Decorate a function so that it runs under the lock. Locked functions may call each other.

    When the outermost one ends, even by raising, it makes the calls given to `once_unlocked`.
    This is not a context manager, because an interrupt could cut short its exit.
    """

    @wraps(function)
    def with_the_lock(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        if _this_thread.has_the_lock:
            return function(*arguments, **keywords)
        try:
            _this_thread.has_the_lock = True
            with _lock:
                return function(*arguments, **keywords)
        finally:
            _this_thread.has_the_lock = False
            _make_waiting_calls()

    return with_the_lock


def once_unlocked(call: Call) -> None:
    """Make a call as soon as this thread is out of the lock, after any that are already waiting."""
    _this_thread.waiting.append(call)
    if not _this_thread.has_the_lock:
        _make_waiting_calls()


def _make_waiting_calls() -> None:
    """Make this thread's waiting calls in order, and all of them even if one raises."""
    try:
        while _this_thread.waiting:
            call = _this_thread.waiting.popleft()
            call()
    finally:
        if _this_thread.waiting:  # one has raised
            _make_waiting_calls()


def call_each(calls: Sequence[Call]) -> None:
    """Make the calls in order, and all of them even if some raise. The last error is raised."""
    with ExitStack() as stack:
        for call in reversed(calls):  # the stack calls the last one first
            stack.callback(call)
