"""A table's cells as the words and the clues of puzzles."""

import re
from collections.abc import Iterator, Sequence

from wordle_widget.words.limits import ANY_LENGTH
from wordle_widget.words.reading import doubts
from wordle_widget.words.reading.account import Account
from wordle_widget.words.reading.columns import CHOOSE_COLUMNS, puzzle_columns
from wordle_widget.words.reading.known_headings import names_word_and_clue
from wordle_widget.words.reading.labels import data_rows, is_a_label
from wordle_widget.words.reading.layout import Layout, lay_out
from wordle_widget.words.reading.tables import NO_ROW, Entry, Row, Table
from wordle_widget.words.reading.trimming import trimmed

Columns = Sequence[str | int] | None


def puzzle_entries(
    table: Table, columns: Columns, header: bool | None, told: Account
) -> Iterator[Entry]:
    layout = lay_out(table, ANY_LENGTH, columns or [None, None], header, told, is_list=False)
    _refuse_a_file_with_no_clues(layout)
    if header is None and layout.header is NO_ROW:
        _refuse_a_header_below_puzzles(layout)
    word_at, clue_at = _columns(layout, told)
    clues, last = _Clues(layout, word_at, clue_at), NO_ROW
    for row in data_rows(layout, word_at, told):
        word, last = trimmed(row.cell(word_at)), row
        if row.typed and not any(row.cells[1:]):
            text = row.text[:40]
            told.unplayable(row.text, "no clue", f"{row.place} {_no_clue(table)}, not {text!r}")
            continue
        if shown_as := row.formats.get(clue_at):
            told.doubt(table, row, doubts.about_a_format(shown_as))
        yield Entry(row.place, word, clues.of(row))
    if doubts.could_be_a_remark(last, word_at):
        told.doubt(table, last, doubts.REMARK)


def _columns(layout: Layout, told: Account) -> tuple[int, int]:
    word_at, clue_at = layout.chosen
    if word_at is None or clue_at is None:
        header, data = layout.header, layout.data
        word_at, clue_at = puzzle_columns(header, data)
        if doubt := doubts.about_puzzle_columns(header, layout.rows, data, word_at, clue_at):
            told.doubt(layout.table, *doubt)
    return word_at, clue_at


def _no_clue(table: Table) -> str:
    expected = f"a word, {table.separator!r} and its clue" if table.separator else "two columns"
    return f"has no clue: expected {expected}"


def _refuse_a_file_with_no_clues(layout: Layout) -> None:
    """It is a word list, and to name each of its lines would say no more."""
    if layout.rows and not any(row.cells[1:] for row in layout.table.sample):
        raise ValueError(f"{layout.table.name}, {layout.rows[0].place} {_no_clue(layout.table)}")


def _refuse_a_header_below_puzzles(layout: Layout) -> None:
    for row in layout.table.top[layout.start + 1 :]:
        if names_word_and_clue(row.cells):
            raise ValueError(
                f"{layout.table.name}, {row.place} looks like a header, below puzzles. "
                "Start any title with #, or pass header=False if this line is a puzzle"
            )


class _Clues:
    """What lies past the clue is another column, or else the rest of a clue with no quotes."""

    def __init__(self, layout: Layout, word_at: int, clue_at: int) -> None:
        self._table, self._clue_at = layout.table, clue_at
        self._width = 1 + max(word_at, clue_at, *layout.header.columns)
        rows = [row for row in layout.rows if not is_a_label(row, word_at, layout.data)]
        # A spreadsheet pads its rows, so what lies past the clue there is a column of its own.
        is_padded = len({len(row.cells) for row in [layout.header, *rows] if row.typed}) < 2
        is_always_filled = all(any(row.cells[self._width :]) for row in rows)
        self._has_more_columns = len(rows) > 1 and (is_padded or is_always_filled)
        is_known = layout.chosen[0] is not None or (is_padded and layout.start > 0)
        self._ignores_them = self._has_more_columns and is_known

    def of(self, row: Row) -> str:
        if self._ignores_them or not any(row.cells[self._width :]):
            return row.cell(self._clue_at)
        mark = self._table.separator or ","
        clue = row.typed.rstrip(f"{mark} ").split(mark, self._clue_at)[-1]
        is_prose = clue and not re.search(rf"[{re.escape(mark)}\t](?!(?<=\d.)\d)(?! )", clue)
        is_last = self._clue_at == self._width - 1
        if self._has_more_columns or mark == "|" or not (is_prose and is_last):
            advice = (
                f"Put quotes around a clue that has the separator in it, or pass {CHOOSE_COLUMNS}"
            )
            raise ValueError(
                self._table.about(row, f"there are {len(row.filled)} columns. {advice}")
            )
        return clue
