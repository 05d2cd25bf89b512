"""What a cell looks like, and whether a row looks like the rest of its table."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from wordle_widget.tables.table import Row
from wordle_widget.words.letters import is_a_letter_or_accent


class Kind(Enum):
    """What a cell looks like."""

    EMPTY = auto()
    NUMBER = auto()  # anything with no letter
    PHRASE = auto()  # any other text that is not one word
    SMALL_WORD = auto()  # otter
    CAPITALISED_WORD = auto()  # Otter
    WORD_IN_CAPITALS = auto()  # OTTER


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

    A tie goes to the kind that is nearest the bottom, since titles are at the top.
    """
    columns = range(max((len(row.cells) for row in rows), default=0))
    kinds = [[kind_of(row.cell(at)) for at in columns] for row in rows]
    columns_from_below = zip(*reversed(kinds), strict=True)
    usual = [_commonest(column) for column in columns_from_below]
    return [each == usual for each in kinds]


def has_a_capital_that_others_lack(cell: str, others: Sequence[str]) -> bool:
    """Whether a cell starts with a capital and no other does, or is alone in being in capitals."""
    return bool(others) and _capital_rank(cell) > max(map(_capital_rank, others))


def _capital_rank(text: str) -> int:
    """How capitalised a text is: 0 for "otter", 1 for "Otter" and 2 for "OTTER"."""
    if text[1:].isupper():
        return 2
    return 1 if text[:1].isupper() else 0


def _commonest(kinds: Sequence[Kind]) -> Kind:
    """The commonest kind. A tie goes to the first."""
    kind, _ = Counter(kinds).most_common(1)[0]
    return kind
