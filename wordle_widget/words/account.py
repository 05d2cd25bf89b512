"""What a reader has to tell its user, gathered as it reads."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordle_widget.display.messages import warn
from wordle_widget.words.skipped import Skipped

_MOST_DOUBTS, _MOST_FAULTS = 4, 200  # that one message spells out


class Account:
    """What was left out, what is in doubt, and a sentence on each entry that cannot be played."""

    def __init__(self) -> None:
        self.skipped = Skipped()
        self.doubts: list[str] = []
        self.faults: list[str] = []

    def unplayable(self, entry: str, reason: str, fault: str) -> None:
        """Leave an entry out. `fault` is for `refuse_unplayable`, and starts with the place."""
        self.skipped.add(reason, entry)
        self.faults.append(fault)

    def refuse_unplayable(self, name: str) -> None:
        """Raise one error for all the faults, if there are any, to be mended in one go."""
        if len(self.faults) == 1:
            advice = "Mend it, or pass skip_unplayable=True to leave it out"
            raise ValueError(f"{name}, {self.faults[0]}. {advice}")
        if self.faults:
            heading = f"{name} has {len(self.faults):,} entries that cannot be played:"
            faults = [f"  {fault}" for fault in _at_most(_MOST_FAULTS, self.faults)]
            advice = "Mend them, or pass skip_unplayable=True to leave them out"
            raise ValueError("\n".join([heading, *faults, advice]))

    def nothing_left(self, message: str) -> ValueError:
        """The error for a source from which nothing can be played. It gives the first fault."""
        example = f" ({self.faults[0]})" if self.faults else ""
        return self.skipped.nothing_left(f"{message}{example}")

    @contextmanager
    def warning_of_doubts(self) -> Iterator[None]:
        """Give the doubts as one warning at the end. If the reading fails, they join its error."""
        try:
            yield
        except ValueError as fault:
            if not self.doubts:
                raise
            lines = [str(fault), *_at_most(_MOST_DOUBTS, self.doubts)]
            raise ValueError("\n".join(lines)) from None
        if self.doubts:
            warn("\n".join(_at_most(_MOST_DOUBTS, self.doubts)))


def _at_most(most: int, lines: list[str]) -> list[str]:
    return [*lines[:most], f"and {len(lines) - most:,} more"] if lines[most:] else lines
