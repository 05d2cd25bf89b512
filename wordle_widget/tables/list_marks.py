"""Removing what people type around the entries of a list: numbers, bullets and footnote marks."""

import re

_BULLET = r"(?:[-*](?!\d)|\+ |[•◦▪●○☐☑☒✓✔])"  # "-", "*", "+ " or "•", but not the sign in "-5"
_TICK_BOX = r"\[[ xX]?\]"  # "[ ]" or "[x]"
_NUMBER = r"\(?\d{1,4}[.)](?!\d)"  # "3.", "3)" or "(3)", but not "3.5"
# Any run of those, with its spaces, as in " 3. [x] ".
_LEADING_MARKS = re.compile(rf" *+(?:(?:{_BULLET}|{_TICK_BOX}|{_NUMBER}) *+)*+")
# Spaces, and any list number after them, as between the words of "otter    11. heron".
_GAP_AND_NUMBER = re.compile(rf" ++(?:{_NUMBER} ++)?")
_TRAILING_MARKS = " *†‡•."  # characters to strip, and not a pattern
_HUNSPELL_FLAGS = re.compile(r"(?<=[a-z])/[A-Z]+$")  # the "/SM" of a spell checker's "stoat/SM"


def without_list_number(line: str) -> str:
    """A line without the number, bullet or tick box at its start.

    >>> without_list_number("3. Ann Lee")
    'Ann Lee'
    """
    return _LEADING_MARKS.sub("", line, count=1)


def without_list_marks(line: str) -> str:
    """A line without its list numbers, which may be in two columns, or its last footnote marks.

    >>> without_list_marks("1. otter    11. heron •")
    'otter heron'
    """
    return _GAP_AND_NUMBER.sub(" ", without_list_number(line)).rstrip(_TRAILING_MARKS)


def bare(cell: str) -> str:
    """A cell without its list number, bold marks, footnote marks, full stop or Hunspell's flags.

    >>> bare("3. **otter**"), bare("heron •"), bare("stoat/SM")
    ('otter', 'heron', 'stoat')
    """
    if cell.isalpha():
        return cell
    entry = without_list_number(cell).rstrip(_TRAILING_MARKS)
    return " ".join(_HUNSPELL_FLAGS.sub("", entry).split())
