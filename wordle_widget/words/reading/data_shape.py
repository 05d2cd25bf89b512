"""What a table's data looks like, and the ways in which a row may be unlike it."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from statistics import mode
from typing import Literal

from wordle_widget.words.letters import composed, is_letter, split_letters
from wordle_widget.words.limits import ANY_LENGTH
from wordle_widget.words.reading.known_headings import SURE, is_a_footer, is_named
from wordle_widget.words.reading.tables import Row, Table, lower_half
from wordle_widget.words.reading.trimming import first_word, tokens, trimmed

Kind = Literal["word", "text", "number"]
_NUMBER = re.compile(r"(?i)(?!#$)[\W\d_]*+(e[-+]?\d+)?|nan|-?inf|n/?a|none|null|#\S*[!A]")


def kind_of(cell: str) -> Kind:
    """A tick box, or any cell with no letters, counts as a number. "#" is a heading."""
    if all(map(is_letter, split_letters(re.sub(r"\s*[,;|]\s*", "", cell[:100])))):
        return "word"
    return "number" if _NUMBER.fullmatch(cell) else "text"


def size_of(word: str) -> int:
    return len(split_letters(composed(word[:100])))


def case_of(word: str) -> tuple[bool, bool]:
    """Lower case, a first capital and all capitals each give another value."""
    return word[0].isupper(), word.isupper()


def _is_a_label(row: Row) -> bool:
    return not row.filled[1:] and (is_a_footer(row.line) or is_named(row.text, SURE))


class DataShape:
    """It goes by the lower half of the sample, which is clear of titles and headers."""

    def __init__(
        self,
        table: Table,
        length: int | None,
        word_at: int | None = None,
        starts_at: int | None = None,
        *,
        is_list: bool = True,
    ) -> None:
        """`word_at` and `starts_at` are the words' column and first row, if they are known."""
        self.table, self.takes_any = table, length == ANY_LENGTH
        self.starts_at, self.is_list = starts_at, is_list
        lines = [row.line for row in table.sample]
        rows = table.sample[slice(starts_at, None) if starts_at else lower_half(lines)]
        rows = [row for row in rows if not _is_a_label(row)] or rows
        columns = enumerate(zip_longest(*(row.cells[:50] for row in reversed(rows))))
        self.kinds = {at: mode(map(kind_of, filter(None, x))) for at, x in columns if any(x)}
        self.text_columns = [at for at, kind in self.kinds.items() if kind != "number"]
        self.word_columns = [at for at, kind in self.kinds.items() if kind == "word"]
        self.is_all_words = self.word_columns == list(self.kinds) and not table.has_notes
        self.widths = {len(row.filled) for row in rows}

        self._played = self._likely_columns() if word_at is None else [word_at]
        self._plays_first_words = is_list and word_at == 0 and self.kinds.get(0) == "text"
        words = [word for row in rows for word in self.words_of(row) if kind_of(word) == "word"]
        self.words_per_row = len(words) / max(len(rows), 1)
        self._rows = rows
        self.cases = list(map(case_of, words))
        lone = [row.text for row in rows if row.text.isalpha()]  # a phrase's parts count for less
        self.length = length or mode(map(size_of, [*lone, *words, ""]))

    def _likely_columns(self) -> list[int]:
        """Those that hold the words, or none where every cell does."""
        if not self.is_list:
            return self.text_columns[:1] or [0]
        if self.is_all_words:
            return []
        if self.word_columns or self.table.has_notes:
            return self.word_columns[:1] or self.text_columns[:1]
        return self.text_columns

    def words_of(self, row: Row) -> list[str]:
        """What would be played, if the row were data."""
        cells = map(row.cell, self._played) if self._played and row.filled[1:] else row.filled
        text = trimmed(" ".join(cells)[:1000])
        return [first_word(text)] if self._plays_first_words and text else tokens(text)

    def fits(self, word: str) -> bool:
        return kind_of(word) == "word" and (self.takes_any or size_of(word) == self.length)

    def could_be_played(self, row: Row) -> bool:
        words = self.words_of(row)
        if self.takes_any and not self.is_a_phrase(row):  # "don't" is meant as a word, and no title
            words = [re.sub(r"\b['’-]\b", "", word) for word in words]
        return bool(words) and all(map(self.fits, words))

    def is_in_another_case(self, words: Sequence[str]) -> bool:
        return bool(words) and all(case_of(word) not in self.cases for word in words)

    def is_unlike_its_column(self, row: Row, column: int) -> bool:
        """In its letter case."""
        cells = filter(None, (each.cell(column) for each in self._rows))
        return case_of(row.cell(column)) not in map(case_of, cells)

    def is_numbering(self, column: int) -> bool:
        """1, 2, 3 and so on."""
        cells = [row.cell(column).rstrip(".)") for row in self._rows if row.cell(column)]
        numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 7]
        return len(numbers) == len(cells) and all(b == a + 1 for a, b in pairwise(numbers))

    def is_a_phrase(self, row: Row) -> bool:
        """Several words in one cell, where the data has a word in each."""
        is_spaced = self.words_per_row > 1 and (self.table.separator == " " or self.widths == {1})
        return len(self.words_of(row)) > 1 and not (is_spaced or self.table.is_wide(row))

    def has_a_rare_case(self, word: str) -> bool:
        return 3 * self.cases.count(case_of(word)) <= len(self.cases)

    def spans(self, row: Row) -> bool:
        return self.table.is_wide(row) and self.widths == {len(row.filled)}

    def over_the_numbers(self, row: Row) -> set[Kind]:
        """The kinds of cell that a row of several has in the columns of numbers."""
        cells = [row.cell(at) for at, kind in self.kinds.items() if kind == "number"]
        return set(map(kind_of, filter(None, cells))) if row.filled[1:] else set()

    def is_a_word_above_phrases(self, row: Row) -> bool:
        is_terse = self.table.is_wide(row) and " " not in "".join(row.filled)
        above = (row.cell(at) for at, kind in self.kinds.items() if kind == "text")
        return is_terse and "word" in map(kind_of, filter(None, above))

    def heads_an_empty_column(self, row: Row) -> bool:
        return self.table.is_wide(row) and not row.columns <= self.kinds.keys()
