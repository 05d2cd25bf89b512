"""Telling a title or a header from the data, by the ways in which it is unlike the rows below."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import zip_longest
from statistics import mode

from wordle_widget.words.letters import composed, is_letter, split_letters
from wordle_widget.words.limits import ANY_LENGTH
from wordle_widget.words.reading.tables import ANY, LIST, TOP_ROWS, Row, Table, naming
from wordle_widget.words.reading.typed_tables import TOKEN, trimmed

_NUMBER = re.compile(r"(?i)(?=.*\d)[\W\d]*+(e[-+]?\d+)?|[-–?]|nan|-?inf|n/?a|none|null|#\S*[!A]")


def kind_of(cell: str) -> str:
    if all(map(is_letter, split_letters(re.sub(r"\s*[,;|]\s*", "", cell[:100])))):
        return "word"
    return "number" if _NUMBER.fullmatch(cell) else "text"


def size_of(word: str) -> int:
    return len(split_letters(composed(word[:100])))


class Usual:
    """What a row of data looks like, going by the lower half of a table's sample."""

    def __init__(self, table: Table, length: int | None, word_at: int | None) -> None:
        self._table, self.takes_any = table, length == ANY_LENGTH
        rows = table.sample[table.start or min(len(table.sample) // 2, TOP_ROWS) :]
        columns = enumerate(zip_longest(*(row.cells[:50] for row in reversed(rows))))
        self.kinds = {at: mode(map(kind_of, filter(None, x))) for at, x in columns if any(x)}
        self.texts = [at for at, kind in self.kinds.items() if kind != "number"]
        self.wordy = [at for at, kind in self.kinds.items() if kind == "word"]
        self._word_columns = (self.wordy or self.texts) if word_at is None else [word_at]
        self._has_columns = word_at is not None or self._word_columns != list(self.kinds)
        self._widths = {len(row.filled) for row in rows}
        words = [word for row in rows for word in self.words_of(row) if kind_of(word) == "word"]
        self._words_per_row = len(words) / max(len(rows), 1)
        self._cases = Counter((word[0].isupper(), word.isupper()) for word in words)
        lone = [row.text for row in rows if row.text.isalpha()]  # these outvote a phrase's parts
        self.length = length or mode(map(size_of, [*lone, *words, ""]))

    def fits(self, word: str) -> bool:
        if self.takes_any:
            return kind_of(word) == "word" and not naming(word, "(key)?words?|spellings?")
        return kind_of(word) == "word" and size_of(word) == self.length

    def share_of_case(self, word: str) -> float:
        return self._cases[word[0].isupper(), word.isupper()] / max(self._cases.total(), 1)

    def spans(self, row: Row) -> bool:
        return self._table.is_wide(row) and self._widths == {len(row.filled)}

    def words_of(self, row: Row) -> list[str]:
        is_in_columns = row.filled[1:] and self._has_columns
        cells = map(row.cell, self._word_columns) if is_in_columns else row.filled
        return TOKEN.findall(trimmed(" ".join(cells)[:1000]))

    def signs(self, number: int) -> Counter[str]:
        """Points for each reason to think that a row is no data. One point is only a doubt."""
        row, *below = self._table.sample[number : number + 3]
        words, is_lone = self.words_of(row), not row.filled[1:]
        misfits = sum(not self.fits(word) for word in words)
        is_terse = self._table.is_wide(row) and " " not in "".join(row.filled)
        # Rarer headings, such as "Front", are more often words than headings in a plain list.
        headings = ANY if misfits or (is_terse and (self.takes_any or not words[1:])) else LIST
        names = row.filled if is_terse else words if misfits else words[-1:]
        is_named = any(naming(name, headings) for name in names[:50])
        is_a_label = row.text.endswith(":") or not all(re.search(r"[^\W\d]", x) for x in words)
        is_underlined = any(not re.search(r"\w", each.text) for each in below[:1])
        pairs = {(kind, kind_of(row.cell(at))) for at, kind in self.kinds.items() if row.cell(at)}
        over_numbers = {found for kind, found in pairs if kind == "number" and not is_lone}
        if over_numbers == {"number"} and not (is_a_label or (is_named and misfits)):
            return Counter()  # a number where numbers belong shows that it is data

        odd_cases = [not self.share_of_case(word) for word in words]
        is_all_odd = is_terse and self.spans(row) and not any(map(self.share_of_case, row.filled))
        is_reshaped = self._words_per_row <= 1 if words[1:] else self._words_per_row >= 2
        is_too_narrow = 1 not in self._widths and bool(
            self.takes_any or misfits or is_named or words[1:]
        )
        is_set_apart = [each.follows_a_gap for each in below] in ([True], [True, False])
        return +Counter(
            mark=2 * (is_a_label or is_underlined or bool(over_numbers - {"number"}) or not words),
            heading=3 if row.is_a_header and (len(words) < 3 or self.spans(row)) else is_named,
            misfit=(2 * misfits >= len(words)) + (misfits == len(words) > 1),
            case=(any if is_lone or misfits or is_named else all)(odd_cases) + is_all_odd,
            shape=(is_reshaped and (is_lone or misfits > 0)) or (is_lone and is_too_narrow),
            terse=is_terse and ("text", "word") in pairs,  # one word above a column of phrases
            gap=is_set_apart and is_lone and not (misfits or is_named or row.text.islower()),
        )

    def find_start(self, is_title: Callable[[Row, Counter[str]], bool]) -> None:
        """Set the table's start. A row of known headings may have doubtful titles above it."""
        table, rows, table.start = self._table, self._table.sample, 0
        for number, row in enumerate(rows[:-1][:TOP_ROWS] or rows[: len(self.kinds) > 1]):
            signs, is_wide = self.signs(number), table.is_wide(row)
            is_next = table.start == number
            if naming(table.header.text, LIST) and self.fits(trimmed(row.text)):
                is_next = False  # under the heading "Words", even "Answer" is a word
            is_a_heading = signs["heading"] and (is_wide or signs["misfit"])
            if (is_next or is_a_heading) and is_title(row, signs):
                table.start = number + 1
            is_like_a_title = signs and re.search(r"\d|:$", row.text) and not row.is_a_header
            is_header_or_data = table.start <= number or self.spans(row) or signs["heading"]
            if is_wide and is_header_or_data and not is_like_a_title:
                break  # there is only one header
            if not signs and 1 in self._widths:
                break
        for number, row in enumerate(rows[: table.start]):
            signs = self.signs(number)
            is_clear = signs["mark"] or (signs["heading"] and signs.total() > 1)
            is_above_a_header = row is not table.header and table.header.filled[1:]
            if all(map(self.fits, self.words_of(row))) and not (is_clear or is_above_a_header):
                table.warn(row, "was left out as a title. If it is none, move it down")

    def doubts(self) -> Counter[str]:
        """The signs against the first row of data, unless a header leaves no doubt about it."""
        table, rows = self._table, self._table.sample[self._table.start :]
        if not rows[1:] or self.spans(table.header):
            return Counter()
        is_headed = any(naming(cell, ANY) == 2 for cell in table.header.filled)
        if is_headed and table.is_wide(table.header) == table.is_wide(rows[0]):
            return Counter()
        signs = self.signs(table.start or 0)
        signs += Counter(name=len(rows[0].headed(ANY)) if table.is_wide(rows[0]) else 0)
        # A phone capitalises the first word that is typed, so in plain text a capital says little.
        if len(self._cases) > 1 or not (self.takes_any or table.is_a_sheet):
            del signs["case"]
        return signs
