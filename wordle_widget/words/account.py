"""The account of reading a file: what was read, what was left out, and what is in doubt.

The code that reads fills in an `Account`. The user then gets a `Skipped`, which cannot be changed,
and a board shows a `Notice` made from that.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypedDict

from wordle_widget.display import html
from wordle_widget.display.messages import warn
from wordle_widget.display.text import printable, some_of
from wordle_widget.locales.phrases import joined, phrase, plural
from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import is_letter

# Reasons for leaving something out that are no fault of the file.
TITLE = phrase("title or header")
LISTED_TWICE = phrase("listed twice")
COMMENT = phrase("comment")
NO_WORD = phrase("row with no word")

# A board counts these entries and does not name them, since they could give away a word to come.
_ONLY_COUNTED = (LISTED_TWICE, COMMENT, NO_WORD)

# How much one message spells out.
_MOST_NAMED = 30  # entries for each reason, on a board
_MOST_EXAMPLES = 5  # entries for each reason, in a table or an error
_LONGEST_ENTRY = 40  # characters
_MOST_DOUBTS = 4
_MOST_FAULTS = 200


def reason_for_no_word(characters: Iterable[str], alphabet: Alphabet) -> str:
    """The reason for leaving out an entry that has a character which is not in the alphabet."""
    if alphabet.has_signs or all(map(is_letter, characters)):
        return phrase("outside the alphabet")
    return phrase("not only letters")


class Notice(TypedDict):
    """What a board says about its file, until the first move."""

    unplayable: str  # a sentence on the entries that cannot be played
    reading: str  # sentences on what was read, and on titles, repeats and the like


NO_NOTICE: Notice = {"unplayable": "", "reading": ""}


def as_one_line(notice: Notice) -> str:
    """A notice's sentences, joined into one line."""
    return " ".join(filter(None, [notice["unplayable"], notice["reading"]]))


class Skipped(Mapping[str, tuple[str, ...]]):
    """A read-only mapping from each reason to the entries that were left out for it."""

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
        """Each reason with its count, as in "listed twice (2), comment (1)"."""
        return ", ".join(f"{reason} ({len(each):,})" for reason, each in self._entries.items())

    def notice(self) -> Notice:
        """The notice for a board, with unplayable entries set apart from titles and repeats."""
        harmless = [reason for reason in self if reason in (TITLE, *_ONLY_COUNTED)]
        unplayable = [reason for reason in self if reason not in harmless]
        cannot = phrase("Cannot be played: {entries}.", entries=self._describe_all(unplayable))
        left_out = phrase("Left out: {entries}.", entries=self._describe_all(harmless))
        return {
            "unplayable": cannot if unplayable else "",
            "reading": joined([self.reading, left_out if harmless else ""]),
        }

    def _describe_all(self, reasons: list[str]) -> str:
        return joined(map(self._describe, reasons), "; ")

    def _describe(self, reason: str) -> str:
        """One reason's first entries, as in "x1, y2 (not only letters)", or only their count."""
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
        """The error for a source with nothing to play: `message`, and then what was left out."""
        counts = [line.removesuffix(".") + "." for line in self._text_lines()]
        return ValueError(" ".join(filter(None, [f"{message}.", self.reading, *counts])))

    def _table_rows(self) -> list[tuple[str, str, str]]:
        """A row for each reason: the reason, its count, and some examples."""
        rows = []
        for reason, entries in self._entries.items():
            # Given one too many, `some_of` ends with "...".
            examples = [_clipped(entry) for entry in entries[: _MOST_EXAMPLES + 1]]
            rows.append((reason, f"{len(entries):,}", some_of(examples, _MOST_EXAMPLES)))
        return rows

    def _text_lines(self) -> list[str]:
        return [
            f"Skipped {count}, {reason}: {sample}" for reason, count, sample in self._table_rows()
        ]

    def __repr__(self) -> str:
        lines = self._text_lines() or ["Nothing was skipped"]
        return "\n".join(filter(None, [self.reading, *lines]))

    def _repr_html_(self) -> str:
        if not self:
            return html.board([], " ".join(repr(self).splitlines()))
        return html.table(["Skipped", "Count", "Such as"], self._table_rows(), self.reading)


def _clipped(entry: str) -> str:
    """An entry made short enough, and safe, to print."""
    return printable(entry if len(entry) <= _LONGEST_ENTRY else f"{entry[: _LONGEST_ENTRY - 1]}…")


class Account:
    """Collects, while a file is read, what was left out, what is in doubt and what is wrong."""

    def __init__(self) -> None:
        self._left_out: dict[str, list[str]] = {}
        self.reading = ""  # for `Skipped.reading`
        self.doubts: list[str] = []  # sentences for a warning
        self.faults: list[str] = []  # a sentence on each entry that cannot be played

    def leave_out(self, reason: str, entry: str) -> None:
        """Note that an entry was left out, and why."""
        self._left_out.setdefault(reason, []).append(entry)

    def skipped(self) -> Skipped:
        """What has been left out so far, as the result that users see."""
        return Skipped(self._left_out.items(), self.reading)

    def unplayable(self, entry: str, reason: str, fault: str) -> None:
        """Leave out an entry that cannot be played, and keep its fault for `refuse_unplayable`.

        `fault` is a sentence that starts with the entry's place, such as "line 3".
        """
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
        """Give the first few doubts as one warning, when the block ends.

        If the block raises a ValueError, they are added to its message instead.
        """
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
    """The first `most` lines, and then one that counts the rest, if there are any."""
    if len(lines) <= most:
        return lines
    return [*lines[:most], f"and {len(lines) - most:,} more"]
