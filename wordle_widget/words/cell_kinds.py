"""What a cell looks like, and whether a row looks like the rest of its table."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from wordle_widget.tables.table import Row
from wordle_widget.words.letters import is_a_letter_or_accent


class Kind(Enum):
    EMPTY = auto()
    NUMBER = auto()
    PHRASE = auto()
    SMALL_WORD = auto()
    CAPITALISED_WORD = auto()
    WORD_IN_CAPITALS = auto()


def is_a_word(cell: str) -> bool:
    """Whether a cell is one word: letters, perhaps with apostrophes or hyphens."""
    return cell[:1].isalpha() and all(is_a_letter_or_accent(x) or x in "'’‐-" for x in cell)


def is_words(cell: str) -> bool:
    """Whether a cell is a word or several, with no digits or punctuation."""
    parts = cell.split()
    return bool(parts) and all(map(is_a_word, parts))


def kind_of(cell: str) -> Kind:
    if not cell:
        return Kind.EMPTY
    if not is_a_word(cell):
        return Kind.PHRASE if any(map(str.isalpha, cell)) else Kind.NUMBER
    if not cell[0].isupper():
        return Kind.SMALL_WORD
    return Kind.WORD_IN_CAPITALS if cell[1:].isupper() else Kind.CAPITALISED_WORD


def rows_like_the_rest(rows: Sequence[Row]) -> list[bool]:
    """For each row, whether every cell is of the commonest kind in its column.

    Of kinds that are as common, the one that comes lowest counts, since titles are at the top.
    """
    columns = range(max((len(row.cells) for row in rows), default=0))
    kinds = [[kind_of(row.cell(at)) for at in columns] for row in rows]
    usual = [Counter(column).most_common(1)[0][0] for column in zip(*kinds[::-1], strict=True)]
    return [each == usual for each in kinds]


def has_a_capital_that_others_lack(cell: str, others: Sequence[str]) -> bool:
    """Whether a cell starts with a capital and no other does, or is alone in being in capitals."""

    def capitals(text: str) -> int:
        return 2 if text[1:].isupper() else int(text[:1].isupper())

    return bool(others) and capitals(cell) > max(map(capitals, others))
