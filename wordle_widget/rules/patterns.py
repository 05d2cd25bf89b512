"""Reading marks in the many ways that people write them down."""

import reprlib
from collections.abc import Iterable

from wordle_widget.rules.feedback import Feedback, Mark

_NOTATIONS = {
    Mark.CORRECT: (*"g2🟩🟧", "correct", "green"),
    Mark.PRESENT: (*"y1🟨🟦", "present", "yellow"),
    Mark.ABSENT: (*"-–b0x._⬜⬛", "absent", "grey", "gray", "black"),
}
_MARK_OF = {symbol: mark for mark, symbols in _NOTATIONS.items() for symbol in symbols}
# U+FE0F asks for the emoji form of a square, and comes along when squares are copied.
_IGNORED = str.maketrans("", "", " \t\r\n,\ufe0f")

Clues = str | Feedback | Iterable[Mark | str | int]


def read_marks(clues: Clues) -> tuple[Mark, ...]:
    """Marks from `--Y-G`, `bbybg`, `00102`, squares of any theme, or a list of marks.

    >>> read_marks("⬛🟦🟧") == read_marks("012") == read_marks(["absent", "present", "correct"])
    True
    """
    if isinstance(clues, Feedback):
        return clues.marks
    if not isinstance(clues, Iterable):
        raise TypeError(f"Clues must be a string such as '--Y-G', not {type(clues).__name__}")
    symbols = clues.translate(_IGNORED) if isinstance(clues, str) else clues
    return tuple(map(_read_mark, symbols))


def _read_mark(symbol: object) -> Mark:
    mark = _MARK_OF.get(str(symbol).translate(_IGNORED).lower())
    if mark is None:
        raise ValueError(
            f"{reprlib.repr(symbol)} is not a mark: write G or 2 for correct, "
            "Y or 1 for present, and -, B or 0 for absent"
        )
    return mark
