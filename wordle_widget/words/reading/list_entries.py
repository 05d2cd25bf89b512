"""A table's cells as the entries of a word list."""

import re
from collections.abc import Iterator

from wordle_widget.words.reading import doubts
from wordle_widget.words.reading import known_headings as known
from wordle_widget.words.reading.account import Account
from wordle_widget.words.reading.columns import word_column
from wordle_widget.words.reading.data_shape import DataShape, kind_of
from wordle_widget.words.reading.labels import data_rows, is_a_label
from wordle_widget.words.reading.layout import Layout, lay_out
from wordle_widget.words.reading.tables import NO_ROW, Column, Entry, Row, Table
from wordle_widget.words.reading.trimming import first_word, trimmed
from wordle_widget.words.reading.weight_cells import weight_cell


def list_entries(
    table: Table,
    length: int | None,
    told: Account,
    *,
    column: Column = None,
    weights: Column = None,
    header: bool | None = None,
) -> Iterator[Entry]:
    layout = lay_out(table, length, [column, weights], header, told, is_list=True)
    data, (word_at, weight_at) = layout.data, layout.chosen
    if weights is not None and header is None:
        _refuse_a_slip_in_the_first_weight(layout)
    if word_at is None:
        word_at = word_column(layout.header, layout.rows, data, has_weights=weights is not None)
    if word_at is None:
        rows = [row for row in layout.rows if not is_a_label(row, None, data)]
        if noted := doubts.row_with_a_note(rows, data, header=header):
            told.doubt(table, noted, doubts.SEVERAL_WORDS)

    last = NO_ROW
    for row in data_rows(layout, word_at, told):
        if last is not NO_ROW and doubts.could_be_a_label(row, word_at, data):
            told.doubt(table, row, "is unlike the other rows. If it is a label, start it with #")
        weight = "" if weight_at is None else weight_cell(layout, row, weight_at)
        for word in _words_of(row, word_at, layout):
            yield Entry(row.place, word, weight)
        last = row
    if word_at is not None:
        _question_the_last_row(last, word_at, layout, told)


def _words_of(row: Row, word_at: int | None, layout: Layout) -> list[str]:
    if word_at is None:
        return row.cells if row.typed.isalpha() and not row.cells[1:] else _split(row, layout.data)
    cell = trimmed(row.cell(word_at))
    if cell.isalpha():
        return [cell]
    if layout.chosen[0] == 0 and _has_more_than_its_word(row, cell, layout):
        return [first_word(cell)]
    return _split(Row(row.place, [cell]), layout.data) if layout.table.has_notes else [cell]


def _has_more_than_its_word(row: Row, cell: str, layout: Layout) -> bool:
    """For column=0. A table's cell stays whole, and so does "ice cream" among single words."""
    table, is_among_words = layout.table, 0 in layout.data.word_columns
    is_a_cell = table.is_wide(layout.header) or (table.is_wide(row) and is_among_words)
    is_a_phrase = (
        is_among_words and len(cell.split()) == 2 and kind_of(cell.replace(" ", "")) == "word"
    )
    return bool(row.typed) and not is_a_cell and not is_a_phrase


def _split(row: Row, data: DataShape) -> list[str]:
    """Spaces separate only words that all fit, so "ice cream" stays whole."""
    words = []
    for part in map(str.split, re.split(r"[,;\t|]", ",".join(row.filled))):
        is_words = not part[1:] or (not data.takes_any and all(map(data.fits, part)))
        words += part if is_words else [" ".join(part)]
    return words


def _refuse_a_slip_in_the_first_weight(layout: Layout) -> None:
    """Text above the weights makes a header, unless it is a mistyped weight beside a word."""
    row = layout.header
    is_known = known.has_a_heading(row.cells, known.WORD) or layout.table.has_header
    is_chosen = layout.data.starts_at is not None
    if row.filled[1:] and not (is_known or is_chosen) and layout.data.could_be_played(row):
        raise ValueError(layout.table.about(row, doubts.toss_up(row, "heading", layout.data)))


def _question_the_last_row(row: Row, word_at: int, layout: Layout, told: Account) -> None:
    table = layout.table
    if row.cell(word_at).lower() == "total" and re.search(r"\d", row.text):
        if table.separator or table.is_a_sheet:
            advice = "Start it with # if it is a total, or else put another word last"
            raise ValueError(f"{table.name}, {row.place} could be a total or a word. {advice}")
        told.doubt(table, row, "was kept, but could be a total. If it is one, delete it")
    elif doubts.could_be_a_remark(row, word_at):
        told.doubt(table, row, doubts.REMARK)
