"""A progress bar that appears only once a job has taken a second."""

import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from wordle_widget.display.text import printable
from wordle_widget.support.environment import notebook_shell


class CellLine:
    """A file for tqdm. It is no widget, since a closed widget stays in a notebook as an error."""

    encoding = "utf-8"

    def __init__(self, shell: Any) -> None:  # noqa: ANN401
        self._publisher, self._id, self._is_shown = shell.display_pub, uuid.uuid4().hex, False

    def write(self, text: str) -> None:
        if text.strip():
            self._show({"text/plain": text.strip()})

    def flush(self) -> None:
        pass

    def erase(self) -> None:
        self._show({"text/html": "<span></span>", "text/plain": ""})

    def _show(self, data: dict[str, str]) -> None:
        self._publisher.publish(data, {}, transient={"display_id": self._id}, update=self._is_shown)
        self._is_shown = True


_PATIENCE_SECONDS = 1.0
_is_silenced = ContextVar("is_silenced", default=False)
_outer_job: ContextVar["Progress | None"] = ContextVar("outer_job", default=None)


class Progress:
    def __init__(self, title: str, total: int, unit: str) -> None:
        self._title, self._unit = printable(title), unit
        self.done, self.total = 0, total
        self._outer = _outer_job.get()
        self._due = None if _is_silenced.get() else time.monotonic() + _PATIENCE_SECONDS
        self._bar: Any = None
        self._line: CellLine | None = None

    def advance(self, steps: int = 1) -> None:
        """With no steps, this only gives the bar a chance to appear."""
        self.done += steps
        if self._outer is not None:
            self._outer.advance(0)
        elif self._bar is not None:
            self._bar.total = self.total
            self._bar.update(self.done - self._bar.n)
        elif self._due is not None and time.monotonic() >= self._due:
            self._open()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
        if self._line is not None:
            self._line.erase()

    def _open(self) -> None:
        from tqdm import tqdm  # slow to import, and quick jobs never need it

        class Bar(tqdm):  # type: ignore[type-arg]
            monitor_interval = 0  # it needs a thread, which a browser does not have

        self._line = CellLine(shell) if (shell := notebook_shell()) else None
        self._bar = Bar(
            desc=self._title,
            total=self.total,
            initial=self.done,
            unit=self._unit,
            unit_scale=self._unit == "B",
            leave=False,
            miniters=0,
            smoothing=0,  # steps differ a hundredfold, so only their mean foretells the end
            file=self._line,
            ncols=90 if self._line else None,
        )


@contextmanager
def silenced() -> Iterator[None]:
    token = _is_silenced.set(True)
    try:
        yield
    finally:
        _is_silenced.reset(token)


@contextmanager
def progress_bar(title: str, total: int, unit: str) -> Iterator[Progress]:
    """Jobs that run inside this one show no bars of their own."""
    progress = Progress(title, total, unit)
    token = _outer_job.set(progress)
    try:
        yield progress
    finally:
        _outer_job.reset(token)
        progress.close()
