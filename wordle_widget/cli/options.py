"""What the commands that run a class's files share."""

import argparse
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def require_writable(output: Path, *, force: bool) -> None:
    """Found out before a long job, not after it."""
    if output.exists() and not force:
        raise ValueError(f"{output} exists: choose another name, or pass --force to replace it")
    if not output.parent.is_dir():
        raise ValueError(f"There is no folder {output.parent}")


def number_or_text(text: str) -> int | str:
    """A whole number if the text is one, so that `--seed 7` is `seed=7`."""
    return int(text) if text.removeprefix("-").isdecimal() else text


def add_paths(parser: argparse.ArgumentParser) -> None:
    about = "a zip or folders of .py and .ipynb files, or such files"
    parser.add_argument("paths", nargs="+", metavar="DIR", help=about)


def require_a_name(function: str) -> None:
    if not function.isidentifier():
        raise ValueError(f"{function!r} is not the name of a function")


@contextmanager
def ending_tidily() -> Iterator[None]:
    """A closed terminal or a `kill` ends the job as Ctrl-C does, so no pupil's copy is left."""
    is_main = threading.current_thread() is threading.main_thread()
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    endings = [x for x in endings if is_main and signal.getsignal(x) == signal.SIG_DFL]  # nohup
    for ending in endings:
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for ending in endings:
            signal.signal(ending, signal.SIG_DFL)
