"""Who scored what on which puzzle, from a pasted chat."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wordle_widget.display import html
from wordle_widget.display.results import ResultTable
from wordle_widget.rules.feedback import SYMBOLS
from wordle_widget.rules.written_clues import SCORE, SQUARE, pasted_lines, read_marks

MAX_CHARACTERS = 10_000_000
_LONGEST_HEADING = 300

_TIME = r"\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\.?)?"
_DATE = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?"
_STAMP = rf"(?:{_DATE},? {_TIME}|{_TIME},? {_DATE}|(?:(?:today|yesterday) at )?{_TIME})"
_WHATSAPP = re.compile(rf"(?i)(?:\[{_STAMP}\]|{_STAMP} [-–]) (?:~ )?(.+?):(?: |$)")
_NAME = r"([^\s:]+(?: [^\s:—–-][^\s:]*){0,3}?)"
# A message's head in Slack or Discord, or a name and a colon.
_OTHER_SENDER = re.compile(rf"(?i){_NAME}(?:,? (?:[—–-] )?\[?{_STAMP}\]?$|: )")
_JUST_A_TIME = re.compile(rf"(?i)(?:[—–-] )?{_STAMP}")
_HEADING = re.compile(rf"(?i)(?P<title>.*?) ?{SCORE} ?(?P<rest>.*)")
_SPOILER = re.compile(r">!|!<|\|\||`")
_ROW = re.compile(rf"((?:{SQUARE} ?){{2,11}}{SQUARE})(?!{SQUARE})(?:$| ?(?=\w)| )(.*)")
_WORD = re.compile(r"([^\W\d]{3,12})(?: ?\(\d[\d,. ]*\)| \d+)?")
_WORDS_AT_FIRST = re.compile(r"\d[\d,. ]*")  # Scoredle's count, under its heading


@dataclass(frozen=True)
class Share:
    player: str | None
    number: int | None
    guesses: int | None  # None for a lost game
    is_hard: bool
    patterns: tuple[str, ...]
    words: tuple[str, ...]
    title: str


class Shares(ResultTable[Share]):
    _row_type = Share
    _header = ("Player", "Game", "Guesses", "Rows")

    def _cells(self, row: Share) -> list[object]:
        game = row.title if row.number is None else f"{row.title} {row.number:,}"
        score = f"{row.guesses or 'X'}{'*' * row.is_hard}"
        return [row.player or "", game, score, " ".join(row.words or row.patterns)]

    def _drawn_cells(self, row: Share) -> list[object]:
        grid = [[html.Tile("", mark) for mark in read_marks(each)] for each in row.patterns]
        lines = [*(html.tiles(tiles, size=12) for tiles in grid), " ".join(row.words)]
        return [*self._cells(row)[:-1], html.lines(lines)]


def read_shares(text: str) -> Shares:
    """A row for each shared result in a chat, in order. Talk between them is passed over.

    >>> share, = read_shares("Ann: Wordle 1,000 2/6*\\n⬛🟨⬛⬛🟩\\n🟩🟩🟩🟩🟩")
    >>> share.player, share.number, share.guesses, share.patterns
    ('Ann', 1000, 2, ('-Y--G', 'GGGGG'))
    """
    lines = [line.lstrip("> ") for line in pasted_lines(text, MAX_CHARACTERS)]
    shares = list(_shares_in([line[:_LONGEST_HEADING] for line in lines if line]))
    return Shares(shares, note="" if shares else "No result such as 'Wordle 1,234 3/6' was found.")


def _shares_in(lines: list[str]) -> Iterator[Share]:
    is_whatsapp = any(map(_WHATSAPP.match, lines))  # then any other line goes on with a message
    player = None
    for at, line in enumerate(lines):
        if ":" in line and (sender := (_WHATSAPP if is_whatsapp else _OTHER_SENDER).match(line)):
            player, line = sender[1], line[sender.end() :]
        if at and not is_whatsapp and _JUST_A_TIME.fullmatch(lines[at]):
            player = lines[at - 1]
        if "/" not in line or not (heading := _HEADING.match(line)):
            continue
        guesses = int(heading["guesses"]) if heading["guesses"].isdigit() else None
        most_rows = guesses or (int(heading["limit"]) if heading["limit"].isdigit() else len(lines))
        rows = _grid(heading["rest"], map(lines.__getitem__, range(at + 1, len(lines))), most_rows)
        title = re.sub(r"(?i).*(?=\bwordle\b)", "", heading["title"], count=1)
        is_wordle = re.fullmatch("(?i)wordle( widget)?", title) is not None
        is_whole = guesses in (None, len(rows))
        if (rows and (is_wordle or is_whole)) or (is_wordle and not heading["rest"]):
            words = [word[1].lower() for _, rest in rows if (word := _WORD.fullmatch(rest))]
            yield Share(
                player=player,
                number=int(re.sub(r"[^-\d]", "", heading["number"])) if heading["number"] else None,
                guesses=guesses,
                is_hard=bool(heading["star"]),
                patterns=tuple("".join(map(SYMBOLS.__getitem__, read_marks(x))) for x, _ in rows),
                words=tuple(words) if len(words) == len(rows) else (),
                title=title,
            )


def _grid(after_heading: str, below: Iterator[str], most_rows: int) -> list[tuple[str, str]]:
    """The squares of each row, and what follows them: its word, or a remark."""
    rows = [(squares, "") for squares in re.findall(f"{SQUARE}{{3,12}}", after_heading)]
    for at, line in enumerate(below):
        row = _ROW.match(" ".join(_SPOILER.sub(" ", line).split()))
        if row and len(rows) < most_rows:
            rows.append((row[1], row[2]))
        elif at or not _WORDS_AT_FIRST.fullmatch(line):
            break
    return rows
