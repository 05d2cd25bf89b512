"""The games on record, as a table."""

import datetime
import sqlite3
from dataclasses import dataclass, field

from wordle_widget.display.results import ResultTable
from wordle_widget.games.base import BaseGame
from wordle_widget.storage.database import Database, decoding
from wordle_widget.storage.game_rows import game_in, load_words
from wordle_widget.storage.statistics import database_for
from wordle_widget.storage.store import save_what_waits

_IS_A_REPLAY = """CASE WHEN kind = 'daily' AND NOT counted THEN EXISTS (
    SELECT 1 FROM games AS earlier INDEXED BY attempts
    WHERE earlier.kind = 'daily' AND earlier.day = games.day AND earlier.source = games.source
    AND earlier.id < games.id
    AND json_extract(earlier.document, '$.answer') = json_extract(games.document, '$.answer')
) END"""


@dataclass(frozen=True)
class PastGame:
    """A row of `past_games`.

    Attributes
    ----------
    id : int
        Its number in the record, which `import_games` may change.
    date : date
        A daily's date, or the day on which a random game ended.
    kind : str
        "daily" or "random".
    status : str
        A game's, or "abandoned".
    guesses : int
        How many were made.
    answer : str or None
        None unless the game was played to its end.
    counted : bool
        Whether it is in the statistics.
    is_replay : bool
        Whether an earlier attempt at the same daily came before it.
    """

    id: int
    date: datetime.date
    kind: str
    status: str
    guesses: int
    answer: str | None  # None unless the game was played to its end
    counted: bool
    is_replay: bool = field(repr=False)
    spelling: str = field(repr=False, compare=False)
    _database: Database = field(repr=False, compare=False)
    _list_id: str = field(repr=False, compare=False)
    _document: str = field(repr=False, compare=False)

    @property
    def game(self) -> BaseGame:
        """A copy to look at or review. Playing it saves nothing."""
        return self._database.read(
            lambda connection: game_in(self._document, load_words(connection, self._list_id))
        )


class PastGames(ResultTable[PastGame]):
    _row_type = PastGame
    _header = ("Date", "Kind", "Result", "Guesses", "Answer", "In the statistics")

    def _cells(self, row: PastGame) -> list[object]:
        counted = "yes" if row.counted else "no"
        return [row.date, row.kind, row.status, row.guesses, row.spelling, counted]


def past_games(*, boards: int = 1, save: bool | None = None) -> PastGames:
    """Every saved game, the latest first.

    Parameters
    ----------
    boards : int
        Each number of boards has its own record.
    save : bool, optional
        Whether to read the saved games. By default it does, except in an app with many visitors.

    Returns
    -------
    table of PastGame
        A row for each.

    Raises
    ------
    OSError
        If the file of games is damaged, or from a newer version.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> len(ww.past_games(save=False))
    0
    """
    save_what_waits()
    database = database_for(boards, save)

    @decoding()
    def rows(connection: sqlite3.Connection) -> PastGames:
        found = connection.execute(
            "SELECT id, day, kind, status, guess_count, CASE WHEN status IN ('won', 'lost') "
            "THEN json_extract(document, '$.answer') END, counted, word_list, document, "
            f"{_IS_A_REPLAY} FROM games ORDER BY id DESC"
        ).fetchall()
        folding = "SELECT id FROM word_lists WHERE json_extract(description, '$.language') != 'en'"
        lists = {
            key: load_words(connection, key) for (key,) in connection.execute(folding).fetchall()
        }
        return PastGames(
            PastGame(
                row_id,
                datetime.date.fromordinal(day),
                kind,
                status,
                guesses,
                answer,
                bool(counted),
                bool(is_replay),
                " ".join(map(lists[key].spelling, answer.split()))
                if answer and key in lists
                else answer or "",
                database,
                key,
                text,
            )
            for row_id, day, kind, status, guesses, answer, counted, key, text, is_replay in found
        )

    return database.read(rows)
