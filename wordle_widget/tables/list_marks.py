"""Removing what people type around the entries of a list: numbers, bullets and footnote marks.

`without_list_number` cleans only the start, so it is safe for a whole line or a name such as
"Ann Lee Jr.". `bare` does that and cleans the end too, for a cell that should hold only a word.

In the patterns, `*+` is like `*`, but never gives back what it has matched, which keeps it fast.
"""

import re

LIST_NUMBER = r"\(?\d{1,4}[.)](?!\d)"  # "3.", "3)" or "(3)", but not "3.5"
TRAILING_MARKS = " *†‡•."  # characters to strip, and not a pattern

_BULLET = r"(?:[-*](?!\d)|\+ |[•◦▪●○☐☑☒✓✔])"  # "-", "*", "+ " or "•", but not the sign in "-5"
_TICK_BOX = r"\[[ xX]?\]"  # "[ ]" or "[x]"
_LEADING_MARKS = re.compile(rf" *+(?:(?:{_BULLET}|{_TICK_BOX}|{LIST_NUMBER}) *+)*+")
_HUNSPELL_FLAGS = re.compile(r"(?<=[a-z])/[A-Z]+$")  # the "/SM" of a spell checker's "stoat/SM"


def without_list_number(line: str) -> str:
    """A line without any spaces, list numbers, bullets or tick boxes at its start.

    >>> [without_list_number(x) for x in ("3. Ann Lee Jr.", " - [x] otter", "3.5", "-5")]
    ['Ann Lee Jr.', 'otter', '3.5', '-5']
    """
    return _LEADING_MARKS.sub("", line, count=1)


def bare(cell: str) -> str:
    """The entry in a cell, with the marks at both ends removed, and single spaces within it.

    The start loses what `without_list_number` removes. The end loses stars, footnote marks, full
    stops, and the flags that a spell checker's dictionary puts after a slash.

    >>> [bare(x) for x in ("3. **otter**", "sea   lion.", "heron †", "stoat/SM", "and/or")]
    ['otter', 'sea lion', 'heron', 'stoat', 'and/or']
    """
    if cell.isalpha():  # a short cut, since most cells are a lone word
        return cell
    entry = without_list_number(cell).rstrip(TRAILING_MARKS)
    return " ".join(_HUNSPELL_FLAGS.sub("", entry).split())
