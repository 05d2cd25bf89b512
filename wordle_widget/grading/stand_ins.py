"""Harmless stand-ins for the screen, keyboard, shell and IPython that a pupil's code may use."""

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

TYPED_WORD = "crane"  # the answer to every input()
_MOST_ANSWERS = 5  # that one statement is given
_LONGEST_SKIPPED_PAUSE_SECONDS = 5
# It is False in a thread that the pupil's code starts, so such a thread keeps its pauses.
_skips_pauses = ContextVar("skips_pauses", default=False)


def install() -> None:
    """Make `display`, `os.system` and a short `time.sleep` do nothing, and block tkinter.

    They cannot be put back, so call this only in a pupil's process.
    """
    _skips_pauses.set(True)
    vars(builtins).update(display=_do_nothing)
    vars(os).update(system=lambda command: 0)
    vars(time).update(sleep=_skipping_short_pauses(time.sleep))
    sys.modules["tkinter"] = None  # type: ignore[assignment]  # so that no window opens


@contextmanager
def answering_input() -> Iterator[list[str]]:
    """Answer each input() in the block with a word, and give a list that gains each answer.

    The code that follows an input() then has a word to use. After a few answers, input() raises
    AskedForInput, which ends a game's loop.
    """
    answers: list[str] = []

    def answer(_prompt: object = "") -> str:
        if len(answers) == _MOST_ANSWERS:
            raise AskedForInput
        answers.append(TYPED_WORD)
        return TYPED_WORD

    earlier_input = builtins.input
    vars(builtins).update(input=answer)
    try:
        yield answers
    finally:
        vars(builtins).update(input=earlier_input)


def _do_nothing(*_arguments: object, **_options: object) -> None:
    pass


def _skipping_short_pauses(sleep: Callable[[float], None]) -> Callable[[float], None]:
    """Wrap `sleep` so that it returns at once from a short pause.

    A pause for effect inside a scorer would come a hundred thousand times.
    """

    def sleep_if_long(seconds: float) -> None:
        if seconds > _LONGEST_SKIPPED_PAUSE_SECONDS or not _skips_pauses.get():
            sleep(seconds)

    return sleep_if_long


class Shell:
    """A stand-in for IPython's shell, which `get_ipython()` gives to a pupil's code.

    Only the magics that can define a name do anything. Any other method does nothing.
    """

    def __init__(self, run_cell: Callable[[Cell], None]) -> None:
        self._run_cell = run_cell

    def run_line_magic(self, name: str, line: str) -> None:
        """Run the code after `%time`, or the file after `%run`. Ignore any other line magic."""
        if name == "time":
            self._run_cell(Cell(f"%time {line}", line))
        elif name == "run":
            path = Path(_file_in(line))
            for cell in read_cells(path if path.suffix else path.with_suffix(".py")):
                self._run_cell(cell._replace(place=f"{cell.place}, run by %run {line}"))

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        """Run the body of `%%time`, `%%capture` or `%%prun`, or save that of `%%writefile`."""
        if name in ("time", "capture", "prun"):
            self._run_cell(Cell(f"a %%{name} cell", body))
        elif name in ("writefile", "file"):
            # It goes in the current folder, and never elsewhere on the teacher's disk.
            file_name = Path(_file_in(line)).name
            mode = "a" if "-a" in line.split() else "w"
            with Path(file_name).open(mode, encoding="utf-8") as file:
                file.write(body)
            importlib.invalidate_caches()  # so that the new file can be imported

    def getoutput(self, _command: str) -> list[str]:
        """Give no lines of output for `lines = !command`, and do not run the command."""
        return []

    def __getattr__(self, _name: str) -> Callable[..., None]:
        return _do_nothing


def _file_in(line: str) -> str:
    """The file that a magic's line names: its first word that is no option."""
    return next(word for word in shlex.split(line) if not word.startswith("-"))
