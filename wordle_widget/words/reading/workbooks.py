"""A workbook's first sheet as a table. Only cells that hold something are kept in memory."""

import io
import re
import warnings
import zipfile
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from wordle_widget.display.text import some_of
from wordle_widget.words.reading.files import read_bytes
from wordle_widget.words.reading.tables import Row, Table, is_a_comment
from wordle_widget.words.reading.trimming import trimmed

_STRICT_XML = b"http://purl.oclc.org/ooxml/spreadsheetml"
_MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=\"([A-Z]+\d+:[A-Z]+\d+)\"")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_PERCENTAGE = re.compile(r"0(?:\.(0+))?%")


class _Cell(NamedTuple):
    text: str
    format: str = ""  # if the spreadsheet would show it otherwise


_Cells = dict[int, dict[int, _Cell]]  # by row from 1, and then by column from 0


def workbook_table(name: str, limit: int, *, is_list: bool) -> Table:
    """Clues are read as the spreadsheet shows them. A list's weights keep all their digits."""
    content = io.BytesIO(read_bytes(name, limit))
    try:
        _check_archive(zipfile.ZipFile(content), limit)
        with warnings.catch_warnings(action="ignore"):  # about styles that it does not know
            sheet, xml = _first_sheet(content, data_only=True)
            cells, empty = _values(sheet, is_list=is_list)
            unworked = _formulas_among(empty, content) if _FORMULA.search(xml) else []
        if not is_list:
            _share_merged_cells(cells, xml)
    except Exception as fault:  # a damaged workbook may fail in any way
        raise ValueError(f"{name} cannot be read as a workbook: {fault}") from None
    gap = (
        f"{name} has no value stored for the formula in {some_of(unworked)}, which was read as "
        "empty. Open it in a spreadsheet program, and save it again"
    )
    return Table(name, _rows(cells), gaps=[gap] if unworked else [])


def _check_archive(archive: zipfile.ZipFile, limit: int) -> None:
    if sum(part.file_size for part in archive.infolist()) > limit:
        raise ValueError(f"unpacked, it is over the limit of {limit // 10**6:,} MB")
    if "xl/workbook.xml" in archive.namelist() and _STRICT_XML in archive.read("xl/workbook.xml"):
        raise ValueError("it is in Strict Open XML. Save it as an ordinary Excel Workbook, or CSV")


def _first_sheet(content: io.BytesIO, *, data_only: bool) -> tuple[Any, bytes]:
    """With its XML, since a read-only sheet does not tell which cells are merged."""
    from openpyxl.reader.excel import ExcelReader  # slow to import

    reader: Any = ExcelReader(content, read_only=True, data_only=data_only)
    reader.read()
    sheet = next(each for each in reader.wb.worksheets if each.sheet_state == "visible")
    sheet.reset_dimensions()  # some programs write the wrong ones
    part = next(part for each, part in reader.parser.find_sheets() if each.name == sheet.title)
    return sheet, reader.archive.read(part.target)


def _values(sheet: Any, *, is_list: bool) -> tuple[_Cells, set[str]]:  # noqa: ANN401
    """The cells with a value, and the names of those that are in the file with none."""
    from openpyxl.cell.read_only import EMPTY_CELL
    from openpyxl.utils.escape import unescape

    cells: _Cells = defaultdict(dict)
    unworked = set()
    for cell in (cell for row in sheet.rows for cell in row if cell is not EMPTY_CELL):
        if isinstance(cell.value, str):
            text = unescape(cell.value).strip()
            cells[cell.row][cell.column - 1] = _Cell(trimmed(text) if is_list else text)
        elif cell.value is not None:
            shown = _shown(cell.value, "General" if is_list else cell.number_format)
            cells[cell.row][cell.column - 1] = shown
        elif cell.data_type != "str":  # that is a formula whose value is the empty text
            unworked.add(cell.coordinate)
    return cells, unworked


def _shown(value: Any, number_format: str) -> _Cell:  # noqa: ANN401
    if isinstance(value, bool) or number_format in ("General", "@"):
        return _Cell(str(value))
    if percentage := _PERCENTAGE.fullmatch(number_format):
        return _Cell(f"{value:.{len(percentage[1] or '')}%}")
    return _Cell(str(value).removesuffix(" 00:00:00"), number_format)


def _formulas_among(names: set[str], content: io.BytesIO) -> list[str]:
    sheet, _ = _first_sheet(content, data_only=False)
    formulas = (cell.coordinate for row in sheet.rows for cell in row if cell.data_type == "f")
    return [name for name in formulas if name in names]


def _share_merged_cells(cells: _Cells, xml: bytes) -> None:
    """A cell that is merged down beside several rows belongs to each of them."""
    from openpyxl.worksheet.cell_range import CellRange

    numbers = list(cells)
    for merged in (CellRange(name.decode()) for name in _MERGED.findall(xml)):
        column = merged.min_col - 1
        if shared := cells.get(merged.min_row, {}).get(column):
            first, last = (bisect(numbers, end) for end in (merged.min_row, merged.max_row))
            for number in numbers[first:last]:
                cells[number][column] = shared


def _rows(cells: _Cells) -> Iterator[Row]:
    above = 0
    for number, row in cells.items():
        texts = [""] * (max(row) + 1)
        for column, cell in row.items():
            texts[column] = cell.text
        if any(texts):
            formats = {column: cell.format for column, cell in row.items() if cell.format}
            yield Row(f"row {number}", texts, "", number > above + 1, is_a_comment(texts), formats)
            above = number
