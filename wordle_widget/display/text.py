"""Small pieces of English for messages and plain-text output."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

from wordle_widget.locales.phrases import figure, phrase

Direction = Literal["ltr", "rtl"]

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six")
_CONTROLS = re.compile(
    "["
    "\x00-\x08\x0b-\x1f\x7f-\x9f"  # control characters, such as Escape, but not tab or newline
    "\u202a-\u202e\u2066-\u2069"  # marks that change the direction of the text after them
    "]"
)
_RIGHT_TO_LEFT_CLASSES = ("R", "AL")  # Unicode's, for letters such as Hebrew's and Arabic's
LEFT_TO_RIGHT_MARK = "\u200e"


def printable(text: str) -> str:
    r"""The text with its control characters escaped, so that it cannot drive a terminal.

    >>> print(printable("red\x1b[31m"))
    red\x1b[31m
    """
    return _CONTROLS.sub(lambda found: ascii(found[0]).strip("'"), text)


def direction_of(letters: Iterable[str]) -> Direction:
    """The direction in which letters are written: right to left if any one of them is."""
    is_right_to_left = any(
        unicodedata.bidirectional(letter[0]) in _RIGHT_TO_LEFT_CLASSES for letter in letters
    )
    return "rtl" if is_right_to_left else "ltr"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: `1 word`, `2,315 words`."""
    plural = plural or noun + "s"
    return f"{number:,} {noun if number == 1 else plural}"


def capitalised(text: str) -> str:
    """The text with a capital at its start, and the rest as it is."""
    return text[:1].upper() + text[1:]


def spelt_out(number: int) -> str:
    """A number as a word up to six, or else in digits: `two`, `12`. A translation has digits."""
    word = _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else ""
    return figure(str(number), in_english=word)


def ordinal(number: int) -> str:
    """A number as an ordinal: `1st`, `2nd`, `11th`. A translation has only the digits."""
    if 11 <= number % 100 <= 13:
        suffix = "th"
    else:
        suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return figure(str(number), in_english=f"{number}{suffix}")


def listed(items: Sequence[str]) -> str:
    """One or more items, joined as in a sentence: `1, 2 and 4`."""
    *some, last = items
    # Translators: the end of a list, such as "1, 2 and 4".
    return phrase("{some} and {last}", some=", ".join(some), last=last) if some else last


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """A noun followed by its numbers: `line 4`, `lines 1, 2 and 4`."""
    label = noun if len(numbers) == 1 else noun + "s"
    return f"{label} {listed([str(number) for number in numbers])}"


def some_of(words: Sequence[str], most: int = 5) -> str:
    """The first few words, joined by commas, with "..." if there are more."""
    return ", ".join(words[:most]) + (", ..." if len(words) > most else "")


def columns(rows: Sequence[Sequence[object]]) -> str:
    """Rows laid out as a plain-text table, with the columns lined up."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ("  ".join(map(_padded, row, widths)).rstrip() for row in cells)
    return "\n".join(lines)


def _padded(cell: str, width: int) -> str:
    """A cell with spaces after it, to fill its column's width."""
    padding = " " * (width - len(cell))
    if direction_of(cell) == "rtl":
        # Without the marks, a cell in Hebrew or Arabic would trade places with the next.
        return LEFT_TO_RIGHT_MARK + cell + LEFT_TO_RIGHT_MARK + padding
    return cell + padding


def percent(chance: float) -> str:
    """A chance from 0 to 1 as a percentage, with a decimal only where that makes it exact.

    What is not certain is never rounded to 0% or 100%.

    >>> percent(1 / 3), percent(1 / 8), percent(0.999)
    ('33%', '12.5%', '>99%')
    """
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    tenths_of_a_percent = round(chance * 1000, 6)  # rounded, to lose floating-point error
    is_exact = tenths_of_a_percent % 1 == 0
    return f"{tenths_of_a_percent / 10:g}%" if is_exact else f"{chance:.0%}"
