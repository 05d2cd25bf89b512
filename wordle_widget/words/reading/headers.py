"""Telling a title or a header from the data, by the ways in which it is unlike the rows below."""

import re
from collections import Counter
from collections.abc import Callable

from wordle_widget.words.reading.tables import ANY, LIST, TOP_ROWS, WORD, Row, naming
from wordle_widget.words.reading.typed_tables import trimmed
from wordle_widget.words.reading.usual_rows import Usual, kind_of


class TopRow:
    """A row near the top of a table, which may not be data."""

    def __init__(self, usual: Usual, number: int) -> None:
        self._usual = usual
        self._row, *self._below = usual.table.sample[number : number + 3]
        self._words, self._is_lone = usual.words_of(self._row), not self._row.filled[1:]
        self._misfits = sum(not usual.fits(word) for word in self._words)
        self._is_terse = usual.table.is_wide(self._row) and " " not in "".join(self._row.filled)
        self._is_named = self._has_a_heading()

    def signs(self) -> Counter[str]:
        """Points for each reason to think that the row is no data. One point is only a doubt."""
        row, words, misfits, kinds = self._row, self._words, self._misfits, self._usual.kinds
        pairs = {(kind, kind_of(row.cell(at))) for at, kind in kinds.items() if row.cell(at)}
        over_numbers = {found for kind, found in pairs if kind == "number" and not self._is_lone}
        is_a_label = row.text.endswith(":") or not all(re.search(r"[^\W\d]", x) for x in words)
        has_its_numbers = over_numbers == {"number"} and not (self._is_named and misfits)
        if self._starts_a_numbered_list() or (has_its_numbers and not is_a_label):
            return Counter()
        is_underlined = any(not re.search(r"\w", below.text) for below in self._below[:1])
        is_a_header = row.is_a_header and (len(words) < 3 or self._usual.spans(row))
        return +Counter(
            mark=2 * (is_a_label or is_underlined or bool(over_numbers - {"number"}) or not words),
            heading=3 if is_a_header else self._is_named,
            misfit=(2 * misfits >= len(words)) + (misfits == len(words) > 1),
            case=self._has_an_odd_word() + self._has_only_odd_cells(),
            shape=self._has_another_shape(),
            columns=self._fills_other_columns(),
            terse=self._is_terse and ("text", "word") in pairs,  # one word above phrases
            gap=self._is_set_apart() and not (misfits or self._is_named or row.text.islower()),
        )

    def _starts_a_numbered_list(self) -> bool:
        is_first = self._row.typed.startswith(("1.", "1)"))
        return is_first and any(below.typed.startswith("2") for below in self._below[:1])

    def _has_a_heading(self) -> bool:
        """Among words that all fit, a rarer heading such as "Front" is likely to be one of them."""
        is_a_cell = self._is_terse and (self._usual.takes_any or len(self._words) < 2)
        words = self._words if self._misfits else self._words[-1:]
        names = self._row.filled if self._is_terse else words
        return any(naming(name, ANY if self._misfits or is_a_cell else LIST) for name in names[:50])

    def _has_an_odd_word(self) -> bool:
        """In its letter case. One capital says little in a row of words that all fit."""
        odd = [not self._usual.share_of_case(word) for word in self._words]
        return any(odd) if self._is_lone or self._misfits or self._is_named else all(odd)

    def _has_only_odd_cells(self) -> bool:
        is_usual = any(map(self._usual.share_of_case, self._row.filled))
        return self._is_terse and self._usual.spans(self._row) and not is_usual

    def _has_another_shape(self) -> bool:
        """Several words above single ones or the reverse, or one cell above a table."""
        usual, has_several = self._usual, len(self._words) > 1
        is_reshaped = usual.words_per_row <= 1 if has_several else usual.words_per_row >= 2
        if not self._is_lone:
            return usual.has_stray_labels or (is_reshaped and self._misfits > 0)
        is_suspect = usual.takes_any or self._misfits > 0 or has_several or self._is_named
        return is_reshaped or (is_suspect and 1 not in usual.widths)

    def _fills_other_columns(self) -> bool:
        """It starts in the margin, heads an empty column, or has nothing above the numbers."""
        row, kinds = self._row, self._usual.kinds
        if row.filled[1:] and min(row.columns) < min(kinds, default=0):
            return True
        is_padded = all(len(below.cells) == len(row.cells) for below in self._below)
        differs = bool(row.columns - kinds.keys()) or (0 in kinds and 0 not in row.columns)
        return differs and is_padded and len(self._usual.texts) == 1

    def _is_set_apart(self) -> bool:
        gaps = [below.follows_a_gap for below in self._below]
        return self._is_lone and gaps in ([True], [True, False])


def find_start(usual: Usual, is_title: Callable[[Row, Counter[str]], bool]) -> None:
    """Set the table's start. A row of known headings may have doubtful titles above it."""
    table, rows = usual.table, usual.table.sample
    table.start, examined = 0, []
    for number, row in enumerate(rows[:-1][:TOP_ROWS] or rows[: len(usual.kinds) > 1]):
        signs, is_wide = TopRow(usual, number).signs(), table.is_wide(row)
        examined.append((row, signs))
        # Under the heading "Words", even "Answer" is a word.
        is_under_a_heading = table.header.text.isalpha() and naming(table.header.text, LIST)
        is_a_word = is_under_a_heading and usual.fits(trimmed(row.text))
        is_a_heading = signs["heading"] and (is_wide or signs["misfit"])
        if (is_a_heading or (table.start == number and not is_a_word)) and is_title(row, signs):
            table.start = number + 1
        is_header_or_data = table.start <= number or usual.spans(row) or signs["heading"]
        if is_wide and is_header_or_data and not (signs and _is_a_field(usual, number)):
            break  # there is only one header
        if not signs and 1 in usual.widths:
            break
    for row, signs in examined[: table.start]:
        is_clear = signs["mark"] or signs["heading"] > 1 or (signs["heading"] and signs["case"])
        is_above_a_header = row is not table.header and table.header.filled[1:]
        if all(map(usual.fits, usual.words_of(row))) and not (is_clear or is_above_a_header):
            table.warn(row, "was left out. Start a title with #, or move words further down")


def _is_a_field(usual: Usual, number: int) -> bool:
    """Such as "Term,Autumn" or "Class: 4B", which may stand above the header."""
    row, *below = usual.table.sample[number:TOP_ROWS]
    is_above_a_header = any(each.follows_a_gap and each.headed(WORD) for each in below)
    is_marked = usual.has_stray_labels or bool(re.search(r"\d|:$", row.text))
    return (is_above_a_header or is_marked) and not row.is_a_header


def doubts(usual: Usual) -> Counter[str]:
    """The signs against the first row of data, unless a header leaves no doubt about it."""
    table, rows = usual.table, usual.table.sample[usual.table.start :]
    is_known = any(naming(cell, ANY) == 2 for cell in table.header.filled)
    is_headed = is_known and (table.is_wide(table.header) or len(usual.kinds) == 1)
    has_a_sentence = rows and any(cell.count(" ") > 3 for cell in rows[0].filled[1:])
    if not rows[1:] or is_headed or has_a_sentence or usual.spans(table.header):
        return Counter()
    signs = TopRow(usual, table.start or 0).signs()
    signs += Counter(name=len(rows[0].headed(ANY)) if table.is_wide(rows[0]) else 0)
    # A phone capitalises the first word that is typed, so in plain text a capital says little.
    if len(usual.cases) > 1 or not (usual.takes_any or table.is_a_sheet):
        del signs["case"]
    return signs
