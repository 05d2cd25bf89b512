"""The headings of a chat in any layout, found by the names of its players.

A line heads a message if it holds a player's name and otherwise only stamps, tags, a label and
punctuation. What stands around the name is the heading's form. In a form, each stamp is a `§` and
the tags are gone, so `[8:01 AM] Ann (she/her):` has `[§]` before the name and `:` after it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordle_widget.chats.headings import (
    DAY_NAME,
    LONGEST_HEADING,
    NAME,
    STAMP,
    TIME,
    Heading,
    is_a_label,
    is_stamped,
)
from wordle_widget.chats.players import Players
from wordle_widget.rules.written_clues import SQUARE

_STAMP = re.compile(
    rf"{STAMP.pattern}(?:\.\d+)?(?:Z| ?[+-]\d\d:?\d\d| [A-Z]{{2,3}}T| UTC)?"  # with its time zone
    rf"|(?<=— )(?:\S+ ){{1,3}}{TIME}$"  # Discord's in any language: — heute um 08:01
    rf"|\b(?:{DAY_NAME}(?=\W*$)|\d\d? ?(?:[mhdw]|min))\b"  # Yesterday, 2h
)
_TAG = re.compile(
    r"\[[^\[\]§]*\]|\([^()§]*\)|<[^<>]*@[^<>]*>"  # [FAM], (edited), <ann@example.org>
    r"|:[\w+-]+:|[#@][\w.-]+|\b\d{3,}\b"  # :palm_tree:, #games, @ann, an ID or a phone's number
    r"|\b(?:APP|BOT|OP|Role icon, [^—]+|Edited|to Everyone)\b"
    r"|\b(?:said|says|wrote|sent|posted|[Aa]t|[Oo]n)\b|\b\w+=(?=§)"  # wrote at, time=
)
_PUNCTUATION = rf"(?:(?!{SQUARE})[^\w!?])*?"  # § too. `Ann!` and `Ann?` are talk
# From:, "author":, Message from, but not the recipient's
_LABEL = r"(?i:(?:\w+ )?from |(?!(?:to|cc)\b)\w+\W?[:=])"
_SEPARATOR = r'(?:: "?|[>|·»] |,"|  | [-–—] |\] (?=\w))(?!\W*§|[|·–—-] )'  # the last before talk
_BEFORE_A_NAME = re.compile(rf"{_PUNCTUATION}{_LABEL}?{_PUNCTUATION}")
_AFTER_A_NAME = re.compile(rf"{_PUNCTUATION}(?:$|{_SEPARATOR}|(?=Wordle))")


class _Form(NamedTuple):
    before: str
    after: str

    @property
    def is_bare(self) -> bool:
        return not (self.before or self.after)

    @property
    def has_a_label(self) -> bool:
        return re.search(r"\w", self.before) is not None

    @property
    def has_a_stamp(self) -> bool:
        return "§" in self.before + self.after


class _Named(NamedTuple):
    """What could be a player's heading."""

    player: str
    form: _Form
    length: int  # up to the message, which may begin on the same line


class _Line(NamedTuple):
    start: int
    text: str
    named: _Named | None = None
    is_stamped: bool = False
    outline: str = ""  # the start of the text, with a § for each stamp


def headings_by_name(text: str, players: Players) -> Iterator[Heading]:
    """Each line that heads a player's message, and with no sender, each that may be another's."""
    lines = [_line(found.start(), found[0], players) for found in re.finditer(".+", text)]
    forms = Counter(line.named.form for line in lines if line.named)
    if not forms:
        return
    ((usual, count),) = forms.most_common(1)
    has_stamps = sum(line.is_stamped for line in lines) >= count
    is_in_a_heading = False  # which may go on for a few lines, as with a stamp below the name
    for above, line in pairwise([_Line(0, ""), *lines]):
        if named := line.named:
            sender = named.player if _is_sure(named.form, usual, above) else None
            yield Heading(line.start, line.start + named.length, sender)
            is_in_a_heading = named.length == len(line.text)
            continue
        # A name alone is much like talk. It is talk if it begins a message, or stamps mark them.
        is_talk = usual.is_bare and (is_in_a_heading or has_stamps)
        has_another_name = not is_talk and _has_a_name(line.outline, usual)
        is_in_a_heading = is_in_a_heading and _has_no_talk(line.outline)
        has_a_new_stamp = not (is_in_a_heading or usual.has_a_label) and line.is_stamped
        ends_a_record = line.text.lstrip().startswith("}")  # in JSON, a name may follow its text
        if has_another_name or has_a_new_stamp or ends_a_record:
            yield Heading(line.start, line.start, None)


def _line(start: int, text: str, players: Players) -> _Line:
    painted = _painted(_STAMP, text[:LONGEST_HEADING], "§")
    return _Line(start, text, _named(painted, players), is_stamped(text), _unpainted(painted))


def _is_sure(form: _Form, usual: _Form, above: _Line) -> bool:
    """Whether a name in this form is surely a heading, and not talk such as `Winner: Ann`."""
    if form.is_bare and above.named:  # a reply may begin with the name of the one whom it quotes
        return False
    is_only_stamped = form.has_a_stamp and not form.has_a_label
    follows_no_talk = not above.text or re.match(SQUARE, above.text) is not None
    return form == usual or is_only_stamped or follows_no_talk


def _named(line: str, players: Players) -> _Named | None:
    """The player's heading that a line begins with, if any. Its stamps are already painted."""
    if not (found := players.first_in(line)):
        return None
    player, start, end = found
    before = _BEFORE_A_NAME.fullmatch(_painted(_TAG, line[:start], "\0"))
    after = _AFTER_A_NAME.match(_painted(_TAG, line[end:], "\0"))
    if not (before and after):
        return None
    return _Named(player, _Form(_unpainted(before[0]), _unpainted(after[0])), end + after.end())


def _painted(pattern: re.Pattern[str], text: str, paint: str) -> str:
    """The text with each character of each match replaced, so that the rest keeps its place."""
    return pattern.sub(lambda found: paint * len(found[0]), text)


def _unpainted(text: str) -> str:
    return re.sub("§+", "§", text.replace("\0", "")).strip()


def _has_no_talk(line: str) -> bool:
    """Whether a line could be the rest of the heading above it, such as `Sent: 8:01 AM`."""
    rest = _TAG.sub("", line)
    if "§" in rest:
        return _BEFORE_A_NAME.fullmatch(rest) is not None
    return not rest.strip(" ,—·•-")


def _has_a_name(line: str, form: _Form) -> bool:
    """Whether a line is a heading of that form, with any name."""
    is_set_off = (form.before + form.after).strip("§")  # by punctuation or a label
    name = "[^§]{1,60}?" if is_set_off else f"(?![a-z]+$){NAME}"
    pattern = rf"{re.escape(form.before)} *({name}) *{re.escape(form.after) or '(?:$|  )'}"
    untagged = _TAG.sub("", line).strip()
    found = re.match(pattern, line) or re.match(pattern, untagged)  # [Cy] looks like a tag
    return found is not None and not is_a_label(found[1])
