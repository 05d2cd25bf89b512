"""Who scored what on which puzzle, from a chat."""

import os
from collections.abc import Sequence
from pathlib import Path

from wordle_widget.chats.chat_files import text_in
from wordle_widget.chats.league import League
from wordle_widget.chats.messages import read_chat
from wordle_widget.chats.results import Share, first_names, shares_in
from wordle_widget.display import html
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted
from wordle_widget.games.daily import Day
from wordle_widget.rules.written_clues import pasted_text, read_marks
from wordle_widget.words.reading.files import FilePath

MAX_CHARACTERS = 10_000_000
_NO_RESULT = "No result such as 'Wordle 1,234 3/6' was found."
_NOT_A_PATH = " A string is taken as the chat itself: to read a file, pass a pathlib.Path."


class Shares(ResultTable[Share]):
    _row_type = Share
    _header = ("Player", "Date", "Game", "Guesses", "Rows")
    _rows_shown = 50, 200

    def __init__(self, rows: Sequence[Share], kind: str | None, note: str) -> None:
        self._kind = kind
        read_as = f"read as a {kind} chat" if kind else "with no sender's name"
        super().__init__(rows, f"{counted(len(rows), 'result')}, {read_as}" if rows else "", note)

    @property
    def kind(self) -> str | None:
        """The kind of chat that it was taken for, or None if it has no headings."""
        return self._kind

    def league(self, start: Day = None, end: Day = None, *, game: str | None = None) -> League:
        """The players ranked by their mean, with a loss as 7, from `start` to `end` inclusive.

        `game` is the title of the results that count: by default Wordle, or else the commonest.
        """
        return League.of(self, start, end, game)

    def _cells(self, row: Share) -> list[object]:
        game = row.title if row.number is None else f"{row.title} {row.number:,}"
        score = f"{row.guesses or 'X'}{'*' * row.is_hard}"
        return [row.player or "", row.date or "", game, score, " ".join(row.words or row.patterns)]

    def _drawn_cells(self, row: Share) -> list[object]:
        grid = [[html.Tile("", mark) for mark in read_marks(each)] for each in row.patterns]
        lines = [*(html.tiles(tiles, size=12) for tiles in grid), " ".join(row.words)]
        return [*self._cells(row)[:-1], html.lines(lines)]


def read_shares(text: FilePath, *, kind: str | None = None) -> Shares:
    """A row for each shared result in a chat, in order. Talk between them is passed over.

    A string is the chat itself, and a `Path` is a text file or WhatsApp's zip. `kind` overrules
    the kind of chat that is found: "WhatsApp", "Telegram", "Discord", "Slack" or "typed".

    >>> share, = read_shares("Ann: Wordle 1,000 2/6*\\n⬛🟨⬛⬛🟩\\n🟩🟩🟩🟩🟩")
    >>> share.player, share.number, share.guesses, share.patterns
    ('Ann', 1000, 2, ('-Y--G', 'GGGGG'))
    """
    given = text_in(Path(text).expanduser()) if isinstance(text, os.PathLike) else text
    chat = read_chat(pasted_text(given, MAX_CHARACTERS), kind)
    names = first_names(*{message.sender for message in chat.messages})
    shares = [share for message in chat.messages for share in shares_in(message, names)]
    is_a_file_name = given.lower().endswith((".txt", ".zip"))
    return Shares(shares, chat.kind, "" if shares else _NO_RESULT + _NOT_A_PATH * is_a_file_name)
