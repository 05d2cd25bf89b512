"""A table's cells as the entries of a list."""

import re
from collections import Counter
from collections.abc import Iterator

from wordle_widget.words.reading.headers import doubts, find_start
from wordle_widget.words.reading.skipping import Skipped
from wordle_widget.words.reading.tables import LIST, WORD, Column, Entry, Row, Table, naming
from wordle_widget.words.reading.typed_tables import LABEL_ENDS, trimmed
from wordle_widget.words.reading.usual_rows import Usual, size_of
from wordle_widget.words.reading.weight_columns import weight_cell

_FIELDS = ("total", "score", "mark", "marks", "name", "date", "average")
_DOUBT = (
    "could be a {1} or a word. If it is a {1}, start it with # or pass column={0!r}. "
    "If it is a word, move it further down"
)


def word_entries(
    table: Table, length: int | None, column: Column, weights: Column, skipped: Skipped
) -> Iterator[Entry]:
    word_at, weight_at = (None if x is None else table.choose(x) for x in (column, weights))
    usual, total = Usual(table, length, word_at), None
    if table.start is None:
        _find_start(table, usual, has_weights=weights is not None)
    word_at = _word_column(table, usual, weight_at) if word_at is None else word_at
    for row in table.sample[: table.start]:
        skipped.add("title or header", row.text)
    for row in table.body(word_at or 0):
        cells = row.filled if word_at is None else [trimmed(row.cell(word_at))]
        if _is_a_label(table, usual, row, cells[0]):
            skipped.add("row with no word", f"{row.place}: {row.text}")
            continue
        total = row if cells[0].lower() == "total" and re.search(r"\d", row.text) else None
        weight = "" if weight_at is None else weight_cell(table, row, weight_at)
        words = _split(usual, cells) if word_at is None or table.separator in LABEL_ENDS else cells
        yield from (Entry(row.place, word, weight) for word in words)
    if total and word_at is not None:
        if table.separator or table.is_a_sheet:
            raise table.fault(total, "could be a total or a word. Delete it, or move it up", " ")
        table.warn(total, "was kept, but could be a total. If it is a word, move it up")


def _find_start(table: Table, usual: Usual, *, has_weights: bool) -> None:
    def is_title(row: Row, signs: Counter[str]) -> bool:
        is_in_columns = row.filled[1:] and usual.texts[1:] and len(usual.words_of(row)) == 1
        is_set_off = usual.texts != usual.wordy or not all(map(usual.share_of_case, row.filled))
        is_named = signs["heading"] and row.headed(LIST) and is_set_off
        return bool(signs.total() > 1 or is_named or (is_in_columns and signs["misfit"]))

    find_start(usual, is_title)
    is_a_slip = has_weights and table.header.filled[1:] and not table.header.headed(WORD)
    signs = doubts(usual)
    row = table.sample[table.start or 0] if signs and not is_a_slip else table.header
    words = usual.words_of(row)
    if not ((signs or is_a_slip) and words and all(map(usual.fits, words))):
        return
    doubt = _DOUBT.format(words[0], "title" if signs["gap"] else "heading")
    is_named = signs["heading"] and naming(words[0], LIST) and not usual.takes_any
    is_set_apart = signs["gap"] and words == [row.text] and row.text.istitle()
    if is_a_slip or (not table.start and (is_named or is_set_apart)):
        raise table.fault(row, f"{words[0]!r} {doubt}")
    if signs.keys() != {"shape"} or not row.text.islower():
        table.warn(row, f"was kept, but {doubt}")


def _word_column(table: Table, usual: Usual, weight_at: int | None) -> int | None:
    """None if every cell is a word of the list."""
    header, rows = table.header, table.sample[table.start :]
    if len(usual.kinds) < 2:
        is_typed = table.separator or table.is_a_sheet  # so a cell may hold several words
        has_headings = header.filled[1:] and header.filled[0].isalpha()
        has_notes = has_headings or usual.has_stray_labels
        return None if is_typed and not has_notes else next(iter(usual.kinds), 0)
    named = header.headed(WORD) if table.is_wide(header) else []
    if len(named) == 1 and (" " not in header.cell(named[0]) or named == usual.wordy[:1]):
        return named[0]  # "Root word" need not be the one that is wanted, if there are others
    if usual.wordy and usual.wordy == usual.texts[:1] and not named:
        return usual.wordy[0]  # after other text, the words might be its translations
    is_labelled = named or usual.spans(header) or table.separator in (*LABEL_ENDS, "")
    if is_labelled or weight_at is not None or _holds_different_things(usual, rows):
        raise table.which("column", "holds the words", "column= with its heading or number from 0")
    if usual.takes_any and (table.is_a_sheet or len(usual.texts) == 2) and rows[1:]:
        table.warn(table.widest, "was read as several words. If some are notes, pass column=")
    return None


def _holds_different_things(usual: Usual, rows: list[Row]) -> bool:
    is_regular = any(map(usual.spans, rows[:1]))
    if usual.wordy != list(usual.kinds):
        return is_regular or len(usual.wordy) < 2
    sizes = [size_of(cell) for row in rows for cell in row.filled]
    is_uneven = len(sizes) - sizes.count(usual.length) >= max(2, len(sizes) / 5)  # more than a slip
    is_a_table = len(usual.kinds) == 2 or (usual.table.is_a_sheet and not usual.takes_any)
    return is_regular and is_uneven and is_a_table and len(rows) > 1


def _is_a_label(table: Table, usual: Usual, row: Row, cell: str) -> bool:
    """Such as "Bonus words" or ",Score,/20". One that is not known gets a warning."""
    if cell.isalpha() and not (cell.lower() in _FIELDS or (row.follows_a_gap and usual.takes_any)):
        return False
    is_unnumbered = any(not row.cell(at) for at in usual.kinds if at < min(usual.texts, default=0))
    is_to_fill_in = is_unnumbered or re.search(r"(^| )/|\d/|:$", row.text)
    if not cell or naming(cell, WORD) == 1 or (is_to_fill_in and naming(cell, "|".join(_FIELDS))):
        return True
    is_rare = not row.filled[1:] and usual.share_of_case(cell) <= 1 / 3
    if is_rare and all(map(usual.fits, cell.split())) and row is not table.sample[table.start or 0]:
        table.warn(row, "is unlike the other rows. If it is a label, start it with #")
    return False


def _split(usual: Usual, cells: list[str]) -> Iterator[str]:
    """Spaces separate only words that all fit, so "ice cream" stays whole."""
    for part in map(str.split, re.split(r"[,;\t|]", ",".join(cells))):
        is_words = not part[1:] or (not usual.takes_any and all(map(usual.fits, part)))
        yield from part if is_words else [" ".join(part)]
