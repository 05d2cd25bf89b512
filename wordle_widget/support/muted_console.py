"""Keeping a learner's print() and input() from the screen, while other code prints as usual."""

import builtins
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_MOST_WRITES, _LONGEST_WRITE = 60, 200

# What muted code has printed. It follows a call into the thread of its time limit.
_heard: ContextVar[list[str] | None] = ContextVar("heard", default=None)
_lock = threading.Lock()
_open_blocks = 0  # of `muted()`, in all threads


class AskedForInput(BaseException):
    """Not an Exception, which a loop that asks until it gets a word would catch."""


class _Stand:
    """Stands in for sys.stdout or for input()."""

    def __init__(self, real: Any) -> None:  # noqa: ANN401
        self.real = real

    def write(self, text: str) -> Any:  # noqa: ANN401
        if (heard := _heard.get()) is None:
            return self.real.write(text)
        if len(heard) < _MOST_WRITES:
            heard.append(text[:_LONGEST_WRITE])
        return len(text)

    def __call__(self, *prompt: object) -> Any:  # noqa: ANN401
        if _heard.get() is not None:
            raise AskedForInput
        return self.real(*prompt)

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self.real, name)


@contextmanager
def muted() -> Iterator[list[str]]:
    """Silence the code in this block. The list gains the first few things that it prints."""
    global _open_blocks
    places = (sys, "stdout"), (builtins, "input")
    with _lock:
        _open_blocks += 1
        for owner, name in places:
            if not isinstance(getattr(owner, name), _Stand):
                setattr(owner, name, _Stand(getattr(owner, name)))
    heard: list[str] = []
    token = _heard.set(heard)
    try:
        yield heard
    finally:
        _heard.reset(token)
        with _lock:
            _open_blocks -= 1
            for owner, name in places:
                if not _open_blocks and isinstance(stand := getattr(owner, name), _Stand):
                    setattr(owner, name, stand.real)
