"""`past_games`: the saved games, as a table."""

import datetime
import sqlite3
from dataclasses import dataclass, field
from functools import partial

from wordle_widget.display.results import ResultTable
from wordle_widget.games.base import BaseGame
from wordle_widget.storage.database import Database, decoding
from wordle_widget.storage.game_rows import game_from_json, load_words
from wordle_widget.storage.statistics import database_for
from wordle_widget.storage.store import retry_failed_saves
from wordle_widget.words.word_list import WordList

# A game is a replay if an earlier row is the same daily. One that counts never is.
_IS_A_REPLAY = """CASE WHEN kind = 'daily' AND NOT counted THEN EXISTS (
    SELECT 1 FROM games AS earlier INDEXED BY attempts
    WHERE earlier.kind = 'daily' AND earlier.day = games.day AND earlier.source = games.source
    AND earlier.id < games.id
    AND json_extract(earlier.document, '$.answer') = json_extract(games.document, '$.answer')
) END"""
_ANSWER_IF_REVEALED = (
    "CASE WHEN status IN ('won', 'lost') THEN json_extract(document, '$.answer') END"
)
_ALL_GAMES = (
    f"SELECT id, day, kind, status, guess_count, {_ANSWER_IF_REVEALED} AS answer, counted, "
    f"word_list, document, {_IS_A_REPLAY} AS is_replay FROM games ORDER BY id DESC"
)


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
        "playing", "won", "lost" or "abandoned".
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
    answer: str | None
    counted: bool
    is_replay: bool = field(repr=False)
    spelling: str = field(repr=False, compare=False)  # the answer as shown, with its accents
    # These let `game` rebuild the game only when it is asked for.
    _database: Database = field(repr=False, compare=False)
    _list_id: str = field(repr=False, compare=False)
    _document: str = field(repr=False, compare=False)

    @property
    def game(self) -> BaseGame:
        """A copy of the game, to look at or review. Playing it saves nothing."""
        return self._database.read(
            lambda connection: game_from_json(self._document, load_words(connection, self._list_id))
        )


class PastGames(ResultTable[PastGame]):
    """The table that `past_games` gives."""

    _row_type = PastGame
    _header = ("Date", "Kind", "Result", "Guesses", "Answer", "In the statistics")

    def _text_cells(self, row: PastGame) -> list[object]:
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
    retry_failed_saves()
    database = database_for(boards, save)
    return database.read(partial(_read_past_games, database))


@decoding()
def _read_past_games(database: Database, connection: sqlite3.Connection) -> PastGames:
    """Read every game of the database into a table, the latest first."""
    cursor = connection.cursor()
    cursor.row_factory = sqlite3.Row  # so that columns can be read by name
    rows = cursor.execute(_ALL_GAMES).fetchall()
    lists = _lists_in_other_languages(connection)
    return PastGames(
        PastGame(
            id=row["id"],
            date=datetime.date.fromordinal(row["day"]),
            kind=row["kind"],
            status=row["status"],
            guesses=row["guess_count"],
            answer=row["answer"],
            counted=bool(row["counted"]),
            is_replay=bool(row["is_replay"]),
            spelling=_spelling(row["answer"], lists.get(row["word_list"])),
            _database=database,
            _list_id=row["word_list"],
            _document=row["document"],
        )
        for row in rows
    )


def _lists_in_other_languages(connection: sqlite3.Connection) -> dict[str, WordList]:
    """The stored lists that are not English, by id. Their answers may be stored without accents."""
    query = "SELECT id FROM word_lists WHERE json_extract(description, '$.language') != 'en'"
    ids = [list_id for (list_id,) in connection.execute(query).fetchall()]
    return {list_id: load_words(connection, list_id) for list_id in ids}


def _spelling(answer: str | None, words: WordList | None) -> str:
    """A stored answer with the accents that `words` gives it, or unchanged if `words` is None.

    For several boards, the answer is all their words, with spaces between them.
    """
    if not answer:
        return ""
    if words is None:
        return answer
    return " ".join(map(words.spelling, answer.split()))
