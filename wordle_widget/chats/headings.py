"""The headings that begin the messages of a chat, in each app's layout that we know.

A heading says who sent a message, and most have a stamp, which is a date, a time or both. In
`12/01/2026, 09:53 - Ann: hello`, the heading is all that comes before `hello`.

The patterns are built up from named parts: first stamps, then names, and last the layouts. Beside
each part are examples of what it matches, in which ⏎ is a line break. docs/chats.md has the rules.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

LONGEST_HEADING = 200  # characters. No more of a line is looked at

# Stamps in any language

_DATE_SEPARATOR = r"(?:[/-]|\. ?)"
# 12/01/2026    2026. 1. 12.    15/03
_NUMERIC_DATE = rf"\d{{1,4}}{_DATE_SEPARATOR}\d\d?(?:{_DATE_SEPARATOR}\d{{1,4}}\.?)?"
_DATE_IN_WORDS = r"\d\d?\.? (?:de )?[^\W\d]{3,12}\.?(?: de)? \d{4}"  # 12 janv. 2025
_EAST_ASIAN_DATE = r"\d{4}[年년] ?\d\d?[月월] ?\d\d?"  # 2025年3月26
_ANY_DATE = rf"(?:{_NUMERIC_DATE}|{_DATE_IN_WORDS}|{_EAST_ASIAN_DATE})"
_THREE_PART_DATE = r"\d{1,4}[/.-] ?\d\d?[/.-] ?\d{1,4}"  # 2025-04-19, but not the score 3/6

_CLOCK = r"\d\d?(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?"  # 9:53    9.53.10    9 h 53
_AM_OR_PM = r" ?[ap]\.? ?m\b\.?"  # am    p.m.
TIME = rf"{_CLOCK}(?i:{_AM_OR_PM}| Uhr)?"  # 9:53    9:53 AM    9:53 Uhr

# The punctuation and small words within a stamp, such as `, `, ` à `, ` klo ` and ` vorm.`
# It stops at a capitalised word, which may be a name.
_FILLER = r"(?:(?![A-Z][a-z])[^\d\n:\[\]]){0,20}?"
_DATE_THEN_TIME = rf"{_ANY_DATE}{_FILLER}{TIME}"  # 12/01/2026 à 09:53    2026/1/12 上午9:53
_TIME_THEN_DATE = rf"{TIME}{_FILLER}{_NUMERIC_DATE}"  # 09:53, 12/01/2026
_DATE_AND_TIME = rf"(?:{_DATE_THEN_TIME}|{_TIME_THEN_DATE})"
_FULL_STAMP = _DATE_AND_TIME + _FILLER  # 12.01.26, 9:53 vorm.

# Stamps in English

_WEEKDAY = r"(?:mon|tues?|wed|wednes|thu|thurs|fri|sat|satur|sun)(?:day)?"
DAY_NAME = rf"(?i:today|yesterday|{_WEEKDAY})"  # Today    Sat    Saturday
_MONTH = (  # Apr.    April, but not Marcus
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:tember|t)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
)
_DAY_OF_MONTH = r"\d\d?(?:st|nd|rd|th)?(?![\d:/.])"  # 19    19th, but not the 8 of 8:01
# Apr 19, 2025    19th April
_ENGLISH_DATE = rf"(?:{_MONTH} {_DAY_OF_MONTH}|{_DAY_OF_MONTH} {_MONTH})(?:,? \d{{4}})?"
# Sat, Apr 19    12/01/2026    Today
_DAY = rf"(?:(?:{DAY_NAME},? )?(?:{_ENGLISH_DATE}|{_NUMERIC_DATE})|{DAY_NAME})"
_TIME_UNIT = r"[smhdwy][a-z]{0,6}\.?"  # s    min.    hours
_AGO = rf"(?:(?:\d{{1,3}}|an?) ?{_TIME_UNIT} ago|[Jj]ust now)"  # 45 minutes ago    an hour ago
# 8:01 AM    Today at 8:01 AM    Sat, Apr 19, 2025 8:01    45 minutes ago
_ENGLISH_STAMP = rf"(?:(?:{_DAY},?  ?(?:at )?)?{TIME}|{_AGO})"

# Finding a stamp in a line

STAMP = re.compile(
    rf"\b(?:{_DATE_AND_TIME}|{_ENGLISH_STAMP}|{_THREE_PART_DATE}|{_ENGLISH_DATE})(?!\d)"
)
BEGINS_WITH_A_DATE = re.compile(rf"\[?{_THREE_PART_DATE}")  # 12/01/2026    [12/01/2026
# The `see you at ` of `see you at 10:30`
_ENDS_IN_A_PREPOSITION = re.compile(r"\w (?:at|by|until|till|about|around|before|after|in|for) $")


def is_stamped(line: str) -> bool:
    """Whether a line has a stamp that could be a heading's.

    A time within a sentence does not count. Nor does a bare one on a line of its own, which Slack
    puts above the same person's next message.

    >>> [is_stamped(x) for x in ("Cy 8:01", "8:01 AM", "8:01", "see you at 10:30")]
    [True, True, False, False]
    """
    stamp = STAMP.search(line[:LONGEST_HEADING])
    if stamp is None or re.fullmatch(_CLOCK, line):
        return False
    follows_a_preposition = _ENDS_IN_A_PREPOSITION.search(line, 0, stamp.start())
    is_talk = follows_a_preposition and re.fullmatch(TIME, stamp[0])
    return not is_talk


# Names

_NAME_WORD = r"""[^\s:;,!?"#|=/*()\[\]{}]{1,30}"""  # cy_99    O'Neil
_CAPITALISED = rf"(?![a-z<>&+–—·•-]){_NAME_WORD}"  # or with no case at all: Lee    2    李
_FULL_NAME = rf"{_CAPITALISED}(?: (?:van|de|von|{_CAPITALISED})){{1,3}}"  # Ann van Lee    Player 2
_BEFORE_A_LETTER = r"(?=<?[^\W\d])"  # Ann    <Ann>, but not 9:53
# Where little else sets a name off from talk, it must look like one: Ann Lee    cy_99
NAME = rf"{_BEFORE_A_LETTER}(?:{_FULL_NAME}|{_NAME_WORD})"
# Where the layout sets it off, it may be almost anything: Bo - Year 9    +44 7700 900000    ~ Ann
_CONTACT = r"(?:~ )?(?![·•—*-])(?P<name>[^\n:|#\[\]]{1,60}?)"

# Model-labelled: words that stand where a name might, in talk, in mail or on a badge.
_LABEL = re.compile(
    r"(?i)hint|clue|tip|spoiler|note|edit|update|reminder|ps|btw|fyi|answer|word|score|result|mine"
    r"|wordle|from|to|cc|subject|message|text|body|content|date|time|sent|channel|app|bot|op|admin"
    r"|said|says|wrote|today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)


def is_a_label(name: str) -> bool:
    """Whether a supposed name ends in a word that is nobody's, as `Hint` and `My Score` do."""
    last_word = name.split(" ")[-1]
    return _LABEL.fullmatch(last_word) is not None


# Layouts


class Heading(NamedTuple):
    """Where a heading is in the chat's text, and the sender whom it names, if any."""

    start: int
    end: int  # where the message begins
    sender: str | None


class ChatLayout(NamedTuple):
    """One way in which an app heads its messages."""

    kind: str  # the app's name, or "typed"
    pattern: str  # it matches a heading from the start of a line, and has a group called `name`
    is_export: bool = False  # each message begins with a full stamp and a name on one line

    def headings(self, text: str) -> Iterator[Heading]:
        """Each heading of this layout in the text.

        An export's heading counts even with no sender, since it still ends the message above it.
        """
        for found in re.finditer(f"(?m)^ *{self.pattern}", text):
            name = " ".join((found["name"] or "").split())
            sender = name if name and not is_a_label(name) else None
            if sender or self.is_export:
                yield Heading(found.start(), found.end(), sender)


_IN_REPLY_TO = r" in reply to [^\n:]{1,60}"

# Ann:    or nothing, before a notice such as `Bo left`
_WHATSAPP_SENDER = rf"(?:{_CONTACT}(?:{_IN_REPLY_TO})?:(?: |$))?"

_NO_SECONDS = r"(?![\d:.]{7})"  # 8:05, but not 8:05:10
_TELEGRAM_LEADING_STAMP = rf"\[[\d/.-]{{5,11}} {_NO_SECONDS}{TIME}\] "  # [5/19/26 8:05]
_TELEGRAM_TRAILING_STAMP = rf"\[[^\n\]]{{6,40}}?{TIME}[^\n\]]{{0,12}}\]"  # [12.01.2026 09:53]
# Ann: hello    or    Bo in reply to Ann:⏎
# Any other line that ends at its colon is a forward, or a reply in another language.
_TELEGRAM_SENDER = rf"(?:{_CONTACT}(?:{_IN_REPLY_TO}:|: ))?"
_CONTACT_OR_ANY_TEXT = rf"(?:{_CONTACT}|.{{0,200}}?)"  # with no name, it is nobody's heading

_BADGE = r"(?:\[[^\n\]]{1,8}\],?|APP|BOT|OP)"  # [FAM],    BOT
_DISCORD_NAME = rf"(?P<name>[^\n:,—]{{1,40}}?)(?: {_BADGE}|\n ?{_BADGE}$){{0,2}}"  # Ann [FAM],⏎OP

_STATUS_EMOJI = r":[\w+-]{1,40}:"  # :palm_tree:
_SLACK_NAME = rf"(?P<name>{NAME})(?:\s{{0,3}}{_STATUS_EMOJI})?"  # Ann Lee :palm_tree:
# Two spaces or a line break. But a bare 8:01 on its own line makes no heading, since Slack puts
# that above the same person's next message.
_SLACK_GAP = r"(?:\n?  |\n(?![\d:]+$))"

TYPED = ChatLayout("typed", rf"(?P<name>{NAME}):(?: |$)")  # Ann:
APPS = (
    # 12/01/2026, 09:53 - Ann:
    ChatLayout("WhatsApp", rf"{_FULL_STAMP} [-–] {_WHATSAPP_SENDER}", is_export=True),
    # [12/01/2026, 09:53:10] Ann:
    ChatLayout(
        "WhatsApp",
        rf"(?!{_TELEGRAM_LEADING_STAMP})\[{_FULL_STAMP}\] {_WHATSAPP_SENDER}",
        is_export=True,
    ),
    # 12/01/2026, 09:53:10: Ann:
    ChatLayout("WhatsApp", rf"{_DATE_AND_TIME}: {_WHATSAPP_SENDER}", is_export=True),
    # [5/19/26 8:05 AM] Ann:    or    [5/19/26 8:05 AM] Bo in reply to Ann:⏎
    ChatLayout("Telegram", rf"{_TELEGRAM_LEADING_STAMP}{_TELEGRAM_SENDER}", is_export=True),
    # Ann, [12.01.2026 09:53]⏎    or    Ann, [May 19, 2026 at 8:01:02 AM]:⏎
    ChatLayout(
        "Telegram", rf"{_CONTACT_OR_ANY_TEXT}, ?{_TELEGRAM_TRAILING_STAMP}:?$", is_export=True
    ),
    # > Ann:⏎
    ChatLayout("Telegram", rf"> {_CONTACT}:$"),
    # Ann — Today at 8:01 AM⏎    or    Ann⏎—⏎9:53 AM⏎    or    Ann [FAM],  — 8:01 AM⏎
    ChatLayout("Discord", rf"{_DISCORD_NAME}\s{{1,3}}—\s{{1,3}}{_ENGLISH_STAMP}$"),
    # Ann Lee⏎8:01 AM⏎    or    Ann Lee⏎45 minutes ago⏎    or    Ann Lee  08:01⏎
    ChatLayout("Slack", rf"{_SLACK_NAME}{_SLACK_GAP}{_ENGLISH_STAMP}$"),
)
