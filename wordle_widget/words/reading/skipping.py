"""The account that a reader gives of what it left out."""

from collections.abc import Iterator, Mapping

from wordle_widget.display import html
from wordle_widget.display.text import printable, some_of

LISTED_TWICE = "listed twice"


def _clipped(entry: str) -> str:
    return printable(entry if len(entry) <= 40 else f"{entry[:39]}…")


class Skipped(Mapping[str, tuple[str, ...]]):
    """From each reason to the entries that were left out for it."""

    def __init__(self) -> None:
        self._entries: dict[str, list[str]] = {}

    def add(self, reason: str, entry: str) -> None:
        self._entries.setdefault(reason, []).append(entry)

    def copy(self) -> "Skipped":
        other: Skipped = Skipped()
        other._entries = {reason: list(entries) for reason, entries in self._entries.items()}
        return other

    def __getitem__(self, reason: str) -> tuple[str, ...]:
        return tuple(self._entries[reason])

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def summary(self) -> str:
        return ", ".join(f"{reason} ({len(each):,})" for reason, each in self._entries.items())

    def note(self) -> str:
        """For a player's eyes, so a repeat is only counted: it is still to be played."""
        parts = [
            f"{reason} ({len(entries):,})" if reason == LISTED_TWICE else f"{sample} ({reason})"
            for (reason, _, sample), entries in zip(self._rows(), self.values(), strict=True)
        ]
        return f"Left out: {'; '.join(parts)}" if parts else ""

    def nothing_left(self, message: str) -> ValueError:
        return ValueError(f"{message}. Skipped: {self.summary()}" if self else message)

    def _rows(self) -> list[tuple[str, str, str]]:
        return [
            (reason, f"{len(entries):,}", some_of([_clipped(entry) for entry in entries[:6]]))
            for reason, entries in self._entries.items()
        ]

    def __repr__(self) -> str:
        lines = [f"Skipped {count}, {reason}: {sample}" for reason, count, sample in self._rows()]
        return "\n".join(lines) or "Nothing was skipped"

    def _repr_html_(self) -> str:
        if not self:
            return html.board([], repr(self))
        return html.table(["Skipped", "Count", "Such as"], self._rows())
