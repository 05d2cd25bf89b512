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


# What marking one file comes to. A pupil's process makes it, and the rows and pages show it.


VERDICT_COLUMNS = ("name", "ok", "mark", "mistake", "diagnosis", "note")
OUR_COLUMNS = ("pupil", *VERDICT_COLUMNS, "needs_a_look")  # no exercise or roster may take these


class Part(NamedTuple):
    """How a scorer did on one kind of case."""

    kind: str
    right: int
    cases: int


class ExerciseResult(NamedTuple):
    """How a pupil did on one exercise."""

    exercise: str
    passed: bool
    sentence: str = ""  # what its check said, if it failed
    code: str = ""
    doubts: tuple[str, ...] = ()


class MarkedWork(NamedTuple):
    mark: float  # not rounded if it is a share of the exercises, so that 5 of 6 can be scaled
    mistake: str | None
    diagnosis: str
    doubts: tuple[str, ...] = ()  # why the teacher should look
    notes: tuple[str, ...] = ()
    code: str = ""  # of the scorer
    report: str = ""  # as HTML
    parts: tuple[Part, ...] = ()
    form_faults: tuple[Fault, ...] = ()
    attempts: tuple[ExerciseResult, ...] = ()
    scorer: str = ""  # its name, if the mark is a scorer's

    @property
    def ok(self) -> bool:
        return self.mark == 1

    @classmethod
    def unmarked(cls, fault: Fault, code: str = "") -> "MarkedWork":
        """Work that gets 0 without being tried. The teacher should always look at that."""
        return cls(0.0, fault.name, fault.sentence, doubts=(fault.sentence,), code=code)
