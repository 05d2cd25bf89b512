"""The results in one message, and what only looks like one."""

import datetime
import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile, islice, pairwise, takewhile
from typing import NamedTuple

from wordle_widget.chats.headings import WHATSAPP
from wordle_widget.chats.messages import QUOTE, Message
from wordle_widget.games.daily import date_of
from wordle_widget.rules.feedback import SYMBOLS
from wordle_widget.rules.share_headings import ShareHeading, share_headings
from wordle_widget.rules.written_clues import SQUARE, read_marks

USUAL_LIMIT = 6
_WORDLE = re.compile(r"(?i)(?<![^\W_])(wordle(?: widget)?)[\W_]*(?:no\.?)?$")
_SPOILER = re.compile(r">!|!<|\|\||`")
_ROW = re.compile(rf"((?:{SQUARE} ?){{2,11}}{SQUARE})(?!{SQUARE})(?:$| ?(?=\w)| )(.*)")
_WORD = re.compile(r"([^\W\d]{3,12})(?: ?\(\d[\d,. ]*\)| \d+)?")
_WORDS_AT_FIRST = re.compile(r"\d[\d,. ]*")  # Scoredle's count, under its heading
_OTHER_PEOPLE = frozenset(["you", "your", "he", "his", "she", "her", "they", "their", "who"])
_LONGEST_TITLE = 60


@dataclass(frozen=True)
class Share:
    """A row of `read_shares`.

    Attributes
    ----------
    player : str or None
        The sender, or None where that is not sure.
    title : str
        The game's name.
    number : int or None
        The puzzle's.
    date : date or None
        The puzzle's day, for Wordle and our own dailies.
    won, is_hard : bool
        Whether it was won, and in hard mode.
    guesses : int or None
        None for a loss.
    score : int
        The guesses, with a loss as 7 in a game of six rows. Take means of this.
    patterns, words : tuple of str
        One for each row. There are no words unless they were shared.
    """

    player: str | None
    number: int | None
    guesses: int | None  # None for a lost game
    is_hard: bool
    patterns: tuple[str, ...]
    words: tuple[str, ...]
    title: str
    date: datetime.date | None
    won: bool
    score: int  # the guesses, or for a loss one more than were allowed


class _Row(NamedTuple):
    pattern: str
    beside: str  # its word, or a remark


def shares_in(message: Message, names: Set[str]) -> Iterator[Share]:
    """`names` are the first names of all in the chat, in lower case."""
    lines = message.lines
    if message.sender:  # what the sender quotes is someone else's
        lines = ["" if QUOTE.match(line) else line for line in lines]
    lines = [QUOTE.sub("", line) for line in lines]
    headings = {at: heading for at, line in enumerate(lines) if (heading := _heading_in(line))}
    player, scores = message.sender, dict[tuple[str, int | None], int]()
    if lines and lines[0].startswith("[Forwarded from"):
        player = None
    for at, end in pairwise([*headings, len(lines)]):
        if share := _share(headings[at], lines[at + 1 : end], names - first_names(player)):
            # A second score for one puzzle means a heading that we could not see.
            first = scores.setdefault((share.title.casefold(), share.number), share.score)
            if (share.number is not None and first != share.score) or _is_pasted(lines[at]):
                player = None
            yield replace(share, player=player)


def first_names(*senders: str | None) -> set[str]:
    return {sender.split()[0].casefold() for sender in senders if sender}


def _is_pasted(line: str) -> bool:
    """From another chat, with its heading."""
    return any(heading.sender for kind in WHATSAPP for heading in kind.headings(line[:200]))


def _heading_in(line: str) -> ShareHeading | None:
    possible = [x for x in islice(share_headings(line), 10) if _is_within_its_limit(x)]
    return max(possible, key=lambda each: bool(_WORDLE.search(each.before)), default=None)


def _is_within_its_limit(heading: ShareHeading) -> bool:
    return not (heading.guesses and heading.limit and heading.guesses > heading.limit)


def _share(heading: ShareHeading, below: list[str], others: Set[str]) -> Share | None:
    rows, wordle = _grid(heading, below), _WORDLE.search(heading.before)
    if wordle:
        if not (rows or _stands_with_no_grid(heading, wordle, others)):
            return None
    elif not rows or heading.guesses not in (None, len(rows)):
        return None
    words = [word[1].lower() for row in rows if (word := _WORD.fullmatch(row.beside))]
    return Share(
        player=None,
        number=heading.number,
        guesses=heading.guesses,
        is_hard=heading.is_hard,
        patterns=tuple(row.pattern for row in rows),
        words=tuple(words) if len(words) == len(rows) else (),
        title=wordle[1] if wordle else _title(heading.before),
        date=date_of(heading.number) if wordle and heading.number is not None else None,
        won=heading.guesses is not None,
        score=heading.guesses or (heading.limit or max(len(rows), USUAL_LIMIT)) + 1,
    )


def _title(before: str) -> str:
    return re.split(r"[.!?] |(?=\b[Ww]ordle\b)", before)[-1][-_LONGEST_TITLE:].strip(" *_")


def _stands_with_no_grid(heading: ShareHeading, wordle: re.Match[str], others: Set[str]) -> bool:
    """It needs a number, or a line of its own, and must not be said of somebody else."""
    if heading.limit != USUAL_LIMIT and wordle[1].casefold() == "wordle":
        return False
    lead = heading.before[: wordle.start()]
    if heading.number is None:
        return not re.search(r"\w", lead + heading.after)
    clause = re.findall(r"\w+", re.split(r"[.,:;!?]", lead)[-1].casefold())
    return (others | _OTHER_PEOPLE).isdisjoint(clause)


def _grid(heading: ShareHeading, below: list[str]) -> list[_Row]:
    """Below a remark, squares are the grid only if they are the whole of it."""
    most = heading.guesses or heading.limit
    rows = [_Row(_pattern(x), "") for x in re.findall(f"{SQUARE}{{3,12}}", heading.after)]
    found = [_row(line) for line in below]
    following = takewhile(bool, dropwhile(lambda row: row is None, found))
    more = [*filter(None, following)][: most and max(most - len(rows), 0)]
    has_a_remark = bool(below) and not (found[0] or _WORDS_AT_FIRST.fullmatch(below[0]))
    if has_a_remark and (rows or not _is_whole(more, heading)):
        return rows
    return rows + more


def _is_whole(rows: list[_Row], heading: ShareHeading) -> bool:
    is_won = bool(rows) and set(rows[-1].pattern) == {"G"}
    return len(rows) == (heading.guesses or heading.limit) and is_won == bool(heading.guesses)


@lru_cache(maxsize=1024)  # a chat has few different rows
def _row(line: str) -> _Row | None:
    found = _ROW.match(" ".join(_SPOILER.sub(" ", line).split()))
    return _Row(_pattern(found[1]), found[2]) if found else None


def _pattern(squares: str) -> str:
    return "".join(map(SYMBOLS.__getitem__, read_marks(squares)))
