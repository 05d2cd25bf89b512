"""Which cells of a table are the words of a list."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from wordle_widget.words.letters import composed, is_letter, split_letters
from wordle_widget.words.limits import ANY_LENGTH
from wordle_widget.words.reading.skipping import Skipped
from wordle_widget.words.reading.tables import (
    CLUE,
    LIST,
    TOP_ROWS,
    WORD,
    Column,
    Entry,
    Row,
    Table,
    case_of,
    naming,
)

# List numbers, bullets, footnote marks, a final full stop and a comment after the word.
_TRIMMINGS = re.compile(
    r'(?<!\S)\d++[.)]\s*+(?=[^\W\d])|^ *+[-*•] +|(?<=[^\W\d])(\.$|[*†]++(?!\w))| # [^"\n]*+$'
)
_TOKEN = re.compile(r"(?:[^\s,;|]|(?<=\d),(?=\d))+")
_NUMBER = re.compile(r"(?i)[\W\d_]*+(e[-+]?\d+)?|nan|-?inf(inity)?|n/?a|none|null|#.+")
_LABEL = f"{WORD}|total|score|marks?|name|date|average"
_TITLE_OR_WORD = "could be a title or a word. Start a title with #, and leave no gap under a word"


def trimmed(line: str) -> str:
    return line if line.rstrip().isalpha() else _TRIMMINGS.sub("", line)


class WordColumns:
    """The lower half of a table's sample shows what a row of words looks like."""

    def __init__(self, table: Table, length: int | None) -> None:
        half, self._takes_any = len(table.sample) // 2, length == ANY_LENGTH
        spaced = [len(row.filled) == 1 < len(row.text.split()) for row in table.sample[half:]]
        self._table, self._is_spaced = table, table.start is None and _most(spaced)
        table.recut(self._recut)
        self._rows = table.sample
        self._body = self._rows[min(half, TOP_ROWS) if table.start is None else table.start :]
        self._columns = columns = defaultdict[int, list[str]](list)
        for at, cell in (pair for row in self._body for pair in enumerate(row.cells) if pair[1]):
            columns[at].append(cell)
        self._numbers = {at for at, cells in columns.items() if all(map(_NUMBER.fullmatch, cells))}
        wordy = (
            at for at, cells in columns.items() if 2 * sum(map(_is_words, cells)) >= len(cells)
        )
        self._wordy = sorted(wordy)
        cells = (cell for at in self._wordy or columns for cell in columns[at])
        self._words = [word for cell in cells for word in _TOKEN.findall(cell) if _is_words(word)]
        alone = [row.text for row in self._body if row.text.isalpha()]  # not parts of a phrase
        self._cases, sizes = (
            set(map(case_of, self._words)),
            Counter(map(_size, self._words + alone)),
        )
        self._usual = length or max(sizes, key=sizes.__getitem__, default=0)

    def entries(self, column: Column, weights: Column, skipped: Skipped) -> Iterator[Entry]:
        table, (start, word_at) = self._table, self._layout(column, weights)
        for row in self._rows[:start]:
            skipped.add("title or header", row.text)
        shapes = Counter(map(_shape, rows := self._rows[start:]))
        cases = Counter(case_of(row.cell(word_at or 0)) for row in rows)
        weight_at = None if weights is None else table.column(weights)
        for row in table.rows_after(start, word_at or 0):
            cell = row.text if word_at is None else row.cell(word_at)
            is_odd = not row.text.isalpha() and 0 < 3 * shapes[_shape(row)] <= len(rows)
            if not cell or ((is_odd or " " in row.cell(0) == cell) and naming(cell, _LABEL)):
                skipped.add("row with no word", f"{row.place}: {row.text}")
                continue
            words, is_rare_case = (
                self._words_of(row, word_at),
                0 < 3 * cases[case_of(cell)] <= len(rows),
            )
            is_set_off = is_odd or (row.follows_a_gap and self._takes_any)
            has_a_note = is_odd and word_at is None and table.is_a_sheet and self._takes_any
            if has_a_note or (
                is_set_off
                and is_rare_case
                and row is not self._rows[0]
                and all(map(self._fits, words))
            ):
                table.warn(row, "is unlike the other rows. Start a label with #, or pass column=")
            weight = "" if weight_at is None else self._weight(row, weight_at, start)
            yield from (Entry(row.place, word, weight) for word in words)
        if rows and not is_odd and cell.lower() == "total" and re.search(r"\d", row.text):
            raise table.fault(row, "could be a total or a word. Delete it, or move it up", " ")

    def _recut(self, row: Row) -> Row:
        if self._is_spaced and not row.is_comment:
            row = row._replace(cells=_TOKEN.findall(row.text))
        word, _, flags = row.cells[0].partition("/")  # Hunspell's, under its count of words
        if flags and (self._table.sample[0].text.isdigit() or flags.isupper() > word.isupper()):
            return row._replace(cells=[word])
        return row

    def _layout(self, column: Column, weights: Column) -> tuple[int, int | None]:
        """The first row of words, and their column, which is None if every cell is a word."""
        table, word_at = self._table, None if column is None else self._table.column(column)
        named = [table.find(name)[0] + 1 for name in (column, weights) if isinstance(name, str)]
        start = named[0] if named else self._known_header() if table.start is None else table.start
        if word_at is None:
            word_at = self._choose(self._rows[start - 1] if start else Row("", []))
        if start is None:
            start, last = 0, min(len(self._rows) - 1, TOP_ROWS) if self._words else 0
            while start < last and self._is_title(start, word_at):
                start += 1
                if self._spans(self._rows[start - 1]):
                    break  # there is only one header
        above = self._rows[start - 1].cell(word_at or 0) if start and not named else ""
        if (
            weights is not None
            and self._fits(above)
            and not naming(above, WORD)
            and table.start is None
        ):
            raise table.fault(self._rows[start - 1], _heading_or_word(above))  # or a bad weight
        if word_at is None and (weights is not None or self._is_mixed(self._rows[start:])):
            raise self._which_column()
        return start, word_at

    def _known_header(self) -> int | None:
        for number, row in enumerate(self._rows[:-1][:TOP_ROWS] or self._rows[:1], 1):
            others = (x for at, x in enumerate(row.cells) if x and at not in self._numbers)
            is_data = all(self._fits(x) and not self._stands_out(x) for x in others)
            is_data &= all(_NUMBER.fullmatch(row.cell(at)) for at in self._numbers)
            is_wide = len(row.filled) > 1 or len(self._columns) == 1 < len(self._rows)
            if (named := row.headed(WORD)) and is_wide and not self._is_spaced:
                is_sure = self._takes_any and naming(row.cell(named[0]), "words?|spellings?")
                if (
                    is_sure
                    or not is_data
                    or len(self._wordy) + len(self._numbers) < len(self._columns)
                ):
                    return number
                if row.headed(LIST) or row.headed(CLUE):
                    raise self._table.fault(row, _heading_or_word(row.cell(named[0])))
            if is_data and is_wide:
                break
        return None

    def _choose(self, header: Row) -> int | None:
        if len(header.filled) > 1 and (named := header.headed(WORD)):
            if named[1:] or (" " in header.cell(named[0]) and named != self._wordy[:1]):
                raise self._which_column()  # "Root word" need not be the one that is wanted
            return named[0]
        if len(self._columns) == 1 or len(self._wordy) != 1:
            return 0 if self._table.start is not None and len(self._columns) == 1 else None
        if any(at < self._wordy[0] and at not in self._numbers for at in self._columns):
            raise self._which_column()  # after other text, the words may be its translations
        return self._wordy[0]

    def _is_title(self, number: int, word_at: int | None) -> bool:
        row, below, *further = self._rows[number : number + 3]
        is_header = word_at is not None and len(row.filled) > 1
        words = _TOKEN.findall(row.cell(word_at or 0) if is_header else row.text)
        fitting, odd = list(map(self._fits, words)), list(map(self._stands_out, words))
        is_named, has_grid = any(naming(x, WORD) for x in words), len(self._words) > len(self._body)
        if is_header and (figures := [row.cell(at) for at in self._numbers if row.cell(at)]):
            return not all(map(_NUMBER.fullmatch, figures))
        if word_at is None and self._spans(row):
            return False
        if (
            row.text.endswith(":")
            or not (row.cell(word_at or 0) or word_at is None)
            or not any(map(str.isalnum, below.text))
        ):
            return True
        if not _most(fitting):  # a lone word of another length may be a slip, which is an error
            is_lone = len(words) == 1 and not is_header and words[0][0].isalpha()
            is_slip = is_lone or (has_grid and any(fitting) and all(map(_is_words, words)))
            is_odd = any(odd) and not (is_lone and self._takes_any)
            return word_at is not None or is_named or is_odd or not is_slip
        if len(words) > 1 and not is_header:
            is_unlike = all(odd) or (not all(fitting) and (any(odd) or is_named))
            return bool(naming(words[-1], WORD)) or (is_unlike and not has_grid)
        if is_header and all(_is_words(x) and self._stands_out(x) for x in row.filled):
            return True
        if len(self._columns) > 1 and not is_header and (odd[0] or is_named):
            return True
        if (
            below.follows_a_gap
            and not any(each.follows_a_gap for each in further)
            and not is_header
        ):
            if odd[0]:
                self._table.warn(row, f"was left out, but {_TITLE_OR_WORD}")
            elif row.text.istitle():
                raise self._table.fault(row, f"{row.text!r} {_TITLE_OR_WORD}")
            return odd[0]
        # A phone capitalises the first word that is typed, so in plain text a capital says little.
        is_set_off = (
            odd[0] and len(self._cases) == 1 and (self._takes_any or self._table.is_a_sheet)
        )
        has_phrases = len(self._wordy) < len(self._columns)
        if is_set_off or (is_header and has_phrases and all(map(_is_words, row.filled))):
            self._table.warn(row, f"was kept, but {_heading_or_word(words[0])}")
        return False

    def _is_mixed(self, rows: list[Row]) -> bool:
        """Whether the columns hold different things, and are not all words of the list."""
        if self._table.separator in (":", " - ", "") and not self._is_spaced:
            return len(self._columns) > 1
        if len(self._wordy) < 2 or len(rows) < 2 or not self._spans(rows[0]):
            return False
        usual = [_size(cell) == self._usual for row in rows for cell in row.filled]
        is_uneven = usual.count(False) >= max(2, len(usual) / 5)  # more than a slip
        return (
            len(self._wordy) < len(self._columns)
            or (is_uneven and (len(self._columns) == 2 or self._table.is_a_sheet))
            or not any(map(self._fits, rows[0].filled))
            or all(map(self._stands_out, rows[0].filled))
        )

    def _words_of(self, row: Row, word_at: int | None) -> list[str]:
        """Spaces separate only words that all fit, so "ice cream" stays whole."""
        cells = row.filled if word_at is None else [row.cell(word_at)]
        if "".join(cells).isalpha() or (word_at is not None and self._table.separator != ":"):
            return cells
        words: list[str] = []
        for part in (x.split() for cell in cells for x in re.split(r"[,;\t|]", cell)):
            are_words = not (part and self._takes_any) and all(map(self._fits, part))
            words += part if are_words else [" ".join(part)]
        return words

    def _weight(self, row: Row, weight_at: int, start: int) -> str:
        width = len(self._rows[max(start - 1, 0)].cells)
        if len(row.filled) > width > weight_at and row.cell(weight_at + 1).isdigit():
            advice = "If a comma splits its weight, put the number in quotation marks"
            raise self._table.fault(
                row, f"{row.text!r} has more cells than the first row. {advice}"
            )
        return row.cell(weight_at)

    def _spans(self, row: Row) -> bool:
        widths = {len(each.filled) for each in self._body}
        return not self._is_spaced and len(row.filled) > 1 and widths == {len(row.filled)}

    def _fits(self, word: str) -> bool:
        return _is_words(word) and (self._takes_any or _size(word) == self._usual)

    def _stands_out(self, word: str) -> bool:
        return case_of(word) not in self._cases

    def _which_column(self) -> ValueError:
        return self._table.which(
            "column", "holds the words", "column= with its heading, or its number from 0"
        )


def _heading_or_word(word: str) -> str:
    advice = "If it is a word, move it further down, or add a header above it"
    return (
        f"{word!r} could be a heading or a word. If it is a heading, pass column={word!r}. {advice}"
    )


def _shape(row: Row) -> tuple[object, ...]:
    return *(at for at, cell in enumerate(row.cells) if cell), len(
        row.filled
    ) == 1 and " " in row.text


def _size(word: str) -> int:
    return len(split_letters(composed(word[:100])))


def _is_words(cell: str) -> bool:
    """One word, or several with commas or the like between them."""
    letters = re.sub(r"\s*+[,;|]\s*+", "", cell[:1000])
    return letters.isalpha() or (bool(letters) and all(map(is_letter, split_letters(letters))))


def _most(flags: list[bool]) -> bool:
    return 2 * sum(flags) > len(flags)
