"""What passes between the grader and a pupil's process."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from wordle_widget.grading.cells import Cell
from wordle_widget.support.time_limit import time_limit

Value = TypeVar("Value")

MISSING, UNREADABLE = "a missing function", "an unreadable file"  # names of faults


class Fault(NamedTuple):
    name: str  # as a row's `mistake`
    sentence: str


def too_slow(timeout: float) -> Fault:
    return Fault("too slow", f"It timed out: it was still running after {timeout:g} seconds.")


class Job(NamedTuple):
    path: Path  # of the copy
    cells: list[Cell]
    timeout: float


class Journal:
    """A file that grows while a process lives. Its last line names the running statement."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def running(self, where: str) -> None:
        self._add(f"\n{where}")

    def watch(
        self, work: Callable[[], Value], seconds: float, progress: Callable[[], object] = int
    ) -> Value:
        """Call `work` under a time limit, and add a space at each look, as a sign of life."""

        def look() -> object:
            self._add(" ")
            return progress()

        return time_limit(work, seconds, look)

    @property
    def size(self) -> int:
        return self._path.stat().st_size if self._path.exists() else 0

    @property
    def last_line(self) -> str:
        text = self._path.read_text("utf-8", "replace") if self._path.exists() else ""
        return text.rpartition("\n")[2].strip()

    def _add(self, text: str) -> None:
        with self._path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(text)
