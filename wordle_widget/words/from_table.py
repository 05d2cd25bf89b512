"""A table's cells as the entries of a list or of puzzles, with an account of all the others.

layout.py decides where the words are. `entries_of` then reads the rows, and tells an `Account`
which column it read, which rows it left out, and where the layout could be wrong. Such a *doubt*
becomes a warning, and changes nothing. docs/files.md has the rules.
"""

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

# How each separator is written within a sentence.
_GAPS_IN_PROSE = {",": ", ", ";": "; ", SPACES: " "}
_LABELS_OF_TOTALS = ("total", "sum", "average", "score", "note")

# How many characters a message quotes.
_LONGEST_HEADING = 40
_LONGEST_ROW = 60


class Entry(NamedTuple):
    """One word as it was found, before any check that it can be played."""

    place: str  # for messages, such as "line 3"
    text: str
    beside: str = ""  # its clue, or its weight


def require_header_argument(header: object) -> None:
    """Raise a TypeError unless `header=` is True, False or None."""
    if not isinstance(header, bool | None):
        raise TypeError(f"header must be True, False or None, not {header!r}")


def require_column_argument(name: str, column: object) -> None:
    """Raise a TypeError unless the argument called `name` is a heading, a number or None."""
    if isinstance(column, bool) or not isinstance(column, str | Integral | None):
        raise TypeError(f"{name} must be a column's heading, or its number from 0")


def entries_of(table: Table, wanted: Wanted, account: Account) -> Iterator[Entry]:
    """Yield an entry for each filled cell of the words' column. Other rows go into `account`.

    With no one column of words, every cell is read. For puzzles, a clue with no word gives an entry
    with empty text. `account` is complete only once the last entry has been taken.
    """
    layout = lay_out(table, wanted)
    account.reading = _what_was_read(layout)
    account.doubts += [*table.warnings, *_doubts_about_the_layout(layout)]

    row = NO_ROW  # after the loop, this is the last row
    for row in rows_below(layout.start, table, account):
        if _is_a_heading(row, layout):
            account.leave_out(TITLE, row.text)
        elif words := layout.words_in(row):
            beside = _clue_or_weight(row, layout, account)
            for word in words:
                yield Entry(row.place, word, beside)
        elif wanted.is_puzzles and (clue := _clue_or_weight(row, layout, account)):
            yield Entry(row.place, "", clue)  # for the caller to report as a puzzle with no word
        else:
            account.leave_out(NO_WORD, row.text)

    if _could_be_a_total(with_bare_cells(row), layout):
        doubt = "was kept, but could be a total or a note. If it is one, start it with #"
        account.doubts.append(_about_row(table, row, doubt))


def rows_below(titles: int, table: Table, account: Account) -> Iterator[Row]:
    """Yield the rows after the first `titles`. Those, and any comments, go into `account`."""
    if not table.has_header:  # in JSON and pandas the header is not a row to report
        for row in table.sample[:titles]:
            account.leave_out(TITLE, row.text)
    yield from table.rows(titles)
    for comment in table.comments:
        account.leave_out(COMMENT, comment)


def _is_a_heading(row: Row, layout: Layout) -> bool:
    """Whether a row among the words is the header again, or a label such as "Bonus words"."""
    filled = row.filled
    if len(filled) == 1:
        return " " in filled[0] and is_a_label(bare(filled[0]))
    if layout.header is NO_ROW:
        return False
    header_as_typed = layout.table.sample[layout.start - 1]
    return filled == header_as_typed.filled


def _clue_or_weight(row: Row, layout: Layout, account: Account) -> str:
    """A row's weight for a `WordList`, or else its clue. It is "" if there is no such column."""
    if layout.beside is None:
        return ""
    if layout.wanted.is_word_list:
        return _weight(row, layout.beside, layout)
    return _clue(row, layout.beside, layout, account)


def _clue(row: Row, column: int, layout: Layout, account: Account) -> str:
    """A row's clue as its file shows it, such as "50%" for a spreadsheet's 0.5.

    If we cannot apply the cell's number format, this is its bare value, and a doubt is added.
    """
    clue = as_shown(row, column)
    if clue is None:
        shown_as = row.formats[column]
        doubt = (
            f"has a clue in the format {shown_as!r}, which may look different here. Make it text"
        )
        account.doubts.append(_about_row(layout.table, row, doubt))
        return row.cell(column)
    return _rejoined_clue(row, column, layout) or clue


def _weight(row: Row, column: int, layout: Layout) -> str:
    """The text of a row's weight. It is a ValueError if a comma seems to have split it in two."""
    width = len(layout.header.cells or layout.table.sample[layout.start].cells)
    has_extra_cells = len(row.filled) > width
    if has_extra_cells and column < width and row.cell(column + 1).isdigit():
        advice = "If a comma splits its weight, put the number in quotation marks"
        raise ValueError(
            _about_row(layout.table, row, f"has more cells than the first row. {advice}")
        )
    return row.cell(column)


def _rejoined_clue(row: Row, column: int, layout: Layout) -> str:
    """A clue such as "Small, furry", which the separator has split, put together again.

    It is "" if the words or another heading are to the clue's right, or if the line does not have
    the rejoined text: "Small,furry", with no space, is two cells.
    """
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
    is_one_column = layout.beside is None and all(len(row.filled) <= 1 for row in table.sample)
    if layout.column is not None and (table.has_header or table.sheet or not is_one_column):
        parts.append(_column_name(layout.column, layout.header))
    if layout.beside is not None:
        beside = _column_name(layout.beside, layout.header)
        if layout.wanted.is_word_list:
            parts.append(f"with weights from {beside}")  # not translated: no board shows it
        else:
            parts.append(phrase("with clues from {column}", column=beside))
    # Translators: the parts are a list of a sheet, a column, and the clues' column.
    read = phrase("Read {parts}.", parts=joined(parts, ", ")) if parts else ""
    return joined([read, table.about_other_sheets()])


def _column_name(column: int, header: Row) -> str:
    """A column's name in a message: "the column 'Word'", or with no heading, "the 2nd column"."""
    if heading := header.cell(column):
        return phrase("the column {name}", name=repr(heading[:_LONGEST_HEADING]))
    # Translators: {place} is "2nd" in English, and a bare 2 in a translation.
    return phrase("the {place} column", place=ordinal(column + 1))


# Doubts: signs that the rules may have read the table wrongly.


def _doubts_about_the_layout(layout: Layout) -> Iterator[str]:
    """Yield a warning for each way in which the header or the columns may have been mistaken."""
    table, wanted, rows = layout.table, layout.wanted, layout.rows
    if not layout.is_header_stated:
        if in_doubt := [table.sample[at] for at in range(layout.start) if layout.could_be_data(at)]:
            doubt = "was left out as a title or header, but looks like the rest"
            advice = "Pass header=False to keep it, or header=True if that is right"
            yield _about_row(table, in_doubt[0], f"{doubt}. {advice}")
        if _could_start_with_a_header(layout):
            advice = "Pass header=True if it is one, or header=False if not"
            yield _about_row(table, rows[0], f"was kept, but could be a header. {advice}")
    if wanted.is_puzzles and wanted.column is None and _could_start_with_its_clues(layout):
        advice = "Pass columns=(word, clue), with their numbers from 0"
        yield _about_row(table, rows[0], f"could be a clue and then its word. {advice}")
    no_column_was_chosen = wanted.column is None and wanted.beside is None
    if table.separator == SPACES and len(rows) > 1 and no_column_was_chosen:
        yield _about_row(
            table, rows[0], f"was split at its spaces, and {_advice_on_spaces(layout)}"
        )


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
    """Whether no header was found, but the first row that was kept looks like one."""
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
    is_all_headings = layout.start == 0 and len(headings_in(cells)) == len(cells)
    return is_capitalised or is_all_headings or is_above_numbers or layout.first_word_stands_out()


def _could_start_with_its_clues(layout: Layout) -> bool:
    """Whether clues and words seem swapped: with no header, most are a phrase and then a word."""
    word_at = layout.column or 0
    clue_at = layout.beside or 0
    swapped = [
        row for row in layout.rows if " " in row.cell(word_at) and is_a_word(row.cell(clue_at))
    ]
    return layout.header is NO_ROW and len(swapped) > len(layout.rows) / 2


def _could_be_a_total(last: Row, layout: Layout) -> bool:
    """Whether the last row was kept as a word, but looks like "Total, 20" or a note."""
    words = layout.words_in(last)
    word = words[0] if words else ""
    if word.lower() not in _LABELS_OF_TOTALS or word.islower() or not layout.can_be_played(last):
        return False
    others = [x for row in layout.rows if row.place != last.place for x in layout.words_in(row)]
    cells_after = last.cells[(layout.column or 0) + 1 :]
    return has_a_capital_that_others_lack(word, others) or Kind.NUMBER in map(kind_of, cells_after)


def _about_row(table: Table, row: Row, sentence: str) -> str:
    """A message that names the file and the place, quotes the row, and ends with `sentence`."""
    return table.about(row, f"{row.text[:_LONGEST_ROW]!r} {sentence}")
