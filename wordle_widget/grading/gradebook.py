"""Writing marks as CSV: a roster as it came with one column filled, or a new table."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from wordle_widget.display.text import some_of
from wordle_widget.tables.files import decoded
from wordle_widget.tables.table import Row

# The start of what a spreadsheet would run as a formula: =1+1, @home or +Bo, but not -7.5 or -
_FORMULA = re.compile(r"\s*(?:[=@]|[-+](?![\d.,]*$))")
_MOST_HEADINGS_LISTED = 30  # in an error message


class Gradebook(NamedTuple):
    """A roster that has headings, kept so that it can be written back with marks in one column."""

    header: Row
    rows: Sequence[Row]  # all of them, with the header and any title above it
    identifying: Sequence[int]  # the columns of names and IDs
    separator: str
    content: bytes | None  # a text file's bytes, or None for a source such as a workbook
    encoding: str | None

    def column(self, heading: str) -> int:
        """The index of the column with this heading, in any letter case.

        Raises ValueError unless there is exactly one, and it holds neither names nor IDs.
        """
        headings = [cell.casefold() for cell in self.header.cells]
        wanted = str(heading).strip().casefold()
        if headings.count(wanted) != 1:
            how_many = "more than one column" if wanted in headings else "no column"
            choices = some_of(list(map(repr, self.header.filled)), _MOST_HEADINGS_LISTED)
            raise ValueError(f"The roster has {how_many} headed {heading!r}. It has {choices}")
        column = headings.index(wanted)
        if column in self.identifying:
            raise ValueError(
                f"The column {heading!r} says who the pupils are, so it takes no marks"
            )
        return column

    def filled(self, heading: str, marks: Mapping[str, str]) -> bytes:
        """The roster's bytes, with marks in the column of this heading.

        The keys of `marks` are the rows' places, such as "line 3". A text file keeps all its other
        bytes, and if its separator is ";", 7.5 is written with a decimal comma, as 7,5. Any other
        roster is written by `csv_bytes`. Raises ValueError as `column` does.
        """
        column = self.column(heading)
        if self.content is None:
            return csv_bytes(_with_mark(row, column, marks.get(row.place)) for row in self.rows)
        text, encoding = decoded(self.content, self.encoding)
        # Decoding drops a byte-order mark, so that is whatever the file has before the text.
        byte_order_mark = self.content[: len(self.content) - len(text.encode(encoding))]
        return byte_order_mark + self._text_with_marks(text, column, marks).encode(encoding)

    def _text_with_marks(self, text: str, column: int, marks: Mapping[str, str]) -> str:
        """The file's text, with each mark in place of its row's cell in this column.

        A short row is padded. If the separator is ";", a mark gets a decimal comma.
        """
        lines = io.StringIO(text, newline="")
        line_starts = [0, *accumulate(map(len, lines))]
        pieces = []
        copied_to = 0
        for row in self.rows:
            mark = marks.get(row.place)
            if mark is None:
                continue
            if self.separator == ";":  # such a file comes from where 7.5 is written 7,5
                mark = mark.replace(".", ",")
            start, end, missing = self._find_cell(text, line_starts[row.number - 1], column)
            pieces += [text[copied_to:start], self.separator * missing, mark]
            copied_to = end
        pieces.append(text[copied_to:])
        return "".join(pieces)

    def _find_cell(self, text: str, line_start: int, column: int) -> tuple[int, int, int]:
        """Where a row's cell starts and ends, and how many separators a short row lacks for it.

        The csv module is not used, since it would not keep the other cells' quotes and spaces.
        """
        cell = _cell_pattern(self.separator)
        start = line_start
        for current in range(column + 1):
            end = next(cell.finditer(text, start)).end()  # it always matches, if only as ""
            if current == column:
                break
            if not text.startswith(self.separator, end):  # the row ends here
                return end, end, column - current
            start = end + 1
        return start, end, 0


def _cell_pattern(separator: str) -> re.Pattern[str]:
    """A pattern for one cell of a CSV file, with any quotes and spaces around it.

    Quotes protect a separator only if they enclose the whole cell.

    >>> cell = _cell_pattern(",")
    >>> [cell.match(row)[0] for row in ['Ann,7', ' "Lee, Ann" ,7', '"Lee, A"nn,7', ',7']]
    ['Ann', ' "Lee, Ann" ', '"Lee', '']
    """
    inside_a_cell = rf"[^{re.escape(separator)}\r\n]"
    quoted = rf' *"(?:[^"]|"")*+" *(?!{inside_a_cell})'  # such as "Lee, Ann ""Annie"""
    return re.compile(f"{quoted}|{inside_a_cell}*")


def would_be_lost(cell: str, mark: str) -> bool:
    """Whether a cell holds something other than this mark, such as EX for a pupil who is excused.

    An empty cell, or one with "-", holds nothing.

    >>> would_be_lost("EX", "7.5"), would_be_lost("7,50", "7.5"), would_be_lost("-", "7.5")
    (True, False, False)
    """
    try:
        return float(cell.replace(",", ".")) != float(mark)
    except ValueError:
        return cell not in ("", "-")


def _with_mark(row: Row, column: int, mark: str | None) -> list[str]:
    """A row's cells, with the mark in this column if there is one. A short row is padded."""
    if mark is None:
        return row.cells
    width = max(len(row.cells), column + 1)
    cells = [row.cell(index) for index in range(width)]
    cells[column] = mark
    return cells


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Rows as a CSV file for a spreadsheet. Text that would pass for a formula gets a ' first."""
    lines = io.StringIO()
    csv.writer(lines, lineterminator="\n").writerows(map(_escape_formula, row) for row in rows)
    return lines.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 by its byte-order mark


def _escape_formula(cell: object) -> object:
    """The cell, with a ' before it if a spreadsheet would run it as a formula.

    >>> [_escape_formula(cell) for cell in ["=1+1", "+Bo", "-7.5", "-"]]
    ["'=1+1", "'+Bo", '-7.5', '-']
    """
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
