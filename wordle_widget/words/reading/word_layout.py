"""Where a table's words are: under what title or header, and in which column."""

from wordle_widget.words.reading.tables import (
    CLUE,
    LIST,
    TOP_ROWS,
    WORD,
    Column,
    Row,
    Table,
    naming,
)
from wordle_widget.words.reading.usual_rows import NUMBER, TOKEN, Usual, is_words, most, size_of

_TITLE_OR_WORD = "could be a title or a word. Start a title with #, and leave no gap under a word"
_HEADING_OR_WORD = (
    "{0!r} could be a heading or a word. If it is a heading, pass column={0!r}. "
    "If it is a word, move it further down, or add a header above it"
)


def layout(table: Table, usual: Usual, column: Column, weights: Column) -> tuple[int, int | None]:
    """The first row of words, and their column, which is None if every cell is a word."""
    rows, word_at = table.sample, None if column is None else table.column(column)
    named = [table.find(name)[0] + 1 for name in (column, weights) if isinstance(name, str)]
    given = named[0] if named else table.start
    start = _known_header(table, usual) if given is None else given
    if word_at is None:
        word_at = _choose(table, usual, rows[start - 1] if start else Row("", []))
    if given is None and not start and usual.cases:
        while start < min(len(rows) - 1, TOP_ROWS) and _is_title(table, usual, start, word_at):
            start += 1
            if usual.spans(rows[start - 1]):
                break  # there is only one header
        above = rows[start - 1].cell(word_at or 0)
        if start and weights is not None and usual.fits(above):  # its weight may be a slip
            raise table.fault(rows[start - 1], _HEADING_OR_WORD.format(above))
    if word_at is None and (weights is not None or _is_mixed(table, usual, rows[start:])):
        raise _which_column(table)
    return start, word_at


def _known_header(table: Table, usual: Usual) -> int:
    has_phrases = len(usual.wordy) + len(usual.numbers) < len(usual.columns)
    for number, row in enumerate(table.sample[:-1][:TOP_ROWS] or table.sample[:1], 1):
        if len(row.filled) == 1 and not len(usual.columns) == 1 < len(table.sample):
            continue
        texts = (cell for at, cell in enumerate(row.cells) if cell and at not in usual.numbers)
        is_data = all(usual.fits(cell) and not usual.stands_out(cell) for cell in texts)
        is_data &= all(NUMBER.fullmatch(row.cell(at)) for at in usual.numbers)
        for at in [] if usual.is_spaced else row.headed(WORD)[:1]:
            is_sure = usual.takes_any and naming(row.cell(at), "words?|spellings?")
            if is_sure or has_phrases or not is_data:
                return number
            if row.headed(f"{LIST}|{CLUE}"):
                raise table.fault(row, _HEADING_OR_WORD.format(row.cell(at)))
        if is_data:
            break
    return 0


def _choose(table: Table, usual: Usual, header: Row) -> int | None:
    if len(header.filled) > 1 and (named := header.headed(WORD)):
        if named[1:] or (" " in header.cell(named[0]) and named != usual.wordy[:1]):
            raise _which_column(table)  # "Root word" need not be the one that is wanted
        return named[0]
    if len(usual.columns) == 1 or len(usual.wordy) != 1:
        return usual.columns[0] if table.start is not None and len(usual.columns) == 1 else None
    if any(at < usual.wordy[0] and at not in usual.numbers for at in usual.columns):
        raise _which_column(table)  # after other text, the words may be its translations
    return usual.wordy[0]


def _is_title(table: Table, usual: Usual, number: int, word_at: int | None) -> bool:
    row, below = table.sample[number : number + 2]
    if word_at is None and usual.spans(row):
        return False
    if word_at is not None and len(row.filled) > 1:
        return _is_header(table, usual, row, word_at)
    is_underlined = not any(map(str.isalnum, below.text))
    if is_underlined or row.text.endswith(":") or (word_at and not row.cell(word_at)):
        return True
    words = TOKEN.findall(row.text)
    fitting, odd = list(map(usual.fits, words)), list(map(usual.stands_out, words))
    is_named = any(naming(word, WORD) for word in words)
    if not most(fitting):  # a word of another length may be a slip, which is an error
        is_lone = len(words) == 1 and words[0][0].isalpha()
        is_slip = is_lone or (usual.is_a_grid and any(fitting) and all(map(is_words, words)))
        is_odd = any(odd) and not (is_lone and usual.takes_any)
        return word_at is not None or is_named or is_odd or not is_slip
    if len(words) > 1:
        is_unlike = all(odd) or (not all(fitting) and (any(odd) or is_named))
        return bool(naming(words[-1], WORD)) or (is_unlike and not usual.is_a_grid)
    return (len(usual.columns) > 1 and (odd[0] or is_named)) or _is_set_apart(table, usual, number)


def _is_set_apart(table: Table, usual: Usual, number: int) -> bool:
    """For one word that could be on the list."""
    row, below, *further = table.sample[number : number + 3]
    if not below.follows_a_gap or any(each.follows_a_gap for each in further):
        _question_a_capital(table, usual, row, row.text)
    elif usual.stands_out(row.text):
        table.warn(row, f"was left out, but {_TITLE_OR_WORD}")
        return True
    elif row.text.istitle():
        raise table.fault(row, f"{row.text!r} {_TITLE_OR_WORD}")
    return False


def _is_header(table: Table, usual: Usual, row: Row, word_at: int) -> bool:
    """For headings that are not known ones."""
    word, is_terse = row.cell(word_at), all(map(is_words, row.filled))
    if figures := [row.cell(at) for at in usual.numbers if row.cell(at)]:
        return not all(map(NUMBER.fullmatch, figures))
    if not most(list(map(usual.fits, TOKEN.findall(word)))):
        return True
    if is_terse and all(map(usual.stands_out, row.filled)):
        return True
    if is_terse and len(usual.wordy) < len(usual.columns):
        table.warn(row, f"was kept, but {_HEADING_OR_WORD.format(word)}")
    else:
        _question_a_capital(table, usual, row, word)
    return False


def _question_a_capital(table: Table, usual: Usual, row: Row, word: str) -> None:
    """A phone capitalises the first word that is typed, so in plain text a capital says little."""
    if usual.stands_out(word) and len(usual.cases) == 1 and (usual.takes_any or table.is_a_sheet):
        table.warn(row, f"was kept, but {_HEADING_OR_WORD.format(word)}")


def _is_mixed(table: Table, usual: Usual, rows: list[Row]) -> bool:
    """Whether the columns hold different things, and are not all words of the list."""
    if table.separator in (":", " - ", "") and not usual.is_spaced:
        return len(usual.columns) > 1
    if len(usual.wordy) < 2 or len(rows) < 2 or not usual.spans(rows[0]):
        return False
    fitting = [size_of(cell) == usual.length for row in rows for cell in row.filled]
    is_uneven = fitting.count(False) >= max(2, len(fitting) / 5)  # more than a slip
    return (
        len(usual.wordy) < len(usual.columns)
        or (is_uneven and (len(usual.columns) == 2 or table.is_a_sheet))
        or not any(map(usual.fits, rows[0].filled))
        or all(map(usual.stands_out, rows[0].filled))
    )


def _which_column(table: Table) -> ValueError:
    argument = "column= with its heading, or its number from 0"
    return table.which("column", "holds the words", argument)
