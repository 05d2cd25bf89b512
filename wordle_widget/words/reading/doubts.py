"""Rule 6, the doubt: where a file could be read in another way, say so and name the argument."""

from collections.abc import Sequence

from wordle_widget.words.reading import known_headings as known
from wordle_widget.words.reading import titles
from wordle_widget.words.reading.columns import CHOOSE_COLUMNS
from wordle_widget.words.reading.data_shape import DataShape
from wordle_widget.words.reading.headers import heads_a_register
from wordle_widget.words.reading.tables import NO_ROW, Row
from wordle_widget.words.reading.trimming import trimmed

_OVERRULE = "Pass header=True if it is one, or header=False if it is not"
SEVERAL_WORDS = "was read as several words. For only the first word of each line, pass column=0"
REMARK = "was kept, but could be a note. If it is one, start it with #"


def about_a_header(row: Row, data: DataShape) -> str | None:
    r"""A header that was left out, and could have been played.

    >>> from wordle_widget.words.reading.separators import typed_table
    >>> table = typed_table("a.txt", "spelling\nbecause\nfriend", is_list=True)
    >>> about_a_header(table.sample[0], DataShape(table, 0))
    'was left out as a header. Pass header=True if it is one, or header=False if it is not'
    """
    if row is NO_ROW or not data.could_be_played(row) or _is_surely_a_header(row, data):
        return None
    return f"was left out as a header. {_OVERRULE}"


def _is_surely_a_header(row: Row, data: DataShape) -> bool:
    if data.over_the_numbers(row) or heads_a_register(row, data):
        return True
    named = known.columns_named(row.cells, known.ANY)
    if named and titles.has_its_own_case(row, data):
        return True
    sure = known.columns_named(row.cells, known.SURE)
    if any(data.is_unlike_its_column(row, at) for at in sure):
        return True
    if known.names_word_and_clue(row.cells):
        could_be_a_grid = data.is_list and data.is_all_words
        return not could_be_a_grid or len(row.filled) == 2 or (data.spans(row) and bool(sure))
    is_plural = any(row.cell(at).lower().endswith("s") for at in sure)  # "word" may be a word
    return data.takes_any and data.is_list and (is_plural or (bool(sure) and not data.is_all_words))


def about_a_title(row: Row, below: Sequence[Row], data: DataShape) -> str | None:
    """A title that was left out, and could have been played."""
    if not data.could_be_played(row) or titles.is_marked(row, below, data):
        return None
    is_named = known.has_a_heading(data.words_of(row), known.LIST)
    if is_named and (
        titles.has_its_own_case(row, data) or (data.takes_any and data.is_a_phrase(row))
    ):
        return None
    return "was left out as a title. Start it with # if it is one, or else pass header=False"


def could_be_a_header(header: Row, rows: Sequence[Row], data: DataShape) -> bool:
    """Whether the first of the rows that were kept could be one, below any that was found."""
    if len(rows) < 2 or _leaves_no_doubt(header, data):
        return False
    row, below = rows[0], rows[1:]
    is_a_sentence = any(cell.count(" ") > 3 or ", " in cell for cell in row.filled[1:])
    if is_a_sentence or titles.is_an_item(row, below, data) or not data.could_be_played(row):
        return False
    return (
        _has_a_heading(row, data)
        or _has_a_telling_case(row, data)
        or (titles.is_set_apart(row, below, data) and not row.text.islower())
        or (data.table.is_wide(row) and [each.follows_a_gap for each in below] == [True, False])
        or data.is_a_word_above_phrases(row)
        or _fills_other_columns(row, below, data)
    )


def _leaves_no_doubt(header: Row, data: DataShape) -> bool:
    is_known = any(known.is_named(cell, known.ANY) for cell in header.cells)
    return data.spans(header) or (is_known and (data.table.is_wide(header) or len(data.kinds) == 1))


def _has_a_heading(row: Row, data: DataShape) -> bool:
    """Among words of one length, a rarer heading such as "Front" is likely to be one of them."""
    if data.table.is_wide(row):
        return known.has_a_heading(row.cells, known.ANY)
    return known.has_a_heading(data.words_of(row)[-1:], known.LIST)


def _has_a_telling_case(row: Row, data: DataShape) -> bool:
    """A phone gives the first word a capital, so in a typed list of one length that says little."""
    is_telling = len(set(data.cases)) == 1 and (data.takes_any or data.table.is_a_sheet)
    return is_telling and titles.has_its_own_case(row, data)


def _fills_other_columns(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    """It heads an empty column, or has nothing above the rows' numbers."""
    is_padded = all(len(each.cells) == len(row.cells) for each in below)
    differs = data.heads_an_empty_column(row) or min(row.columns) > min(data.kinds, default=0)
    return differs and is_padded and len(data.text_columns) == 1


def kept(data: DataShape) -> str:
    if data.is_list:
        return f"was kept, but could be a heading. {_OVERRULE}"
    return f"was read as a puzzle, but could be a header. {_OVERRULE}, or choose {CHOOSE_COLUMNS}"


def refuse_a_toss_up(start: int, rows: Sequence[Row], data: DataShape) -> None:
    """A first word that is as likely to be a heading or a title as to be a word."""
    row, below = rows[0], rows[1:]
    if start or row.filled[1:] or not row.text.isalpha():
        return
    if not data.takes_any and known.is_named(row.text, known.LIST):
        raise ValueError(data.table.about(row, toss_up(row, "heading", data)))
    if titles.stands_above_a_gap(row, below) and row.text.istitle():
        raise ValueError(data.table.about(row, toss_up(row, "title", data)))


def toss_up(row: Row, kind: str, data: DataShape) -> str:
    word = data.words_of(row)[0]
    advice = f"Pass header=True if it is a {kind}, or header=False if it is a word"
    return f"{word!r} could be a {kind} or a word. {advice}"


def row_with_a_note(rows: Sequence[Row], data: DataShape, *, header: bool | None) -> Row | None:
    """Where every word is read: a row that may be one word with a note after it."""
    long = [row for row in rows if row.filled[1:] or data.words_of(row)[1:]]
    if len(rows) < 2 or not long:
        return None
    has_a_phrase = [row for row in long if row.filled[1:] and " " in "".join(row.filled)]
    has_a_misfit = [row for row in long if not data.could_be_played(row)]
    if long[1:] and (odd := has_a_phrase or has_a_misfit):
        return odd[0]
    has_columns = len(data.kinds) > 1 or any(row.filled[1:] for row in rows[1:])
    if not data.takes_any or header is False or not has_columns:
        return None
    *full, last = (len(row.filled) for row in rows)
    is_ragged = len(set(full)) > 1 or last > full[0]
    is_doubtful = is_ragged or data.table.is_a_sheet or max(*full, last) == 2
    return max(long, key=lambda row: len(row.filled)) if is_doubtful else None


def could_be_a_label(row: Row, word_at: int | None, data: DataShape) -> bool:
    """A lone line, further down, in a case that few of the words have."""
    if row.text.isalpha() and not (row.follows_a_gap and data.takes_any):
        return False
    is_rare = not row.filled[1:] and data.has_a_rare_case(row.text)
    return is_rare and all(map(data.fits, trimmed(row.text).split()))


def could_be_a_remark(last: Row, word_at: int) -> bool:
    """As "Note: test on Friday" is, at the foot of a file."""
    return len(last.filled) > 1 and known.is_named(last.cell(word_at), known.REMARK)


def about_a_format(shown_as: str) -> str:
    return (
        f"has a clue that the spreadsheet shows in the format {shown_as!r}. "
        "To keep it as shown, type it as text, or save the sheet as CSV"
    )


def about_puzzle_columns(
    header: Row, rows: Sequence[Row], data: DataShape, word_at: int, clue_at: int
) -> tuple[Row, str] | None:
    words, clues = (known.columns_named(header.cells, x) for x in (known.WORD, known.CLUE))
    clues = [at for at in clues if at in data.text_columns]
    has_a_third = set(data.text_columns) - {word_at, clue_at}
    if clues[1:] or (words and clues and has_a_third and " " in header.cell(word_at)):
        advice = f"Check .puzzles, or pass {CHOOSE_COLUMNS}"
        return header, f"could be read in more than one way. {advice}"
    is_reversed = (" " in row.cell(word_at) and " " not in row.cell(clue_at) for row in rows[-3:])
    if not words and rows[1:] and all(is_reversed):
        return rows[0], f"could be a clue and then its word. If so, pass {CHOOSE_COLUMNS}"
    return None
