"""What a reader tells its user: what it left out, what it doubts, and what cannot be played."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordle_widget.display.messages import warn
from wordle_widget.words.reading.skipping import Skipped
from wordle_widget.words.reading.tables import Row, Table

MOST_DOUBTS, MOST_FAULTS = 4, 200  # that one message spells out


class Account:
    def __init__(self, *, skip_unplayable: bool = False) -> None:
        self.skipped = Skipped()
        self.doubts: list[str] = []
        self._skips_unplayable = skip_unplayable
        self._faults: list[str] = []

    @property
    def fault_count(self) -> int:
        return len(self._faults)

    def doubt(self, table: Table, row: Row, doubt: str) -> None:
        self.doubts.append(table.about(row, f"{row.text[:60]!r} {doubt}"))

    def unplayable(self, entry: str, reason: str, fault: str) -> None:
        """`reason` is for `skipped`. `fault` is for the error, and starts with the place."""
        self.skipped.add(reason, entry)
        self._faults.append(fault)

    def refuse_unplayable(self, name: str) -> None:
        """One error for them all, so that a list is mended in one go."""
        if self._skips_unplayable or not self._faults:
            return
        if len(self._faults) == 1:
            advice = "Mend it, or pass skip_unplayable=True to leave it out"
            raise ValueError(f"{name}, {self._faults[0]}. {advice}")
        heading = f"{name} has {len(self._faults):,} entries that cannot be played:"
        faults = [f"  {fault}" for fault in _at_most(MOST_FAULTS, self._faults)]
        advice = "Mend them, or pass skip_unplayable=True to leave them out"
        raise ValueError("\n".join([heading, *faults, advice]))

    @contextmanager
    def told(self) -> Iterator[None]:
        """The doubts make one warning. If the reading fails they join its error, as a cause."""
        try:
            yield
        except ValueError as fault:
            if not self.doubts:
                raise
            raise ValueError("\n".join([str(fault), *_at_most(MOST_DOUBTS, self.doubts)])) from None
        if self.doubts:
            warn("\n".join(_at_most(MOST_DOUBTS, self.doubts)))


def _at_most(most: int, lines: list[str]) -> list[str]:
    return [*lines[:most], f"and {len(lines) - most:,} more"] if lines[most:] else lines
