"""The date and time on a message. A stamp is only passed over, and never understood."""

import re

LONGEST_HEADING = 200  # characters. No more of a line is looked at

_DATE = r"\d{1,4}(?:[/-]|\. ?)\d\d?(?:(?:[/-]|\. ?)\d{1,4}\.?)?"  # 12/01/2026, 2026. 1. 12., 15/03
_CLOCK = r"\d\d?(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?"  # 9:53, 9.53.10, 9 h 53
TIME = rf"{_CLOCK}(?i: ?[ap]\.? ?m\b\.?| Uhr)?"  # 9:53 AM

_DATE_IN_WORDS = (
    r"\d\d?\.? (?:de )?[^\W\d]{3,12}\.?(?: de)? \d{4}"  # 12 janv. 2025
    r"|\d{4}[年년] ?\d\d?[月월] ?\d\d?"  # 2025年3月26
)
_SMALL_WORDS = r"(?:(?![A-Z][a-z])[^\d\n:\[\]]){0,20}?"  # à, klo, vorm. A capital may begin a name
# In any language: 12/01/2026 à 09:53, 2026/1/12 上午9:53, 12.01.26, 9:53 vorm.
DATE_AND_TIME = rf"(?:(?:{_DATE}|{_DATE_IN_WORDS}){_SMALL_WORDS}{TIME}|{TIME}{_SMALL_WORDS}{_DATE})"
FULL_STAMP = DATE_AND_TIME + _SMALL_WORDS

# In English: 8:01 AM; Today at 8:01 AM; Sat, Apr 19, 2025 8:01; 45 minutes ago
DAY_NAME = r"(?i:today|yesterday|(?:mon|tues?|wed|wednes|thu|thurs|fri|sat|satur|sun)(?:day)?)"
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
_DAY_OF_MONTH = r"\d\d?(?:st|nd|rd|th)?(?![\d:/.])"
_ENGLISH_DATE = rf"(?:{_MONTH} {_DAY_OF_MONTH}|{_DAY_OF_MONTH} {_MONTH})(?:,? \d{{4}})?"
_DAY = rf"(?:(?:{DAY_NAME},? )?(?:{_ENGLISH_DATE}|{_DATE})|{DAY_NAME})"
_AGO = r"(?:(?:\d{1,3}|an?) ?[smhdwy][a-z]{0,6}\.? ago|[Jj]ust now)"
WHEN = rf"(?:(?:{_DAY},?  ?(?:at )?)?{TIME}|{_AGO})"

_WHOLE_DATE = r"\d{1,4}[/.-] ?\d\d?[/.-] ?\d{1,4}"  # 2025-04-19, but not the score 3/6
BEGINS_WITH_A_DATE = re.compile(rf"\[?{_WHOLE_DATE}")
STAMP = re.compile(rf"\b(?:{DATE_AND_TIME}|{WHEN}|{_WHOLE_DATE}|{_ENGLISH_DATE})(?!\d)")
_SENTENCE = re.compile(r"\w (?:at|by|until|till|about|around|before|after|in|for) $")


def is_stamped(line: str) -> bool:
    """Whether a line has a stamp that could be a heading's.

    A time within a sentence is talk. A bare one on a line of its own is Slack's, for the same
    person's next message.

    >>> [is_stamped(x) for x in ("Cy 8:01", "8:01 AM", "8:01", "see you at 10:30")]
    [True, True, False, False]
    """
    stamp = STAMP.search(line[:LONGEST_HEADING])
    if stamp is None or re.fullmatch(_CLOCK, line):
        return False
    return not (_SENTENCE.search(line, 0, stamp.start()) and re.fullmatch(TIME, stamp[0]))
