"""The SQLite file: where it is, its format, and transactions that leave it whole."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from wordle_widget.display.text import printable
from wordle_widget.storage.data_folder import StorageError

Result = TypeVar("Result")
Work = Callable[[sqlite3.Connection], Result]

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"WrdW")
_BUSY_SECONDS = 2.0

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

    def __init__(self, folder: Path, boards: int = 1, *, is_hidden: bool = False) -> None:
        """Each number of boards has a file of its own. A hidden one reads as empty."""
        name = "games.sqlite" if boards == 1 else f"games-{boards}-boards.sqlite"
        self.path, self.boards, self._is_hidden = folder / name, boards, is_hidden
        self._is_checked = False
        self._patience = _BUSY_SECONDS

    def read(self, work: Work[Result], *, check_again: bool = False) -> Result:
        """Reading creates nothing: with no file yet, the tables are empty ones in memory."""
        self._is_checked &= not check_again
        return self._transaction(work, is_writing=False)

    def write(self, work: Work[Result]) -> Result:
        """No other process can write until this ends. On an error, nothing is written."""
        return self._transaction(work, is_writing=True)

    def _transaction(self, work: Work[Result], *, is_writing: bool) -> Result:
        """Not a context manager, which an interrupt could leave open, holding the file's lock."""
        connection = None
        try:
            connection = self._connect(is_writing)
            connection.execute("BEGIN IMMEDIATE" if is_writing else "BEGIN")
            if _has_tables(connection):
                self._check(connection)
            elif is_writing:
                _create_tables(connection)
            else:
                connection.close()
                connection = sqlite3.connect(":memory:")
                _create_tables(connection)
            result = work(connection)
            connection.commit()
            if is_writing:
                self._patience = _BUSY_SECONDS
            return result
        except sqlite3.ProgrammingError:  # a fault of ours, and not of the file
            raise
        except (OSError, sqlite3.DatabaseError, UnicodeDecodeError, Unusable) as fault:
            if _is_busy(fault):
                self._patience = 0  # one wait is enough, until a write succeeds
            raise _explained(self.path, fault) from None
        finally:
            if connection is not None:
                connection.close()

    def _connect(self, is_writing: bool) -> sqlite3.Connection:
        if is_writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif self._is_hidden or not self.path.exists():
            return sqlite3.connect(":memory:", isolation_level=None)
        # A path and not a URI, in which SQLite refuses a Windows network folder.
        return sqlite3.connect(self.path, timeout=self._patience, isolation_level=None)

    def _check(self, connection: sqlite3.Connection) -> None:
        """Every result is in the table and in an index, so a change to either one shows."""
        if not self._is_checked:
            if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise Unusable("it is damaged")
            self._is_checked = True


class Unusable(ValueError):
    """The file is to be left alone, for the reason given."""


@contextmanager
def decoding() -> Iterator[None]:
    """For turning stored values into objects. A fault there means that the file is damaged."""
    try:
        yield
    except Unusable:
        raise
    except (ValueError, TypeError, LookupError, OverflowError) as fault:
        raise Unusable(f"it is damaged ({fault})") from None


def _is_busy(fault: Exception) -> bool:
    return getattr(fault, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


def _explained(path: Path, fault: Exception) -> StorageError:
    is_the_disk = isinstance(fault, OSError) or (
        isinstance(fault, sqlite3.OperationalError)
        and getattr(fault, "sqlite_errorname", "SQLITE_ERROR") != "SQLITE_ERROR"
    )
    if is_the_disk:
        reason = f"{fault}. To keep games in another folder, set WORDLE_WIDGET_HOME"
    else:
        reason = str(fault) if isinstance(fault, Unusable) else f"it is damaged ({fault})"
    return StorageError(printable(f"Cannot use {path}: {reason}"), may_pass=is_the_disk)


def _has_tables(connection: sqlite3.Connection) -> bool:
    """False for a new file. Raises for one that is not ours to touch."""
    is_ours = connection.execute("PRAGMA application_id").fetchall() == [(_APPLICATION_ID,)]
    if connection.execute("SELECT count(*) FROM sqlite_master").fetchall() == [(0,)]:
        if is_ours:
            raise Unusable("it is damaged")
        return False
    if not is_ours:
        raise Unusable("it belongs to another program")
    if connection.execute("PRAGMA user_version").fetchall()[0][0] > FORMAT_VERSION:
        raise Unusable("it was saved by a newer version of wordle-widget")
    return True


def _create_tables(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)
