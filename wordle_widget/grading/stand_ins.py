"""What a pupil's code finds in place of a screen, a shell and IPython."""

import builtins
import importlib
import os
import shlex
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from wordle_widget.grading.cells import Cell, read_cells
from wordle_widget.support.muted_console import AskedForInput

TYPED = "crane"
_MOST_ANSWERS = 5
_LONGEST_PAUSE_SECONDS = 5
_skips_pauses = ContextVar("skips_pauses", default=False)  # a pupil's own threads keep theirs


def install() -> None:
    """Replace the screen, the shell and pauses. They cannot be put back."""
    _skips_pauses.set(True)
    vars(builtins).update(display=_nothing)
    vars(os).update(system=lambda command: 0)
    vars(time).update(sleep=_without_pauses(time.sleep))
    sys.modules["tkinter"] = None  # type: ignore[assignment]  # so that no window opens


@contextmanager
def typist() -> Iterator[list[str]]:
    """It answers input() with a word, so that what follows has one, but ends a game's loop.

    The list gains each answer.
    """
    answers: list[str] = []

    def answer(_prompt: object = "") -> str:
        if len(answers) == _MOST_ANSWERS:
            raise AskedForInput
        answers.append(TYPED)
        return TYPED

    earlier = builtins.input
    vars(builtins).update(input=answer)
    try:
        yield answers
    finally:
        vars(builtins).update(input=earlier)


def _nothing(*_arguments: object, **_options: object) -> None:
    pass


def _without_pauses(sleep: Callable[[float], None]) -> Callable[[float], None]:
    """A pause for effect inside a scorer would come a hundred thousand times."""

    def sleep_if_long(seconds: float) -> None:
        if seconds > _LONGEST_PAUSE_SECONDS or not _skips_pauses.get():
            sleep(seconds)

    return sleep_if_long


class Shell:
    """What `get_ipython()` gives. Only the magics that can define a name do anything."""

    def __init__(self, run: Callable[[Cell], None]) -> None:
        self._run = run

    def run_line_magic(self, name: str, line: str) -> None:
        if name == "time":
            self._run(Cell(f"%time {line}", line))
        elif name == "run":
            path = Path(_file_in(line))
            for cell in read_cells(path if path.suffix else path.with_suffix(".py")):
                self._run(cell._replace(place=f"{cell.place}, run by %run {line}"))

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        if name in ("time", "capture", "prun"):
            self._run(Cell(f"a %%{name} cell", body))
        elif name in ("writefile", "file"):
            here = Path(Path(_file_in(line)).name)  # and never elsewhere on the teacher's disk
            with here.open("a" if "-a" in line.split() else "w", encoding="utf-8") as file:
                file.write(body)
            importlib.invalidate_caches()

    def getoutput(self, _command: str) -> list[str]:
        return []

    def __getattr__(self, _name: str) -> Callable[..., None]:
        return _nothing


def _file_in(line: str) -> str:
    return next(word for word in shlex.split(line) if not word.startswith("-"))
