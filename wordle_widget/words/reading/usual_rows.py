"""What a row of words looks like in one table, going by the lower half of its sample."""

import re
from collections import Counter, defaultdict

from wordle_widget.words.letters import composed, is_letter, split_letters
from wordle_widget.words.limits import ANY_LENGTH
from wordle_widget.words.reading.tables import TOP_ROWS, Row, Table, case_of

TOKEN = re.compile(r"(?:[^\s,;|]|(?<=\d),(?=\d))+")
NUMBER = re.compile(r"(?i)[\W\d_]*+(e[-+]?\d+)?|nan|-?inf(inity)?|n/?a|none|null|#.+")


class Usual:
    def __init__(self, table: Table, length: int | None, *, is_spaced: bool) -> None:
        self.takes_any, self.is_spaced = length == ANY_LENGTH, is_spaced
        start = min(len(table.sample) // 2, TOP_ROWS) if table.start is None else table.start
        rows, columns = table.sample[start:], defaultdict(list)
        for at, cell in (pair for row in rows for pair in enumerate(row.cells) if pair[1]):
            columns[at].append(cell)
        self.columns = sorted(columns)
        self.numbers = {at for at in columns if all(map(NUMBER.fullmatch, columns[at]))}
        shares = {at: sum(map(is_words, cells)) / len(cells) for at, cells in columns.items()}
        self.wordy = [at for at in self.columns if shares[at] >= 0.5]
        cells = (cell for at in self.wordy or columns for cell in columns[at])
        words = [word for cell in cells for word in TOKEN.findall(cell) if is_words(word)]
        self.cases, self.is_a_grid = set(map(case_of, words)), len(words) > len(rows)
        # A word with a row to itself counts twice, so that a phrase's parts do not outvote it.
        sizes = Counter(map(size_of, words + [row.text for row in rows if row.text.isalpha()]))
        self.length = length or max(sizes, key=sizes.__getitem__, default=0)
        self._widths = {len(row.filled) for row in rows}

    def fits(self, word: str) -> bool:
        return is_words(word) and (self.takes_any or size_of(word) == self.length)

    def stands_out(self, word: str) -> bool:
        return case_of(word) not in self.cases

    def spans(self, row: Row) -> bool:
        return not self.is_spaced and len(row.filled) > 1 and self._widths == {len(row.filled)}


def size_of(word: str) -> int:
    return len(split_letters(composed(word[:100])))


def is_words(cell: str) -> bool:
    """One word, or several with commas or the like between them."""
    letters = re.sub(r"\s*+[,;|]\s*+", "", cell[:1000])
    return letters.isalpha() or (bool(letters) and all(map(is_letter, split_letters(letters))))


def most(flags: list[bool]) -> bool:
    return 2 * sum(flags) > len(flags)
