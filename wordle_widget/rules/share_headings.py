"""The line above a shared grid, such as `Wordle 1,234 3/6*`.

`_SCORE` matches a heading from its number on, and only the result must be there:

    Wordle  1,234            🎉     3/6       *
            _PUZZLE_NUMBER   _GAP   _RESULT   _STARS

A puzzle's number has up to nine digits, and each half of a result up to four. Those bounds are
only generous: they keep an endless run of digits from being read as a number.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_GROUPED_NUMBER = r"-?\d{1,3}(?:[,.'’٬ ]\d{3}){1,2}"  # 1,234 or 1.234 or 1 234
_PUZZLE_NUMBER = rf"#?(?P<number>{_GROUPED_NUMBER}|-?\d{{1,9}})"  # that, or #1234
_GAP = r"[*_]{0,3} (?:[^\w\s] )?"  # a space, perhaps after bold marks or before an emoji
# 3/6, X/6 or 12/∞, but not part of a date such as 3/6/2024.
_RESULT = r"(?<![\w/])(?P<guesses>[1-9]\d{0,3}|X)/(?P<limit>[1-9]\d{0,3}|∞)(?![\d/])"
_STARS = r"(?P<stars>(?:\\?\*)+| \\?\*+(?!\S))"  # * or \*, perhaps after a space
_SCORE = re.compile(f"(?i)(?:{_PUZZLE_NUMBER}{_GAP})?{_RESULT}{_STARS}?")

# Stars that open bold text and have not closed it, as in "**Wordle 1,234 ". They start a word, are
# not escaped, and have no star after them.
_OPEN_BOLD = re.compile(r"(?<![\w*\\])(\*+)[^\s*][^*]*$")
_LONGEST_LEAD = 200  # how many characters before a score are looked at


class ShareHeading(NamedTuple):
    """The parts of a heading such as `Wordle 1,234 3/6*`."""

    before: str  # the text just before the score, which ends with the game's name
    number: int | None  # the puzzle's, if it is given
    guesses: int | None  # None for a loss
    limit: int | None  # None for no limit
    is_hard: bool
    after: str  # the rest of the line


def share_headings(line: str) -> Iterator[ShareHeading]:
    """Yield each part of a line that could be a heading.

    >>> next(share_headings("Wordle 1,234 🎉 3/6* phew"))
    ShareHeading(before='Wordle', number=1234, guesses=3, limit=6, is_hard=True, after='phew')
    >>> next(share_headings("Lingo X/∞"))
    ShareHeading(before='Lingo', number=None, guesses=None, limit=None, is_hard=False, after='')

    The game's name is not checked, so any fraction will do. A date or a code will not.

    >>> [any(share_headings(x)) for x in ("add 1/2 a cup", "on 3/6/2024", "room B3/6", "0/6")]
    [True, False, False, False]

    A star after the score means hard mode, unless it only closes bold text.

    >>> lines = "Wordle 2/6 *", "*Wordle 2/6*", "**Wordle 2/6***"
    >>> [next(share_headings(line)).is_hard for line in lines]
    [True, False, True]
    """
    if "/" not in line:  # quicker than the pattern, and most lines of a chat have no score
        return
    for score in _SCORE.finditer(line):
        start = max(score.start() - _LONGEST_LEAD, 0)
        bold = _OPEN_BOLD.search(line[start : score.start("guesses")])
        stars_to_close_bold = len(bold[1]) if bold else 0
        stars = (score["stars"] or "").count("*")
        yield ShareHeading(
            before=line[start : score.start()].strip(),
            number=int(re.sub(r"[^-\d]", "", score["number"])) if score["number"] else None,
            guesses=int(score["guesses"]) if score["guesses"].isdigit() else None,
            limit=int(score["limit"]) if score["limit"].isdigit() else None,
            is_hard=stars > stars_to_close_bold,
            after=line[score.end() :].strip(),
        )
