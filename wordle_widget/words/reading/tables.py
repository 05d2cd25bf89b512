"""Rows of cells, from wherever they came, and the one vocabulary of headings."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, tee
from typing import NamedTuple

from wordle_widget.display.messages import warn
from wordle_widget.words.letters import composed

Column = str | int | None
SAMPLE_ROWS, TOP_ROWS = 200, 10
LIST = "words?|word ?list|answers?|guess(es)?|terms?|vocab(ulary)?|palabras?|mots?|wort|wörter"
WORD = f"{LIST}|keywords?|spellings?|entry|solutions?|front|respuestas?|réponses?|antwort|begriff"
CLUE = (
    "clues?|hints?|definitions?|meanings?|descriptions?|questions?|sentences?|back"
    "|pistas?|definición|preguntas?|significado|indices?|définitions?|hinweis|frage|bedeutung"
)
ANY = f"{WORD}|{CLUE}"


def naming(cell: str, headings: str) -> int:
    """2 for one of the headings, 1 for a loose match such as "Root word", and otherwise 0."""
    found = re.fullmatch(rf"(\w+ )??(?:{headings}):?", composed(cell[:80]).lower())
    return 0 if not found else 1 if found[1] else 2


class Row(NamedTuple):
    place: str  # for messages
    cells: list[str]
    typed: str = ""  # its line, in a text file
    follows_a_gap: bool = False
    is_comment: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def columns(self) -> set[int]:
        return {at for at, cell in enumerate(self.cells) if cell}

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def headed(self, headings: str) -> list[int]:
        """The columns that this row names best."""
        scores = [naming(cell, headings) for cell in self.cells[:50]]
        return [at for at, score in enumerate(scores) if score == max(1, *scores)]

    @property
    def is_a_header(self) -> bool:
        return bool(self.headed(WORD) and self.headed(CLUE))


class Entry(NamedTuple):
    place: str  # for messages
    text: str
    beside: str = ""  # its weight, or its clue


class Table:
    """The data begins at row `start`, which is None until it is known. Only a sample is held."""

    def __init__(
        self, name: str, rows: Iterable[Row], separator: str = "", start: int | None = None
    ) -> None:
        self.name, self.separator, self.start = name, separator, start
        self.is_a_sheet = name.lower().endswith((".csv", ".tsv", ".xlsx"))
        self._rows, ahead = tee(row for row in rows if any(row.cells))
        self.sample = list(islice((row for row in ahead if not row.is_comment), SAMPLE_ROWS))
        top = self.sample[:TOP_ROWS]
        self.widest = max(top, key=lambda row: len(row.filled), default=Row("line 1", []))

    @property
    def top(self) -> list[Row]:
        """The rows in which a header may be."""
        return self.sample[: self.start or TOP_ROWS]

    @property
    def header(self) -> Row:
        return self.sample[self.start - 1] if self.start and self.sample else Row("", [])

    def is_wide(self, row: Row) -> bool:
        return len(row.filled) > 1 and self.separator != " "

    def body(self, word_at: int) -> Iterator[Row]:
        """A row with a word in a later column may only look like a comment: "#1 swimmer,otter"."""
        if self.header.cells:
            next(row for row in self._rows if row is self.header)
        repeat = self.header.filled if self.is_wide(self.header) else None  # as on a second page
        for row in (each for each in self._rows if not repeat or each.filled != repeat):
            has_a_word = word_at > 0 and row.cell(word_at)[:1].isalpha()
            if row.is_comment and has_a_word and row.cells[0].startswith(("# ", "//")):
                self.warn(row, "was left out as a comment. If it is none, quote its first cell")
            elif has_a_word or not row.is_comment:
                yield row

    def choose(self, column: str | int) -> int:
        """A column's number. To name it is also to say which row is the header."""
        if not isinstance(column, str):
            if column < 0 or not any(row.cell(column) for row in self.sample):
                raise ValueError(f"{self.name} has nothing in column {column}, counting from 0")
            return column
        wanted = composed(column).strip().casefold()
        for number, row in enumerate(self.top, 1):
            names = [composed(cell).casefold() for cell in row.cells]
            if names.count(wanted) > 1:
                raise self.fault(row, f"two columns are named {column!r}")
            if wanted in names:
                self.start = number
                return names.index(wanted)
        raise self.fault(self.widest, f"no column is named {column!r} in {self.widest.filled[:8]}")

    def which(self, noun: str, verb: str, argument: str) -> ValueError:
        cells = self.widest.filled[:8]
        return self.fault(self.widest, f"which {noun} of {cells} {verb}? Pass {argument}")

    def fault(self, row: Row, sentence: str, joint: str = ": ") -> ValueError:
        return ValueError(f"{self.name}, {row.place}{joint}{sentence}")

    def warn(self, row: Row, doubt: str) -> None:
        warn(f"{self.name}, {row.place}: {row.text[:60]!r} {doubt}")
