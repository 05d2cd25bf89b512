"""The SQLite file: where it is, its format, and transactions that leave it whole."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wordle_widget.rules.documents import Document
from wordle_widget.rules.game import Game
from wordle_widget.storage.home import StorageError

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"WrdW")
_BUSY_SECONDS = 20

_SCHEMA = (
    "CREATE TABLE word_lists (id TEXT PRIMARY KEY, description TEXT NOT NULL)",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,         -- daily or random
        day INTEGER NOT NULL,       -- date.toordinal(): the puzzle's, or when a random game ended
        word_list TEXT NOT NULL REFERENCES word_lists,
        source TEXT NOT NULL,       -- the feed's URL, or ''
        status TEXT NOT NULL,       -- playing, won, lost or abandoned
        guess_count INTEGER NOT NULL,
        counted INTEGER NOT NULL,   -- in the statistics
        document TEXT NOT NULL      -- Game.to_json(), without its words
    )""",
    "CREATE INDEX attempts ON games (day, word_list, source) WHERE kind = 'daily'",
    "CREATE UNIQUE INDEX a_date_counts_once ON games (day) WHERE kind = 'daily' AND counted",
    "CREATE INDEX results ON games (kind, counted, day, id, status, guess_count)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class Database:
    """Each transaction has a connection of its own, so any thread may start one."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite"
        self._is_checked = False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Reading creates nothing: with no file yet, the tables are empty ones in memory."""
        with self._translating_faults():
            if self.path.exists():
                with closing(self._connect("rw")) as connection:
                    connection.execute("BEGIN")
                    if _has_tables(connection):
                        yield connection
                        return
            with closing(sqlite3.connect(":memory:")) as connection:
                _create_tables(connection)
                yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """No other process can write until this ends. On an error, nothing is written."""
        with self._translating_faults():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect("rwc")) as connection:
                connection.execute("BEGIN IMMEDIATE")
                if not _has_tables(connection):
                    _create_tables(connection)
                # Damage may lie in pages that this write would not touch.
                if not self._is_checked:
                    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                        raise ValueError("it is damaged")
                    self._is_checked = True
                yield connection
                connection.execute("COMMIT")

    def _connect(self, mode: str) -> sqlite3.Connection:
        address = f"{self.path.as_uri()}?mode={mode}"
        return sqlite3.connect(address, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)

    @contextmanager
    def _translating_faults(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, ValueError) as fault:
            is_damage = type(fault) is sqlite3.DatabaseError
            reason = f"it is damaged ({fault})" if is_damage else fault
            raise StorageError(f"Cannot use {self.path}: {reason}") from None


def _has_tables(connection: sqlite3.Connection) -> bool:
    """False for a new file. Raises for one that is not ours to touch."""
    if connection.execute("SELECT count(*) FROM sqlite_master").fetchone() == (0,):
        return False
    if connection.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
        raise ValueError("it belongs to another program")
    if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
        raise ValueError("it was saved by a newer version of wordle-widget")
    return True


def _create_tables(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)


def word_list_id(description: Document) -> str:
    return hashlib.sha256(json.dumps(description, sort_keys=True).encode()).hexdigest()[:16]


def store_game(connection: sqlite3.Connection, game: Game, **columns: object) -> None:
    """Add a row, or replace the one with this `id`. A word list is stored once for all games."""
    document = game.record().to_document()
    description = document.pop("words")
    list_id = word_list_id(description)
    connection.execute(
        "INSERT OR IGNORE INTO word_lists VALUES (?, ?)", (list_id, json.dumps(description))
    )
    connection.execute(
        "REPLACE INTO games VALUES "
        "(:id, :kind, :day, :word_list, :source, :status, :guess_count, :counted, :document)",
        {
            "id": None,
            "source": "",
            "word_list": list_id,
            "status": game.status.value,
            "guess_count": len(game.history),
            "document": json.dumps(document),
            **columns,
        },
    )


def load_game(connection: sqlite3.Connection, row_id: int) -> Game:
    row = connection.execute(
        "SELECT json_set(document, '$.words', json(description)) "
        "FROM games JOIN word_lists ON word_list = word_lists.id WHERE games.id = ?",
        (row_id,),
    ).fetchone()
    if row is None:
        raise ValueError("a saved game is missing")
    return Game.from_json(row[0])
