"""A lock for each game and board, since a kernel may take a typed guess while a cell plays.

Two rules keep threads from deadlocking: a game's lock is taken before its board's, and users'
observers, which may play any other game, run only once a thread holds no lock at all.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

Owner = TypeVar("Owner")
Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")
Call = Callable[[], object]


class _Thread(threading.local):
    postponed: list[Call] | None = None  # a list while this thread holds a lock


_thread = _Thread()
# Kept apart from their owners, which can then be copied and pickled.
_locks: WeakKeyDictionary[object, "threading.RLock"] = WeakKeyDictionary()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_locks.clear)  # their holders are not in the child


def lock_of(owner: object) -> "threading.RLock":
    return _locks.get(owner) or _locks.setdefault(owner, threading.RLock())


def exclusively(owner: object, work: Callable[[], Result]) -> Result:
    """A function and not a context manager, whose exit an interrupt could skip."""
    is_outermost = _thread.postponed is None
    try:
        if is_outermost:
            _thread.postponed = []
        with lock_of(owner):
            return work()
    finally:
        if is_outermost:
            postponed, _thread.postponed = _thread.postponed, None
            if postponed:
                call_each(postponed)


def locked(
    method: Callable[Concatenate[Owner, Arguments], Result],
) -> Callable[Concatenate[Owner, Arguments], Result]:
    @wraps(method)
    def holding(self: Owner, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        return exclusively(self, lambda: method(self, *arguments, **keywords))

    return holding


def call_each(calls: Sequence[Call]) -> None:
    """In order, and all of them even if one raises."""
    with ExitStack() as stack:
        for call in reversed(calls):
            stack.callback(call)


class Courier:
    """Makes calls in order and one at a time, but never while a thread holds a lock."""

    def __init__(self) -> None:
        self._calls: deque[Call] = deque()

    def submit(self, call: Call) -> None:
        self._calls.append(call)
        if _thread.postponed is None:
            self._deliver()
        else:
            _thread.postponed.append(self._deliver)

    def _deliver(self) -> None:
        # A thread that is delivering already will make these calls too.
        while self._calls and (lock := lock_of(self)).acquire(blocking=False):
            try:
                if self._calls:
                    self._calls.popleft()()
            finally:
                lock.release()
