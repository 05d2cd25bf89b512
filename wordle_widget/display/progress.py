"""A progress bar that appears only once a job has taken a second."""

import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from wordle_widget.display.text import printable
from wordle_widget.support.environment import notebook_shell

_PATIENCE_SECONDS = 1.0  # how long a job runs before its bar appears
_COLUMNS_IN_A_CELL = 90  # the bar's width in a notebook, where tqdm cannot measure it
_is_silenced = ContextVar("is_silenced", default=False)
_outer_job: ContextVar["Progress | None"] = ContextVar("outer_job", default=None)


class CellLine:
    """A file-like object for tqdm, which shows the latest text on one line of a cell's output.

    It is not a widget, since a closed widget stays in a notebook as an error.
    """

    encoding = "utf-8"

    def __init__(self, shell: Any) -> None:  # noqa: ANN401
        self._publisher = shell.display_pub
        self._id = uuid.uuid4().hex
        self._is_shown = False

    def write(self, text: str) -> None:
        if text.strip():
            self._show({"text/plain": text.strip()})

    def flush(self) -> None:
        pass

    def erase(self) -> None:
        """Replace the line with an output that shows nothing."""
        self._show({"text/html": "<span></span>", "text/plain": ""})

    def _show(self, data: dict[str, str]) -> None:
        """Display this data, by MIME type, in place of whatever the line showed before."""
        self._publisher.publish(data, {}, transient={"display_id": self._id}, update=self._is_shown)
        self._is_shown = True


class Progress:
    """Counts the steps of one job, and shows a bar if it takes long. `progress_bar` makes one."""

    def __init__(self, title: str, total: int, unit: str) -> None:
        self.done = 0
        self.total = total
        self._title = printable(title)
        self._unit = unit
        self._outer = _outer_job.get()
        self._show_at = None if _is_silenced.get() else time.monotonic() + _PATIENCE_SECONDS
        self._bar: Any = None
        self._line: CellLine | None = None

    def advance(self, steps: int = 1) -> None:
        """Count more steps as done. With 0 steps, this only gives the bar a chance to appear."""
        self.done += steps
        if self._outer is not None:  # only the outermost job has a bar
            self._outer.advance(0)
        elif self._bar is not None:
            self._bar.total = self.total
            self._bar.update(self.done - self._bar.n)
        elif self._show_at is not None and time.monotonic() >= self._show_at:
            self._show_bar()

    def close(self) -> None:
        """Remove the bar, if it appeared."""
        if self._bar is not None:
            self._bar.close()
        if self._line is not None:
            self._line.erase()

    def _show_bar(self) -> None:
        """Start tqdm's bar, in the cell's output if this is a notebook, or else on stderr."""
        from tqdm import tqdm  # slow to import, and quick jobs never need it

        class Bar(tqdm):  # type: ignore[type-arg]
            monitor_interval = 0  # it needs a thread, which a browser does not have

        self._line = CellLine(shell) if (shell := notebook_shell()) else None
        self._bar = Bar(
            desc=self._title,
            total=self.total,
            initial=self.done,
            unit=self._unit,
            unit_scale=self._unit == "B",  # bytes are shown as kB and MB
            leave=False,
            miniters=0,
            smoothing=0,  # steps differ a hundredfold, so only their mean foretells the end
            file=self._line,
            ncols=_COLUMNS_IN_A_CELL if self._line else None,
        )


@contextmanager
def silenced() -> Iterator[None]:
    """Show no progress bar for any job that starts in this block."""
    token = _is_silenced.set(True)
    try:
        yield
    finally:
        _is_silenced.reset(token)


@contextmanager
def progress_bar(title: str, total: int, unit: str) -> Iterator[Progress]:
    """Give a block the Progress of a job of `total` steps, and remove its bar at the end.

    Jobs that run inside this one show no bars of their own.
    """
    progress = Progress(title, total, unit)
    token = _outer_job.set(progress)
    try:
        yield progress
    finally:
        _outer_job.reset(token)
        progress.close()
