"""Telling a reader that has left, as `head` does, from any other failure."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO


@contextmanager
def noticing_a_closed_pipe() -> Iterator[None]:
    """Output to a closed pipe raises BrokenPipeError, also on Windows.

    There it is a bare EINVAL, which means this only when it comes from the pipe itself.
    """
    with redirect_stdout(_Pipe(sys.stdout) if _is_a_pipe(sys.stdout) else sys.stdout):
        yield


def _is_a_pipe(stream: TextIO) -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except OSError:  # it is no file at all
        return False


class _Pipe:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with _as_a_broken_pipe():
            return self._stream.write(text)

    def flush(self) -> None:
        with _as_a_broken_pipe():
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._stream, name)


@contextmanager
def _as_a_broken_pipe() -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        if fault.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from fault
        raise
