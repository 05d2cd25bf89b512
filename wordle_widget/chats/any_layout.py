"""The headings of a chat in any layout, found by the names of its players.

A line heads a message if it holds a player's name and otherwise only stamps, tags, a label and
punctuation. What stands around the name is the heading's form. In a form, each stamp is a `§` and
the tags are gone, so `[8:01 AM] Ann (she/her):` has `[§]` before the name and `:` after it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordle_widget.chats.headings import NAME, Heading, is_a_label
from wordle_widget.chats.players import Players
from wordle_widget.chats.stamps import DAY_NAME, STAMP, TIME, is_stamped
from wordle_widget.rules.written_clues import SQUARE

_LONGEST_HEADING = 200
_STAMP = re.compile(
    rf"{STAMP.pattern}(?:[.\d]*Z| ?[+-]\d\d:?\d\d| [A-Z]{{2,3}}T| UTC)?"  # with its time zone
    rf"|(?<=— )(?:\S+ ){{1,3}}{TIME}$"  # Discord's in any language: — heute um 08:01
    rf"|\b(?:{DAY_NAME}(?=\W*$)|\d\d? ?(?:[mhdw]|min))\b"  # Yesterday, 2h
)
# [FAM], (edited), <ann@example.org>, :palm_tree:, #games, @ann, APP, wrote
_TAG = re.compile(
    r"\[[^\[\]§]*\]|\([^()§]*\)|<[^<>]*@[^<>]*>|:[\w+-]+:|[#@][\w.-]+"
    r"|\b(?:APP|BOT|OP|said|says|wrote|sent|posted|[Aa]t|[Oo]n)\b"
)
_PUNCTUATION = rf"(?:(?!{SQUARE})[^\w!?])*?"  # § too. `Ann!` and `Ann?` are talk
_LABEL = r"(?i:from |(?!(?:to|cc)\b)\w+\W?[:=])"  # From:, "author":, but not the recipient's
_SEPARATOR = r'(?:: "?|[>|·] |,"|  | [-–—] |\] (?=\w))(?!\W*§|[|·–—-] )'  # the last before the talk
_BEFORE_A_NAME = re.compile(rf"{_PUNCTUATION}{_LABEL}?{_PUNCTUATION}")
_AFTER_A_NAME = re.compile(rf"{_PUNCTUATION}(?:$|{_SEPARATOR}|(?=Wordle))")


class _Form(NamedTuple):
    before: str
    after: str

    @property
    def has_a_label(self) -> bool:
        return re.search(r"\w", self.before) is not None

    @property
    def has_a_stamp(self) -> bool:
        return "§" in self.before + self.after


class _Named(NamedTuple):
    """A line that could head a player's message."""

    player: str
    form: _Form
    length: int  # up to the message, which may begin on the same line


def headings_by_name(text: str, players: Players) -> Iterator[Heading]:
    """Each line that heads a player's message, and with no sender, each that may be another's."""
    lines = [(line.start(), line[0], _named(line[0], players)) for line in re.finditer(".+", text)]
    forms = Counter(named.form for _, _, named in lines if named)
    if not forms:
        return
    ((usual, count),) = forms.most_common(1)
    has_stamps = sum(is_stamped(line) for _, line, _ in lines) >= count
    is_in_a_heading, is_below_a_grid = False, True
    for start, line, named in lines:
        if named:
            # A name in an unusual form could be talk, as in `Winner: Ann`.
            is_plain = named.form.has_a_stamp and not named.form.has_a_label
            is_sure = named.form == usual or is_plain or is_below_a_grid
            yield Heading(start, start + named.length, named.player if is_sure else None)
            is_in_a_heading = named.length == len(line)
        else:
            is_in_a_heading = is_in_a_heading and _has_no_talk(line)
            has_a_new_stamp = not is_in_a_heading and not usual.has_a_label and is_stamped(line)
            ends_a_record = line.lstrip().startswith("}")  # in JSON, a name may follow its text
            if has_a_new_stamp or ends_a_record or _has_another_name(line, usual, has_stamps):
                yield Heading(start, start, None)
        is_below_a_grid = re.match(SQUARE, line) is not None


def _named(line: str, players: Players) -> _Named | None:
    """The player's heading that a line begins with, if any."""
    line = _painted(_STAMP, line[:_LONGEST_HEADING], "§")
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
    rest = _TAG.sub("", _STAMP.sub("§", line[:_LONGEST_HEADING]))
    if "§" in rest:
        return _BEFORE_A_NAME.fullmatch(rest) is not None
    return not rest.strip(" ,—·•-")


def _has_another_name(line: str, usual: _Form, has_stamps: bool) -> bool:
    """Whether a line is in the form of most headings, with a name that is no player's."""
    line = _STAMP.sub("§", line[:_LONGEST_HEADING]).strip()
    untagged = _TAG.sub("", line).strip()
    if not any(usual):  # a name alone is much like talk, so any stamps are the better guide
        return not has_stamps and re.fullmatch(f"(?![a-z]){NAME}", untagged) is not None
    name = NAME if usual.before + usual.after == "§" else "[^§]{1,60}?"
    pattern = rf"{re.escape(usual.before)} *({name}) *{re.escape(usual.after) or '$'}"
    found = re.match(pattern, line) or re.match(pattern, untagged)  # [Cy] looks like a tag
    return found is not None and not is_a_label(found[1])
