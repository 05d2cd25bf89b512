"""Rule 5, the column: the one that was chosen, a known heading, or the only column of words."""

from collections.abc import Sequence

from wordle_widget.words.letters import composed
from wordle_widget.words.reading.data_shape import DataShape, kind_of, size_of
from wordle_widget.words.reading.known_headings import CLUE, WORD, columns_named, is_named
from wordle_widget.words.reading.tables import Row, Table

CHOOSE_COLUMNS = "columns=(word, clue) with their headings, or their numbers from 0"


def chosen_column(table: Table, column: str | int) -> tuple[int, int | None]:
    """A column's number. If it was chosen by its heading, also the place of the header."""
    if not isinstance(column, str):
        if column < 0 or not any(row.cell(column) for row in table.sample):
            raise ValueError(f"{table.name} has nothing in column {column}, counting from 0")
        return column, None
    wanted = composed(column).strip().casefold()
    for at, row in enumerate(table.top[:1] if table.has_header else table.top):
        names = [composed(cell).casefold() for cell in row.cells]
        if names.count(wanted) > 1:
            raise ValueError(table.about(row, f"two columns are named {column!r}"))
        if wanted in names:
            return names.index(wanted), at
    fault = f"no column is named {column!r} in {table.widest.filled[:8]}"
    raise ValueError(table.about(table.widest, fault))


def word_column(
    header: Row, rows: Sequence[Row], data: DataShape, *, has_weights: bool = False
) -> int | None:
    r"""A list's column, or None if every cell is a word of the list.

    >>> from wordle_widget.words.reading.separators import typed_table
    >>> table = typed_table("a.csv", "No,Beast\n1,otter\n2,heron", is_list=True)
    >>> word_column(table.sample[0], table.sample[1:], DataShape(table, None))
    1
    """
    table = data.table
    if len(data.kinds) < 2:
        has_headings = header.filled[1:] and header.filled[0].isalpha()
        is_typed = table.separator or table.is_a_sheet  # so a cell may hold several words
        is_a_plain_list = is_typed and not (has_headings or table.has_notes)
        return None if is_a_plain_list else next(iter(data.kinds), 0)

    named = columns_named(header.cells, WORD) if table.is_wide(header) else []
    of_words = _columns_of_words(rows, data)
    # "Root word" need not be the one that is wanted, if other words come before it.
    if len(named) == 1 and (is_named(header.cell(named[0]), WORD) or named == of_words[:1]):
        return named[0]
    # After other text, the words might be its translations.
    if of_words and of_words == data.text_columns[:1] and not named:
        return of_words[0]
    heads_them_all = len(rows) > 2 and table.is_wide(header) and header.columns == data.kinds.keys()
    is_labelled = named or heads_them_all or data.spans(header) or table.has_notes
    if is_labelled or not table.separator or has_weights or holds_different_things(rows, data):
        raise _which(
            table, "column", "holds the words", "column= with its heading or number from 0"
        )
    return None


def _columns_of_words(rows: Sequence[Row], data: DataShape) -> list[int]:
    """Notes may be short, but if any is a phrase then they are notes."""
    if data.table.has_notes and any(kind_of(row.cell(1) or "x") == "text" for row in rows):
        return [at for at in data.word_columns if at != 1]
    return data.word_columns


def holds_different_things(rows: Sequence[Row], data: DataShape) -> bool:
    """As words and their translations do, and a list that is set out in columns does not."""
    is_regular = any(map(data.spans, rows[:1]))
    if not data.is_all_words:
        return is_regular or len(data.word_columns) < 2
    sizes = [size_of(cell) for row in rows for cell in row.filled]
    is_uneven = len(sizes) - sizes.count(data.length) >= max(2, len(sizes) / 5)  # more than a slip
    is_a_table = len(data.kinds) == 2 or (data.table.is_a_sheet and not data.takes_any)
    return is_regular and is_uneven and is_a_table and len(rows) > 1


def puzzle_columns(header: Row, data: DataShape) -> tuple[int, int]:
    """The words' and the clues'. What no heading names is the first column left that has text."""
    texts = data.text_columns
    words, clues = columns_named(header.cells, WORD), columns_named(header.cells, CLUE)
    # "Question" may head the rows' numbers.
    if texts[1:]:
        clues = [at for at in clues if at in texts] or [
            x for x in clues if not data.is_numbering(x)
        ]
    if words[1:] or (header.filled and not (words and clues) and texts[2:]):
        raise _which(data.table, "columns", "hold the words and the clues", CHOOSE_COLUMNS)
    unnamed = [at for at in texts if at not in words + clues]
    word_at = (words or unnamed or [0])[0]
    return word_at, (clues or [at for at in unnamed if at != word_at] or [word_at + 1])[0]


def _which(table: Table, noun: str, verb: str, argument: str) -> ValueError:
    question = f"which {noun} of {table.widest.filled[:8]} {verb}? Pass {argument}"
    return ValueError(table.about(table.widest, question))
