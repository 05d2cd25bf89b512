"""Rows of text, from wherever they came."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice
from types import MappingProxyType
from typing import NamedTuple

from wordle_widget.locales.phrases import phrase

SAMPLE_ROWS = 200
TOP_ROWS = 10  # where a header may be

Sheet = str | int | None
Column = str | int | None


class Row(NamedTuple):
    place: str  # for messages, such as "line 3"
    cells: list[str]
    line: str = ""  # as it was typed, in a text file
    formats: Mapping[int, str] = MappingProxyType({})  # of a workbook's numbers, by column
    number: int = 0  # of the line on which it starts, in a text file

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


NO_ROW = Row("", [])


@dataclass
class Table:
    """A file's filled rows. Only a sample from the top is held, and the rest are read once."""

    name: str
    unread: Iterator[Row]
    has_header: bool | None = None  # None where the format does not say
    separator: str = ""
    sheet: str = ""
    other_sheets: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)  # it grows as the rows are read
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.unread = (row for row in self.unread if any(row.cells))
        self.sample = list(islice(self.unread, SAMPLE_ROWS))

    def rows(self, start: int = 0) -> Iterator[Row]:
        """All the rows, from this place in the sample on."""
        return chain(self.sample[start:], self.unread)

    def about(self, row: Row, sentence: str) -> str:
        return f"{self.name}, {row.place}: {sentence}"

    def about_other_sheets(self) -> str:
        """A sentence that names the filled sheets that were not read, if there are any."""
        names = ", ".join(map(repr, self.other_sheets))
        return phrase("Other sheets, for sheet=, are {names}.", names=names) if names else ""


def rows_of(unit: str, records: Iterable[Iterable[object]]) -> Iterator[Row]:
    """Values that stand in rows already, as text."""
    for number, values in enumerate(records, 1):
        yield Row(f"{unit} {number}", ["" if x is None else str(x).strip() for x in values])


def headed_table(
    name: str, unit: str, headings: Iterable[object], records: Iterable[Iterable[object]]
) -> Table:
    """A table from a format in which every column has a name."""
    header = Row("header", [str(heading).strip() or "?" for heading in headings])
    return Table(name, chain([header], rows_of(unit, records)), has_header=True)
