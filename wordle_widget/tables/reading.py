"""Any source as a table: pandas, a workbook, JSON or a program's array, Anki's export, or text."""

import os
from collections.abc import Callable

from wordle_widget.tables.anki import anki_table, is_from_anki
from wordle_widget.tables.arrays import array_table, find_array, json_table
from wordle_widget.tables.files import Source, is_pandas, read_text
from wordle_widget.tables.table import Sheet, Table, headed_table
from wordle_widget.tables.text import table_of_lines, text_table
from wordle_widget.tables.workbooks import workbook_table


def read_table(
    source: Source,
    limit: int,
    *,
    encoding: str | None = None,
    sheet: Sheet = None,
    keep_phrases: bool = False,
    keep_lines: Callable[[str], bool] = lambda _text: False,
) -> Table:
    """Read a file of at most `limit` bytes, or a pandas table, with the reader that suits it.

    Raises ValueError if it cannot be read, or if `sheet` is given for anything but a workbook. The
    other options are for text files, and are otherwise ignored.

    With `keep_phrases`, plain text is split only at one of CSV's delimiters, so a name stays whole.
    `keep_lines` is called with the file's text. If it returns True, each line is one cell, with no
    list number or other mark taken off, though a .json file is still read as JSON.
    """
    is_a_workbook = not is_pandas(source) and os.fspath(source).lower().endswith((".xlsx", ".xlsm"))
    if is_a_workbook:
        return workbook_table(os.fspath(source), limit, sheet)
    if sheet is not None:
        raise ValueError("sheet= needs an .xlsx workbook")
    if is_pandas(source):
        return _pandas_table(source)
    name = os.fspath(source)
    text = read_text(source, encoding, limit)
    if text.startswith("{\\rtf"):
        raise ValueError(f"{name} is rich text. Save it as plain text")
    if keep_lines(text):
        is_json = name.lower().endswith(".json") and text.lstrip().startswith(("[", "{"))
        return json_table(name, text) if is_json else table_of_lines(name, text)
    if is_from_anki(text):
        return anki_table(name, text)
    if array := find_array(text):
        return array_table(name, array)
    return text_table(name, text, keep_phrases=keep_phrases)


def _pandas_table(source: Source) -> Table:
    """A Series or DataFrame as a table. Its index is the first column, unless it is of integers."""
    frame = source.to_frame() if source.ndim == 1 else source
    has_integer_index = frame.index.dtype.kind in "iu"  # NumPy's codes for signed and unsigned
    if not has_integer_index:
        frame = frame.reset_index()
    # Each missing value, such as NaN, becomes None, and so an empty cell.
    records = frame.astype(object).where(frame.notna(), None).itertuples(index=False)
    return headed_table(f"The {type(source).__name__}", "row", frame.columns, records)
