"""Cutting a chat into messages, each with its sender or with nobody.

The whole chat is read in one layout, and each heading of that layout begins a message. A message's
reach is the number of its first lines that are surely the sender's. A result below those is
nobody's, since it may be forwarded, or stand under a heading that was not recognised.

An export is a chat that an app saved, with a full stamp and a name on every message. A copy was
selected on the screen and pasted, so its headings are less sure. docs/chats.md has the rules.
"""

import re
from collections.abc import Callable, Iterable
from itertools import chain, pairwise
from typing import NamedTuple

from wordle_widget.chats.any_layout import headings_by_name
from wordle_widget.chats.headings import (
    APPS,
    BEGINS_WITH_A_DATE,
    LONGEST_HEADING,
    NAME,
    TYPED,
    ChatLayout,
    Heading,
    is_stamped,
)
from wordle_widget.chats.players import Players
from wordle_widget.display.text import listed
from wordle_widget.rules.share_headings import share_headings

_FORWARDED = re.compile(r"(?i)\W*forwarded")  # [Forwarded from Bo]
# How apps copy a quote with no `>`
_QUOTED = re.compile(
    r"(?i:quoted|replied to)\b"  # under words that say so
    rf"|.*/\d.* by (?=[A-Z]){NAME}$"  # Wordle 1 2/6 … by Ann Lee
)


class Message(NamedTuple):
    """The lines between one heading and the next, and who sent them."""

    sender: str | None
    lines: list[str]
    reach: int  # how many of its first lines are surely the sender's: 0 with no sender


class Chat(NamedTuple):
    """One reading of a chat's text: the layout that it was taken for, and what was found."""

    kind: str | None  # None if it has no layout that we know
    messages: list[Message]  # only those with something like a result
    senders: set[str]  # of all its messages


ReachRule = Callable[[list[str]], int]  # it gives a message's reach from its lines


def read_chat(text: str, kind: str | None, players: Players | None) -> Chat:
    """Cut a chat into messages.

    With a `kind`, only its layouts are tried, and an unknown one raises ValueError. Otherwise, with
    `players`, the chat is also read by their names alone. Of the readings, the one in which most
    messages give their sender a result is kept, and on a tie, the first.
    """
    if kind is not None:
        readings = [_read_as(layout, text, players) for layout in _layouts_of(kind)]
    elif players:
        by_layout = (_read_as(layout, text, players) for layout in APPS)
        readings = [chat for chat in by_layout if _count_credited(chat) > 0]
        readings.append(_split(None, text, headings_by_name(text, players), _lines_above_a_quote))
    else:
        readings = _readings_that_fit(text)
        if not readings:
            return _split(None, text, headings=[], reach=len)  # one message, which is nobody's
    return max(readings, key=_count_credited)


def _layouts_of(kind: str) -> list[ChatLayout]:
    """The layouts that a `kind` such as "WhatsApp" stands for. Raises ValueError if it has none."""
    known = (*APPS, TYPED)
    layouts = [layout for layout in known if layout.kind.casefold() == str(kind).casefold()]
    if not layouts:
        kinds = listed([*dict.fromkeys(repr(layout.kind) for layout in known)])
        raise ValueError(f"Unknown kind of chat {kind!r}. The kinds are {kinds}")
    return layouts


def _readings_that_fit(text: str) -> list[Chat]:
    """The readings of a chat whose layout and players are not known. There may be none.

    If a layout begins the text and names a sender for at least half the messages, that is the only
    reading. Otherwise there is one for each layout that finds a sender for most of the results.
    """
    readings = []
    for layout in (*APPS, TYPED):
        first = next(layout.headings(text), None)
        if first is None:
            continue
        if layout is TYPED and any(map(is_stamped, text.split("\n"))):
            continue  # a chat with stamps came from an app
        chat = _read_as(layout, text, None)
        # Another app's stamps can look like an export's, but few of them then have a name.
        with_a_sender = [message for message in chat.messages if message.sender is not None]
        if first.start == 0 and len(with_a_sender) >= len(chat.messages) / 2:
            return [chat]
        all_results = sum(_count_results(message.lines) for message in chat.messages)
        if _count_credited(chat) > all_results / 2:
            readings.append(chat)
    return readings


def _read_as(layout: ChatLayout, text: str, players: Players | None) -> Chat:
    """Read the chat in one layout. If there are `players`, nobody else can be a sender."""
    headings = layout.headings(text)
    if players:
        headings = (each._replace(sender=players.find(each.sender)) for each in headings)
    if layout.is_export:
        return _split(layout.kind, text, headings, _reach_in_an_export)
    if players and layout is not TYPED:
        return _split(layout.kind, text, headings, _reach_in_a_copy_with_players)
    return _split(layout.kind, text, headings, _reach_of_one_line)


def _split(kind: str | None, text: str, headings: Iterable[Heading], reach: ReachRule) -> Chat:
    """Cut the text into messages at its headings. What stands above the first is nobody's.

    Messages with no score such as `3/6` are dropped. `reach` is given only the lines above any
    that begins with "Forwarded", and no lines if there is no sender.
    """
    messages = []
    senders = set()
    top = Heading(0, 0, None)
    bottom = Heading(len(text), len(text), None)
    for heading, following in pairwise(chain([top], headings, [bottom])):
        if heading.sender:
            senders.add(heading.sender)
        body = text[heading.end : following.start].strip()
        if any(share_headings(body)):
            lines = body.split("\n")
            own_lines = lines[: _lines_above(_FORWARDED.match, lines)] if heading.sender else []
            messages.append(Message(heading.sender, lines, reach(own_lines)))
    return Chat(kind, messages, senders)


def _reach_in_an_export(lines: list[str]) -> int:
    """The reach of an exported message: its lines above any leading date or app's heading."""
    text = "\n".join(lines)
    reach = _lines_above(BEGINS_WITH_A_DATE.match, lines)
    for layout in APPS:
        if pasted := next(layout.headings(text), None):
            reach = min(reach, text.count("\n", 0, pasted.start))
    return reach


def _reach_in_a_copy_with_players(lines: list[str]) -> int:
    """The reach of a copied message: its lines above any quote, or stamp that may be a heading."""
    return min(_lines_above(is_stamped, lines), _lines_above_a_quote(lines))


def _reach_of_one_line(lines: list[str]) -> int:
    """A reach of one line, or of none if it begins with a name, as in `Bo: Wordle 1 2/6`."""
    return _lines_above(lambda line: any(TYPED.headings(line)), lines[:1])


def _lines_above_a_quote(lines: list[str]) -> int:
    """The number of lines above the first quote that has no `>`, or of all if there is none."""
    return _lines_above(lambda line: _QUOTED.match(line[:LONGEST_HEADING]), lines)


def _lines_above(is_the_end: Callable[[str], object], lines: list[str]) -> int:
    """The number of lines above the first that passes the test, or of all if none does."""
    return next((index for index, line in enumerate(lines) if is_the_end(line)), len(lines))


def _count_credited(chat: Chat) -> int:
    """The number of messages that give their sender a result."""
    return sum(1 for message in chat.messages if _count_results(message.lines[: message.reach]))


def _count_results(lines: list[str]) -> int:
    """The number of lines that have a score, such as `3/6`."""
    return sum(1 for line in lines if any(share_headings(line)))
