"""English text that remembers how it was made, so that a board can translate it.

A phrase is an ordinary string to everything else, which is why exceptions and tables stay in
English. `make messages` finds each call of `phrase` and `plural`, so write its text out in place.
"""

from collections.abc import Iterable


class Phrase(str):
    """A catalogue's message, with its placeholders filled."""

    message: str  # by which the catalogue knows it
    english: str  # the same, or its plural
    values: dict[str, str]
    number: int  # which chooses among plural forms


class Figure(str):
    """A number as English writes it. A translation gets its digits, with its own separators."""

    digits: str


def phrase(message: str, **values: str | int) -> str:
    """A message with a value for each placeholder.

    >>> phrase("{found} of {size}", found=3, size=1200)
    '3 of 1,200'
    """
    return _filled(message, message, 1, values)


def plural(one: str, many: str, number: int, /, **values: str | int) -> str:
    """A message whose wording depends on a number. That fills `{count}`, unless it is given.

    >>> plural("{count} hint", "{count} hints", 2)
    '2 hints'
    """
    return _filled(one, one if number == 1 else many, number, {"count": number, **values})


def figure(digits: str, in_english: str = "") -> str:
    """A number that has been written out, such as "0.25*". English may say "two" or "2nd"."""
    text = Figure(in_english or digits)
    text.digits = digits
    return text


def joined(parts: Iterable[str], separator: str = " ") -> str:
    """Like `str.join`, but each part can still be translated. Empty parts are left out."""
    values = {f"part{at}": part for at, part in enumerate(parts) if part}
    message = separator.join(f"{{{name}}}" for name in values)
    return _filled(message, message, 1, {**values})


def sentence_of(error: Exception) -> str:
    """Like `str(error)`, but a phrase stays one."""
    given = error.args[0] if error.args else None
    return given if isinstance(given, Phrase) else str(error)


def _filled(message: str, english: str, number: int, given: dict[str, str | int]) -> Phrase:
    values = {
        name: value if isinstance(value, str) else figure(f"{value:,}")
        for name, value in given.items()
    }
    text = Phrase(english.format_map(values))
    text.message, text.english, text.values, text.number = message, english, values, number
    return text
