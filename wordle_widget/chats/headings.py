"""How each kind of chat heads a message. Every pattern is searched for in all its filled lines."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from wordle_widget.rules.written_clues import SQUARE


class Heading(NamedTuple):
    start: int
    end: int
    sender: str | None  # None if it cannot be read


class Kind(NamedTuple):
    name: str
    headings: Callable[[str], Iterator[Heading]]


_DATE = r"\d{1,4}(?:[/-]|\. ?)\d\d?(?:(?:[/-]|\. ?)\d{1,4})?"
_CLOCK = r"\d\d?(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?"
_TIME = rf"{_CLOCK}(?: ?[ap]\.? ?m\.?| Uhr)?"
# A stamp is in the phone's language, so a few words may stand around its figures.
_WORDS = r"[^\d\n:\[\]]{0,20}?"
_STAMP = rf"(?:{_DATE}{_WORDS}{_CLOCK}{_WORDS}|{_CLOCK}{_WORDS}{_DATE})"
_SENDER = r"(?:(?:~ )?(?P<sender>[^\n]{1,60}?):(?: |$))?"  # a notice of WhatsApp's own has none

_DAY = (
    r"(?:today|yesterday|heute|gestern|aujourd.hui|hier|hoy|ayer|oggi|ieri|hoje|ontem|vandaag"
    rf"|gisteren|(?:last )?[a-z]+day|[a-z]{{3,9}} \d\d?(?:st|nd|rd|th)?(?:,? \d{{4}})?|{_DATE})"
)
_WHEN = rf"(?:{_DAY},? (?:(?:at|um|à|a las?|alle|às|om) )?)?{_TIME}"
_STATUS = r"(?::[\w+-]{1,40}:){1,2}"
_BADGES = r"(?:\s{1,3}(?-i:APP|BOT|OP)|\n\[\w{1,4}\]){0,2}"  # Discord's, after a name
_NAME = rf"(?:(?!{SQUARE}|: )[^\n]){{1,60}}?"
_CAPITALISED = r"(?-i:[^\W\d_a-z])[\w.'’-]*(?: (?:(?-i:[^\W\d_a-z])[\w.'’-]*|van|de|von)){0,3}"

# Model-labelled. In a typed chat these introduce a remark, and are nobody's name.
_LABELS = "hint|clue|tip|spoiler|note|edit|update|ps|btw|fyi|answer|word|score|result|mine|today"


def _matches(pattern: re.Pattern[str], text: str) -> Iterator[Heading]:
    return (Heading(x.start(), x.end(), x["sender"]) for x in pattern.finditer(text))


def _kind(name: str, pattern: str) -> Kind:
    return Kind(name, partial(_matches, re.compile(f"(?im)^ *{pattern}")))


_SLACK_TIME = re.compile(
    rf"(?im)^(?:(?P<above>.{{1,200}}?)(?:\s{{0,3}}{_STATUS})?\n)?"
    rf"(?P<time>(?: *{_STATUS})? *\[?{_WHEN}\]?)$"
)


def _slack_headings(text: str) -> Iterator[Heading]:
    """A name stands above a full time. A bare time heads the same person's next message."""
    found = list(_SLACK_TIME.finditer(text))
    is_bare = [re.fullmatch(_CLOCK, each["time"]) is not None for each in found]
    last, all_are_bare = Heading(-1, -1, None), all(is_bare)  # as on a 24-hour clock
    for each, bare in zip(found, is_bare, strict=True):
        above = (each["above"] or "").strip()
        is_a_name = re.fullmatch(_CAPITALISED, above) is not None
        could_be = is_a_name or re.fullmatch(r"[\w@~][^\n:/!?]{0,39}", above) is not None
        is_a_whole_message = last.end >= 0 and not text[last.end : each.start()].strip()
        if bare and (not all_are_bare or is_a_whole_message or not could_be):
            last = Heading(each.start("time"), each.end(), last.sender)
        elif is_a_name or (could_be and not is_a_whole_message and not (bare and each.start())):
            last = Heading(each.start(), each.end(), above)
        else:
            last = Heading(each.start("time"), each.end(), None)
        yield last


def _discord(dash: str) -> Kind:
    """After a stamp in a language that we do not know, the name cannot be told from talk."""
    named = rf"(?P<sender>{_NAME}){_BADGES}\s+{dash}\s+{_WHEN}"
    return _kind("Discord", rf"(?:{named}|(?:{_NAME} )?{dash}\s+(?:\S+ ){{0,2}}{_TIME})$")


WHATSAPP = (
    _kind("WhatsApp", rf"(?:{_STAMP}|{_DATE}[/., ][^\n]{{0,20}}?) [-–] {_SENDER}"),
    _kind("WhatsApp", rf"\[(?:{_STAMP}|{_DATE}[^\n\]]{{0,30}}|{_TIME})\] {_SENDER}"),
    _kind("WhatsApp", rf"{_STAMP}: {_SENDER}"),
)
TYPED = _kind(
    "typed",
    rf"(?![^:\n]*\b(?:{_LABELS})s?:)(?![^/\n]*\n *{SQUARE})(?!>|[^:\n]*(?:{SQUARE}|wordle))"
    r"(?:(?P<sender>[^\s:]+(?: [^\s:]+){0,5})|[^:\n]{1,200}):(?: |$)",
)
KINDS = (
    *WHATSAPP,
    _kind("Telegram", rf"(?:(?P<sender>{_NAME}),|,)? ?\[[^\n\]]{{0,20}}{_STAMP}\]:?$"),
    _discord("—"),
    _discord("[-–]"),
    Kind("Slack", _slack_headings),
    _kind(
        "Slack",  # on one line, where a name is set off by its capitals or by the gap after it
        rf"(?P<sender>{_CAPITALISED}|{_NAME}(?=(?: ?{_STATUS})?(?:  | \[)))"
        rf"(?: ?{_STATUS})? +\[?{_WHEN}\]?$",
    ),
    TYPED,
)
