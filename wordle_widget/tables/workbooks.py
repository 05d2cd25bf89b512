"""One sheet of a workbook as a table. Only the cells that hold something are kept in memory."""

import io
import re
import warnings
import zipfile
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wordle_widget.display.text import some_of
from wordle_widget.tables.files import read_bytes
from wordle_widget.tables.table import Row, Sheet, Table
from wordle_widget.tables.text import is_a_comment

_PERCENTAGE_FORMAT = re.compile(r"0(?:\.(?P<decimals>0+))?%")  # such as "0%" or "0.00%"
_PLAIN_FORMATS = ("General", "@")  # "@" is Excel's format for text

# Values of a cell's `data_type` in openpyxl.
_NUMBER, _DATE, _FORMULA, _TEXT_FROM_A_FORMULA = "n", "d", "f", "str"

_Cells = dict[int, dict[int, Any]]  # openpyxl's cells, by row from 1 and then by column from 0


def workbook_table(name: str, limit: int, sheet: Sheet) -> Table:
    """Read the chosen sheet, or else the first that is filled. Hidden sheets do not count.

    `name` is the file's path. Raises ValueError if it is damaged, has no such sheet, or is over
    `limit` bytes, packed or unpacked. A formula with no stored value is empty, with a warning.
    """
    content = io.BytesIO(read_bytes(name, limit))
    with _explaining_errors(name):
        unpacked_size = sum(part.file_size for part in zipfile.ZipFile(content).infolist())
    if unpacked_size > limit:
        raise ValueError(f"{name} is too large: unpacked, the limit is {limit // 10**6:,} MB")
    with _explaining_errors(name):
        book = _Workbook(content, data_only=True)
        titles = book.titles()
        filled = [each for each in titles if book.is_filled(each)]
        default = filled[0] if filled else titles[0]
    title = default if sheet is None else _title_of(name, titles, sheet)
    with _explaining_errors(name):
        cells, empty = _read_cells(book, title)
        _share_merged_cells(cells, book.merged_ranges(title))
        uncalculated = _formulas_among(empty, content, title)
    comments: list[str] = []
    others = [each for each in filled if each != title]
    table = Table(name, _rows(cells, comments), sheet=title, other_sheets=others, comments=comments)
    if uncalculated:
        table.warnings.append(
            f"{name} has no value stored for the formula in {some_of(uncalculated)}, which was "
            "read as empty. Open it in a spreadsheet program, and save it again"
        )
    return table


def as_shown(row: Row, column: int) -> str | None:
    """A cell as its spreadsheet shows it, or None if it has any number format but a percentage."""
    if column not in row.formats:
        return row.cell(column)
    if percentage := _PERCENTAGE_FORMAT.fullmatch(row.formats[column]):
        decimals = len(percentage["decimals"] or "")
        return f"{float(row.cell(column)):.{decimals}%}"
    return None


@contextmanager
def _explaining_errors(name: str) -> Iterator[None]:
    """Turn any error in this block into a ValueError that says the workbook cannot be read."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that openpyxl does not know
            yield
    except Exception as fault:  # a damaged workbook may fail in any way
        raise ValueError(
            f"{name} cannot be read as a workbook ({fault}). If it has a password or is in "
            "Strict Open XML, save it as an ordinary Excel Workbook, or as CSV"
        ) from None


class _Workbook:
    """A workbook in openpyxl's read-only mode, which makes no cells for the gaps in a sheet.

    With `data_only`, a formula's cell holds its stored value, and otherwise the formula itself.
    """

    def __init__(self, content: io.BytesIO, *, data_only: bool) -> None:
        from openpyxl.reader.excel import ExcelReader  # slow to import

        self._reader: Any = ExcelReader(content, read_only=True, data_only=data_only)
        self._reader.read()

    def titles(self) -> list[str]:
        """The titles of the sheets that are not hidden."""
        return [each.title for each in self._reader.wb.worksheets if each.sheet_state == "visible"]

    def cells(self, title: str) -> Iterator[Any]:
        """The cells that the file stores for this sheet, row by row. Some may have no value."""
        from openpyxl.cell.read_only import EMPTY_CELL

        sheet = self._reader.wb[title]
        sheet.reset_dimensions()  # some programs write the wrong ones
        return (cell for row in sheet.rows for cell in row if cell is not EMPTY_CELL)

    def is_filled(self, title: str) -> bool:
        """Whether any cell of this sheet has a value."""
        return any(cell.value is not None for cell in self.cells(title))

    def merged_ranges(self, title: str) -> Iterator[Any]:
        """The sheet's ranges of merged cells, read straight from its XML.

        openpyxl lists them only outside read-only mode, where it makes a cell for every place.
        """
        from openpyxl.worksheet.merge import MergeCell
        from openpyxl.xml.functions import iterparse, localname

        xml_paths = {sheet.name: part.target for sheet, part in self._reader.parser.find_sheets()}
        for _, element in iterparse(self._reader.archive.open(xml_paths[title])):
            if localname(element) == MergeCell.tagname:
                yield MergeCell.from_tree(element)
            element.clear()


def _title_of(name: str, titles: list[str], sheet: str | int) -> str:
    """The title of the sheet that a user chose, by its number from 0 or its name in any case."""
    if isinstance(sheet, bool) or not isinstance(sheet, str | int):
        raise TypeError(f"sheet must be a name, or a number from 0, not {sheet!r}")
    if not isinstance(sheet, str) and 0 <= sheet < len(titles):
        return titles[sheet]
    for title in titles:
        if str(sheet).strip().casefold() == title.strip().casefold():
            return title
    raise ValueError(f"{name} has no sheet {sheet!r}. It has {', '.join(map(repr, titles))}")


def _read_cells(book: _Workbook, title: str) -> tuple[_Cells, set[str]]:
    """A sheet's cells that have a value, and the coordinates, such as "B2", of those with none."""
    cells: _Cells = defaultdict(dict)
    empty = set()
    for cell in book.cells(title):
        if cell.value is not None:
            cells[cell.row][cell.column - 1] = cell
        elif cell.data_type != _TEXT_FROM_A_FORMULA:  # such a formula has a value, which is ""
            empty.add(cell.coordinate)
    return cells, empty


def _formulas_among(coordinates: set[str], content: io.BytesIO, title: str) -> list[str]:
    """Those of these coordinates whose cells hold a formula. It takes a second reading."""
    if not coordinates:
        return []
    cells = _Workbook(content, data_only=False).cells(title)
    formulas = (cell.coordinate for cell in cells if cell.data_type == _FORMULA)
    return [coordinate for coordinate in formulas if coordinate in coordinates]


def _share_merged_cells(cells: _Cells, ranges: Iterator[Any]) -> None:
    """Copy each cell that is merged downwards into every filled row that it spans."""
    row_numbers = list(cells)
    for merged in ranges:
        column = merged.min_col - 1
        if shared := cells.get(merged.min_row, {}).get(column):
            start = bisect(row_numbers, merged.min_row)
            stop = bisect(row_numbers, merged.max_row)
            for number in row_numbers[start:stop]:
                cells[number][column] = shared


def _rows(cells: _Cells, comments: list[str]) -> Iterator[Row]:
    """A Row of text for each filled row. Comment rows are added to `comments` instead."""
    from openpyxl.utils.escape import unescape

    for number, filled in cells.items():
        texts = [""] * (max(filled) + 1)
        formats = {}
        for column, cell in filled.items():
            texts[column] = unescape(str(cell.value)).strip()
            if cell.is_date:
                texts[column] = texts[column].removesuffix(" 00:00:00")
            if cell.data_type in (_NUMBER, _DATE) and cell.number_format not in _PLAIN_FORMATS:
                formats[column] = cell.number_format
        row = Row(f"row {number}", texts, formats=formats)
        as_a_line = "\t".join(row.filled) + "\t"  # the last tab makes a lone "#" a heading
        if is_a_comment(as_a_line):
            comments.append(row.text)
        else:
            yield row
