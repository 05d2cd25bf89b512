"""Rule 4, the title: a top line that is marked, or that stands out from the words below it."""

import re
from collections.abc import Sequence

from wordle_widget.words.reading.data_shape import DataShape
from wordle_widget.words.reading.known_headings import LIST, SECTION, is_named
from wordle_widget.words.reading.tables import Row


def count_titles(rows: Sequence[Row], data: DataShape) -> int:
    r"""How many of the first rows are titles. The last row never is.

    >>> from wordle_widget.words.reading.separators import typed_table
    >>> table = typed_table("a.txt", "Week 3\nAnimals\notter\nheron", is_list=True)
    >>> count_titles(table.sample, DataShape(table, None))
    2
    """
    count = 0
    while rows[count + 1 :] and is_a_title(rows[count], rows[count + 1 : count + 3], data):
        count += 1
    return count


def count_sure_titles(rows: Sequence[Row], data: DataShape) -> int:
    """For header=False: only those that are marked, or are phrases that could not be played."""
    count = count_titles(rows, data)
    for at, row in enumerate(rows[:count]):
        could_be_data = data.could_be_played(row) or len(data.words_of(row)) == 1
        if could_be_data and not is_marked(row, rows[at + 1 :], data):
            return at
    return count


def is_a_title(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    """One that could be played must stand out twice. For any other, once is enough."""
    if is_marked(row, below, data):
        return True
    if is_an_item(row, below, data) or (data.spans(row) and data.fits(row.filled[0])):
        return False
    if data.could_be_played(row) and not _is_a_field(row, data):
        is_apart_twice = stands_above_a_gap(row, below) and has_another_shape(row, data)
        return is_apart_twice or (has_its_own_case(row, data) and is_set_apart(row, below, data))
    return stands_out(row, below, data) or _is_a_name(row, data)


def _is_a_name(row: Row, data: DataShape) -> bool:
    """As "Ms Lee" is, above longer words that also have spaces between them."""
    is_a_phrase = " " in row.text and row.text.istitle() and not data.table.is_wide(row)
    return is_a_phrase and not any(map(data.fits, data.words_of(row)))


def _is_a_field(row: Row, data: DataShape) -> bool:
    """As "Term: Autumn" is, above words that have no notes."""
    return len(row.filled) > 1 and len(data.kinds) == 1 and is_named(row.filled[0], LIST)


def stands_out(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    return has_its_own_case(row, data) or is_set_apart(row, below, data)


def is_marked(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    """As "Week 3" and "My words:" are, and a line that is underlined."""
    words = data.words_of(row)
    is_underlined = any(not re.search(r"\w", each.text) for each in below[:1])
    has_a_figure = not all(re.search(r"[^\W\d]", word) for word in words)
    is_a_label = row.text.endswith(":") or is_a_section(row, data)
    return is_a_label or has_a_figure or is_underlined or not words


def is_a_section(row: Row, data: DataShape) -> bool:
    """As "Week 3" is, and "level,10" among other counts is not."""
    if not is_named(row.text, SECTION):
        return False
    return not (data.over_the_numbers(row) and (data.table.is_wide(row) or row.text.islower()))


def is_an_item(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    """It has its number, as the rows below have theirs."""
    is_first_of_a_list = row.typed.startswith(("1.", "1)")) and any(
        each.typed.startswith("2") for each in below[:1]
    )
    return is_first_of_a_list or data.over_the_numbers(row) == {"number"}


def has_its_own_case(row: Row, data: DataShape) -> bool:
    words = data.words_of(row)
    if data.could_be_played(row) and not data.is_a_phrase(row):
        return data.is_in_another_case(words)  # a phone gives a line's first word a capital
    return any(data.is_in_another_case([word]) for word in words)


def is_set_apart(row: Row, below: Sequence[Row], data: DataShape) -> bool:
    return stands_above_a_gap(row, below) or has_another_shape(row, data)


def stands_above_a_gap(row: Row, below: Sequence[Row]) -> bool:
    """In lower case, or in a file that is double spaced, it is only the first of a group."""
    gaps = [each.follows_a_gap for each in below]
    is_apart = gaps == [True, False] or (gaps == [True] and not row.follows_a_gap)
    return is_apart and not row.filled[1:] and not row.text.islower()


def has_another_shape(row: Row, data: DataShape) -> bool:
    """One cell above rows of several, a phrase above single words, or a note where none has one."""
    if row.filled[1:] and data.table.has_notes and len(data.kinds) == 1:
        return True
    if not row.filled[1:] and 1 not in data.widths:
        return True
    if len(data.words_of(row)) == 1 and data.words_per_row >= 2:
        return True
    is_long = len(data.words_of(row)) > 1 and data.words_per_row <= 1
    return data.is_a_phrase(row) or (is_long and not data.could_be_played(row))
