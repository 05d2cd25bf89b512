"""The headings that we know, which begin the messages of a chat."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordle_widget.chats.stamps import DATE_AND_TIME, FULL_STAMP, TIME, WHEN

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


class Layout(NamedTuple):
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

TYPED = Layout("typed", rf"(?P<name>{NAME}):(?: |$)")  # Ann:
APPS = (
    # 12/01/2026, 09:53 - Ann:
    Layout("WhatsApp", rf"{FULL_STAMP} [-–] {_SAYS}", is_export=True),
    # [12/01/2026, 09:53:10] Ann:
    Layout("WhatsApp", rf"(?!{_TELEGRAM_STAMP})\[{FULL_STAMP}\] {_SAYS}", is_export=True),
    # 12/01/2026, 09:53:10: Ann:
    Layout("WhatsApp", rf"{DATE_AND_TIME}: {_SAYS}", is_export=True),
    # [5/19/26 8:05 AM] Ann:    or    [5/19/26 8:05 AM] Bo in reply to Ann:⏎
    # Any other line that ends at its colon is a forward, or a reply in another language.
    Layout("Telegram", rf"{_TELEGRAM_STAMP}(?:{_CONTACT}(?:{_REPLY}:|: ))?", is_export=True),
    # Ann, [12.01.2026 09:53]⏎    or    Ann, [May 19, 2026 at 8:01:02 AM]:⏎
    Layout(
        "Telegram",
        rf"(?:{_CONTACT}|.{{0,200}}?), ?\[[^\n\]]{{6,40}}?{TIME}[^\n\]]{{0,12}}\]:?$",
        is_export=True,
    ),
    # > Ann:⏎
    Layout("Telegram", rf"> {_CONTACT}:$"),
    # Ann — Today at 8:01 AM⏎    or    Ann⏎—⏎9:53 AM⏎    or    Ann [FAM],  — 8:01 AM⏎
    Layout("Discord", rf"{_DISCORD_NAME}\s{{1,3}}—\s{{1,3}}{WHEN}$"),
    # Ann Lee⏎8:01 AM⏎    or    Ann Lee⏎45 minutes ago⏎    or    Ann Lee  08:01⏎
    # A bare 8:01 is no heading: Slack puts that above the same person's next message.
    Layout("Slack", rf"{_SLACK_NAME}(?:\n?  |\n(?![\d:]+$)){WHEN}$"),
)
