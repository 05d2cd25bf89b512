"""Rows of cells, from wherever they came."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, tee
from types import MappingProxyType
from typing import NamedTuple

from wordle_widget.words.reading.known_headings import is_a_footer, is_spare

Column = str | int | None
SAMPLE_ROWS, TOP_ROWS = 200, 10
BETWEEN_CELLS = (",", ";", "\t", "|")


class Row(NamedTuple):
    place: str  # for messages
    cells: list[str]
    typed: str = ""  # its line, in a text file
    follows_a_gap: bool = False
    is_comment: bool = False
    formats: Mapping[int, str] = MappingProxyType({})  # a workbook's, that we cannot reproduce

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def columns(self) -> set[int]:
        return {at for at, cell in enumerate(self.cells) if cell}

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def line(self) -> str:
        return self.typed or "\t".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


NO_ROW = Row("", [])


class Entry(NamedTuple):
    place: str  # for messages
    text: str
    beside: str = ""  # its weight, or its clue


class Table:
    """The rules look only at a sample from the top, so that a huge file is refused early."""

    def __init__(
        self,
        name: str,
        rows: Iterable[Row],
        separator: str = "",
        *,
        has_header: bool | None = None,
        gaps: Sequence[str] = (),
    ) -> None:
        """`has_header` is given if the format says so. `gaps` are what the file does not hold."""
        self.name, self.separator, self.has_header, self.gaps = name, separator, has_header, gaps
        self.is_a_sheet = name.lower().endswith((".csv", ".tsv", ".xlsx", ".xlsm"))
        self._rows, ahead = tee(row for row in rows if any(row.cells))
        self.sample = list(islice((row for row in ahead if not row.is_comment), SAMPLE_ROWS))
        self.top = self.sample[:TOP_ROWS]
        self.widest = max(self.top, key=lambda row: len(row.filled), default=Row("line 1", []))

    @property
    def has_notes(self) -> bool:
        """Whether its separator stands between a word and a note, and not between any two cells."""
        return self.separator not in ("", " ", *BETWEEN_CELLS)

    def is_wide(self, row: Row) -> bool:
        """Spaces make no columns of a title's words."""
        return len(row.filled) > 1 and self.separator != " "

    def rows_from(self, start: int) -> Iterator[Row]:
        """All that follow the sample's first `start` rows, with the comments. They come once."""
        if start and self.sample:
            next(row for row in self._rows if row is self.sample[start - 1])
        return self._rows

    def about(self, row: Row, sentence: str) -> str:
        return f"{self.name}, {row.place}: {sentence}"


def lower_half(lines: Sequence[str]) -> slice:
    """The part of a sample that is clear of titles, headers, spare rows and a footer."""
    end = len(lines) - (len(lines) > 1 and is_a_footer(lines[-1]))
    while end > 1 and is_spare(lines[end - 1]):
        end -= 1
    if end == 3:  # two may be titles, unless the second has more cells than the third
        second, third = (sum(map(line.count, BETWEEN_CELLS)) for line in lines[1:3])
        return slice(1 if second > third else 2, end)
    return slice(min(end // 2, TOP_ROWS), end)


def rows_of(unit: str, records: Iterable[Iterable[object]]) -> Iterator[Row]:
    """Values that are in rows and columns already."""
    follows_a_gap = False
    for number, values in enumerate(records, 1):
        cells = ["" if value is None else str(value).strip() for value in values]
        yield Row(f"{unit} {number}", cells, "", follows_a_gap, is_a_comment(cells))
        follows_a_gap = not any(cells)


def is_a_comment(cells: list[str]) -> bool:
    return not any(cells[1:]) and "".join(cells).startswith("#")


def headed_table(
    name: str, unit: str, names: Iterable[object], records: Iterable[Iterable[object]]
) -> Table:
    """For a format in which every column has a name."""
    header = Row("header", [str(name).strip() or "?" for name in names])
    return Table(name, chain([header], rows_of(unit, records)), has_header=True)
