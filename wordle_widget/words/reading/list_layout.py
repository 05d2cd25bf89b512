"""Telling from a file's first rows where its words are: under what title, and in which column."""

import re
from collections import Counter
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from wordle_widget.words.letters import composed, is_letter, split_letters

Column = str | int | None

_HEADING = re.compile(
    r"(\w+ )?(words?|word ?list|answers?|guess(es)?|terms?|vocab(ulary)?"
    r"|palabras?|mots?|wort|wörter)"
)
_SEPARATORS = re.compile(r"\s*[,;\t|]\s*")
_NO_NUMBER = re.compile(r"(?i)nan|-?inf(inity)?|n/?a|none|null|#.+")
_MOST_TITLE_ROWS = 10


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Layout(NamedTuple):
    first_row: int
    column: int | None  # None where every cell is a word
    weights: int | None = None


def is_heading(cell: str) -> bool:
    return _HEADING.fullmatch(composed(cell).lower()) is not None


class Sample:
    """The first rows of a file. Its lower half is taken to show what a row of words looks like."""

    def __init__(self, rows: list[Row], length: int | None, separator: str, path: Path) -> None:
        self.rows, self._path, self._separator = rows, path, separator
        self._is_spaced = separator == " "
        self._top = rows[:-1][:_MOST_TITLE_ROWS]
        self._body = rows[min(len(rows) // 2, _MOST_TITLE_ROWS) :]
        width = max((len(row.cells) for row in self._body), default=0)
        columns = [[row.cell(at) for row in self._body if row.cell(at)] for at in range(width)]
        self._columns = {at: cells for at, cells in enumerate(columns) if cells}
        self._word_columns = [
            at
            for at, cells in self._columns.items()
            if 2 * sum(map(_is_words, cells)) >= len(cells)
        ]
        cells = [cell for at in self._word_columns or self._columns for cell in columns[at]]
        self._words = [word for cell in cells for word in _tokens(cell) if _is_word(word)]
        if not self._words:
            self._top = []  # there is nothing for a title to differ from
        self._cases = set(map(_case_of, self._words))
        sizes = Counter(len(split_letters(composed(word))) for word in self._words)
        self._length = length or max(sizes, key=sizes.__getitem__, default=0)

    def layout(self, column: Column) -> Layout:
        if isinstance(column, str):
            return self._under_name(column)
        if column is None and (headed := self._under_heading()):
            return headed
        if column is None and len(self._word_columns) == 1 and len(self._columns) > 1:
            column = self._word_columns[0]
            # Words come before their clues. After other text, they may be its translations.
            if any(
                at < column and any(map(_has_letters, self._columns[at])) for at in self._columns
            ):
                raise self._which_column(self._first_full_row())
        if column is None:
            first_row = len(list(takewhile(self._is_title, self._top)))
            if self._is_table(self.rows[first_row:]):
                raise self._which_column(self.rows[first_row])
            return Layout(first_row, None)
        if column not in self._columns:
            raise ValueError(f"{self._path} has nothing in column {column}, counting from 0")
        first_row = 0
        for row in takewhile(lambda row: self._is_header(row, column), self._top):
            first_row += 1
            if self._spans_a_table(row):
                break  # there is only one header
        return Layout(first_row, column)

    def weighted_layout(self, column: Column, weights: str | int) -> Layout:
        if isinstance(weights, str):
            first_row, weights_at, _ = self._under_name(weights)
            if column is None and len(self._word_columns) == 1:
                column = self._word_columns[0]
            return Layout(first_row, self._word_column(column).column, weights_at)
        if weights not in self._columns:
            raise ValueError(f"{self._path} has nothing in column {weights}, counting from 0")
        first_row, word_at, _ = self._word_column(column)
        if first_row and word_at is not None:  # a first word with a bad weight looks like a header
            above = self.rows[first_row - 1]
            if self._fits(above.cell(word_at)) and not is_heading(above.cell(word_at)):
                raise self._header_or_word(above, word_at)
        return Layout(first_row, word_at, weights)

    def weight_in(self, row: Row, column: int, first_row: int) -> str:
        width = len(self.rows[max(first_row - 1, 0)].cells)
        if len(row.filled) > width > column and row.cell(column + 1).isdigit():
            raise ValueError(
                f"{self._place(row)}: {row.text!r} has more cells than the first row. "
                "If a comma splits its weight, put the number in quotation marks"
            )
        return row.cell(column)

    def _word_column(self, column: Column) -> Layout:
        layout = self.layout(column)
        if layout.column is None:
            raise self._which_column(self._first_full_row())
        return layout

    def split(self, cell: str) -> list[str]:
        """A cell's words. Spaces separate only words that all fit, so "ice cream" stays whole."""
        if cell.isalpha():
            return [cell]
        words = []
        for part in _split(cell):
            spaced = part.split()
            words += spaced if all(map(self._fits, spaced)) else [part]
        return words

    def split_in_column(self, cell: str) -> list[str]:
        """A label may be followed by several words, as in "Monday: otter, heron"."""
        return self.split(cell) if self._separator == ":" else [cell]

    def _first_full_row(self) -> Row:
        return max(
            self.rows[:_MOST_TITLE_ROWS], key=lambda row: len(row.filled), default=Row(1, [])
        )

    def _under_name(self, name: str) -> Layout:
        wanted = composed(name).strip().casefold()
        for at, row in enumerate(self.rows[:_MOST_TITLE_ROWS]):
            names = [composed(cell).casefold() for cell in row.cells]
            if names.count(wanted) > 1:
                raise ValueError(f"{self._place(row)}: two columns are named {name!r}")
            if wanted in names:
                return Layout(at + 1, names.index(wanted))
        widest = self._first_full_row()
        raise ValueError(f"{self._place(widest)}: no column is named {name!r} in {widest.filled}")

    def _under_heading(self) -> Layout | None:
        only_row = self.rows if len(self.rows) == 1 and len(self._columns) > 1 else []
        for at, row in enumerate(self._top or only_row):
            named = [column for column in self._columns if is_heading(row.cell(column))]
            spans_the_table = len(row.filled) > 1 or len(self._columns) == 1
            could_be_words = self._could_be_words(row)
            if named and spans_the_table and not self._is_spaced:
                if could_be_words:
                    raise self._header_or_word(row, named[0])
                # "Root word" need not be the column that is wanted, if another has words too.
                is_qualified = " " in row.cell(named[0]) and named[0] not in self._word_columns[:1]
                if len(named) > 1 or is_qualified:
                    raise self._which_column(row)
                return Layout(at + 1, named[0] if len(row.filled) > 1 else None)
            if could_be_words:
                break
        return None

    def _could_be_words(self, row: Row) -> bool:
        has_only_words = len(self._word_columns) == len(self._columns)
        return has_only_words and all(map(self._fits, row.filled)) and not self._stands_out(row)

    def _is_title(self, row: Row) -> bool:
        words = _tokens(row.text)
        fitting = list(map(self._fits, words))
        is_laid_out_alike = len(words) > 1 and len(self._words) > len(self._body)
        if is_laid_out_alike and _most(fitting) and not is_heading(words[-1]):
            return False
        if fitting == [True]:
            return self._is_one_word_title(row)
        return (
            self._stands_out(row)
            or row.text.endswith(":")
            or not all(any(map(str.isalpha, word)) for word in words)
            or (not all(fitting) and any(map(is_heading, words)))
            or (len(words) > 1 and not any(fitting))
        ) and not self._spans_a_table(row)

    def _is_one_word_title(self, row: Row) -> bool:
        """A phone capitalises the first word of a list, so a capital alone is not enough."""
        if len(self._words) >= 2 * len(self._body):  # the other rows have several words each
            return self._stands_out(row) or is_heading(row.text)
        below = [each for each in self.rows if each.line > row.line][:2]
        if not any(map(str.isalnum, below[0].text)):
            return True  # it is underlined
        is_set_apart = below[0].line - row.line > max(below[-1].line - below[0].line, 1)
        if is_set_apart and row.text.istitle() and not self._stands_out(row):
            raise ValueError(
                f"{self._place(row)}: {row.text!r} could be a title or a word. If it is a title, "
                "start it with #. If it is a word, remove the blank line under it"
            )
        return is_set_apart and self._stands_out(row)

    def _spans_a_table(self, row: Row) -> bool:
        widths = {len(each.filled) for each in self._body}
        return not self._is_spaced and len(row.filled) > 1 and widths == {len(row.filled)}

    def _is_table(self, rows: list[Row]) -> bool:
        """Whether the columns hold different things, rather than all being words of the list."""
        if self._separator == ":":
            return len(self._columns) > 1
        if len(self._word_columns) < 2 or len(rows) < 2:
            return False
        if self._is_spaced or not self._spans_a_table(rows[0]):
            return False
        fitting = [self._fits(cell) for row in rows for cell in row.filled]
        is_mixed = fitting.count(False) >= max(2, len(fitting) / 5)  # more than a slip
        return (
            len(self._word_columns) < len(self._columns)
            or (
                is_mixed
                and (len(self._columns) == 2 or self._path.suffix.lower() in (".csv", ".tsv"))
            )
            or not any(map(self._fits, rows[0].filled))
            or all(self._has_another_case(cell) for cell in rows[0].filled)
        )

    def _is_header(self, row: Row, column: int) -> bool:
        """Whether this is a title or header, in a table whose headings are not known ones."""
        word, others = row.cell(column), [at for at in self._columns if at != column]
        if len(row.filled) == 1 and not word:
            return True
        counts = [at for at in others if not any(map(_has_letters, self._columns[at]))]
        if counts and any(row.cell(at) for at in counts):
            labels = [row.cell(at) for at in counts if _has_letters(row.cell(at))]
            labels = [label for label in labels if not _NO_NUMBER.fullmatch(label)]
            if self._fits(word) and labels and all(re.search(r"\d", label) for label in labels):
                raise self._header_or_word(row, column)
            return bool(labels)
        fits = bool(word) and all(map(self._fits, self.split_in_column(word)))
        if not fits or (is_heading(word) and self._stands_out(row)):
            return True
        if is_heading(word):
            raise self._header_or_word(row, column)
        if len(row.filled) > 1 and all(_is_words(row.cell(at)) for at in others):
            if any(at not in self._word_columns for at in others):
                raise self._header_or_word(row, column)
            return all(map(self._has_another_case, row.filled))
        return False

    def _fits(self, word: str) -> bool:
        return _is_word(word) and len(split_letters(composed(word))) == self._length

    def _stands_out(self, row: Row) -> bool:
        return any(map(self._has_another_case, row.text.split()))

    def _has_another_case(self, word: str) -> bool:
        return _case_of(word) not in self._cases

    def _place(self, row: Row) -> str:
        return f"{self._path}, line {row.line}"

    def _which_column(self, row: Row) -> ValueError:
        return ValueError(
            f"{self._place(row)}: which column of {row.filled[:8]} holds the words? "
            "Pass column= with its heading, or with its number, counting from 0"
        )

    def _header_or_word(self, row: Row, column: int) -> ValueError:
        word = row.cell(column)
        return ValueError(
            f"{self._place(row)}: {word!r} could be a heading or a word. If it is a heading, pass "
            f"column={word!r}. If it is a word, move it further down, or add a header above it"
        )


def _split(cell: str) -> list[str]:
    return [part for part in _SEPARATORS.split(cell) if part]


def _tokens(text: str) -> list[str]:
    return [token for part in _split(text) for token in part.split()]


def _is_word(text: str) -> bool:
    return text.isalpha() or (bool(text) and all(map(is_letter, split_letters(text))))


def _is_words(cell: str) -> bool:
    return bool(cell) and all(map(_is_word, _split(cell)))


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _case_of(word: str) -> tuple[bool, bool]:
    return word[0].isupper(), word.isupper()


def _most(flags: list[bool]) -> bool:
    return 2 * sum(flags) > len(flags)
