"""`read_shares` and its table: who scored what on which puzzle, from a chat."""

from collections.abc import Iterable, Sequence

from wordle_widget.chats.chat_text import chat_text
from wordle_widget.chats.league import League
from wordle_widget.chats.messages import Chat, read_chat
from wordle_widget.chats.players import Players
from wordle_widget.chats.results import Share, first_name, results_in
from wordle_widget.display import html
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, some_of
from wordle_widget.games.daily import Day
from wordle_widget.rules.written_clues import read_marks
from wordle_widget.support.arguments import checked_count
from wordle_widget.tables.files import FilePath

_NO_RESULT = "No result such as 'Wordle 1,234 3/6' was found."
_NOT_A_PATH = (
    f"{_NO_RESULT} A string is taken as the chat itself: to read a file, pass a pathlib.Path."
)
_PASS_PLAYERS = (
    "A result has no player if its sender is not sure. "
    "Pass everybody's name to read_shares, as in players=['Ann', 'Bo']."
)
_CHECK_PLAYERS = (
    "A result has no player if it is passed on from somebody else, or is under no heading "
    "with a name from players=. Write each name as the chat does."
)


class Shares(ResultTable[Share]):
    """What `read_shares` gives: a table of `Share`."""

    _row_type = Share
    _header = ("Player", "Date", "Game", "Guesses", "Rows")
    _rows_shown = 50, 200

    def __init__(self, rows: Sequence[Share], kind: str | None, caption: str, note: str) -> None:
        super().__init__(rows, caption, note)
        self._kind = kind

    @property
    def kind(self) -> str | None:
        """The kind of chat that it was taken for, or None if its layout is not one we know."""
        return self._kind

    def league(
        self, start: Day = None, end: Day = None, *, game: str | None = None, min_games: int = 1
    ) -> League:
        r"""Rank the players by their mean, with a loss as 7.

        Of a player's results for one puzzle, the first counts, but their own beats one that they
        only mention. A day that has not come is left out.

        Parameters
        ----------
        start, end : date or str, optional
            The first and the last day that count.
        game : str, optional
            The title of the results that count: by default Wordle, or else the commonest.
        min_games : int, optional
            Those who have played fewer come last, with no rank.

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
        min_games = checked_count("min_games", min_games) or 1
        return League.from_shares(self, start, end, game, min_games, self._note)

    def _text_cells(self, row: Share) -> list[object]:
        """A result's cells in plain text. The last has its words, or else its patterns."""
        game = row.title if row.number is None else f"{row.title} {row.number:,}"
        score = str(row.guesses or "X")
        if row.is_hard:
            score += "*"
        return [row.player or "", row.date or "", game, score, " ".join(row.words or row.patterns)]

    def _html_cells(self, row: Share) -> list[object]:
        """A result's cells in HTML: as in text, but with the last as a coloured grid."""
        grid = [[html.Tile("", mark) for mark in read_marks(each)] for each in row.patterns]
        lines = [*(html.tiles(tiles, size=12) for tiles in grid), " ".join(row.words)]
        *cells, _rows_as_text = self._text_cells(row)
        return [*cells, html.lines(lines)]


def read_shares(
    text: FilePath, *, players: Iterable[str] | None = None, kind: str | None = None
) -> Shares:
    r"""The results that were shared in a chat, each with its sender or with nobody.

    A quoted result is left out. So is one with no grid that is said of somebody else, or that has
    neither a number nor a line of its own.

    Parameters
    ----------
    text : str or Path
        A string is the chat itself. A `pathlib.Path` is a text file in UTF-8, or WhatsApp's zip.
        The text may be up to 40 MB.
    players : list of str, optional
        Everybody's name, as the chat writes it. With these, a chat needs no layout that we know,
        and nobody else can be a player.
    kind : {"WhatsApp", "Telegram", "Discord", "Slack", "typed"}, optional
        The kind of heading that its messages have. By default it is the kind that opens the text,
        or that heads most results.

    Returns
    -------
    Shares
        A row for each result, in order.

    Raises
    ------
    ValueError
        If a file cannot be read, or the text is too large.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> (share,) = ww.read_shares("Ann: Wordle 1,000 2/6*\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    >>> share.player, share.number, share.guesses, share.patterns
    ('Ann', 1000, 2, ('-Y--G', 'GGGGG'))
    """
    known = None if players is None else Players(players)
    chat = read_chat(chat_text(text), kind, known)
    first_names = set(map(first_name, known or chat.senders))
    shares = [share for message in chat.messages for share in results_in(message, first_names)]
    if not shares:
        is_a_file_name = isinstance(text, str) and text.lower().endswith((".txt", ".zip"))
        return Shares([], chat.kind, "", _NOT_A_PATH if is_a_file_name else _NO_RESULT)
    return Shares(shares, chat.kind, _caption(shares, chat, known), _advice(shares, chat, known))


def _caption(shares: Sequence[Share], chat: Chat, players: Players | None) -> str:
    """The table's caption: how many results there are, and how the chat was read."""
    parts = [counted(len(shares), "result")]
    if chat.kind:
        parts.append(f"read as a {chat.kind} chat")
    else:
        parts.append("read by the players' names" if players else "in no layout that we know")
    if unclaimed := [share for share in shares if share.player is None]:
        parts.append(f"{len(unclaimed):,} with no player")
    return ", ".join(parts)


def _advice(shares: Sequence[Share], chat: Chat, players: Players | None) -> str:
    """The table's note: what to do about results with no player, and which players sent nothing."""
    notes = []
    if any(share.player is None for share in shares):
        notes.append(_CHECK_PLAYERS if players else _PASS_PLAYERS)
    if missing := [player for player in players or () if player not in chat.senders]:
        notes.append(f"No message was found from {some_of(missing)}.")
    return " ".join(notes)
