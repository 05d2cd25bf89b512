"""The results in one message, and what only looks like one."""

import datetime
import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import dropwhile, islice, pairwise, takewhile
from typing import NamedTuple

from wordle_widget.chats.chat_text import QUOTE
from wordle_widget.chats.messages import Message
from wordle_widget.games.daily import date_of, number_of
from wordle_widget.rules.feedback import SYMBOLS
from wordle_widget.rules.share_headings import ShareHeading, share_headings
from wordle_widget.rules.written_clues import SQUARE, read_marks

USUAL_LIMIT = 6
_WORDLE = re.compile(r"(?i)(?<![^\W_])(wordle(?: widget)?)[\W_]*(?:no\.?)?$")
_LONGER_TITLE = re.compile(r"(?<![\w'’])(?!My )(?:[A-Z][a-z]+ )+$")  # the Not of Not Wordle
_OPEN_QUOTE = re.compile(r'[“„«「][^”“»」]*$|\w "[^"]*$|: "?> ')  # Loved “Wordle…”, Text: > Wordle
_GAP = re.compile(r'  +(?!"?Wordle)')  # one before the title stays, since it sets off a name
_SPOILER = re.compile(r">!|!<|\|\||`")
_ROW = re.compile(rf"((?:{SQUARE} ?){{2,11}}{SQUARE})(?!{SQUARE})(?:$| ?(?=\w)|[ \"])(.*)")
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
    # Signs that the sender only mentions it, the strongest first: words before the game's name,
    # no grid, and words after the score. Of two for one puzzle, the lesser is the sender's own.
    doubts: tuple[bool, ...] = field(default=(), repr=False, compare=False)


class _Row(NamedTuple):
    pattern: str
    beside: str  # its word, or a remark


def results_in(message: Message, first_names: Set[str]) -> Iterator[Share]:
    """The results in a message, less those that it quotes. `first_names` are of all in the chat."""
    lines = ["" if QUOTE.match(line) else _GAP.sub(" ", line.strip()) for line in message.lines]
    headings = {at: heading for at, line in enumerate(lines) if (heading := _heading_in(line))}
    for at, end in pairwise([*headings, len(lines)]):
        player = message.sender if at < message.reach else None
        if share := _share(headings[at], lines[at + 1 : end], player, first_names):
            yield share


def first_name(sender: str) -> str:
    return sender.split()[0].casefold()


def is_still_to_come(share: Share) -> bool:
    """Whether a result is for a day that has not yet begun anywhere on Earth."""
    furthest_ahead = datetime.timezone(datetime.timedelta(hours=14))
    latest = number_of(datetime.datetime.now(furthest_ahead).date())
    return _is_dated(share.title) and (share.number or 0) > latest


def _is_dated(title: str) -> bool:
    """Whether a game's numbers are Wordle's days. Ours are, and those of Not Wordle are not."""
    return _WORDLE.match(title) is not None


def _heading_in(line: str) -> ShareHeading | None:
    possible = [x for x in islice(share_headings(line), 10) if _is_within_its_limit(x)]
    return max(possible, key=lambda each: bool(_WORDLE.search(each.before)), default=None)


def _is_within_its_limit(heading: ShareHeading) -> bool:
    return not (heading.guesses and heading.limit and heading.guesses > heading.limit)


def _share(
    heading: ShareHeading, below: list[str], player: str | None, first_names: Set[str]
) -> Share | None:
    """The result that a heading begins, or None if it is quoted or is only talk."""
    rows = _grid(heading, below)
    lead, title = _lead_and_title(heading.before)
    clause = re.findall(r"\w+", re.split(r"[.,;!?]", lead)[-1].casefold())
    if not _WORDLE.search(title):
        is_a_result = bool(rows) and heading.guesses in (None, len(rows))
    elif rows:
        is_a_result = True
    else:
        is_about_another = player and _names_another(clause, player, first_names)
        is_a_result = not is_about_another and _stands_with_no_grid(heading, lead, title)
    if not is_a_result or _OPEN_QUOTE.search(heading.before):
        return None
    words = [word[1].lower() for row in rows if (word := _WORD.fullmatch(row.beside))]
    number = heading.number
    return Share(
        player=player,
        number=number,
        guesses=heading.guesses,
        is_hard=heading.is_hard,
        patterns=tuple(row.pattern for row in rows),
        words=tuple(words) if len(words) == len(rows) else (),
        title=title,
        date=date_of(number) if number is not None and _is_dated(title) else None,
        won=heading.guesses is not None,
        score=heading.guesses or (heading.limit or max(len(rows), USUAL_LIMIT)) + 1,
        doubts=(bool(clause), not rows, re.search(r"\w", heading.after) is not None),
    )


def _lead_and_title(before: str) -> tuple[str, str]:
    """Split what stands before a puzzle's number into talk and the game's name.

    >>> _lead_and_title("at last Wordle"), _lead_and_title("Phew! Not Wordle")
    (('at last ', 'Wordle'), ('Phew! ', 'Not Wordle'))
    """
    if wordle := _WORDLE.search(before):
        start = (_LONGER_TITLE.search(before, 0, wordle.start()) or wordle).start()
        return before[:start], before[start : wordle.end(1)]
    title = re.split(r"[.!?] |(?=\b[Ww]ordle\b)", before)[-1][-_LONGEST_TITLE:]
    return before.removesuffix(title), title.strip(" *_")


def _names_another(words: list[str], player: str, first_names: Set[str]) -> bool:
    others = set(words) - {first_name(player)}
    return any(word in _OTHER_PEOPLE or word in first_names for word in others)


def _stands_with_no_grid(heading: ShareHeading, lead: str, title: str) -> bool:
    """Whether a score with no grid is a result. It needs a number, or a line of its own."""
    if heading.limit != USUAL_LIMIT and title.casefold() != "wordle widget":
        return False
    return heading.number is not None or not re.search(r"\w", lead + heading.after)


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
