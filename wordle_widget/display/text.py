"""Small pieces of English for messages and plain-text output."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

from wordle_widget.locales.phrases import figure, phrase

Direction = Literal["ltr", "rtl"]

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """With control characters spelt out, so that users' text cannot drive a terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def direction_of(letters: Iterable[str]) -> Direction:
    is_reversed = any(unicodedata.bidirectional(letter[0]) in ("R", "AL") for letter in letters)
    return "rtl" if is_reversed else "ltr"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: `1 word`, `2,315 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def capitalised(text: str) -> str:
    """With a capital at its start, and the rest as it is."""
    return text[:1].upper() + text[1:]


def spelt_out(number: int) -> str:
    """`two`, `12`."""
    return figure(str(number), _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else "")


def ordinal(number: int) -> str:
    """`1st`, `2nd`, `11th`."""
    suffixes = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return figure(str(number), f"{number}{suffixes.get(number % 10, 'th')}")


def listed(items: Sequence[str]) -> str:
    """`1, 2 and 4`."""
    *some, last = items
    # Translators: the end of a list, such as "1, 2 and 4".
    return phrase("{some} and {last}", some=", ".join(some), last=last) if some else last


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """`line 4`, `lines 1, 2 and 4`."""
    return f"{noun if len(numbers) == 1 else noun + 's'} {listed(list(map(str, numbers)))}"


def some_of(words: Sequence[str], most: int = 5) -> str:
    return ", ".join(words[:most]) + (", ..." if len(words) > most else "")


def columns(rows: Sequence[Sequence[object]]) -> str:
    """A table in plain text."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ("  ".join(map(_padded, row, widths)).rstrip() for row in cells)
    return "\n".join(lines)


def _padded(cell: str, width: int) -> str:
    """Left-to-right marks keep a cell in Hebrew or Arabic from trading places with the next."""
    is_reversed = any(unicodedata.bidirectional(each) in ("R", "AL") for each in cell)
    return (f"\u200e{cell}\u200e" if is_reversed else cell) + " " * (width - len(cell))


def percent(chance: float) -> str:
    """Never 0% or 100% for what is not certain. It has a decimal where that makes it exact."""
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    tenths = round(chance * 1000, 6)
    return f"{tenths / 10:g}%" if tenths % 1 == 0 else f"{chance:.0%}"
