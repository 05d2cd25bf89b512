"""Writing a roster back as it came, with one column filled."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from wordle_widget.display.text import some_of
from wordle_widget.tables.files import decoded
from wordle_widget.tables.table import Row

_FORMULA = re.compile(r"\s*(?:[=@]|[-+](?![\d.,]*$))")  # a number or a lone dash is none


class Gradebook(NamedTuple):
    """A roster that has headings."""

    header: Row
    rows: Sequence[Row]  # with the header, and any title
    identifying: Sequence[int]  # the columns of names and IDs
    separator: str
    content: bytes | None  # of a text file
    encoding: str | None

    def column(self, heading: str) -> int:
        """The place of the column with this heading, in any letter case."""
        headings = [cell.casefold() for cell in self.header.cells]
        wanted = str(heading).strip().casefold()
        if headings.count(wanted) != 1:
            how_many = "more than one column" if wanted in headings else "no column"
            choices = some_of(list(map(repr, self.header.filled)), 30)
            raise ValueError(f"The roster has {how_many} headed {heading!r}. It has {choices}")
        if (place := headings.index(wanted)) in self.identifying:
            raise ValueError(
                f"The column {heading!r} says who the pupils are, so it takes no marks"
            )
        return place

    def filled(self, heading: str, marks: Mapping[str, str]) -> bytes:
        """The roster's bytes with marks in one column. `marks` go by the place of their row."""
        column = self.column(heading)
        if self.content is None:
            return csv_bytes(_with_mark(row, column, marks.get(row.place)) for row in self.rows)
        text, encoding = decoded(self.content, self.encoding)
        byte_order_mark = self.content[: len(self.content) - len(text.encode(encoding))]
        starts = [0, *accumulate(map(len, io.StringIO(text, newline="")))]
        pieces, done = [], 0
        for row in self.rows:
            if (mark := marks.get(row.place)) is not None:
                start, end, missing = self._cell_in(text, starts[row.number - 1], column)
                if self.separator == ";":  # such a file comes from where 7.5 is written 7,5
                    mark = mark.replace(".", ",")
                pieces += [text[done:start], self.separator * missing, mark]
                done = end
        return byte_order_mark + "".join([*pieces, text[done:]]).encode(encoding)

    def _cell_in(self, text: str, line_start: int, column: int) -> tuple[int, int, int]:
        """Where a row's cell starts and ends, and how many separators a short row lacks for it.

        The csv module would not keep the other cells' quotes and spaces.
        """
        ending = rf"{re.escape(self.separator)}\r\n"
        cells = re.compile(rf' *"(?:[^"]|"")*+" *(?![^{ending}])|[^{ending}]*')
        start = line_start
        for passed in range(column + 1):
            end = next(cells.finditer(text, start)).end()
            if passed == column:
                break
            if not text.startswith(self.separator, end):
                return end, end, column - passed
            start = end + 1
        return start, end, 0


def would_be_lost(cell: str, mark: str) -> bool:
    """Whether a cell holds something other than this mark, such as EX for a pupil who is excused.

    >>> would_be_lost("EX", "7.5"), would_be_lost("7,50", "7.5"), would_be_lost("-", "7.5")
    (True, False, False)
    """
    try:
        return float(cell.replace(",", ".")) != float(mark)
    except ValueError:
        return cell not in ("", "-")


def _with_mark(row: Row, column: int, mark: str | None) -> list[str]:
    if mark is None:
        return row.cells
    return [mark if at == column else row.cell(at) for at in range(max(len(row.cells), column + 1))]


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """A table for a spreadsheet. Text that would pass for a formula gets a ' before it."""
    lines = io.StringIO()
    csv.writer(lines, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return lines.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
