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

_PERCENTAGE = re.compile(r"0(?:\.(0+))?%")

_Cells = dict[int, dict[int, Any]]  # openpyxl's, by row from 1 and then by column from 0


def workbook_table(name: str, limit: int, sheet: Sheet) -> Table:
    """The sheet that was chosen, or else the first that is filled. Hidden sheets do not count."""
    content = io.BytesIO(read_bytes(name, limit))
    with _as_a_workbook(name):
        if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > limit:
            raise ValueError(f"unpacked, it is over the limit of {limit // 10**6:,} MB")
        book = _Workbook(content, data_only=True)
        titles = book.titles()
        filled = [each for each in titles if any(x.value is not None for x in book.cells(each))]
        usual = (filled or titles)[0]
    title = usual if sheet is None else _chosen(name, titles, sheet)
    with _as_a_workbook(name):
        cells, empty = _values(book, title)
        _share_merged_cells(cells, book.merged_ranges(title))
        unworked = _formulas_among(empty, content, title)
    comments: list[str] = []
    others = [each for each in filled if each != title]
    table = Table(name, _rows(cells, comments), sheet=title, other_sheets=others, comments=comments)
    if unworked:
        table.warnings.append(
            f"{name} has no value stored for the formula in {some_of(unworked)}, which was read as "
            "empty. Open it in a spreadsheet program, and save it again"
        )
    return table


def as_shown(row: Row, column: int) -> str | None:
    """A cell as its spreadsheet shows it, or None for a number in a format that we cannot copy."""
    if column not in row.formats:
        return row.cell(column)
    if percentage := _PERCENTAGE.fullmatch(row.formats[column]):
        return f"{float(row.cell(column)):.{len(percentage[1] or '')}%}"
    return None


@contextmanager
def _as_a_workbook(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that openpyxl does not know
            yield
    except Exception as fault:  # a damaged workbook may fail in any way
        raise ValueError(
            f"{name} cannot be read as a workbook ({fault}). If it has a password or is in "
            "Strict Open XML, save it as an ordinary Excel Workbook, or as CSV"
        ) from None


class _Workbook:
    """A workbook in openpyxl's read-only mode, which makes no cells for the gaps in a sheet."""

    def __init__(self, content: io.BytesIO, *, data_only: bool) -> None:
        from openpyxl.reader.excel import ExcelReader  # slow to import

        self._reader: Any = ExcelReader(content, read_only=True, data_only=data_only)
        self._reader.read()

    def titles(self) -> list[str]:
        return [each.title for each in self._reader.wb.worksheets if each.sheet_state == "visible"]

    def cells(self, title: str) -> Iterator[Any]:
        from openpyxl.cell.read_only import EMPTY_CELL

        sheet = self._reader.wb[title]
        sheet.reset_dimensions()  # some programs write the wrong ones
        return (cell for row in sheet.rows for cell in row if cell is not EMPTY_CELL)

    def merged_ranges(self, title: str) -> Iterator[Any]:
        """A read-only sheet does not list them, and any other makes a cell for each place."""
        from openpyxl.worksheet.merge import MergeCell
        from openpyxl.xml.functions import iterparse, localname

        parts = {each.name: part.target for each, part in self._reader.parser.find_sheets()}
        for _, element in iterparse(self._reader.archive.open(parts[title])):
            if localname(element) == MergeCell.tagname:
                yield MergeCell.from_tree(element)
            element.clear()


def _chosen(name: str, titles: list[str], sheet: str | int) -> str:
    if isinstance(sheet, bool) or not isinstance(sheet, str | int):
        raise TypeError(f"sheet must be a name, or a number from 0, not {sheet!r}")
    if not isinstance(sheet, str) and 0 <= sheet < len(titles):
        return titles[sheet]
    for title in titles:
        if str(sheet).strip().casefold() == title.strip().casefold():
            return title
    raise ValueError(f"{name} has no sheet {sheet!r}. It has {', '.join(map(repr, titles))}")


def _values(book: _Workbook, title: str) -> tuple[_Cells, set[str]]:
    """The cells with a value, and the names of those that are in the file with none."""
    cells: _Cells = defaultdict(dict)
    empty = set()
    for cell in book.cells(title):
        if cell.value is not None:
            cells[cell.row][cell.column - 1] = cell
        elif cell.data_type != "str":  # that is a formula whose value is the empty text
            empty.add(cell.coordinate)
    return cells, empty


def _formulas_among(names: set[str], content: io.BytesIO, title: str) -> list[str]:
    cells = _Workbook(content, data_only=False).cells(title) if names else ()
    return [x.coordinate for x in cells if x.data_type == "f" and x.coordinate in names]


def _share_merged_cells(cells: _Cells, ranges: Iterator[Any]) -> None:
    """A cell that is merged down beside several rows belongs to each of them."""
    numbers = list(cells)
    for merged in ranges:
        column = merged.min_col - 1
        if shared := cells.get(merged.min_row, {}).get(column):
            first, last = (bisect(numbers, end) for end in (merged.min_row, merged.max_row))
            for number in numbers[first:last]:
                cells[number][column] = shared


def _rows(cells: _Cells, comments: list[str]) -> Iterator[Row]:
    from openpyxl.utils.escape import unescape

    for number, filled in cells.items():
        texts, formats = [""] * (max(filled) + 1), {}
        for column, cell in filled.items():
            texts[column] = unescape(str(cell.value)).strip()
            if cell.is_date:
                texts[column] = texts[column].removesuffix(" 00:00:00")
            if cell.data_type in "nd" and cell.number_format not in ("General", "@"):
                formats[column] = cell.number_format
        row = Row(f"row {number}", texts, formats=formats)
        if is_a_comment("\t".join(row.filled) + "\t"):
            comments.append(row.text)
        else:
            yield row
