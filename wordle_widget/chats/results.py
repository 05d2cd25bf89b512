"""Finding the Wordle results in one message, and telling them from talk that mentions a score.

A result is a heading such as `Wordle 1,234 3/6*`, usually with a grid of squares below it. In
`at last Wordle 1,234 3/6`, the game's title is `Wordle`, and `at last` is called the lead.
"""

import datetime
import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from wordle_widget.chats.chat_text import QUOTE
from wordle_widget.chats.messages import Message
from wordle_widget.games.daily import date_of, number_of
from wordle_widget.rules.feedback import SYMBOLS
from wordle_widget.rules.share_headings import ShareHeading, share_headings
from wordle_widget.rules.written_clues import SQUARE, read_marks

USUAL_LIMIT = 6  # guesses in a game
_LONGEST_TITLE = 60  # characters
_MOST_SCORES_IN_A_LINE = 10  # no more are looked at
_OTHER_PEOPLE = frozenset(["you", "your", "he", "his", "she", "her", "they", "their", "who"])

# Patterns for the text before a puzzle's number
_ENDS_IN_WORDLE = re.compile(
    r"(?i)(?<![^\W_])"  # not within a longer word
    r"(?P<title>wordle(?: widget)?)"
    r"[\W_]*(?:no\.?)?$"  # Wordle:    Wordle No.
)
# Capitalised words that make a longer title: the Not of `Not Wordle`, but not the My of `My Wordle`
_TITLE_PREFIX = re.compile(r"(?<![\w'’])(?!My )(?:[A-Z][a-z]+ )+$")
# Where another game's title may begin: after a sentence, or at the Wordle of `my Wordle Peaks`
_TITLE_START = re.compile(r"[.!?] |(?=\b[Ww]ordle\b)")
_OPEN_QUOTE = re.compile(
    r"[“„«「][^”“»」]*$"  # Loved “Wordle
    r'|\w "[^"]*$'  # Loved "Wordle
    r'|: "?> '  # Text: > Wordle
)
# Two spaces or more. A gap before the title is not matched, since it sets off a name.
_GAP = re.compile(r'  +(?!"?Wordle)')

# Patterns for the grid
_SPOILER_MARKUP = re.compile(r">!|!<|\|\||`")  # >!crane!<    ||crane||    `crane`
_ROW = re.compile(
    rf"(?P<squares>(?:{SQUARE} ?){{2,11}}{SQUARE})(?!{SQUARE})"  # 3 to 12, spaced out or not
    r'(?:$| ?(?=\w)|[ "])'  # then the line's end, a word, a space or a closing quote
    r"(?P<beside>.*)"
)
_INLINE_ROW = re.compile(rf"{SQUARE}{{3,12}}")  # a row on the heading's own line
# The guess beside a row, with any count of the words left: CRANE    CRANE (1,234)    CRANE 12
_GUESS = re.compile(r"(?P<word>[^\W\d]{3,12})(?: ?\(\d[\d,. ]*\)| \d+)?")
_WORD_COUNT = re.compile(r"\d[\d,. ]*")  # 14,855, which Scoredle puts under its heading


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
        The puzzle's number.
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
    # no grid, and words after the score. Of a sender's two results for one puzzle, the one whose
    # doubts sort first is taken for their own.
    doubts: tuple[bool, ...] = field(default=(), repr=False, compare=False)


class _Row(NamedTuple):
    """One row of a shared grid."""

    pattern: str  # such as -Y--G
    beside: str  # its word, or a remark


def results_in(message: Message, first_names: Set[str]) -> Iterator[Share]:
    """The results in a message, less those that it quotes.

    `first_names` are those of everybody in the chat, to spot a score that is said of somebody else.
    A result has no player if it is below `message.reach`, the lines that are surely the sender's.
    """
    lines = ["" if QUOTE.match(line) else _GAP.sub(" ", line.strip()) for line in message.lines]
    headings = {at: heading for at, line in enumerate(lines) if (heading := _heading_in(line))}
    for start, end in pairwise([*headings, len(lines)]):
        player = message.sender if start < message.reach else None
        if share := _read_share(headings[start], lines[start + 1 : end], player, first_names):
            yield share


def first_name(sender: str) -> str:
    """The first word of a name, in lower case."""
    return sender.split()[0].casefold()


def is_still_to_come(share: Share) -> bool:
    """Whether a result is for a day that has not yet begun anywhere on Earth."""
    furthest_ahead = datetime.timezone(datetime.timedelta(hours=14))
    latest = number_of(datetime.datetime.now(furthest_ahead).date())
    return _is_dated(share.title) and (share.number or 0) > latest


def _is_dated(title: str) -> bool:
    """Whether a game's puzzle numbers stand for dates: only Wordle's and Wordle Widget's do."""
    return _ENDS_IN_WORDLE.match(title) is not None


def _heading_in(line: str) -> ShareHeading | None:
    """The result's heading in a line, or None. Of its first ten scores, Wordle's is preferred."""
    found = islice(share_headings(line), _MOST_SCORES_IN_A_LINE)
    possible = [heading for heading in found if _is_within_its_limit(heading)]
    return max(possible, key=lambda each: bool(_ENDS_IN_WORDLE.search(each.before)), default=None)


def _is_within_its_limit(heading: ShareHeading) -> bool:
    """Whether a score is possible, as 3/6 and X/6 are, and 24/7 is not."""
    return heading.guesses is None or heading.limit is None or heading.guesses <= heading.limit


def _read_share(
    heading: ShareHeading, below: list[str], player: str | None, first_names: Set[str]
) -> Share | None:
    """The result that a heading begins, or None if it is quoted or is only talk."""
    rows = _grid(heading, below)
    lead, title = _lead_and_title(heading.before)
    lead_words = _words_of_the_last_clause(lead)
    if not _ENDS_IN_WORDLE.search(title):  # another game needs a grid that agrees with its score
        is_a_result = bool(rows) and heading.guesses in (None, len(rows))
    elif rows:
        is_a_result = True
    elif player and _mentions_somebody_else(lead_words, player, first_names):
        is_a_result = False
    else:
        is_a_result = _counts_with_no_grid(heading, lead, title)
    if not is_a_result or _OPEN_QUOTE.search(heading.before):
        return None
    number = heading.number
    limit = heading.limit or max(len(rows), USUAL_LIMIT)
    has_words_after = re.search(r"\w", heading.after) is not None
    return Share(
        player=player,
        number=number,
        guesses=heading.guesses,
        is_hard=heading.is_hard,
        patterns=tuple(row.pattern for row in rows),
        words=_guesses_beside(rows),
        title=title,
        date=date_of(number) if number is not None and _is_dated(title) else None,
        won=heading.guesses is not None,
        score=limit + 1 if heading.guesses is None else heading.guesses,
        doubts=(bool(lead_words), not rows, has_words_after),
    )


def _lead_and_title(before: str) -> tuple[str, str]:
    """Split what stands before a puzzle's number into talk and the game's name.

    >>> _lead_and_title("at last Wordle"), _lead_and_title("Phew! Not Wordle")
    (('at last ', 'Wordle'), ('Phew! ', 'Not Wordle'))
    """
    if wordle := _ENDS_IN_WORDLE.search(before):
        prefix = _TITLE_PREFIX.search(before, 0, wordle.start())
        start = prefix.start() if prefix else wordle.start()
        return before[:start], before[start : wordle.end("title")]
    last_part = _TITLE_START.split(before)[-1]
    title = last_part[-_LONGEST_TITLE:]
    return before.removesuffix(title), title.strip(" *_")  # with no marks for bold or italics


def _words_of_the_last_clause(text: str) -> list[str]:
    """The words after the last punctuation, in lower case: `ann` and `got` in `Wow, Ann got`."""
    last_clause = re.split(r"[.,;!?]", text)[-1]
    return re.findall(r"\w+", last_clause.casefold())


def _mentions_somebody_else(words: list[str], player: str, first_names: Set[str]) -> bool:
    """Whether the words have a pronoun such as `she`, or a first name that is not the player's."""
    others = set(words) - {first_name(player)}
    return any(word in _OTHER_PEOPLE or word in first_names for word in others)


def _counts_with_no_grid(heading: ShareHeading, lead: str, title: str) -> bool:
    """Whether a score with no grid is a result. It needs a number, or a line of its own.

    It must also be out of six, unless the game is Wordle Widget.
    """
    if heading.limit != USUAL_LIMIT and title.casefold() != "wordle widget":
        return False  # only our own game can have another limit
    return heading.number is not None or not re.search(r"\w", lead + heading.after)


def _grid(heading: ShareHeading, below: list[str]) -> list[_Row]:
    """The rows of a result's grid: any on the heading's own line, and then those below it.

    If a remark stands between, the squares below it count only if they are the whole grid.
    """
    inline = [_Row(_pattern(squares), "") for squares in _INLINE_ROW.findall(heading.after)]
    rows_below = _first_run_of_rows(below)
    if expected := heading.guesses or heading.limit:
        missing = max(expected - len(inline), 0)
        rows_below = rows_below[:missing]
    has_a_remark = bool(below) and not (_read_row(below[0]) or _WORD_COUNT.fullmatch(below[0]))
    if has_a_remark and (inline or not _is_the_whole_grid(rows_below, heading)):
        return inline
    return inline + rows_below


def _first_run_of_rows(lines: list[str]) -> list[_Row]:
    """The first unbroken run of grid rows in these lines, whatever stands above it."""
    rows = []
    for line in lines:
        if row := _read_row(line):
            rows.append(row)
        elif rows:
            break
    return rows


def _is_the_whole_grid(rows: list[_Row], heading: ShareHeading) -> bool:
    """Whether there are as many rows as the score says, ending all green only for a win."""
    ends_all_green = bool(rows) and set(rows[-1].pattern) == {"G"}
    is_won = heading.guesses is not None
    return len(rows) == (heading.guesses or heading.limit) and ends_all_green == is_won


def _guesses_beside(rows: list[_Row]) -> tuple[str, ...]:
    """The word that was shared beside each row, or no words unless every row has one."""
    words = [guess["word"].lower() for row in rows if (guess := _GUESS.fullmatch(row.beside))]
    return tuple(words) if len(words) == len(rows) else ()


@lru_cache(maxsize=1024)  # a chat has few different rows
def _read_row(line: str) -> _Row | None:
    """The grid row that a line begins with, or None."""
    plain = " ".join(_SPOILER_MARKUP.sub(" ", line).split())
    found = _ROW.match(plain)
    return _Row(_pattern(found["squares"]), found["beside"]) if found else None


def _pattern(squares: str) -> str:
    """Coloured squares as a pattern in letters, so that ⬛🟨🟩 is `-YG`."""
    return "".join(SYMBOLS[mark] for mark in read_marks(squares))
