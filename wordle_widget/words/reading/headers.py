"""Rule 3, the header: a top row that holds a known heading, or that cannot be data."""

import re
from collections.abc import Sequence

from wordle_widget.words.reading import known_headings as known
from wordle_widget.words.reading import titles
from wordle_widget.words.reading.columns import holds_different_things
from wordle_widget.words.reading.data_shape import DataShape
from wordle_widget.words.reading.tables import Row


def find_header(data: DataShape) -> int | None:
    r"""Its place among the top rows. The search ends at the first row that looks like data.

    >>> from wordle_widget.words.reading.separators import typed_table
    >>> table = typed_table("a.csv", "Week 3\nWord,Clue\notter,It swims", is_list=True)
    >>> find_header(DataShape(table, None))
    1
    """
    rows, found = data.table.top, None
    for at, row in enumerate(rows):
        below, is_wide = rows[at + 1 :], data.table.is_wide(row)
        if _is_a_field(row, below, data):
            continue
        if is_wide and _heads_columns(row, below, data):
            return at
        is_under_a_heading = found is not None and rows[found].text.isalpha()
        if not is_wide and _heads_a_list(row, below, data, is_first=not is_under_a_heading):
            found = at  # a title such as "Spellings" may have the real header under it
        elif not _could_be_a_title(row, below, data):
            break
    return found


def settles_the_start(header: Row, rows: Sequence[Row], data: DataShape) -> bool:
    """No title stands under a row of headings. Under "Words", even "Answer" is a word."""
    is_bare = header.text.isalpha() or known.is_named(header.text, known.SURE)
    is_over_a_word = is_bare and any(map(data.could_be_played, rows[:1]))
    return data.table.is_wide(header) or is_over_a_word


def _is_a_field(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    """Such as "Term,Autumn" or "Year 4 Science: rivers", which may stand above the header."""
    if not data.table.is_wide(row) or known.names_word_and_clue(row.cells):
        return False
    after_a_gap = [each for each in below[:2] if each.follows_a_gap and each.filled != row.filled]
    if any(known.has_a_heading(each.cells, known.LIST) for each in after_a_gap):
        is_last = after_a_gap[0] is below[-1]  # a footer, with no data under it
        return not is_last and not all(each.follows_a_gap for each in below)
    is_marked = re.search(r"\d|:$", row.text) and not titles.is_an_item(row, below, data)
    is_above_a_field = any(known.is_named(each.text, known.SECTION) for each in below[:1])
    is_above_a_heading = any(known.is_named(each.text, known.LIST) for each in below[:1])
    has_a_header_below = is_above_a_heading or any(
        known.names_word_and_clue(x.cells) for x in below
    )
    return bool(is_marked or is_above_a_field) and has_a_header_below


def _could_be_a_title(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    is_in_columns = data.table.is_wide(row) and len(data.kinds) > 1
    if is_in_columns or titles.is_an_item(row, below, data):
        return titles.is_a_title(row, below[:2], data)
    return (
        titles.is_marked(row, below, data)
        or titles.stands_out(row, below[:2], data)
        or known.is_named(row.text, known.LIST)
        or not data.could_be_played(row)
    )


def _heads_columns(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    if known.names_word_and_clue(row.cells) and (len(data.words_of(row)) < 3 or data.spans(row)):
        return True
    if not below or titles.is_an_item(row, below, data):
        return False
    if titles.is_marked(row, below, data):  # but "Try 1" may head a column beside "Word"
        return len(data.kinds) > 1 and any(known.is_named(cell, known.SURE) for cell in row.cells)
    if known.names_languages(row.filled) or data.over_the_numbers(row):
        return True
    if len(data.kinds) < 2 and data.table.has_notes:
        return False  # a word with a note, among words that have none
    if not data.is_list:
        return _heads_puzzles(row, data)
    if named := known.columns_named(row.cells, known.LIST):
        stands_out = data.is_unlike_its_column(row, named[0]) or _is_terse(row, data)
        return stands_out or not (_could_be_a_grid(row, below, data) and data.could_be_played(row))
    if heads_a_register(row, data):
        return True
    if known.has_a_heading(row.cells, known.ANY) and " " not in "".join(row.filled):
        return _is_unlike_the_data(row, data)
    return _cannot_be_data(row, data)


def _could_be_a_grid(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    """One list set out in columns, which "Word,Kind" above "otter,mammal" is not."""
    if known.has_a_heading(row.cells, known.SURE) and holds_different_things(below, data):
        return False
    return data.is_all_words and not any(" " in "".join(each.filled) for each in below)


def heads_a_register(row: Row, data: DataShape) -> bool:
    """As "Name,Pet" does, above "Ann,cat"."""
    is_named = data.spans(row) and known.is_named(row.filled[0], "name")
    return is_named and titles.has_its_own_case(row, data)


def _heads_puzzles(row: Row, data: DataShape) -> bool:
    """Any word can be a puzzle, so it takes a known heading, and no clue beside it."""
    has_more_columns, is_short = len(row.filled) > 2, " " not in "".join(row.filled)
    if not (known.has_a_heading(row.cells, known.ANY) and (is_short or has_more_columns)):
        return False
    stands_out = titles.has_its_own_case(row, data) or (has_more_columns and _is_terse(row, data))
    is_once = len(known.columns_named(row.cells, known.WORD)) == 1  # unlike "word: palabra"
    return stands_out or (is_once and known.has_a_heading(row.cells, known.SURE))


def _is_terse(row: Row, data: DataShape) -> bool:
    return data.is_a_word_above_phrases(row) or data.heads_an_empty_column(row)


def _is_unlike_the_data(row: Row, data: DataShape) -> bool:
    is_unplayable = not data.could_be_played(row)
    return is_unplayable or titles.has_its_own_case(row, data) or data.is_a_word_above_phrases(row)


def _cannot_be_data(row: Row, data: DataShape) -> bool:
    """For headings that are not known. In a grid of words, one that does not fit is a slip."""
    is_unplayable, is_terse = not data.could_be_played(row), _is_terse(row, data)
    if not data.is_all_words:
        return is_unplayable or (is_terse and titles.has_its_own_case(row, data))
    if data.is_in_another_case(row.filled):
        return is_unplayable or is_terse
    return is_unplayable and is_terse


def _heads_a_list(row: Row, below: Sequence[Row], data: DataShape, *, is_first: bool) -> bool:
    words = data.words_of(row)
    if not (words and below) or titles.is_an_item(row, below, data):
        return False
    if not data.could_be_played(row):
        return known.has_a_heading(words, known.ANY)
    if is_like_the_next_word(row, below):
        return False
    if data.takes_any and known.has_a_heading(words[-1:], known.SURE) and len(words) < 3:
        return True
    if data.takes_any and words[1:] and known.has_a_heading(words, known.LIST):
        return any(data.is_in_another_case([word]) for word in words)  # "Words of the week"
    is_named = is_first and known.has_a_heading(words[-1:], known.LIST)
    return is_named and (titles.has_its_own_case(row, data) or titles.has_another_shape(row, data))


def is_like_the_next_word(row: Row, below: Sequence[Row]) -> bool:
    """A spelling list has words that begin alike: word, work, worm."""
    return row.text.isalpha() and any(each.text[:3] == row.text[:3] for each in below[:1])
