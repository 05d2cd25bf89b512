"""Where a table's words are: its header, its column and its titles.

docs/files.md states these rules, and there are no others. They look only at the table's sample.
"""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from typing import NamedTuple

from wordle_widget.tables.list_marks import bare
from wordle_widget.tables.table import NO_ROW, TOP_ROWS, Column, Row, Table
from wordle_widget.tables.text import PUNCTUATION, SPACES
from wordle_widget.words import headings
from wordle_widget.words.cell_kinds import (
    has_a_capital_that_others_lack,
    is_a_word,
    is_words,
    rows_like_the_rest,
)
from wordle_widget.words.letters import composed, split_letters

_MOST_COLUMNS, _LONGEST_CELL = 100, 200  # that the rules look at


class Wanted(NamedTuple):
    """What a reader wants of a table, and what its user has said about it."""

    column: Column = None
    beside: Column = None  # the column of clues, or of weights
    header: bool | None = None
    is_puzzles: bool = False  # a word may have gaps, and needs a clue
    has_one_length: bool = False
    length: int | None = None  # by default, the commonest


@dataclass(frozen=True)
class Layout:
    """One reading of a table."""

    table: Table
    wanted: Wanted
    sample: list[Row]  # with no list marks in its cells
    is_like_the_rest: list[bool]  # for each row of the sample
    start: int = 0  # how many rows are left out at the top
    header: Row = NO_ROW  # a row of one cell heads no particular column, and counts as a title
    is_header_stated: bool = False  # by the user, or by the format
    column: int | None = None  # None if every cell is read
    beside: int | None = None
    takes_first_words: bool = False

    @property
    def rows(self) -> list[Row]:
        """The sample's rows of words."""
        return self.sample[self.start :]

    def words_in(self, row: Row) -> list[str]:
        """The cells of a row that are read as words, without their list marks."""
        cells = row.cells if self.column is None else row.cells[self.column : self.column + 1]
        words = [word for cell in cells if (word := bare(cell))]
        return [word.split()[0] for word in words] if self.takes_first_words else words

    def can_be_played(self, row: Row) -> bool:
        """Whether a row has what the reader wants: a word, a word of the length, or a puzzle."""
        if self.wanted.is_puzzles:
            has_a_clue = row.filled[1:] if self.beside is None else row.cell(self.beside)
            return bool(has_a_clue) and any(map(is_words, self.words_in(row)))
        if self.column is None and not _could_start_a_grid(row):
            return False
        words = filter(is_a_word, self.words_in(row))
        if self.wanted.has_one_length:
            length = self.wanted.length or self._commonest_length()
            return any(len(split_letters(word)) == length for word in words)
        return any(words)

    def could_be_data(self, at: int) -> bool:
        """Whether the row at this place in the sample can be played, and is like the rest."""
        return self.is_like_the_rest[at] and self.can_be_played(self.sample[at])

    def first_word_stands_out(self) -> bool:
        """Whether the first word that is kept has a capital that the others lack."""
        words = [word for row in self.rows for word in self.words_in(row)]
        return bool(words) and has_a_capital_that_others_lack(words[0], words[1:])

    def _commonest_length(self) -> int:
        """Of lengths that are as common, the one that comes lowest counts."""
        words = (word for row in reversed(self.sample) for word in self.words_in(row))
        lengths = Counter(len(split_letters(word)) for word in words if is_a_word(word))
        return max(lengths, key=lengths.__getitem__, default=0)


def lay_out(table: Table, wanted: Wanted) -> Layout:
    r"""The reading that the rules give.

    >>> from wordle_widget.tables.text import text_table
    >>> layout = lay_out(text_table("a.csv", "Week 3\nNo,Word\n1,otter"), Wanted())
    >>> layout.header.cells, layout.start, layout.column
    (['No', 'Word'], 2, 1)
    """
    sample = [with_bare_cells(row) for row in table.sample]
    layout = Layout(table, wanted, sample, rows_like_the_rest(sample))
    layout, named_at = _with_chosen_columns(layout)
    is_stated = any(each is not None for each in (named_at, wanted.header, table.has_header))
    layout = replace(layout, is_header_stated=is_stated)
    return _below(_header_place(layout) if named_at is None else named_at, layout)


def with_bare_cells(row: Row) -> Row:
    """A row as the rules see it, with no list marks."""
    cells = [composed(bare(cell[:_LONGEST_CELL])) for cell in row.cells[:_MOST_COLUMNS]]
    return row._replace(cells=cells)


def _below(header_at: int | None, layout: Layout) -> Layout:
    """The rest of the reading, once it is known where the header is or that there is none."""
    if header_at is not None and layout.sample:
        row = layout.sample[header_at]
        heads_columns = len(row.filled) > 1 or layout.table.has_header
        layout = replace(layout, start=header_at + 1, header=row if heads_columns else NO_ROW)
    if layout.column is None and not _is_a_grid(layout):
        layout = replace(layout, column=_column_of_words(layout))
    if layout.beside is None and layout.wanted.is_puzzles:
        layout = replace(layout, beside=_column_of_clues(layout))
    if layout.header is NO_ROW and layout.table.has_header is None:
        layout = replace(layout, start=layout.start + _count_titles(layout))
    return layout


# The header and the titles.


def _header_place(layout: Layout) -> int | None:
    by_format, by_user = layout.table.has_header, layout.wanted.header
    if by_format is not None:
        return 0 if by_format or by_user else None
    if by_user is False:
        return None
    known = _place_of_known_headings(layout)
    return _place_of_an_unknown_header(layout) if by_user and known is None else known


def _place_of_known_headings(layout: Layout) -> int | None:
    """The top row with most of them. Once two rows are like the rest, the words have begun."""
    alike = [at for at, is_alike in enumerate(layout.is_like_the_rest) if is_alike]
    top = range(min(TOP_ROWS, len(layout.sample), *alike[1:2]))

    def merit(at: int) -> tuple[int, int, int]:
        cells = layout.sample[at].filled
        found = headings.headings_in(cells)
        return len(found), len(cells), -min(map(headings.KNOWN.index, found))

    return max((at for at in top if _has_known_headings(at, layout)), key=merit, default=None)


def _has_known_headings(at: int, layout: Layout) -> bool:
    cells = layout.sample[at].filled
    found = headings.headings_in(cells)
    if at == len(layout.sample) - 1 and len(found) <= len(cells) / 2:
        return False  # it is a list on one line, with "answer" in it
    if layout.wanted.has_one_length and len(cells) == 1 and not layout.wanted.header:
        return bool(found) and not layout.could_be_data(at)  # a saved list may start with "front"
    return bool(found)


def _place_of_an_unknown_header(layout: Layout) -> int:
    """For header=True: the last title, if it could be a header, or else the first row kept."""
    headless = _below(None, layout)
    if headless.start and not headless.first_word_stands_out():
        title, first = layout.sample[headless.start - 1], headless.rows[0]
        if len(title.filled) >= min(2, len(first.filled)):
            return headless.start - 1
    return headless.start


def _count_titles(layout: Layout) -> int:
    def is_a_title(at: int) -> bool:
        return not (layout.is_like_the_rest[at] or layout.can_be_played(layout.sample[at]))

    top = range(layout.start, min(TOP_ROWS, len(layout.sample) - 1))
    return len(list(takewhile(is_a_title, top)))


# The columns.


def _with_chosen_columns(layout: Layout) -> tuple[Layout, int | None]:
    """The columns that the user chose. If that was by heading, also the header's place."""
    table, wanted = layout.table, layout.wanted
    (column, column_at), (beside, beside_at) = (
        _chosen_column(choice, layout) for choice in (wanted.column, wanted.beside)
    )
    named_at = beside_at if column_at is None else column_at
    if named_at is not None and wanted.header is False and not table.has_header:
        raise ValueError("With header=False a column has no heading, so choose it by its number")
    has_no_words = not any(is_a_word(row.cell(0)) for row in layout.sample[1:] or layout.sample)
    first_words = wanted.column == 0 and has_no_words and not wanted.is_puzzles
    return replace(layout, column=column, beside=beside, takes_first_words=first_words), named_at


def _chosen_column(choice: Column, layout: Layout) -> tuple[int | None, int | None]:
    """A column's number, and the place of the row that has its heading."""
    table = layout.table
    if choice is None:
        return None, None
    if not isinstance(choice, str):
        if choice < 0 or not any(row.cell(choice) for row in table.sample):
            raise ValueError(f"{table.name} has nothing in column {choice}, counting from 0")
        return choice, None
    top = layout.sample[: 1 if table.has_header else TOP_ROWS]
    for at, row in enumerate(top):
        columns = headings.columns_called(choice, row.cells)
        if len(columns) > 1:
            raise ValueError(table.about(row, f"two columns are named {choice!r}"))
        if columns:
            return columns[0], at
    widest = max(top, key=lambda row: len(row.filled), default=Row("line 1", []))
    fault = f"no column is named {choice!r} in {widest.filled[:8]}. {table.about_other_sheets()}"
    raise ValueError(table.about(widest, fault.strip()))


def _is_a_grid(layout: Layout) -> bool:
    """Whether the words run across the rows as well as down, so that every cell is read."""
    separator = layout.table.separator
    if layout.wanted.is_puzzles or layout.beside is not None or separator == PUNCTUATION:
        return False
    if layout.header is not NO_ROW and separator != SPACES:
        return False
    rows = list(dropwhile(lambda row: not _could_start_a_grid(row), layout.rows))
    columns = [[row.cell(at) for row in rows if row.cell(at)] for at in _filled_columns(rows)]
    shares = [sum(map(is_a_word, cells)) / len(cells) for cells in columns]
    if len(columns) > 2 and len(rows) == 1:
        return True
    least_share = 1 / 2 if len(columns) > 2 and separator != SPACES else 1
    return len(columns) > 1 and min(shares) >= least_share


def _could_start_a_grid(row: Row) -> bool:
    """Spaces or commas may have split a title such as "Week 3", which then has a word in it."""
    return any(map(is_a_word, row.cells)) and not any(map(str.isdigit, row.text))


def _column_of_words(layout: Layout) -> int:
    """The one under a known heading, or else the first in which most rows have their own word."""
    header, rows = layout.header.cells, layout.rows
    filled = [at for at in _filled_columns(rows) if at != layout.beside]
    for at in headings.columns_headed(header, headings.OF_WORDS):
        if at in filled:
            return at
    of_clues = headings.columns_headed(header, headings.OF_CLUES)
    is_wanted = is_words if layout.wanted.is_puzzles else is_a_word

    def count(at: int) -> int:
        cells = {row.cell(at) for row in rows}
        words = sum(len(cell) > 1 and is_wanted(cell) for cell in cells)
        return min(words, len(rows) // 2 + 1)  # any majority is as good as another

    return max((at for at in filled if at not in of_clues), key=count, default=0)


def _column_of_clues(layout: Layout) -> int:
    """The one under a known heading, or else the next to the right, or else to the left."""
    words, filled = layout.column or 0, _filled_columns(layout.rows)
    named = headings.columns_headed(layout.header.cells, headings.OF_CLUES)
    right, left = [at for at in filled if at > words], [at for at in filled if at < words]
    return next(iter([*named, *right, *reversed(left)]), words + 1)


def _filled_columns(rows: list[Row]) -> list[int]:
    return sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
