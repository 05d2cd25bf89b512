"""What passes between the grader and a pupil's process.

The grader sends a `Job`, and watches the process's `Journal` while it runs. Marking sends back a
`MarkedWork`, which the tables and the feedback pages show.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from wordle_widget.grading.cells import Cell
from wordle_widget.support.time_limit import time_limit

Value = TypeVar("Value")

# The names of the two faults that other code looks for.
MISSING = "a missing function"
UNREADABLE = "an unreadable file"


class Fault(NamedTuple):
    """Something that is wrong with a pupil's work: a short name, and a sentence to explain it."""

    name: str  # such as "a syntax error". It may become a row's `mistake`.
    sentence: str


def too_slow(timeout: float) -> Fault:
    """The fault of code that was still running after so many seconds."""
    return Fault("too slow", f"It timed out: it was still running after {timeout:g} seconds.")


class Job(NamedTuple):
    """The file that a pupil's process is to run."""

    path: Path  # of the copy, in the process's own folder
    cells: list[Cell]
    timeout: float  # the seconds for one check cell, one test of a scorer, or one bot's games


class Journal:
    """A file to which a pupil's process keeps adding, to show the grader that it is alive.

    Its last line names the statement that is running, so the grader can say where a process died.
    """

    def __init__(self, path: Path) -> None:
        self._path = path

    def note_running(self, where: str) -> None:
        """Write down which statement is running, or "" for none."""
        self._append(f"\n{where}")

    def watch(
        self, work: Callable[[], Value], seconds: float, progress: Callable[[], object] = lambda: 0
    ) -> Value:
        """Call `work` under `time_limit`, and keep adding spaces to the file as a sign of life.

        The seconds start again whenever `progress()` changes, which by default it never does.
        Raises Overdue if they run out.
        """

        def progress_with_a_sign_of_life() -> object:
            self._append(" ")
            return progress()

        return time_limit(work, seconds, progress_with_a_sign_of_life)

    @property
    def size(self) -> int:
        """The number of bytes that have been written so far."""
        return self._path.stat().st_size if self._path.exists() else 0

    @property
    def last_line(self) -> str:
        """The statement that is running, or "" for none."""
        text = self._path.read_text("utf-8", "replace") if self._path.exists() else ""
        _earlier, _newline, last = text.rpartition("\n")
        return last.strip()

    def _append(self, text: str) -> None:
        with self._path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(text)


# The result of marking one file, and the columns in which a table shows it.


VERDICT_COLUMNS = ("name", "ok", "mark", "mistake", "diagnosis", "note")
OUR_COLUMNS = ("pupil", *VERDICT_COLUMNS, "needs_a_look")  # no exercise or roster may take these


class Part(NamedTuple):
    """How a scorer did on one kind of case."""

    kind: str  # such as "Rows with no yellow"
    right: int
    cases: int


class ExerciseResult(NamedTuple):
    """How a pupil did on one exercise."""

    exercise: str  # its name
    passed: bool
    sentence: str = ""  # what its check said, if it failed
    code: str = ""  # the pupil's answer, to show on their page
    doubts: tuple[str, ...] = ()  # why the teacher should look


class MarkedWork(NamedTuple):
    """The result of marking one file: its mark from 0 to 1, and all that explains the mark."""

    mark: float  # not rounded if it is a share of the exercises, so that 5 of 6 can be scaled
    mistake: str | None  # the name of a known mistake, or of a fault
    diagnosis: str  # what the checker said, or why the file could not run
    doubts: tuple[str, ...] = ()  # why the teacher should look
    notes: tuple[str, ...] = ()  # remarks that cost nothing, such as faults elsewhere in the file
    code: str = ""  # of the scorer
    report: str = ""  # the checker's, as HTML, if the scorer's logic is wrong
    parts: tuple[Part, ...] = ()  # how the scorer's mark is made up
    form_faults: tuple[Fault, ...] = ()  # such as another name, or swapped arguments
    attempts: tuple[ExerciseResult, ...] = ()  # one for each of the lesson's exercises
    scorer: str = ""  # its name, if the mark is a scorer's

    @property
    def ok(self) -> bool:
        return self.mark == 1

    @classmethod
    def unmarked(cls, fault: Fault, code: str = "") -> "MarkedWork":
        """Work that gets 0 without being tried. The teacher should always look at that."""
        return cls(0.0, fault.name, fault.sentence, doubts=(fault.sentence,), code=code)
