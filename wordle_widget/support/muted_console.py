r"""Keeping a learner's print() and input() from the screen, while other code prints as usual.

    >>> with muted() as printed:
    ...     print("debugging")
    >>> printed
    ['debugging', '\n']

All threads share `sys.stdout` and `input`, so they cannot simply be switched off. While any
`muted()` block is open, each is replaced by a stand-in. The stand-in looks at a context variable
to see whether its caller is inside such a block, and if not, passes the call to the real thing.
"""

import builtins
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

# Limits on how much of the muted output is kept.
_MOST_WRITES = 60
_LONGEST_WRITE = 200  # characters

# What the current `muted()` block has printed, or None outside one. A context variable is used
# because `time_limit` copies those into its worker thread, which is then muted too.
_printed: ContextVar[list[str] | None] = ContextVar("printed", default=None)
_open_blocks = 0  # how many `muted()` blocks are running, in all threads
_lock = threading.Lock()  # guards that count, and the swapping of the stand-ins


class AskedForInput(BaseException):
    """Raised when muted code calls input().

    It is not an Exception, because a loop that asks until it gets a word might catch those.
    """


class _StandIn:
    """A wrapper that takes the place of `real`, and gets from it any attribute that it lacks."""

    def __init__(self, real: Any) -> None:  # noqa: ANN401
        self.real = real

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self.real, name)


class _StdoutStandIn(_StandIn):
    """Replaces sys.stdout. It collects what muted code writes, and lets the rest through."""

    def write(self, text: str) -> Any:  # noqa: ANN401
        printed = _printed.get()
        if printed is None:
            return self.real.write(text)
        if len(printed) < _MOST_WRITES:
            printed.append(text[:_LONGEST_WRITE])
        return len(text)


class _InputStandIn(_StandIn):
    """Replaces input(). It raises AskedForInput in muted code, and asks as usual elsewhere."""

    def __call__(self, *prompt: object) -> Any:  # noqa: ANN401
        if _printed.get() is not None:
            raise AskedForInput
        return self.real(*prompt)


@contextmanager
def muted() -> Iterator[list[str]]:
    """Hide what the code in this block prints, and make its input() raise AskedForInput.

    The block is given a list, which collects the first pieces of text that are printed, each cut
    short if it is long. Only sys.stdout is hidden, and not sys.stderr.
    """
    _open_block()
    printed: list[str] = []
    token = _printed.set(printed)
    try:
        yield printed
    finally:
        _printed.reset(token)
        _close_block()


def _open_block() -> None:
    """Count one more muted block, and install each stand-in unless it is in place already."""
    global _open_blocks
    with _lock:
        _open_blocks += 1
        if not isinstance(sys.stdout, _StandIn):
            sys.stdout = _StdoutStandIn(sys.stdout)
        if not isinstance(builtins.input, _StandIn):
            builtins.input = _InputStandIn(builtins.input)


def _close_block() -> None:
    """Count one muted block fewer. After the last, put back the real sys.stdout and input()."""
    global _open_blocks
    with _lock:
        _open_blocks -= 1
        if _open_blocks > 0:
            return
        # Other code may have replaced a stand-in meanwhile, and its choice is left alone.
        if isinstance(sys.stdout, _StandIn):
            sys.stdout = sys.stdout.real
        if isinstance(builtins.input, _StandIn):
            builtins.input = builtins.input.real
