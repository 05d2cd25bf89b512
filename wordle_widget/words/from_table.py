"""A table's cells as the entries of a list or of puzzles, with an account of all the others."""

from collections.abc import Iterator
from numbers import Integral
from typing import NamedTuple

from wordle_widget.display.text import ordinal
from wordle_widget.locales.phrases import joined, phrase
from wordle_widget.tables.list_marks import bare
from wordle_widget.tables.table import NO_ROW, Row, Table
from wordle_widget.tables.text import SPACES
from wordle_widget.tables.workbooks import as_shown
from wordle_widget.words.account import COMMENT, NO_WORD, TITLE, Account
from wordle_widget.words.cell_kinds import Kind, has_a_capital_that_others_lack, is_a_word, kind_of
from wordle_widget.words.headings import headings_in, is_a_label
from wordle_widget.words.layout import Layout, Wanted, lay_out, with_bare_cells

_GAPS_IN_PROSE = {",": ", ", ";": "; ", SPACES: " "}
_TOTALS = ("total", "sum", "average", "score", "note")


class Entry(NamedTuple):
    place: str  # for messages
    text: str
    beside: str = ""  # its clue, or its weight


def require_header_argument(header: object) -> None:
    if not isinstance(header, bool | None):
        raise TypeError(f"header must be True, False or None, not {header!r}")


def require_column_argument(name: str, column: object) -> None:
    if isinstance(column, bool) or not isinstance(column, str | Integral | None):
        raise TypeError(f"{name} must be a column's heading, or its number from 0")


def entries_of(table: Table, wanted: Wanted, account: Account) -> Iterator[Entry]:
    """Each filled cell of the words' column. Whatever else the rules leave out is in `account`."""
    layout = lay_out(table, wanted)
    account.reading = _what_was_read(layout)
    account.doubts += [*table.warnings, *_doubts_about_the_top(layout)]

    row = NO_ROW
    for row in rows_below(layout.start, table, account):
        if _is_a_heading(row, layout):
            account.leave_out(TITLE, row.text)
        elif words := layout.words_in(row):
            beside = _beside(row, layout, account)
            for word in words:
                yield Entry(row.place, word, beside)
        elif wanted.is_puzzles and (clue := _beside(row, layout, account)):
            yield Entry(row.place, "", clue)
        else:
            account.leave_out(NO_WORD, row.text)

    if _could_be_a_total(with_bare_cells(row), layout):
        doubt = "was kept, but could be a total or a note. If it is one, start it with #"
        account.doubts.append(_about(table, row, doubt))


def rows_below(titles: int, table: Table, account: Account) -> Iterator[Row]:
    """The rows under so many titles. Those, and the table's comments, go into `account`."""
    if not table.has_header:  # the names of JSON's and pandas' columns are no rows
        for row in table.sample[:titles]:
            account.leave_out(TITLE, row.text)
    yield from table.rows(titles)
    for comment in table.comments:
        account.leave_out(COMMENT, comment)


def _is_a_heading(row: Row, layout: Layout) -> bool:
    """Whether a row among the words is the header again, or a label such as "Bonus words"."""
    if len(filled := row.filled) == 1:
        return " " in filled[0] and is_a_label(bare(filled[0]))
    return layout.header is not NO_ROW and filled == layout.table.sample[layout.start - 1].filled


def _beside(row: Row, layout: Layout, account: Account) -> str:
    if layout.beside is None:
        return ""
    if layout.wanted.has_one_length:
        return _weight(row, layout.beside, layout)
    clue = as_shown(row, layout.beside)
    if clue is None:
        shown_as = row.formats[layout.beside]
        doubt = (
            f"has a clue in the format {shown_as!r}, which may look different here. Make it text"
        )
        account.doubts.append(_about(layout.table, row, doubt))
        return row.cell(layout.beside)
    return _to_the_end_of_the_line(row, layout.beside, layout) or clue


def _weight(row: Row, column: int, layout: Layout) -> str:
    width = len(layout.header.cells or layout.table.sample[layout.start].cells)
    if len(row.filled) > width > column and row.cell(column + 1).isdigit():
        advice = "If a comma splits its weight, put the number in quotation marks"
        raise ValueError(_about(layout.table, row, f"has more cells than the first row. {advice}"))
    return row.cell(column)


def _to_the_end_of_the_line(row: Row, column: int, layout: Layout) -> str:
    """A last clue such as "Small, furry", which the separator has split, put together again."""
    is_last = column > (layout.column or 0) and not any(layout.header.cells[column + 1 :])
    gap = _GAPS_IN_PROSE.get(layout.table.separator)
    if gap is None or not is_last:
        return ""
    prose = gap.join(filter(None, row.cells[column:]))
    return prose if row.cell(column) and prose in " ".join(row.line.split()) else ""


def _what_was_read(layout: Layout) -> str:
    """Sentences that name the sheet and the columns. A list in one column of text needs none."""
    table = layout.table
    parts = [phrase("the sheet {name}", name=repr(table.sheet))] if table.sheet else []
    is_one_column = layout.beside is None and not any(row.filled[1:] for row in table.sample)
    if layout.column is not None and (table.has_header or table.sheet or not is_one_column):
        parts.append(_column_name(layout.column, layout.header))
    if layout.beside is not None:
        beside = _column_name(layout.beside, layout.header)
        if layout.wanted.has_one_length:
            parts.append(f"with weights from {beside}")  # no board shows this
        else:
            parts.append(phrase("with clues from {column}", column=beside))
    # Translators: the parts are a list of a sheet, a column, and the clues' column.
    read = phrase("Read {parts}.", parts=joined(parts, ", ")) if parts else ""
    return joined([read, table.about_other_sheets()])


def _column_name(column: int, header: Row) -> str:
    if heading := header.cell(column):
        return phrase("the column {name}", name=repr(heading[:40]))
    # Translators: {place} is "2nd" in English, and a bare 2 in a translation.
    return phrase("the {place} column", place=ordinal(column + 1))


def _doubts_about_the_top(layout: Layout) -> Iterator[str]:
    table, wanted, rows = layout.table, layout.wanted, layout.rows
    if not layout.is_header_stated:
        if in_doubt := [table.sample[at] for at in range(layout.start) if layout.could_be_data(at)]:
            doubt = "was left out as a title or header, but looks like the rest"
            advice = "Pass header=False to keep it, or header=True if that is right"
            yield _about(table, in_doubt[0], f"{doubt}. {advice}")
        if _could_start_with_a_header(layout):
            advice = "Pass header=True if it is one, or header=False if not"
            yield _about(table, rows[0], f"was kept, but could be a header. {advice}")
    if wanted.is_puzzles and wanted.column is None and _could_start_with_its_clues(layout):
        advice = "Pass columns=(word, clue), with their numbers from 0"
        yield _about(table, rows[0], f"could be a clue and then its word. {advice}")
    if table.separator == SPACES and rows[1:] and wanted.column is None and wanted.beside is None:
        yield _about(table, rows[0], f"was split at its spaces, and {_advice_on_spaces(layout)}")


def _advice_on_spaces(layout: Layout) -> str:
    """What was read of lines that were split at spaces, and how to confirm or change that."""
    column = layout.column
    if column is None:
        return "every word was read. If only each line's first word counts, pass column=0"
    is_puzzles = layout.wanted.is_puzzles
    argument = f"columns=({column}, {layout.beside})" if is_puzzles else f"column={column}"
    return (
        f"only {_column_name(column, layout.header)} was read for words. "
        f"If that is right, pass {argument}. If not, put commas between the entries"
    )


def _could_start_with_a_header(layout: Layout) -> bool:
    if layout.header is not NO_ROW or len(layout.rows) < 2:
        return False
    first, *rest = layout.rows
    cells = first.filled
    if len(cells) == 1 and layout.start and headings_in(layout.sample[layout.start - 1].filled):
        return False  # a single column has its heading already
    is_above_numbers = any(
        is_a_word(cell) and all(kind_of(row.cell(at)) is Kind.NUMBER for row in rest)
        for at, cell in enumerate(first.cells)
    )
    is_capitalised = len(cells) > 1 and all(is_a_word(x) and x[0].isupper() for x in cells)
    is_known = layout.start == 0 and len(headings_in(cells)) == len(cells)
    return is_capitalised or is_known or is_above_numbers or layout.first_word_stands_out()


def _could_start_with_its_clues(layout: Layout) -> bool:
    """Whether, with no header, most puzzles are a phrase with one word for its clue."""
    word_at, clue_at = layout.column or 0, layout.beside or 0
    odd = [row for row in layout.rows if " " in row.cell(word_at) and is_a_word(row.cell(clue_at))]
    return layout.header is NO_ROW and len(odd) > len(layout.rows) / 2


def _could_be_a_total(last: Row, layout: Layout) -> bool:
    word, *_ = layout.words_in(last) or [""]
    if word.lower() not in _TOTALS or word.islower() or not layout.can_be_played(last):
        return False
    others = [x for row in layout.rows if row.place != last.place for x in layout.words_in(row)]
    after = last.cells[(layout.column or 0) + 1 :]
    return has_a_capital_that_others_lack(word, others) or Kind.NUMBER in map(kind_of, after)


def _about(table: Table, row: Row, sentence: str) -> str:
    return table.about(row, f"{row.text[:60]!r} {sentence}")
