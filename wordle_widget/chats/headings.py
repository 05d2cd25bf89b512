"""The headings that begin the messages of a chat, in each app's layout that we know.

A heading says who sent a message, and most have a stamp, which is a date, a time or both. In
`12/01/2026, 09:53 - Ann: hello`, the heading is all that comes before `hello`.

The file builds regular expressions for stamps, then for names, and last for each app's layouts.
A part that only one pattern needs is local to that pattern's function, whose examples run as tests.
docs/chats.md has the rules.

An upper bound on free text, such as the 60 characters of a name, is not an app's rule. It is only a
generous length, at which a pattern gives up on a long line of talk.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

LONGEST_HEADING = 200  # characters. No more of a line is searched for a stamp

# Stamps

_CLOCK = r"\d\d?(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?"  # 9:53    9.53.10    9 h 53
_AM_OR_PM = r" ?[ap]\.? ?m\b\.?"  # am    p.m.
TIME = rf"{_CLOCK}(?i:{_AM_OR_PM}| Uhr)?"  # 9:53    9:53 AM    9:53 Uhr

_DATE_SEPARATOR = r"(?:[/-]|\. ?)"
# 12/01/2026    2026. 1. 12.    15/03
_NUMERIC_DATE = rf"\d{{1,4}}{_DATE_SEPARATOR}\d\d?(?:{_DATE_SEPARATOR}\d{{1,4}}\.?)?"
_THREE_PART_DATE = r"\d{1,4}[/.-] ?\d\d?[/.-] ?\d{1,4}"  # 2025-04-19, but not the score 3/6

_WEEKDAY = r"(?:mon|tues?|wed|wednes|thu|thurs|fri|sat|satur|sun)(?:day)?"
DAY_NAME = rf"(?i:today|yesterday|{_WEEKDAY})"  # Today    Sat    Saturday

# Up to 20 characters of punctuation and small words in a stamp, such as `, `, ` à ` or ` vorm.`
# It stops at a capitalised word, which may be a name.
_FILLER = r"(?:(?![A-Z][a-z])[^\d\n:\[\]]){0,20}?"


def _date_and_time() -> str:
    """The pattern of a date with a time, in any language.

    >>> re.findall(_date_and_time(), "[12 janv. 2025 à 09:53] [2025年3月26日 9:53] [9:53, 12/01]")
    ['12 janv. 2025 à 09:53', '2025年3月26日 9:53', '9:53, 12/01']
    >>> re.findall(_date_and_time(), "[12/01/2026] [09:53] [12/01/2026 Ann 09:53]")
    []
    """
    month = r"[^\W\d]{3,12}\.?"  # any word of 3 to 12 letters
    date_in_words = rf"\d\d?\.? (?:de )?{month}(?: de)? \d{{4}}"
    east_asian_date = r"\d{4}[年년] ?\d\d?[月월] ?\d\d?"
    date_first = rf"(?:{_NUMERIC_DATE}|{date_in_words}|{east_asian_date}){_FILLER}{TIME}"
    time_first = rf"{TIME}{_FILLER}{_NUMERIC_DATE}"
    return rf"(?:{date_first}|{time_first})"


def _english_date() -> str:
    """The pattern of a date with its month in English, and perhaps a year.

    >>> re.findall(_english_date(), "Apr 19, 2025 | 19th April | Marcus 19 | May 8:01")
    ['Apr 19, 2025', '19th April']
    """
    month = (
        r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
        r"|Sep(?:tember|t)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
    )
    day = r"\d\d?(?:st|nd|rd|th)?(?![\d:/.])"  # but not the 8 of 8:01
    return rf"(?:{month} {day}|{day} {month})(?:,? \d{{4}})?"


def _english_stamp() -> str:
    """The pattern of a time, perhaps after its day in English, or of how long ago it was.

    >>> re.findall(_english_stamp(), "8:01 AM | Today at 8:01 | Sat, Apr 19 8:01 | an hour ago")
    ['8:01 AM', 'Today at 8:01', 'Sat, Apr 19 8:01', 'an hour ago']
    >>> re.findall(_english_stamp(), "Today | Apr 19 | long ago")
    []
    """
    day = rf"(?:(?:{DAY_NAME},? )?(?:{_english_date()}|{_NUMERIC_DATE})|{DAY_NAME})"
    unit = r"[smhdwy][a-z]{0,6}\.?"  # from `s` and `min.` to the seven letters of `minutes`
    ago = rf"(?:(?:\d{{1,3}}|an?) ?{unit} ago|[Jj]ust now)"
    return rf"(?:(?:{day},?  ?(?:at )?)?{TIME}|{ago})"


STAMP = re.compile(
    rf"\b(?:{_date_and_time()}|{_english_stamp()}|{_THREE_PART_DATE}|{_english_date()})(?!\d)"
)
BEGINS_WITH_A_DATE = re.compile(rf"\[?{_THREE_PART_DATE}")  # 12/01/2026    [12/01/2026
# The `see you at ` of `see you at 10:30`
_ENDS_IN_A_PREPOSITION = re.compile(r"\w (?:at|by|until|till|about|around|before|after|in|for) $")


def is_stamped(line: str) -> bool:
    """Whether a line has a stamp that could be a heading's. Only its first stamp is judged.

    A time after a preposition does not count. Nor does a bare one on a line of its own, which Slack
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


def _name() -> str:
    """The pattern of what looks like a name: one word, or up to four that are not in lower case.

    >>> texts = "cy_99", "Ann van Lee", "Player 2", "well done", "99"
    >>> [text for text in texts if re.fullmatch(_name(), text)]
    ['cy_99', 'Ann van Lee', 'Player 2']
    """
    word = r"""[^\s:;,!?"#|=/*()\[\]{}]{1,30}"""
    capitalised = rf"(?![a-z<>&+–—·•-]){word}"  # or with no case at all: Lee    2    李
    full_name = rf"{capitalised}(?: (?:van|de|von|{capitalised})){{1,3}}"
    begins_with_a_letter = r"(?=<?[^\W\d])"  # Ann    <Ann>
    return rf"{begins_with_a_letter}(?:{full_name}|{word})"


NAME = _name()  # for where little else sets a name off from talk
# Where the layout sets a name off, it may be almost anything: Bo - Year 9    +44 7700 900000
_CONTACT = r"(?:~ )?(?![·•—*-])(?P<name>[^\n:|#\[\]]{1,60}?)"

# Model-labelled: words that stand where a name might, in talk, in mail or on a badge.
_NOT_A_NAME = re.compile(
    r"(?i)hint|clue|tip|spoiler|note|edit|update|reminder|ps|btw|fyi|answer|word|score|result|mine"
    r"|wordle|from|to|cc|subject|message|text|body|content|date|time|sent|channel|app|bot|op|admin"
    r"|said|says|wrote|today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)


def could_be_a_person(name: str) -> bool:
    """Whether a name could be a person's. It cannot if its last word is in `_NOT_A_NAME`.

    This keeps `Hint: it has two vowels` from being read as a message that Hint sent.

    >>> [could_be_a_person(x) for x in ("Ann Lee", "Hint", "My Score")]
    [True, False, False]
    """
    last_word = name.split(" ")[-1]
    return _NOT_A_NAME.fullmatch(last_word) is None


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
        r"""Each heading of this layout in the text.

        One that names no person is left out, except in an export, where it still ends the message
        above it.

        >>> list(TYPED.headings("Ann: hello\nHint: a bird\nwell done: 3/6"))
        [Heading(start=0, end=5, sender='Ann')]
        """
        for found in re.finditer(f"(?m)^ *{self.pattern}", text):
            name = " ".join((found["name"] or "").split())
            sender = name if name and could_be_a_person(name) else None
            if sender or self.is_export:
                yield Heading(found.start(), found.end(), sender)


_IN_REPLY_TO = r" in reply to [^\n:]{1,60}"
_SHORT_DATE = r"[\d/.-]{5,11}"  # from 15/03 to 2026.05.19.
_NO_SECONDS = r"(?![\d:.]{7})"  # 8:05:10 has seven characters, and 08:05 only five
# [5/19/26 8:05 AM]. Only the lack of seconds tells it from WhatsApp's stamp in brackets.
_TELEGRAM_STAMP = rf"\[{_SHORT_DATE} {_NO_SECONDS}{TIME}\] "


def _whatsapp_layouts() -> list[ChatLayout]:
    """WhatsApp's three exports. Each has a stamp and then a name, but a notice has no name.

    >>> dash, brackets, colon = _whatsapp_layouts()
    >>> list(dash.headings("12/01/2026, 09:53 - Ann: hello"))
    [Heading(start=0, end=25, sender='Ann')]
    >>> list(dash.headings("12.01.26, 9:53 vorm. - Bo left"))
    [Heading(start=0, end=23, sender=None)]
    >>> list(brackets.headings("[12/01/2026, 09:53:10] ~ Ann: hello"))
    [Heading(start=0, end=30, sender='Ann')]
    >>> list(brackets.headings("[5/19/26 8:05 AM] Ann: this is Telegram's"))
    []
    >>> list(colon.headings("12/01/2026, 09:53:10: Ann: hello"))
    [Heading(start=0, end=27, sender='Ann')]
    >>> list(colon.headings("09:53:10: Ann: this has no date"))
    []
    """
    stamp = _date_and_time()
    sender = rf"(?:{_CONTACT}(?:{_IN_REPLY_TO})?:(?: |$))?"
    dash = rf"{stamp}{_FILLER} [-–] {sender}"
    brackets = rf"(?!{_TELEGRAM_STAMP})\[{stamp}{_FILLER}\] {sender}"
    colon = rf"{stamp}: {sender}"
    return [ChatLayout("WhatsApp", pattern, is_export=True) for pattern in (dash, brackets, colon)]


def _telegram_layouts() -> list[ChatLayout]:
    r"""Telegram's three layouts: the stamp first, the name first, or a name after `>`.

    >>> stamp_first, name_first, no_stamp = _telegram_layouts()
    >>> list(stamp_first.headings("[5/19/26 8:05 AM] Ann: hello"))
    [Heading(start=0, end=23, sender='Ann')]
    >>> list(stamp_first.headings("[5/19/26 8:05 AM] Bo in reply to Ann:\nhello"))
    [Heading(start=0, end=37, sender='Bo')]
    >>> list(stamp_first.headings("[5/19/26 8:05 AM] Ann:\nthis may be a forward"))
    [Heading(start=0, end=18, sender=None)]
    >>> list(name_first.headings("Ann, [May 19, 2026 at 8:01:02 AM]:\nhello"))
    [Heading(start=0, end=34, sender='Ann')]
    >>> list(name_first.headings("Ann, [09:53]\nthis has no date"))
    []
    >>> list(no_stamp.headings("> Ann:\nhello\n> Bo: this is a quote"))
    [Heading(start=0, end=6, sender='Ann')]
    """
    # Any other line that ends at its colon is a forward, or a reply in another language.
    sender = rf"(?:{_CONTACT}(?:{_IN_REPLY_TO}:|: ))?"
    sender_or_any_text = rf"(?:{_CONTACT}|.{{0,200}}?)"  # with no name, it is nobody's heading
    date = r"[^\n\]]{6,40}?"  # in any language, so any text that is at least as long as 1/2/26
    after_the_time = r"[^\n\]]{0,12}"  # such as a time zone
    name_first = rf"{sender_or_any_text}, ?\[{date}{TIME}{after_the_time}\]:?$"
    return [
        ChatLayout("Telegram", rf"{_TELEGRAM_STAMP}{sender}", is_export=True),
        ChatLayout("Telegram", name_first, is_export=True),
        ChatLayout("Telegram", rf"> {_CONTACT}:$"),
    ]


def _discord_layout() -> ChatLayout:
    r"""Discord's layout: a name, up to two badges, a long dash, and a stamp that ends the line.

    >>> discord = _discord_layout()
    >>> list(discord.headings("Ann — Today at 8:01 AM\nhello"))
    [Heading(start=0, end=22, sender='Ann')]
    >>> list(discord.headings("Ann [FAM],\nOP\n—\n9:53 AM\nhello"))
    [Heading(start=0, end=23, sender='Ann')]
    >>> list(discord.headings("Lunch — 12:30 at mine"))
    []
    """
    name = r"(?P<name>[^\n:,—]{1,40}?)"
    badge = r"(?:\[[^\n\]]{1,8}\],?|APP|BOT|OP)"  # [FAM],    BOT
    badges = rf"(?: {badge}|\n ?{badge}$){{0,2}}"
    gap = r"\s{1,3}"  # spaces, a line break or both
    return ChatLayout("Discord", rf"{name}{badges}{gap}—{gap}{_english_stamp()}$")


def _slack_layout() -> ChatLayout:
    r"""Slack's layout: a name, perhaps an emoji, two spaces or a line break, and a stamp.

    A bare time on a line of its own makes no heading, since Slack puts that above the same person's
    next message.

    >>> slack = _slack_layout()
    >>> list(slack.headings("Ann Lee :palm_tree:  08:01\nhello"))
    [Heading(start=0, end=26, sender='Ann Lee')]
    >>> list(slack.headings("Ann Lee\n45 minutes ago\nPhew\n8:02\nhello"))
    [Heading(start=0, end=22, sender='Ann Lee')]
    """
    emoji = r"\s{0,3}:[\w+-]{1,40}:"
    gap = r"(?:\n?  |\n(?![\d:]+$))"
    return ChatLayout("Slack", rf"(?P<name>{NAME})(?:{emoji})?{gap}{_english_stamp()}$")


APPS = (*_whatsapp_layouts(), *_telegram_layouts(), _discord_layout(), _slack_layout())
TYPED = ChatLayout("typed", rf"(?P<name>{NAME}):(?: |$)")  # `Ann: `, in a chat that was typed out
