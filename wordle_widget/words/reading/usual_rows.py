"""What a row of data looks like in one table, going by the lower half of its sample."""

import re
from collections import Counter
from itertools import zip_longest
from statistics import mode

from wordle_widget.words.letters import composed, is_letter, split_letters
from wordle_widget.words.limits import ANY_LENGTH
from wordle_widget.words.reading.tables import TOP_ROWS, Row, Table, naming
from wordle_widget.words.reading.typed_tables import LABEL_ENDS, TOKEN, trimmed

_NUMBER = re.compile(r"(?i)(?!#$)[\W\d_]*+(e[-+]?\d+)?|nan|-?inf|n/?a|none|null|#\S*[!A]")


def kind_of(cell: str) -> str:
    """A tick box, or any cell with no letters, counts as a number. "#" is a heading."""
    if all(map(is_letter, split_letters(re.sub(r"\s*[,;|]\s*", "", cell[:100])))):
        return "word"
    return "number" if _NUMBER.fullmatch(cell) else "text"


def size_of(word: str) -> int:
    return len(split_letters(composed(word[:100])))


class Usual:
    def __init__(self, table: Table, length: int | None, word_at: int | None) -> None:
        self.table, self.takes_any = table, length == ANY_LENGTH
        rows = table.sample[table.start or min(len(table.sample) // 2, TOP_ROWS) :]
        columns = enumerate(zip_longest(*(row.cells[:50] for row in reversed(rows))))
        self.kinds = {at: mode(map(kind_of, filter(None, x))) for at, x in columns if any(x)}
        self.texts = [at for at, kind in self.kinds.items() if kind != "number"]
        self.wordy = [at for at, kind in self.kinds.items() if kind == "word"]
        is_a_grid = self.wordy == list(self.kinds) and table.separator not in LABEL_ENDS
        wordy = self.wordy if is_a_grid else self.wordy[:1]  # the others may be short clues
        self._word_columns = (wordy or self.texts) if word_at is None else [word_at]
        # In such a list, "because - tricky" is a word with a note, and "Topic: Food" is a title.
        self.has_stray_labels = table.separator in LABEL_ENDS and len(self.kinds) == 1
        is_chosen = word_at is not None or self.has_stray_labels
        self._has_columns = is_chosen or self._word_columns != list(self.kinds)
        self.widths = {len(row.filled) for row in rows}
        words = [word for row in rows for word in self.words_of(row) if kind_of(word) == "word"]
        self.words_per_row = len(words) / max(len(rows), 1)
        self.cases = Counter((word[0].isupper(), word.isupper()) for word in words)
        lone = [row.text for row in rows if row.text.isalpha()]  # these outvote a phrase's parts
        self.length = length or mode(map(size_of, [*lone, *words, ""]))

    def fits(self, word: str) -> bool:
        if self.takes_any:
            return kind_of(word) == "word" and not naming(word, "(key)?words?|spellings?")
        return kind_of(word) == "word" and size_of(word) == self.length

    def share_of_case(self, word: str) -> float:
        return self.cases[word[0].isupper(), word.isupper()] / max(self.cases.total(), 1)

    def spans(self, row: Row) -> bool:
        return self.table.is_wide(row) and self.widths == {len(row.filled)}

    def words_of(self, row: Row) -> list[str]:
        is_in_columns = row.filled[1:] and self._has_columns
        cells = map(row.cell, self._word_columns) if is_in_columns else row.filled
        return TOKEN.findall(trimmed(" ".join(cells)[:1000]))
