"""A chat as messages, each with its sender or with nobody. Its layout is decided once."""

import re
from collections.abc import Callable, Iterable
from itertools import chain, islice, pairwise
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

_FORWARDED = re.compile(r"(?i)\W*forwarded")
# How apps copy a quote with no `>`: under words that say so, or as `Wordle 1 2/6 … by Ann Lee`
_QUOTED = re.compile(rf"(?i:quoted|replied to)\b|.*/\d.* by (?=[A-Z]){NAME}$")


class Message(NamedTuple):
    sender: str | None
    lines: list[str]
    reach: int  # how many of its first lines are surely the sender's: 0 with no sender


class Chat(NamedTuple):
    kind: str | None  # None if it has no layout that we know
    messages: list[Message]  # only those with something like a result
    senders: set[str]


Reach = Callable[[list[str]], int]


def read_chat(text: str, kind: str | None, players: Players | None) -> Chat:
    """Cut a chat into messages. Of the ways to read it, the first that names most results wins."""
    if kind is not None:
        chats = [_read_as(layout, text, players) for layout in _layouts_of(kind)]
    elif players:
        by_layout = (_read_as(layout, text, players) for layout in APPS)
        by_name = _chat(None, text, headings_by_name(text, players), _up_to_a_quote)
        chats = [*filter(_named_results, by_layout), by_name]
    else:
        chats = _readings_that_fit(text) or [_chat(None, text, [], len)]
    return max(chats, key=_named_results)


def _layouts_of(kind: str) -> list[ChatLayout]:
    known = (*APPS, TYPED)
    layouts = [x for x in known if x.kind.casefold() == str(kind).casefold()]
    if not layouts:
        kinds = listed([*dict.fromkeys(repr(layout.kind) for layout in known)])
        raise ValueError(f"{kind!r} is no kind of chat. The kinds are {kinds}")
    return layouts


def _readings_that_fit(text: str) -> list[Chat]:
    """The chat in the layout that opens it, or else in those that head most of its results."""
    chats = []
    for layout in (*APPS, TYPED):
        first = next(layout.headings(text), None)
        if first is None or (layout is TYPED and any(map(is_stamped, text.split("\n")))):
            continue
        chat = _read_as(layout, text, None)
        # Another app's stamps can look like an export's, but few of them then have a name.
        with_a_name = sum(message.sender is not None for message in chat.messages)
        if first.start == 0 and 2 * with_a_name >= len(chat.messages):
            return [chat]
        if 2 * _named_results(chat) > sum(_results_in(each.lines) for each in chat.messages):
            chats.append(chat)
    return chats


def _read_as(layout: ChatLayout, text: str, players: Players | None) -> Chat:
    headings = layout.headings(text)
    if players:
        headings = (each._replace(sender=players.called(each.sender)) for each in headings)
    if layout.is_export:
        return _chat(layout.kind, text, headings, _up_to_another_heading)
    reach = _up_to_a_stamp if players and layout is not TYPED else _first_line
    return _chat(layout.kind, text, headings, reach)


def _chat(kind: str | None, text: str, headings: Iterable[Heading], reach: Reach) -> Chat:
    """Cut the text at its headings. What stands above the first is nobody's."""
    messages, senders = [], set()
    start, end = Heading(0, 0, None), Heading(len(text), len(text), None)
    for heading, following in pairwise(chain([start], headings, [end])):
        senders.add(heading.sender or "")
        body = text[heading.end : following.start].strip()
        if any(share_headings(body)):
            lines = body.split("\n")
            own = lines[: _up_to(_FORWARDED.match, lines)] if heading.sender else []
            messages.append(Message(heading.sender, lines, reach(own)))
    return Chat(kind, messages, senders - {""})


def _first_line(lines: list[str]) -> int:
    """The reach of a heading in a copy: one line, unless that begins with a name of its own."""
    return _up_to(lambda line: any(TYPED.headings(line)), lines[:1])


def _up_to_a_stamp(lines: list[str]) -> int:
    """The reach of a heading in a copy with `players=`. A stamp may be an unread heading."""
    return min(_up_to(is_stamped, lines), _up_to_a_quote(lines))


def _up_to_a_quote(lines: list[str]) -> int:
    return _up_to(lambda line: _QUOTED.match(line[:LONGEST_HEADING]), lines)


def _up_to_another_heading(lines: list[str]) -> int:
    """The reach of a heading in an export: its message, up to any heading that was not read."""
    text = "\n".join(lines)
    pasted = [
        text.count("\n", 0, x.start) for layout in APPS for x in islice(layout.headings(text), 1)
    ]
    return min([*pasted, _up_to(BEGINS_WITH_A_DATE.match, lines)])


def _up_to(is_the_end: Callable[[str], object], lines: list[str]) -> int:
    """The number of lines above the first that is the end."""
    return next((at for at, line in enumerate(lines) if is_the_end(line)), len(lines))


def _named_results(chat: Chat) -> int:
    """The number of messages that give their sender a result."""
    return sum(_results_in(each.lines[: each.reach]) > 0 for each in chat.messages)


def _results_in(lines: list[str]) -> int:
    return sum(any(share_headings(line)) for line in lines)
