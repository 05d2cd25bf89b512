"""Finding the headings of a chat in any layout, by the names of its players.

A line could head a message if it holds a player's name and otherwise only stamps (dates and times),
tags such as `(edited)`, a label such as `From:`, and punctuation. Anything else is talk: the words
that people wrote to each other.

1. A line's stamps and tags are masked, so that simple patterns can test what is left.
2. What stands around the name is the heading's form. In a form, each stamp is one `§` and the tags
   are gone, so `[8:01 AM] Ann (she/her):` has `[§]` before the name and `:` after it.
3. The commonest form is the chat's usual one. It tells a real heading from talk such as
   `Winner: Ann`, and shows where a message begins whose sender is not a player.

docs/chats.md has the rules, under "With `players=`".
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
    could_be_a_person,
    is_stamped,
)
from wordle_widget.chats.players import Players
from wordle_widget.rules.written_clues import SQUARE

_TAG_MASK = "\0"  # it replaces each character of a tag, as § does those of a stamp

# Any stamp that the known layouts have, and a few more
_FRACTION_OF_A_SECOND = r"\.\d+"
_TIME_ZONE = r"(?:Z| ?[+-]\d\d:?\d\d| [A-Z]{2,3}T| UTC)"  # Z    +01:00    GMT
_STAMP = re.compile(
    rf"{STAMP.pattern}(?:{_FRACTION_OF_A_SECOND})?{_TIME_ZONE}?"  # 2025-04-19T08:00:01.000Z
    rf"|(?<=— )(?:\S+ ){{1,3}}{TIME}$"  # Discord's, in any language: — heute um 08:01
    rf"|\b(?:{DAY_NAME}(?=\W*$)|\d\d? ?(?:[mhdw]|min))\b"  # Yesterday, at a line's end    2h
)
# The extras in a heading, which are passed over
_TAG = re.compile(
    r"\[[^\[\]§]*\]"  # [FAM]
    r"|\([^()§]*\)"  # (edited)
    r"|<[^<>]*@[^<>]*>"  # <ann@example.org>
    r"|:[\w+-]+:"  # :palm_tree:
    r"|[#@][\w.-]+"  # #games    @ann
    r"|\b\d{3,}\b"  # an ID or a phone number
    r"|\b(?:APP|BOT|OP|Role icon, [^—]+|Edited|to Everyone)\b"  # words that apps add
    r"|\b(?:said|says|wrote|sent|posted|[Aa]t|[Oo]n)\b"  # the words of `Ann wrote at 8:01`
    r"|\b\w+=(?=§)"  # the time= of time=08:01
)
# A run of spaces, signs and masks. It has no coloured square, and no ! or ?, since `Ann!` is talk.
_PUNCTUATION = rf"(?:(?!{SQUARE})[^\w!?])*?"
_FROM = r"(?:\w+ )?from "  # From Ann    Message from Ann
_FIELD_NAME = r"(?!(?:to|cc)\b)\w+\W?[:=]"  # From:    "author":    user=    but not To: or Cc:
_LABEL = rf"(?i:{_FROM}|{_FIELD_NAME})"
# What parts a heading from a message on the same line
_SEPARATOR = (
    r'(?:: "?'  # Ann: hello    "Ann": "hello"
    r"|[>|·»] "  # <Ann> hello    Ann | hello
    r'|,"'  # "Ann","hello"
    r"|  "  # two spaces, which is also what a tab has become
    r"| [-–—] "  # Ann - hello
    r"|\] (?=\w))"  # [Ann] hello
)
_NO_MORE_HEADING = r"(?!\W*§|[|·–—-] )"  # neither a stamp nor another separator comes next
_BEFORE_A_NAME = re.compile(rf"{_PUNCTUATION}{_LABEL}?{_PUNCTUATION}")
_AFTER_A_NAME = re.compile(rf"{_PUNCTUATION}(?:$|{_SEPARATOR}{_NO_MORE_HEADING}|(?=Wordle))")

# The name of somebody who is not a player
_ANY_NAME = "[^§]{1,60}?"
_LIKELY_NAME = rf"(?![a-z]+$){NAME}"  # Cy Lee    cy_99, but not a last word such as `phew`
_END_OR_GAP = "(?:$|  )"


class _Form(NamedTuple):
    """What a heading has before and after the name, with a § for each stamp and with no tags."""

    before: str
    after: str

    @property
    def is_bare(self) -> bool:
        """Whether the heading is a name alone."""
        return not (self.before or self.after)

    @property
    def has_a_label(self) -> bool:
        """Whether a word such as `From` stands before the name."""
        return re.search(r"\w", self.before) is not None

    @property
    def has_a_stamp(self) -> bool:
        return "§" in self.before + self.after


class _PossibleHeading(NamedTuple):
    """The start of a line that looks like a player's heading, but may yet prove to be talk."""

    player: str
    form: _Form
    length: int  # up to the message, which may begin on the same line


class _Line(NamedTuple):
    """A line of the chat, with what can be told about it without looking at the others."""

    start: int  # its place in the chat's text
    text: str
    heading: _PossibleHeading | None = None
    is_stamped: bool = False
    outline: str = ""  # the text up to LONGEST_HEADING, with a § for each stamp. Tags are kept


def headings_by_name(text: str, players: Players) -> Iterator[Heading]:
    r"""The chat's headings, in order, found by the players' names.

    A heading has no sender if it is not surely a player's. It still ends the message above it, so
    that somebody else's result is not given to that message's sender. Here Cy is no player, and the
    last line is not in the usual form:

    >>> chat = "<Ann> hello\n<Cy> hi\n<Bo> hi\nWinner: Ann"
    >>> [heading.sender for heading in headings_by_name(chat, Players(["Ann", "Bo"]))]
    ['Ann', None, 'Bo', None]
    """
    lines = [_read_line(found.start(), found[0], players) for found in re.finditer(".+", text)]
    forms = Counter(line.heading.form for line in lines if line.heading)
    if not forms:
        return
    usual, usual_count = forms.most_common(1)[0]
    stamped_lines = [line for line in lines if line.is_stamped]
    chat_has_stamps = len(stamped_lines) >= usual_count
    is_in_a_heading = False  # one may go on for a few lines, as with a stamp below the name
    for above, line in pairwise([_Line(0, ""), *lines]):
        if heading := line.heading:
            sender = heading.player if _is_surely_a_heading(heading.form, usual, above) else None
            yield Heading(line.start, line.start + heading.length, sender)
            is_in_a_heading = heading.length == len(line.text)
            continue

        # This line is no player's heading, but it may begin somebody else's message.
        # A name alone looks much like talk. Take it for talk if it is a message's first line, or
        # if the chat has stamps to show where its messages begin.
        is_talk = usual.is_bare and (is_in_a_heading or chat_has_stamps)
        has_another_name = not is_talk and _is_anyones_heading(line.outline, usual)
        is_in_a_heading = is_in_a_heading and _could_continue_a_heading(line.outline)
        # Where names have labels, as in mail, a stamp is one more field and begins nothing.
        has_a_new_stamp = line.is_stamped and not is_in_a_heading and not usual.has_a_label
        ends_a_record = line.text.lstrip().startswith("}")  # in JSON, a name may follow its text
        if has_another_name or has_a_new_stamp or ends_a_record:
            yield Heading(line.start, line.start, None)


def _read_line(start: int, text: str, players: Players) -> _Line:
    """Look in one line for stamps, and for a player's heading."""
    masked = _masked(_STAMP, text[:LONGEST_HEADING], "§")
    heading = _possible_heading(masked, players)
    return _Line(start, text, heading, is_stamped(text), _outline(masked))


def _possible_heading(line: str, players: Players) -> _PossibleHeading | None:
    """The player's heading that a line begins with, if any. Its stamps are already masked.

    >>> _possible_heading("[§§§§] Ann (she/her): hello", Players(["Ann"])).form
    _Form(before='[§]', after=':')
    >>> _possible_heading("well done Ann", Players(["Ann"])) is None
    True
    """
    if not (found := players.first_in(line)):
        return None
    player, start, end = found
    before = _BEFORE_A_NAME.fullmatch(_masked(_TAG, line[:start], _TAG_MASK))
    after = _AFTER_A_NAME.match(_masked(_TAG, line[end:], _TAG_MASK))
    if not (before and after):
        return None
    form = _Form(_outline(before[0]), _outline(after[0]))
    return _PossibleHeading(player, form, length=end + after.end())


def _is_surely_a_heading(form: _Form, usual: _Form, above: _Line) -> bool:
    """Whether a name in this form is surely a heading, and not talk such as `Winner: Ann`."""
    if form.is_bare and above.heading:  # a reply may begin with the name of the one whom it quotes
        return False
    has_a_stamp_and_no_label = form.has_a_stamp and not form.has_a_label
    is_the_first_line = not above.text
    is_below_a_grid = re.match(SQUARE, above.text) is not None
    return form == usual or has_a_stamp_and_no_label or is_the_first_line or is_below_a_grid


def _is_anyones_heading(outline: str, form: _Form) -> bool:
    """Whether a line's outline begins with a heading of this form, whatever name is in it.

    >>> [_is_anyones_heading(x, _Form("[§]", ":")) for x in ("[§] Cy: hi", "[§] Hint: a bird")]
    [True, False]
    """
    is_set_off = bool((form.before + form.after).strip("§"))  # by punctuation or a label
    name = _ANY_NAME if is_set_off else _LIKELY_NAME
    after = re.escape(form.after) if form.after else _END_OR_GAP
    pattern = rf"{re.escape(form.before)} *(?P<name>{name}) *{after}"
    untagged = _TAG.sub("", outline).strip()
    # Try it with its tags first, since a name such as [Cy] looks like a tag.
    found = re.match(pattern, outline) or re.match(pattern, untagged)
    return found is not None and could_be_a_person(found["name"])


def _could_continue_a_heading(outline: str) -> bool:
    """Whether a line's outline could be more of the heading above it, as `Sent: §` could."""
    untagged = _TAG.sub("", outline)
    if "§" in untagged:
        return _BEFORE_A_NAME.fullmatch(untagged) is not None
    return not untagged.strip(" ,—·•-")


def _masked(pattern: re.Pattern[str], text: str, mask: str) -> str:
    """The text with each character of each match replaced, so that the rest keeps its place."""
    return pattern.sub(lambda found: mask * len(found[0]), text)


def _outline(masked: str) -> str:
    """Masked text with each stamp cut down to one §, and with its masked tags removed."""
    return re.sub("§+", "§", masked.replace(_TAG_MASK, "")).strip()
