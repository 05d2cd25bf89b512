"""Where a table's words are: its header, its column and its titles.

    Week 3          a title: a top row that is left out
    No, Word        the header: it names the columns
    1, otter        the words, here in column 1. In a *grid*, they are in every column.

`lay_out` starts with a blank `Layout`, and each step returns a copy with more filled in: first the
columns that the user chose, then the header, then the other columns, and last the titles.

docs/files.md states these rules, and there are no others. They look only at the table's sample,
which is its first rows. A name such as `at` is the index of a row in the sample, or of a column.

A row is *like the rest* if each cell is of its column's commonest kind, such as a number or a word
in capitals. A *known heading* is one in headings.py. *List marks* are bullets, "1." and the like.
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

# How much of a row the rules look at.
_MOST_COLUMNS = 100
_LONGEST_CELL = 200  # characters


class Wanted(NamedTuple):
    """What is to be read from a table, and what the user has said about the table.

    There are three readers. At most one of the two flags is set:

        reader            flag           a word is          the `beside` column has
        a spelling list   neither        of any length      clues, if the user chose one
        a `WordList`      is_word_list   of one length      weights, if the user chose one
        a Jumble          is_puzzles     a word or phrase   clues, which every puzzle needs
    """

    column: Column = None  # the words' column, by its heading or number
    beside: Column = None  # the column of clues, or of weights
    header: bool | None = None  # whether there is one, if the user said
    is_puzzles: bool = False
    is_word_list: bool = False
    length: int | None = None  # of a `WordList`'s words: by default, the commonest


@dataclass(frozen=True)
class Layout:
    """How a table is to be read: the row at which its words start, and their column."""

    table: Table
    wanted: Wanted
    sample: list[Row]  # with no list marks in its cells
    is_like_the_rest: list[bool]  # for each row of the sample
    start: int = 0  # how many rows are left out at the top
    header: Row = NO_ROW  # a row of one cell heads no particular column, and counts as a title
    is_header_stated: bool = False  # by the user, or by the format
    column: int | None = None  # of the words, or None if every cell is read
    beside: int | None = None  # the column of clues, or of weights
    takes_first_words: bool = False  # only the first word of each cell is read

    @property
    def rows(self) -> list[Row]:
        """The sample's rows below the titles and the header."""
        return self.sample[self.start :]

    def words_in(self, row: Row) -> list[str]:
        """The cells of a row that are read as words, without their list marks."""
        cells = row.cells if self.column is None else row.cells[self.column : self.column + 1]
        words = [word for cell in cells if (word := bare(cell))]
        return [word.split()[0] for word in words] if self.takes_first_words else words

    def can_be_played(self, row: Row) -> bool:
        """Whether a row has what the reader wants: a word, a word of the length, or a puzzle."""
        if self.wanted.is_puzzles:
            has_a_clue = len(row.filled) > 1 if self.beside is None else row.cell(self.beside) != ""
            return has_a_clue and any(map(is_words, self.words_in(row)))
        if self.column is None and not _could_start_a_grid(row):
            return False
        words = filter(is_a_word, self.words_in(row))
        if self.wanted.is_word_list:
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
        """The commonest length of the sample's words. A tie goes to the one nearest the bottom."""
        words = (word for row in reversed(self.sample) for word in self.words_in(row))
        lengths = Counter(len(split_letters(word)) for word in words if is_a_word(word))
        return max(lengths, key=lengths.__getitem__, default=0)


def lay_out(table: Table, wanted: Wanted) -> Layout:
    r"""Work out a table's header, titles and columns, by the rules.

    >>> from wordle_widget.tables.text import text_table
    >>> layout = lay_out(text_table("a.csv", "Week 3\nNo,Word\n1,otter"), Wanted())
    >>> layout.header.cells, layout.start, layout.column
    (['No', 'Word'], 2, 1)
    """
    sample = [with_bare_cells(row) for row in table.sample]
    layout = Layout(table, wanted, sample, rows_like_the_rest(sample))
    layout, header_at = _with_chosen_columns(layout)
    is_stated = header_at is not None or wanted.header is not None or table.has_header is not None
    layout = replace(layout, is_header_stated=is_stated)
    if header_at is None:
        header_at = _find_header(layout)
    return _completed(layout, header_at)


def with_bare_cells(row: Row) -> Row:
    """A row as the rules see it: its first cells, each cut short and with no list marks."""
    cells = [composed(bare(cell[:_LONGEST_CELL])) for cell in row.cells[:_MOST_COLUMNS]]
    return row._replace(cells=cells)


def _completed(layout: Layout, header_at: int | None) -> Layout:
    """The layout with its header, columns and titles, given the header's row or None for none."""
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


def _find_header(layout: Layout) -> int | None:
    """The index of the header's row, or None if the table has no header."""
    format_says = layout.table.has_header
    user_says = layout.wanted.header
    if format_says is not None:
        return 0 if format_says or user_says else None
    if user_says is False:
        return None
    known_at = _find_known_header(layout)
    if user_says and known_at is None:
        return _guess_header(layout)
    return known_at


def _find_known_header(layout: Layout) -> int | None:
    """The index of the top row with most known headings, or None if no top row has any."""
    end = min(TOP_ROWS, len(layout.sample))
    alike = [at for at, is_alike in enumerate(layout.is_like_the_rest) if is_alike]
    if len(alike) > 1:
        end = min(end, alike[1])  # by the second row that is like the rest, the words have begun

    def merit(at: int) -> tuple[int, int, int]:
        """A row's rank: most headings win, then most cells, then the earliest known heading."""
        cells = layout.sample[at].filled
        found = headings.headings_in(cells)
        earliest = min(map(headings.KNOWN.index, found))
        return len(found), len(cells), -earliest

    candidates = (at for at in range(end) if _could_be_a_known_header(at, layout))
    return max(candidates, key=merit, default=None)


def _could_be_a_known_header(at: int, layout: Layout) -> bool:
    """Whether a row has known headings that are not just words of the list."""
    cells = layout.sample[at].filled
    found = headings.headings_in(cells)
    is_the_last_row = at == len(layout.sample) - 1
    if is_the_last_row and len(found) <= len(cells) / 2:
        return False  # it is a list on one line, with "answer" in it
    if layout.wanted.is_word_list and len(cells) == 1 and not layout.wanted.header:
        return bool(found) and not layout.could_be_data(at)  # a saved list may start with "front"
    return bool(found)


def _guess_header(layout: Layout) -> int:
    """The index of the header's row, when the user says there is one but no heading is known.

    It is the last title, if that could be a header, or else the first row below the titles.
    """
    headless = _completed(layout, header_at=None)
    if headless.start > 0 and not headless.first_word_stands_out():
        last_title = layout.sample[headless.start - 1]
        first_row = headless.rows[0]
        # One cell above several is only a title.
        if len(last_title.filled) >= min(2, len(first_row.filled)):
            return headless.start - 1
    return headless.start


def _count_titles(layout: Layout) -> int:
    """How many top rows, from `layout.start` on, are unlike the rest and cannot be played."""

    def is_a_title(at: int) -> bool:
        return not (layout.is_like_the_rest[at] or layout.can_be_played(layout.sample[at]))

    top = range(layout.start, min(TOP_ROWS, len(layout.sample) - 1))
    return len(list(takewhile(is_a_title, top)))


# The columns.


def _with_chosen_columns(layout: Layout) -> tuple[Layout, int | None]:
    """The layout with the columns that the user chose, and the index of the header's row.

    That index is None unless a column was chosen by its heading. With `header=False`, such a
    choice is a ValueError, unless the format always has a header.
    """
    wanted = layout.wanted
    column, column_heading_at = _chosen_column(wanted.column, layout)
    beside, beside_heading_at = _chosen_column(wanted.beside, layout)
    header_at = beside_heading_at if column_heading_at is None else column_heading_at
    if header_at is not None and wanted.header is False and not layout.table.has_header:
        raise ValueError("With header=False a column has no heading, so choose it by its number")

    # With column=0, lines such as "otter swims in rivers" give their first words. The top row is
    # not asked, unless it is the only one, since it may be a heading.
    rows = layout.sample[1:] if len(layout.sample) > 1 else layout.sample
    has_single_words = any(is_a_word(row.cell(0)) for row in rows)
    first_words = wanted.column == 0 and not has_single_words and not wanted.is_puzzles
    return replace(layout, column=column, beside=beside, takes_first_words=first_words), header_at


def _chosen_column(choice: Column, layout: Layout) -> tuple[int | None, int | None]:
    """The number of a column that the user chose, and the index of the row that has its heading.

    The second is None for a choice by number, and both are None for no choice. It is a ValueError
    if the numbered column is empty, or if no column has the heading, or two have.
    """
    table = layout.table
    if choice is None:
        return None, None
    if not isinstance(choice, str):
        if choice < 0 or not any(row.cell(choice) for row in table.sample):
            raise ValueError(f"{table.name} has nothing in column {choice}, counting from 0")
        return choice, None
    top = layout.sample[:1] if table.has_header else layout.sample[:TOP_ROWS]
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
    if len(columns) > 2 and len(rows) == 1:
        return True  # a list on one line
    # Two columns may be words and clues, and a line with spaces may be a sentence, so there every
    # cell must be a word. Otherwise half of each column is enough.
    least_share = 1 / 2 if len(columns) > 2 and separator != SPACES else 1
    return len(columns) > 1 and min(map(_share_of_words, columns)) >= least_share


def _share_of_words(cells: list[str]) -> float:
    """The fraction of these cells that are single words."""
    words = [cell for cell in cells if is_a_word(cell)]
    return len(words) / len(cells)


def _could_start_a_grid(row: Row) -> bool:
    """Whether a row has a word and no digit.

    Spaces or commas may have split a title such as "Week 3", which then has a word in it.
    """
    return any(map(is_a_word, row.cells)) and not any(map(str.isdigit, row.text))


def _column_of_words(layout: Layout) -> int:
    """The number of the words' column.

    It is the one under a known heading, or else the first in which most rows have a different
    word, or else the one with most different words.
    """
    header = layout.header.cells
    rows = layout.rows
    filled = [at for at in _filled_columns(rows) if at != layout.beside]
    for at in headings.columns_headed(header, headings.OF_WORDS):
        if at in filled:
            return at
    clue_columns = headings.columns_headed(header, headings.OF_CLUES)
    is_wanted = is_words if layout.wanted.is_puzzles else is_a_word
    majority = len(rows) // 2 + 1

    def count_words(at: int) -> int:
        cells = {row.cell(at) for row in rows}
        words = [cell for cell in cells if len(cell) > 1 and is_wanted(cell)]
        return min(len(words), majority)  # so that all majorities tie, and the first wins

    return max((at for at in filled if at not in clue_columns), key=count_words, default=0)


def _column_of_clues(layout: Layout) -> int:
    """The number of the clues' column.

    It is the one under a known heading, or else the nearest filled one to the right of the words,
    or else to their left.
    """
    words_at = layout.column or 0
    filled = _filled_columns(layout.rows)
    headed = headings.columns_headed(layout.header.cells, headings.OF_CLUES)
    to_the_right = [at for at in filled if at > words_at]
    to_the_left = [at for at in reversed(filled) if at < words_at]
    best_first = [*headed, *to_the_right, *to_the_left]
    return best_first[0] if best_first else words_at + 1


def _filled_columns(rows: list[Row]) -> list[int]:
    """The numbers of the columns that have anything in them, from the left."""
    return sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
