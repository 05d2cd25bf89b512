"""The rows of data, without the comments, labels and repeated headers that stand among them."""

import re
from collections.abc import Iterator

from wordle_widget.words.reading import known_headings as known
from wordle_widget.words.reading.account import Account
from wordle_widget.words.reading.data_shape import DataShape
from wordle_widget.words.reading.layout import Layout
from wordle_widget.words.reading.tables import Row, Table
from wordle_widget.words.reading.titles import is_a_section
from wordle_widget.words.reading.trimming import trimmed


def data_rows(layout: Layout, word_at: int | None, told: Account) -> Iterator[Row]:
    """`word_at` is None where every cell is a word."""
    table, header = layout.table, layout.header
    repeat = header.filled if table.is_wide(header) else None  # as on a second page
    for row in table.rows_from(layout.start):
        if row.is_comment and not _only_looks_like_a_comment(row, word_at, table, told):
            continue
        if repeat and row.filled == repeat:
            told.skipped.add("title or header", row.text)
        elif is_a_label(row, word_at, layout.data):
            told.skipped.add("row with no word", f"{row.place}: {row.text}")
        else:
            yield row


def _only_looks_like_a_comment(row: Row, word_at: int | None, table: Table, told: Account) -> bool:
    """It has a word in a later column, as "#1 swimmer,otter" does."""
    has_a_word = bool(word_at) and row.cell(word_at or 0)[:1].isalpha()
    if has_a_word and row.cells[0].startswith(("# ", "//")):
        told.doubt(table, row, "was left out as a comment. If it is none, quote its first cell")
        return False
    return has_a_word


def is_a_label(row: Row, word_at: int | None, data: DataShape) -> bool:
    """Such as "Bonus words", "Week 2" or ",Score,/20", or a spare row that has only its number."""
    cell = row.filled[0] if word_at is None else row.cell(word_at)
    if row.typed.isalpha() and cell:
        return False  # the quick, common case
    if is_a_section(row, data) or _is_a_footer(row, data):
        return True
    if cell.isalpha() and not (row.cells[1:] and known.is_named(cell, known.FIELD)):
        return False
    if known.is_spare(row.text):
        return True
    if not data.is_list and len(row.filled) > 1:
        return _is_to_fill_in(row, trimmed(cell), data)
    return (
        not trimmed(cell)
        or known.is_loosely_named(trimmed(cell), known.WORD)
        or _is_to_fill_in(row, trimmed(cell), data)
    )


def _is_a_footer(row: Row, data: DataShape) -> bool:
    """Unless the other rows are like it: words with their counts, or words between spaces."""
    if not known.is_a_footer(row.line):
        return False
    has_its_own_case = any(data.is_in_another_case([word]) for word in row.filled)
    return not row.filled[1:] or (has_its_own_case and not data.over_the_numbers(row))


def _is_to_fill_in(row: Row, cell: str, data: DataShape) -> bool:
    """A worksheet's field: it has no number in a numbered table, or has a blank for a mark."""
    numbering = [at for at in data.kinds if at < min(data.text_columns, default=0)]
    is_unnumbered = not all(map(row.cell, numbering))
    has_a_blank = re.search(r"(^| |\d)/ ?\d*$|\d/|:$|__", row.text) is not None
    is_a_field = known.has_a_heading([cell.split(" /")[0]], known.FIELD)
    return is_a_field and (is_unnumbered or has_a_blank)
