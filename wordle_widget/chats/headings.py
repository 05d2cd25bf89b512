"""The headings that we know, which begin the messages of a chat."""

import re
from collections.abc import Iterator
from typing import NamedTuple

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


# Model-labelled: words that stand where a name might, in talk, in mail or on a badge.
_LABEL = re.compile(
    r"(?i)hint|clue|tip|spoiler|note|edit|update|reminder|ps|btw|fyi|answer|word|score|result|mine"
    r"|wordle|from|to|cc|subject|message|text|body|content|date|time|sent|channel|app|bot|op|admin"
    r"|said|says|wrote|today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)


def is_a_label(name: str) -> bool:
    """Whether it ends in a word that is nobody's name, as `Hint` and `My Score` do."""
    return _LABEL.fullmatch(name.rpartition(" ")[2]) is not None


class Heading(NamedTuple):
    start: int
    end: int  # where the message begins
    sender: str | None


class ChatLayout(NamedTuple):
    """One way in which an app heads its messages."""

    kind: str
    pattern: str
    is_export: bool = False  # each message begins with a full stamp and a name on one line

    def headings(self, text: str) -> Iterator[Heading]:
        """In an export, a stamp with no name still ends the message above it."""
        for found in re.finditer(f"(?m)^ *{self.pattern}", text):
            name = " ".join((found["name"] or "").split())
            sender = name if name and not is_a_label(name) else None
            if sender or self.is_export:
                yield Heading(found.start(), found.end(), sender)


_WORD = r"""[^\s:;,!?"#|=/*()\[\]{}]{1,30}"""  # cy_99, O'Neil
_CAPITALISED = rf"(?![a-z<>&+–—·•-]){_WORD}"  # Lee, 2, 李
# Where little else sets a name off from talk, it must look like one: Ann Lee, Player 2, cy_99
NAME = rf"(?=<?[^\W\d])(?:{_CAPITALISED}(?: (?:van|de|von|{_CAPITALISED})){{1,3}}|{_WORD})"
_CONTACT = r"(?:~ )?(?![·•—*-])(?P<name>[^\n:|#\[\]]{1,60}?)"  # Bo - Year 9, +44 7700 900000
_REPLY = r" in reply to [^\n:]{1,60}"
_SAYS = rf"(?:{_CONTACT}(?:{_REPLY})?:(?: |$))?"  # Ann:    or nothing, before a notice
_TELEGRAM_STAMP = rf"\[[\d/.-]{{5,11}} (?![\d:.]{{7}}){TIME}\] "  # [5/19/26 8:05], with no seconds
_SLACK_NAME = rf"(?P<name>{NAME})(?:\s{{0,3}}:[\w+-]{{1,40}}:)?"  # Ann Lee :palm_tree:
_BADGE = r"(?:\[[^\n\]]{1,8}\],?|APP|BOT|OP)"  # [FAM],
_DISCORD_NAME = rf"(?P<name>[^\n:,—]{{1,40}}?)(?: {_BADGE}|\n ?{_BADGE}$){{0,2}}"  # Ann [FAM],⏎OP

TYPED = ChatLayout("typed", rf"(?P<name>{NAME}):(?: |$)")  # Ann:
APPS = (
    # 12/01/2026, 09:53 - Ann:
    ChatLayout("WhatsApp", rf"{FULL_STAMP} [-–] {_SAYS}", is_export=True),
    # [12/01/2026, 09:53:10] Ann:
    ChatLayout("WhatsApp", rf"(?!{_TELEGRAM_STAMP})\[{FULL_STAMP}\] {_SAYS}", is_export=True),
    # 12/01/2026, 09:53:10: Ann:
    ChatLayout("WhatsApp", rf"{DATE_AND_TIME}: {_SAYS}", is_export=True),
    # [5/19/26 8:05 AM] Ann:    or    [5/19/26 8:05 AM] Bo in reply to Ann:⏎
    # Any other line that ends at its colon is a forward, or a reply in another language.
    ChatLayout("Telegram", rf"{_TELEGRAM_STAMP}(?:{_CONTACT}(?:{_REPLY}:|: ))?", is_export=True),
    # Ann, [12.01.2026 09:53]⏎    or    Ann, [May 19, 2026 at 8:01:02 AM]:⏎
    ChatLayout(
        "Telegram",
        rf"(?:{_CONTACT}|.{{0,200}}?), ?\[[^\n\]]{{6,40}}?{TIME}[^\n\]]{{0,12}}\]:?$",
        is_export=True,
    ),
    # > Ann:⏎
    ChatLayout("Telegram", rf"> {_CONTACT}:$"),
    # Ann — Today at 8:01 AM⏎    or    Ann⏎—⏎9:53 AM⏎    or    Ann [FAM],  — 8:01 AM⏎
    ChatLayout("Discord", rf"{_DISCORD_NAME}\s{{1,3}}—\s{{1,3}}{WHEN}$"),
    # Ann Lee⏎8:01 AM⏎    or    Ann Lee⏎45 minutes ago⏎    or    Ann Lee  08:01⏎
    # A bare 8:01 is no heading: Slack puts that above the same person's next message.
    ChatLayout("Slack", rf"{_SLACK_NAME}(?:\n?  |\n(?![\d:]+$)){WHEN}$"),
)
