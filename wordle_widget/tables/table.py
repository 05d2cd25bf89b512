"""`Table` and `Row`: the rows of text that every kind of file is read into."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice
from types import MappingProxyType
from typing import NamedTuple

from wordle_widget.locales.phrases import phrase

SAMPLE_ROWS = 200  # how many rows from the top decide how a file is read
TOP_ROWS = 10  # how many rows from the top may hold the header

# A user's choice of sheet or column: a name, a number from 0, or None to leave it to us.
Sheet = str | int | None
Column = str | int | None


class Row(NamedTuple):
    """One row of a table: its cells as text, and where in the file it came from."""

    place: str  # for messages, such as "line 3"
    cells: list[str]
    line: str = ""  # in a text file: the line before it was split
    formats: Mapping[int, str] = MappingProxyType({})  # in a workbook: number formats, by column
    number: int = 0  # in a text file: the number of the line on which the row starts

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        """The filled cells, joined by spaces."""
        return " ".join(self.filled)

    def cell(self, column: int) -> str:
        """The cell in this column, from 0, or "" if the row is too short."""
        return self.cells[column] if column < len(self.cells) else ""


NO_ROW = Row("", [])


@dataclass
class Table:
    """A file's rows, without the empty ones, and what was learnt in reading it.

    Only the first rows are held, in `sample`. The rest stay in `unread`, and can be read once.
    """

    name: str
    unread: Iterator[Row]
    has_header: bool | None = None  # None where the format does not say
    separator: str = ""  # in a text file: what split the lines
    sheet: str = ""  # in a workbook: the title of the sheet that was read
    other_sheets: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)  # it grows as the rows are read
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.unread = (row for row in self.unread if any(row.cells))
        self.sample = list(islice(self.unread, SAMPLE_ROWS))

    def rows(self, start: int = 0) -> Iterator[Row]:
        """The rows from the index `start` in the sample to the file's end. It uses up `unread`."""
        return chain(self.sample[start:], self.unread)

    def about(self, row: Row, sentence: str) -> str:
        """A message about one row: the sentence, after the file's name and the row's place."""
        return f"{self.name}, {row.place}: {sentence}"

    def about_other_sheets(self) -> str:
        """A sentence that names the filled sheets that were not read, or "" if there are none."""
        names = ", ".join(map(repr, self.other_sheets))
        return (
            phrase("Other sheets, which sheet= can choose: {names}.", names=names) if names else ""
        )


def rows_of(unit: str, records: Iterable[Iterable[object]]) -> Iterator[Row]:
    """A Row for each record, with its values as text. `unit` names its place, as in "item 3"."""
    for number, values in enumerate(records, 1):
        cells = ["" if value is None else str(value).strip() for value in values]
        yield Row(f"{unit} {number}", cells)


def headed_table(
    name: str, unit: str, headings: Iterable[object], records: Iterable[Iterable[object]]
) -> Table:
    """A table of these records under a header row, for a format that names every column.

    A blank heading becomes "?". `unit` is as for `rows_of`.
    """
    header = Row("header", [str(heading).strip() or "?" for heading in headings])
    return Table(name, chain([header], rows_of(unit, records)), has_header=True)
