"""The line above a shared grid, such as `Wordle 1,234 3/6*`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SCORE = re.compile(
    r"(?i)(?:#?(?P<number>-?\d{1,3}(?:[,.'’٬ ]\d{3}){1,2}|-?\d{1,9})[*_]{0,3} (?:[^\w\s] )?)?"
    r"(?<![\w/])(?P<guesses>[1-9]\d{0,3}|X)/(?P<limit>[1-9]\d{0,3}|∞)(?![\d/])"
    r"(?P<stars>(?:\\?\*)+| \\?\*+(?!\S))?"
)
_BOLD = re.compile(r"(?<![\w*\\])(\*+)[^\s*][^*]*$")  # opened, and not yet closed
_LONGEST_LEAD = 200


class ShareHeading(NamedTuple):
    before: str  # it ends with the game's name
    number: int | None
    guesses: int | None  # None for a loss
    limit: int | None
    is_hard: bool
    after: str


def share_headings(line: str) -> Iterator[ShareHeading]:
    """Each part of the line that could be one.

    >>> [next(share_headings(x)).is_hard for x in ("Wordle 2/6 *", "*Wordle 2/6*")]
    [True, False]
    """
    for score in _SCORE.finditer(line) if "/" in line else ():
        start = max(score.start() - _LONGEST_LEAD, 0)
        bold = _BOLD.search(line[start : score.start("guesses")])
        yield ShareHeading(
            before=line[start : score.start()].strip(),
            number=int(re.sub(r"[^-\d]", "", score["number"])) if score["number"] else None,
            guesses=int(score["guesses"]) if score["guesses"].isdigit() else None,
            limit=int(score["limit"]) if score["limit"].isdigit() else None,
            is_hard=(score["stars"] or "").count("*") > (len(bold[1]) if bold else 0),
            after=line[score.end() :].strip(),
        )
