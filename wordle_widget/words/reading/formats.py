"""Rule 1, the format: a pandas table, a workbook, JSON or a program's array, or else text."""

import os

from wordle_widget.words.reading.anki import anki_table, is_from_anki
from wordle_widget.words.reading.arrays import array_in, array_table
from wordle_widget.words.reading.files import Source, is_pandas, read_text
from wordle_widget.words.reading.separators import typed_table
from wordle_widget.words.reading.tables import Table, headed_table
from wordle_widget.words.reading.workbooks import workbook_table


def text_of(source: Source, encoding: str | None, limit: int) -> str | None:
    """A text file's text, or None for any other source."""
    is_text = not is_pandas(source) and not os.fspath(source).lower().endswith((".xlsx", ".xlsm"))
    return read_text(source, encoding, limit) if is_text else None


def table_of(source: Source, text: str | None, limit: int, *, is_list: bool) -> Table:
    """The rows and cells of a source, whose text has been read if it has any.

    >>> table = table_of("pets.js", "const pets = ['otter', 'heron'];", 100, is_list=True)
    >>> [row.cells for row in table.sample]
    [['otter'], ['heron']]
    """
    if is_pandas(source):
        return _pandas_table(source)
    name = os.fspath(source)
    if text is None:
        return workbook_table(name, limit, is_list=is_list)
    if text.startswith("{\\rtf"):
        raise ValueError(f"{name} is rich text. Save it as plain text")
    if array := array_in(text):
        return array_table(name, array)
    if is_from_anki(text):
        return anki_table(name, text)
    return typed_table(name, text, is_list=is_list)


def _pandas_table(source: Source) -> Table:
    frame = source.to_frame() if source.ndim == 1 else source
    frame = frame if frame.index.dtype.kind in "iu" else frame.reset_index()
    records = frame.astype(object).where(frame.notna(), None).itertuples(index=False)
    return headed_table(f"The {type(source).__name__}", "row", frame.columns, records)
