"""Options, checks and signal handling that several subcommands share."""

import argparse
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def require_writable(output: Path, *, force: bool) -> None:
    """Raise ValueError if the output's folder is missing, or if it exists and `force` is off.

    Call this before a long job, so that the user does not find out only after it.
    """
    if output.exists() and not force:
        raise ValueError(f"{output} exists: choose another name, or pass --force to replace it")
    if not output.parent.is_dir():
        raise ValueError(f"There is no folder {output.parent}")


def number_or_text(text: str) -> int | str:
    """The text as a whole number if it is one, or else as it is. So `--seed 7` is `seed=7`."""
    return int(text) if text.removeprefix("-").isdecimal() else text


def add_paths(parser: argparse.ArgumentParser) -> None:
    """Add the positional argument that says where a class's files are."""
    about = "a zip or folders of .py and .ipynb files, or such files"
    parser.add_argument("paths", nargs="+", metavar="DIR", help=about)


def require_function_name(function: str) -> None:
    """Raise ValueError unless the text could be the name of a Python function."""
    if not function.isidentifier():
        raise ValueError(f"{function!r} is not the name of a function")


@contextmanager
def exiting_cleanly_on_signals() -> Iterator[None]:
    """In this block, turn a `kill` or a closed terminal into SystemExit.

    The job then cleans up as it does after Ctrl-C, and leaves no copy of a pupil's work behind.
    A signal that is handled already is left alone, and so are all outside the main thread.
    """
    signals = _signals_to_catch()
    for number in signals:
        signal.signal(number, _exit_for_signal)
    try:
        yield
    finally:
        for number in signals:
            signal.signal(number, signal.SIG_DFL)


def _signals_to_catch() -> list[int]:
    """SIGTERM and SIGHUP, less any that is missing here or is handled already, as under `nohup`."""
    if threading.current_thread() is not threading.main_thread():
        return []  # only the main thread may set a handler
    signals = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    return [number for number in signals if signal.getsignal(number) == signal.SIG_DFL]


def _exit_for_signal(number: int, _frame: object) -> None:
    sys.exit(128 + number)  # the status that a shell reports for a signal
