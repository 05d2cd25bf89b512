"""Reading marks in the many ways that people write them down."""

import re
import reprlib
from collections.abc import Iterable

from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.feedback import Feedback, Mark

# The ways to write each mark: single characters, and then names.
_NOTATIONS = {
    Mark.CORRECT: (*"g2🟩🟧", "correct", "green"),
    Mark.PRESENT: (*"y1🟨🟦", "present", "yellow"),
    Mark.ABSENT: (*"-–b0x._⬜⬛", "absent", "grey", "gray", "black"),
}
_MARK_OF = {symbol: mark for mark, symbols in _NOTATIONS.items() for symbol in symbols}
# Spaces, commas and invisible marks. U+FE0F asks for the emoji form of a square, and comes along
# when squares are copied.
_IGNORED = str.maketrans("", "", " \t\r\n,\ufe0f\u200e\u200f")

# An emoji's name in a chat, such as :large_green_square: or :black_large_square:.
_NAMED_SQUARE = re.compile(r":(?:large_)?(green|yellow|orange|blue|black|white)_(?:large_)?square:")
_SQUARE_OF = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
# Emoji selectors, the byte-order mark, the zero-width space, and marks of text direction.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# No-break, thin and wide spaces.
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")

# Parts for other patterns: any one coloured square, and any one character that stands for a mark.
SQUARE = f"[{''.join(_SQUARE_OF.values())}]"
SYMBOL = f"[{re.escape(''.join(symbol for symbol in _MARK_OF if len(symbol) == 1))}]"

Clues = str | Feedback | Iterable[Mark | str | int]


def read_marks(clues: Clues) -> tuple[Mark, ...]:
    """Marks from `--Y-G`, `bbybg`, `00102`, squares of any theme, or a list of marks.

    >>> read_marks("⬛🟦🟧") == read_marks("012") == read_marks(["absent", "present", "correct"])
    True
    """
    if isinstance(clues, Feedback):
        return tuple(clues.marks)
    if not isinstance(clues, Iterable):
        raise TypeError(f"Clues must be a string such as '--Y-G', not {type(clues).__name__}")
    symbols = clues.translate(_IGNORED) if isinstance(clues, str) else clues
    return tuple(map(_read_mark, symbols))


def mark_of(symbol: object) -> Mark | None:
    """The mark that one symbol or name stands for, if any."""
    return _MARK_OF.get(str(symbol).translate(_IGNORED).lower())


def _read_mark(symbol: object) -> Mark:
    """The mark that one symbol or name stands for. Anything else is refused."""
    mark = mark_of(symbol)
    if mark is None:
        raise Refusal(
            f"{reprlib.repr(symbol)} is not a mark: write G or 2 for green, "
            "Y or 1 for yellow, and -, B or 0 for grey"
        )
    return mark


def pasted_text(text: str, limit: int) -> str:
    """Pasted text made plain: squares in place of their names, plain spaces, nothing invisible.

    Text of more than `limit` characters is refused.
    """
    if not isinstance(text, str):
        raise TypeError(f"Expected text, not {type(text).__name__}")
    if len(text) > limit:
        raise Refusal(f"The text is too long: the limit is {limit:,} characters")
    text = _NAMED_SQUARE.sub(lambda name: _SQUARE_OF[name[1]], _INVISIBLE.sub("", text))
    return _ODD_SPACE.sub(" ", text.replace("\t", "  "))
