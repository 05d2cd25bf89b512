"""What passes between the grader and a pupil's process."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from wordle_widget.grading.cells import Cell
from wordle_widget.support.time_limit import time_limit

Result = dict[str, Any]
Value = TypeVar("Value")

OUT_OF_TIME = 124  # the status of a process that ran out of time, as the `timeout` command gives


class Fault(NamedTuple):
    name: str  # as a row's `mistake`
    sentence: str


class Job(NamedTuple):
    path: Path  # of the copy
    cells: list[Cell]
    function: str
    timeout: float
    fatal: Mapping[str, Fault]  # the statements that ended an earlier process, by their places


class Journal:
    """A line for each step, so that what was found outlasts a process that dies."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def running(self, place: str | None) -> None:
        self._add(running=place)

    def found(self, result: Result) -> None:
        self._add(result=result)

    def watch(
        self, work: Callable[[], Value], seconds: float, progress: Callable[[], object] = int
    ) -> Value:
        """Call `work` under a time limit, and add a line at each look, as a sign of life."""

        def look() -> object:
            self._add()
            return progress()

        return time_limit(work, seconds, look)

    @property
    def size(self) -> int:
        return self._path.stat().st_size if self._path.exists() else 0

    def read(self) -> tuple[Result | None, str | None]:
        """The last result, and the statement that was still running."""
        state: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError), self._path.open("rb") as lines:
            for line in lines:
                state |= json.loads(line)
        return state.get("result"), state.get("running")

    def _add(self, **state: object) -> None:
        with self._path.open("a", encoding="ascii") as lines:
            lines.write(json.dumps(state) + "\n")
