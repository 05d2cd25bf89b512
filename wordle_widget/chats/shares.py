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
from wordle_widget.tables.files import FilePath

MAX_CHARACTERS = 10_000_000
_NO_RESULT = "No result such as 'Wordle 1,234 3/6' was found."
_NOT_A_PATH = " A string is taken as the chat itself: to read a file, pass a pathlib.Path."


class Shares(ResultTable[Share]):
    """What `read_shares` gives: a table of `Share`."""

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
        r"""Rank the players by their mean, with a loss as 7.

        A player's first result for each puzzle counts.

        Parameters
        ----------
        start, end : date or str, optional
            The first and the last day that count.
        game : str, optional
            The title of the results that count: by default Wordle, or else the commonest.

        Returns
        -------
        table of Standing
            The best first. The note under it says what was left out.

        Raises
        ------
        ValueError
            If it would start after its end.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> chat = "Ann: Wordle 1,000 2/6\nBo: Wordle 1,000 4/6\nAnn: Wordle 1,001 X/6"
        >>> [(row.player, row.mean) for row in ww.read_shares(chat).league()]
        [('Bo', 4.0), ('Ann', 4.5)]
        """
        return League.of(self, start, end, game, if_empty=self._note)

    def _cells(self, row: Share) -> list[object]:
        game = row.title if row.number is None else f"{row.title} {row.number:,}"
        score = f"{row.guesses or 'X'}{'*' * row.is_hard}"
        return [row.player or "", row.date or "", game, score, " ".join(row.words or row.patterns)]

    def _drawn_cells(self, row: Share) -> list[object]:
        grid = [[html.Tile("", mark) for mark in read_marks(each)] for each in row.patterns]
        lines = [*(html.tiles(tiles, size=12) for tiles in grid), " ".join(row.words)]
        return [*self._cells(row)[:-1], html.lines(lines)]


def read_shares(text: FilePath, *, kind: str | None = None) -> Shares:
    r"""The results that were shared in a chat.

    A quoted result is left out. So is one with no grid that is said of somebody else, or that has
    neither a number nor a line of its own.

    Parameters
    ----------
    text : str or Path
        A string is the chat itself, of up to 10 million characters. A `pathlib.Path` is a text file
        in UTF-8, or WhatsApp's zip, with up to 40 MB of text.
    kind : {"WhatsApp", "Telegram", "Discord", "Slack", "typed"}, optional
        The kind of heading that its messages have. By default it is the kind whose stamp opens the
        text, or else the one that heads the most results. A line of any other kind is talk.

    Returns
    -------
    Shares
        A row for each result, in order.

    Raises
    ------
    ValueError
        If a file cannot be read.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> (share,) = ww.read_shares("Ann: Wordle 1,000 2/6*\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    >>> share.player, share.number, share.guesses, share.patterns
    ('Ann', 1000, 2, ('-Y--G', 'GGGGG'))
    """
    given = text_in(Path(text).expanduser()) if isinstance(text, os.PathLike) else text
    chat = read_chat(pasted_text(given, MAX_CHARACTERS), kind)
    names = first_names(*{message.sender for message in chat.messages})
    shares = [share for message in chat.messages for share in shares_in(message, names)]
    is_a_file_name = given.lower().endswith((".txt", ".zip"))
    return Shares(shares, chat.kind, "" if shares else _NO_RESULT + _NOT_A_PATH * is_a_file_name)
