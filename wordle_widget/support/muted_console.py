"""Keeping a learner's print() and input() from the screen, while other threads print as usual."""

import builtins
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_lock = threading.Lock()
_muted: list[int] = []  # a thread's id, once for each `muted()` that it is in
_heard: dict[int, list[str]] = {}
_MOST_WRITES, _LONGEST_WRITE = 60, 200


class AskedForInput(BaseException):
    """Not an Exception, which a loop that asks until it gets a word would catch."""


class _Stand:
    """Stands in for sys.stdout or for input()."""

    def __init__(self, real: Any) -> None:  # noqa: ANN401
        self.real = real

    def write(self, text: str) -> Any:  # noqa: ANN401
        if (thread := threading.get_ident()) not in _muted:
            return self.real.write(text)
        if len(heard := _heard.get(thread, [])) < _MOST_WRITES:
            heard.append(text[:_LONGEST_WRITE])
        return len(text)

    def __call__(self, *prompt: object) -> Any:  # noqa: ANN401
        if threading.get_ident() in _muted:
            raise AskedForInput
        return self.real(*prompt)

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self.real, name)


@contextmanager
def muted() -> Iterator[list[str]]:
    """The list gains the first few things that this thread prints."""
    places = (sys, "stdout"), (builtins, "input")
    with _lock:
        _muted.append(threading.get_ident())
        heard = _heard[threading.get_ident()] = []
        for owner, name in places:
            if not isinstance(getattr(owner, name), _Stand):
                setattr(owner, name, _Stand(getattr(owner, name)))
    try:
        yield heard
    finally:
        with _lock:
            _muted.remove(threading.get_ident())
            _heard.pop(threading.get_ident(), None)
            for owner, name in places:
                if not _muted and isinstance(stand := getattr(owner, name), _Stand):
                    setattr(owner, name, stand.real)
