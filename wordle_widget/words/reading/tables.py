"""Rows of cells, from wherever they came, and the one vocabulary of headings."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, tee
from typing import NamedTuple

from wordle_widget.display.messages import warn
from wordle_widget.words.letters import composed

Column = str | int | None

LIST = "words?|word ?list|answers?|guess(es)?|terms?|vocab(ulary)?|palabras?|mots?|wort|wörter"
WORD = f"{LIST}|keywords?|spellings?|entry|solutions?|front|respuestas?|réponses?|antwort|begriff"
CLUE = (
    "clues?|hints?|definitions?|meanings?|descriptions?|questions?|sentences?|back"
    "|pistas?|definición|preguntas?|significado|indices?|définitions?|hinweis|frage|bedeutung"
)
SAMPLE_ROWS, TOP_ROWS = 200, 10


class Row(NamedTuple):
    place: str  # for messages
    cells: list[str]
    typed: str = ""
    follows_a_gap: bool = False
    is_comment: bool = False  # unless its table shows otherwise

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def headed(self, headings: str) -> list[int]:
        """The columns that this row names best."""
        scores = [naming(cell, headings) for cell in self.cells[:50]]
        return [at for at, score in enumerate(scores) if score == max(1, *scores)]


class Entry(NamedTuple):
    place: str  # for messages
    text: str
    beside: str = ""  # its weight, or its clue


def naming(cell: str, headings: str) -> int:
    """2 for one of the headings, 1 for a loose match such as "Root word", and otherwise 0."""
    found = re.fullmatch(rf"(\w+ )??(?:{headings}):?", composed(cell[:80]).lower())
    return 0 if not found else 1 if found[1] else 2


def case_of(text: str) -> tuple[bool, bool]:
    return text[:1].isupper(), text.isupper()


class Table:
    """`start` is the number of header rows, where the format tells it. Only a sample is held."""

    def __init__(
        self, name: str, rows: Iterable[Row], separator: str = "", start: int | None = None
    ) -> None:
        self.name, self.separator, self.start = name, separator, start
        self.is_a_sheet = name.lower().endswith((".csv", ".tsv", ".xlsx"))
        self._rows = rows
        self.recut(lambda row: row)

    def recut(self, cut: Callable[[Row], Row]) -> None:
        self._rows, ahead = tee(cut(row) for row in self._rows if any(row.cells))
        self.sample = list(islice((row for row in ahead if not row.is_comment), SAMPLE_ROWS))
        self.top = self.sample[: TOP_ROWS if self.start is None else self.start]

    def rows_after(self, start: int, word_at: int) -> Iterator[Row]:
        """A row may only start like a comment, as "#1 swimmer,otter" does."""
        if start:
            next(row for row in self._rows if row is self.sample[start - 1])
        for row in self._rows:
            has_a_word = word_at > 0 and row.cell(word_at)[:1].isalpha()
            if row.is_comment and has_a_word and row.cells[0].startswith(("# ", "//")):
                self.warn(
                    row, "was left out as a comment. If it is none, put its first cell in quotes"
                )
            elif has_a_word or not row.is_comment:
                yield row

    def find(self, name: str) -> tuple[int, int]:
        """The row and the column of this heading."""
        wanted = composed(name).strip().casefold()
        for number, row in enumerate(self.top):
            names = [composed(cell).casefold() for cell in row.cells]
            if names.count(wanted) > 1:
                raise self.fault(row, f"two columns are named {name!r}")
            if wanted in names:
                return number, names.index(wanted)
        row = self._widest_row()
        raise self.fault(row, f"no column is named {name!r} in {row.filled[:8]}")

    def column(self, column: str | int) -> int:
        if isinstance(column, str):
            return self.find(column)[1]
        if column < 0 or not any(row.cell(column) for row in self.sample):
            raise ValueError(f"{self.name} has nothing in column {column}, counting from 0")
        return column

    def which(self, noun: str, verb: str, argument: str) -> ValueError:
        row = self._widest_row()
        return self.fault(row, f"which {noun} of {row.filled[:8]} {verb}? Pass {argument}")

    def fault(self, row: Row, sentence: str, joint: str = ": ") -> ValueError:
        return ValueError(f"{self.name}, {row.place}{joint}{sentence}")

    def warn(self, row: Row, doubt: str) -> None:
        warn(f"{self.name}, {row.place}: {row.text[:60]!r} {doubt}")

    def _widest_row(self) -> Row:
        rows = self.sample[:TOP_ROWS]
        return max(rows, key=lambda row: len(row.filled), default=Row("line 1", []))
