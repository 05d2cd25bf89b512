"""A table's cells as the entries of a list."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from wordle_widget.words.reading.skipping import Skipped
from wordle_widget.words.reading.tables import WORD, Column, Entry, Row, Table, case_of, naming
from wordle_widget.words.reading.usual_rows import TOKEN, Usual, most
from wordle_widget.words.reading.word_layout import layout

# List numbers, bullets, footnote marks, a final full stop and a comment after the word.
_TRIMMINGS = re.compile(
    r'(?<!\S)\d++[.)]\s*+(?=[^\W\d])|^ *+[-*•] +|(?<=[^\W\d])(\.$|[*†]++(?!\w))| # [^"\n]*+$'
)
_LABEL = f"{WORD}|total|score|marks?|name|date|average"


def trimmed(line: str) -> str:
    return line if line.rstrip().isalpha() else _TRIMMINGS.sub("", line)


def word_entries(
    table: Table, length: int | None, column: Column, weights: Column, skipped: Skipped
) -> Iterator[Entry]:
    lower = table.sample[len(table.sample) // 2 :]
    is_spaced = table.start is None and most(
        [len(x.filled) == 1 < len(x.text.split()) for x in lower]
    )
    is_counted = "".join(row.text for row in table.sample[:1]).isdigit()
    table.recut(partial(_recut, is_spaced=is_spaced, is_counted=is_counted))
    usual = Usual(table, length, is_spaced=is_spaced)
    start, word_at = layout(table, usual, column, weights)
    weight_at = None if weights is None else table.column(weights)
    for row in table.sample[:start]:
        skipped.add("title or header", row.text)
    for row in _without_labels(table, usual, start, word_at, skipped):
        weight = "" if weight_at is None else _weight(table, row, weight_at, start)
        yield from (Entry(row.place, x, weight) for x in _words_of(table, usual, row, word_at))


def _recut(row: Row, *, is_spaced: bool, is_counted: bool) -> Row:
    if is_spaced and not row.is_comment:
        row = row._replace(cells=TOKEN.findall(row.text))
    word, _, flags = row.cell(0).partition("/")  # Hunspell's, which starts with a count
    has_flags = flags and (is_counted or (flags.isupper() and not word.isupper()))
    return row._replace(cells=[word]) if has_flags else row


def _without_labels(
    table: Table, usual: Usual, start: int, word_at: int | None, skipped: Skipped
) -> Iterator[Row]:
    """A label is unlike the other rows, as "Bonus words" and ",Score,/20" are."""
    body, total = table.sample[start:], None
    shapes, cases = Counter(map(_shape, body)), Counter(case_of(x.cell(word_at or 0)) for x in body)
    may_have_notes = word_at is None and table.is_a_sheet and usual.takes_any
    for row in table.rows_after(start, word_at or 0):
        cell, total = row.text if word_at is None else row.cell(word_at), None
        is_odd = not row.text.isalpha() and 0 < 3 * shapes[_shape(row)] <= len(body)
        if not cell or ((is_odd or " " in row.cell(0) == cell) and naming(cell, _LABEL)):
            skipped.add("row with no word", f"{row.place}: {row.text}")
            continue
        if (is_odd or (row.follows_a_gap and usual.takes_any)) and row is not table.sample[0]:
            is_rare = 0 < 3 * cases[case_of(cell)] <= len(body)
            if (is_odd and may_have_notes) or (is_rare and all(map(usual.fits, cell.split()))):
                table.warn(row, "is unlike the other rows. Start a label with #, or pass column=")
        if cell.lower() == "total" and re.search(r"\d", row.text):
            total = row
        yield row
    if total:
        raise table.fault(total, "could be a total or a word. Delete it, or move it up", " ")


def _shape(row: Row) -> tuple[object, ...]:
    is_a_phrase = len(row.filled) == 1 and " " in row.text
    return is_a_phrase, *(at for at, cell in enumerate(row.cells) if cell)


def _words_of(table: Table, usual: Usual, row: Row, word_at: int | None) -> list[str]:
    """Spaces separate only words that all fit, so "ice cream" stays whole."""
    cells = row.filled if word_at is None else [row.cell(word_at)]
    if "".join(cells).isalpha() or (word_at is not None and table.separator != ":"):
        return cells
    words: list[str] = []
    for part in filter(None, (x.split() for cell in cells for x in re.split(r"[,;\t|]", cell))):
        words += part if not usual.takes_any and all(map(usual.fits, part)) else [" ".join(part)]
    return words


def _weight(table: Table, row: Row, weight_at: int, start: int) -> str:
    width = len(table.sample[max(start - 1, 0)].cells)
    if len(row.filled) > width > weight_at and row.cell(weight_at + 1).isdigit():
        advice = "If a comma splits its weight, put the number in quotation marks"
        raise table.fault(row, f"{row.text!r} has more cells than the first row. {advice}")
    return row.cell(weight_at)
