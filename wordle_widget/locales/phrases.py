"""English text that remembers how it was made, so that a board can translate it.

A phrase is an ordinary string to everything else, which is why exceptions and tables stay in
English. `make messages` finds each call of `phrase` and `plural`, so write its text out in place.
"""

from collections.abc import Iterable, Mapping


class Phrase(str):
    """An English sentence that keeps its message and values, so that it can be translated."""

    message: str  # the catalogue's key, such as "{count} hint"
    english: str  # the form that English uses for this number, such as "{count} hints"
    values: dict[str, str]  # what fills each placeholder
    number: int  # chooses among the plural forms


class Figure(str):
    """A number as English writes it. A translation gets its digits, with its own separators."""

    digits: str


def phrase(message: str, **values: str | int) -> str:
    """A translatable string: the message, with a value in each placeholder.

    >>> phrase("{found} of {size}", found=3, size=1200)
    '3 of 1,200'
    """
    return _make_phrase(message, english=message, number=1, given=values)


def plural(one: str, many: str, number: int, /, **values: str | int) -> str:
    """A translatable string whose wording depends on a number.

    The number fills `{count}`, unless `count=` is given.

    >>> plural("{count} hint", "{count} hints", 2)
    '2 hints'
    """
    english = one if number == 1 else many
    return _make_phrase(one, english, number, given={"count": number, **values})


def figure(digits: str, in_english: str = "") -> str:
    """A translatable number, from its digits as English writes them, such as "1,234.5".

    A translation changes only its separators, so it may carry a footnote mark, as in "0.25*".
    `in_english` is shown in English instead of the digits, such as "two" or "2nd".
    """
    text = Figure(in_english or digits)
    text.digits = digits
    return text


def joined(parts: Iterable[str], separator: str = " ") -> str:
    """Like `str.join`, but each part can still be translated. Empty parts are left out."""
    values = {f"part{index}": part for index, part in enumerate(parts) if part}
    message = separator.join("{" + name + "}" for name in values)  # such as "{part0} {part1}"
    return _make_phrase(message, english=message, number=1, given=values)


def sentence_of(error: Exception) -> str:
    """An error's message. Unlike `str(error)`, this keeps a Phrase translatable."""
    given = error.args[0] if error.args else None
    return given if isinstance(given, Phrase) else str(error)


def _make_phrase(message: str, english: str, number: int, given: Mapping[str, str | int]) -> Phrase:
    """A Phrase that reads as `english` with the given values. Each int becomes a Figure."""
    values = {
        name: value if isinstance(value, str) else figure(f"{value:,}")
        for name, value in given.items()
    }
    text = Phrase(english.format_map(values))
    text.message = message
    text.english = english
    text.values = values
    text.number = number
    return text
