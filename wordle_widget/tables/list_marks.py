"""What people type around the entries of a list, which is no part of them."""

import re

_BULLET = r"(?:[-*](?!\d)|\+ |[•◦▪●○☐☑☒✓✔])"
_TICK_BOX = r"\[[ xX]?\]"
_NUMBER = r"\(?\d{1,4}[.)](?!\d)"
_BEFORE = re.compile(rf" *+(?:(?:{_BULLET}|{_TICK_BOX}|{_NUMBER}) *+)*+")
_NUMBERS_AND_GAPS = re.compile(rf" ++(?:{_NUMBER} ++)?")
_AFTER = " *†‡•."
_HUNSPELL_FLAGS = re.compile(r"(?<=[a-z])/[A-Z]+$")


def without_list_number(line: str) -> str:
    """A line without the number, bullet or tick box at its start.

    >>> without_list_number("3. Ann Lee")
    'Ann Lee'
    """
    return _BEFORE.sub("", line, count=1)


def without_list_marks(line: str) -> str:
    """A line without its list numbers, which may be in two columns, or its last footnote marks.

    >>> without_list_marks("1. otter    11. heron •")
    'otter heron'
    """
    return _NUMBERS_AND_GAPS.sub(" ", without_list_number(line)).rstrip(_AFTER)


def bare(cell: str) -> str:
    """A cell without its list number, bold marks, footnote marks, full stop or Hunspell's flags.

    >>> bare("3. **otter**"), bare("heron •"), bare("stoat/SM")
    ('otter', 'heron', 'stoat')
    """
    if cell.isalpha():
        return cell
    entry = without_list_number(cell).rstrip(_AFTER)
    return " ".join(_HUNSPELL_FLAGS.sub("", entry).split())
