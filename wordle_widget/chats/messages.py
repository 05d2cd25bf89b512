"""A chat as messages. Its kind of heading is found once, so a line of another kind is talk."""

import re
import textwrap
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordle_widget.chats.headings import KINDS, TYPED, Heading, Kind
from wordle_widget.display.text import listed
from wordle_widget.rules.share_headings import share_headings

QUOTE = re.compile(r"(?m)^ *(?:>(?!!) ?)+")  # `>!` opens a spoiler


class Message(NamedTuple):
    sender: str | None
    lines: list[str]


class Chat(NamedTuple):
    kind: str | None  # None if it has no headings
    messages: list[Message]


def read_chat(text: str, kind: str | None) -> Chat:
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    # A gap can tell a heading from talk, but its width cannot.
    text = re.sub("   +", "  ", textwrap.dedent("\n".join(lines)).strip())
    if all(map(QUOTE.match, lines)):  # as in a forwarded mail
        text = QUOTE.sub("", text)
    found = _kind_of(text, _named(kind))
    messages = list(_messages(text, found))
    return Chat(found.name if messages[1:] else None, messages)


def _named(name: str | None) -> list[Kind]:
    kinds = [x for x in KINDS if name is None or x.name.casefold() == str(name).casefold()]
    if not kinds:
        names = listed([*dict.fromkeys(repr(kind.name) for kind in KINDS)])
        raise ValueError(f"{name!r} is no kind of chat. The kinds are {names}")
    return kinds


def _kind_of(text: str, kinds: list[Kind]) -> Kind:
    """The kind whose stamped heading opens the text, or else the one that heads most results."""
    for kind in kinds:
        first = next(kind.headings(text[:1000]), None)
        if kind is not TYPED and first and first.start == 0 and first.sender:
            return kind
    return max(kinds, key=lambda kind: (_results_headed(text, kind), kind is not TYPED))


def _results_headed(text: str, kind: Kind) -> int:
    named = (message.lines for message in _messages(text, kind) if message.sender)
    return sum(any(any(share_headings(line)) for line in lines) for lines in named)


def _messages(text: str, kind: Kind) -> Iterator[Message]:
    """The first is whatever stands above the first heading."""
    headings = [Heading(0, 0, None), *kind.headings(text), Heading(len(text), len(text), None)]
    for heading, following in pairwise(headings):
        lines = (" ".join(x.split()) for x in text[heading.end : following.start].splitlines())
        yield Message(heading.sender and " ".join(heading.sender.split()), [*filter(None, lines)])
