"""What a reader has to tell its user, gathered as it reads."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypedDict

from wordle_widget.display import html
from wordle_widget.display.messages import warn
from wordle_widget.display.text import printable, some_of
from wordle_widget.locales.phrases import joined, phrase, plural
from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import is_letter

TITLE, LISTED_TWICE = phrase("title or header"), phrase("listed twice")
COMMENT, NO_WORD = phrase("comment"), phrase("row with no word")

_ONLY_COUNTED = (LISTED_TWICE, COMMENT, NO_WORD)  # these could give away a word that is to come
_MOST_NAMED = 30


def reason_for_no_word(characters: Iterable[str], alphabet: Alphabet) -> str:
    """The reason to give for an entry that an alphabet objects to."""
    if alphabet.has_signs or all(map(is_letter, characters)):
        return phrase("outside the alphabet")
    return phrase("not only letters")


class Notice(TypedDict):
    """What a board says about its file, until the first move."""

    unplayable: str
    reading: str


NO_NOTICE: Notice = {"unplayable": "", "reading": ""}


def as_one_line(notice: Notice) -> str:
    return " ".join(filter(None, [notice["unplayable"], notice["reading"]]))


class Skipped(Mapping[str, tuple[str, ...]]):
    """From each reason to the entries that were left out for it."""

    def __init__(
        self, entries: Iterable[tuple[str, Iterable[str]]] = (), reading: str = ""
    ) -> None:
        self._entries = {reason: tuple(left_out) for reason, left_out in entries}
        self._reading = reading

    @property
    def reading(self) -> str:
        """Sentences that name the sheet and column that were read, if there was a choice."""
        return self._reading

    def __getitem__(self, reason: str) -> tuple[str, ...]:
        return self._entries[reason]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def summary(self) -> str:
        return ", ".join(f"{reason} ({len(each):,})" for reason, each in self._entries.items())

    def notice(self) -> Notice:
        """The entries that cannot be played, set apart from titles and repeats."""
        harmless = [reason for reason in self if reason in (TITLE, *_ONLY_COUNTED)]
        unplayable = [reason for reason in self if reason not in harmless]
        cannot = phrase("Cannot be played: {entries}.", entries=self._named_by_reason(unplayable))
        left_out = phrase("Left out: {entries}.", entries=self._named_by_reason(harmless))
        return {
            "unplayable": cannot if unplayable else "",
            "reading": joined([self.reading, left_out if harmless else ""]),
        }

    def _named_by_reason(self, reasons: list[str]) -> str:
        return joined(map(self._named, reasons), "; ")

    def _named(self, reason: str) -> str:
        entries = self._entries[reason]
        if reason in _ONLY_COUNTED:
            return phrase("{reason} ({number})", reason=reason, number=len(entries))
        named = ", ".join(map(_clipped, entries[:_MOST_NAMED]))
        if (more := len(entries) - _MOST_NAMED) > 0:
            named = plural(
                "{entries} and {count} more", "{entries} and {count} more", more, entries=named
            )
        return phrase("{entries} ({reason})", entries=named, reason=reason)

    def nothing_left(self, message: str) -> ValueError:
        """The error for a source from which nothing can be played."""
        counts = [line.removesuffix(".") + "." for line in self._lines()]
        return ValueError(" ".join(filter(None, [f"{message}.", self.reading, *counts])))

    def _rows(self) -> list[tuple[str, str, str]]:
        return [
            (reason, f"{len(entries):,}", some_of([_clipped(entry) for entry in entries[:6]]))
            for reason, entries in self._entries.items()
        ]

    def _lines(self) -> list[str]:
        return [f"Skipped {count}, {reason}: {sample}" for reason, count, sample in self._rows()]

    def __repr__(self) -> str:
        lines = self._lines() or ["Nothing was skipped"]
        return "\n".join(filter(None, [self.reading, *lines]))

    def _repr_html_(self) -> str:
        if not self:
            return html.board([], " ".join(repr(self).splitlines()))
        return html.table(["Skipped", "Count", "Such as"], self._rows(), self.reading)


def _clipped(entry: str) -> str:
    return printable(entry if len(entry) <= 40 else f"{entry[:39]}…")


_MOST_DOUBTS, _MOST_FAULTS = 4, 200  # that one message spells out


class Account:
    """What was left out, what is in doubt, and a sentence on each entry that cannot be played."""

    def __init__(self) -> None:
        self._left_out: dict[str, list[str]] = {}
        self.reading = ""  # for `Skipped.reading`
        self.doubts: list[str] = []
        self.faults: list[str] = []

    def leave_out(self, reason: str, entry: str) -> None:
        """Note that an entry was left out, and why."""
        self._left_out.setdefault(reason, []).append(entry)

    def skipped(self) -> Skipped:
        """What has been left out so far, as the result that users see."""
        return Skipped(self._left_out.items(), self.reading)

    def unplayable(self, entry: str, reason: str, fault: str) -> None:
        """Leave an entry out. `fault` is for `refuse_unplayable`, and starts with the place."""
        self.leave_out(reason, entry)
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
        return self.skipped().nothing_left(f"{message}{example}")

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
