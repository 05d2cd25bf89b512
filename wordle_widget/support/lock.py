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


class _Thread(threading.local):
    def __init__(self) -> None:
        self.has_the_lock = False
        self.waiting: deque[Call] = deque()


_thread = _Thread()
_lock = threading.RLock()
if hasattr(os, "register_at_fork"):  # or a child could begin with the lock held, and no holder
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


def locked(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Make a function run under the lock. A context manager's exit could be interrupted."""

    @wraps(function)
    def with_the_lock(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        if _thread.has_the_lock:
            return function(*arguments, **keywords)
        try:
            _thread.has_the_lock = True
            with _lock:
                return function(*arguments, **keywords)
        finally:
            _thread.has_the_lock = False
            _make_waiting_calls()

    return with_the_lock


def once_unlocked(call: Call) -> None:
    """Make a call as soon as this thread is out of the lock, after those that wait already."""
    _thread.waiting.append(call)
    if not _thread.has_the_lock:
        _make_waiting_calls()


def _make_waiting_calls() -> None:
    try:
        while _thread.waiting:
            _thread.waiting.popleft()()
    finally:
        if _thread.waiting:  # one has raised
            _make_waiting_calls()


def call_each(calls: Sequence[Call]) -> None:
    """Make the calls in order, and all of them even if one raises."""
    with ExitStack() as stack:
        for call in reversed(calls):
            stack.callback(call)
