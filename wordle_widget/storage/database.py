"""The SQLite file: where it is, its format, and transactions that leave it whole."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from wordle_widget.display.text import printable
from wordle_widget.storage.data_folder import StorageError

Result = TypeVar("Result")
Work = Callable[[sqlite3.Connection], Result]  # a function to run within one transaction

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"WrdW")  # marks an SQLite file as this package's
_BUSY_SECONDS = 2.0  # how long to wait for a file that another process has locked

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
    """One SQLite file of games, which is read and written in transactions.

    Each transaction has a connection of its own, so any thread may start one. If the file cannot
    be used, the transaction raises `StorageError`.
    """

    def __init__(self, folder: Path, boards: int = 1, *, is_hidden: bool = False) -> None:
        """Each number of boards has its own file. With `is_hidden`, `read` finds no games."""
        name = "games.sqlite" if boards == 1 else f"games-{boards}-boards.sqlite"
        self.path = folder / name
        self.boards = boards
        self._is_hidden = is_hidden
        self._is_checked = False
        self._wait_seconds = _BUSY_SECONDS

    def read(self, work: Work[Result], *, check_again: bool = False) -> Result:
        """Call `work` with a connection to read from, and return its result.

        Reading creates nothing: with no file yet, the tables are empty ones in memory. The file is
        checked for damage on first use, and once more with `check_again`.
        """
        if check_again:
            self._is_checked = False
        return self._transaction(work, is_writing=False)

    def write(self, work: Work[Result]) -> Result:
        """Call `work` with a connection to write to, and return its result.

        No other process can write until it ends. On an error, nothing is written.
        """
        return self._transaction(work, is_writing=True)

    def _transaction(self, work: Work[Result], *, is_writing: bool) -> Result:
        """Connect, call `work` in one transaction, commit, and close.

        This is not a context manager, which an interrupt could leave open, holding the file's lock.
        """
        connection = None
        try:
            connection = self._connect(is_writing)
            connection.execute("BEGIN IMMEDIATE" if is_writing else "BEGIN")
            if _has_tables(connection):
                self._check_integrity(connection)
            elif is_writing:
                _create_tables(connection)
            else:  # nothing is stored yet, so read empty tables in memory
                connection.close()
                connection = sqlite3.connect(":memory:")
                _create_tables(connection)
            result = work(connection)
            connection.commit()
            if is_writing:
                self._wait_seconds = _BUSY_SECONDS
            return result
        except sqlite3.ProgrammingError:  # a bug in this package, and no fault of the file
            raise
        except (OSError, sqlite3.DatabaseError, UnicodeDecodeError, UnusableFile) as fault:
            if _is_busy(fault):
                self._wait_seconds = 0  # do not hold up play again until a write has succeeded
            raise _storage_error(self.path, fault) from None
        finally:
            if connection is not None:
                connection.close()

    def _connect(self, is_writing: bool) -> sqlite3.Connection:
        """Open the file, or an empty database in memory if there is no file to read."""
        if is_writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif self._is_hidden or not self.path.exists():
            return sqlite3.connect(":memory:", isolation_level=None)
        # A path and not a URI, in which SQLite refuses a Windows network folder.
        return sqlite3.connect(self.path, timeout=self._wait_seconds, isolation_level=None)

    def _check_integrity(self, connection: sqlite3.Connection) -> None:
        """Raise `UnusableFile` if SQLite finds the file damaged. A sound file is checked once.

        The check compares the table with its indexes, which repeat each game's result. So it also
        finds a result that has been corrupted.
        """
        if not self._is_checked:
            if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise UnusableFile("it is damaged")
            self._is_checked = True


class UnusableFile(ValueError):
    """The database is damaged, another program's or too new, and must be left alone."""


@contextmanager
def decoding() -> Iterator[None]:
    """Report errors as damage to the file, in code that turns stored values into objects.

    It is used as a decorator: `@decoding()`.
    """
    try:
        yield
    except UnusableFile:
        raise
    except (ValueError, TypeError, LookupError, OverflowError) as fault:
        raise UnusableFile(f"it is damaged ({fault})") from None


def _is_busy(fault: Exception) -> bool:
    """Whether an error means that another connection has the file locked."""
    return getattr(fault, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


def _storage_error(path: Path, fault: Exception) -> StorageError:
    """A `StorageError` that explains a fault to the user, and says if it may be temporary."""
    # SQLite's generic error, as for a missing table, means damage. Its other operational errors
    # are such things as a lock or a full disk.
    is_a_disk_fault = isinstance(fault, OSError) or (
        isinstance(fault, sqlite3.OperationalError)
        and getattr(fault, "sqlite_errorname", "SQLITE_ERROR") != "SQLITE_ERROR"
    )
    if is_a_disk_fault:
        reason = f"{fault}. To keep games in another folder, set WORDLE_WIDGET_HOME"
    elif isinstance(fault, UnusableFile):
        reason = str(fault)
    else:
        reason = f"it is damaged ({fault})"
    return StorageError(printable(f"Cannot use {path}: {reason}"), may_be_temporary=is_a_disk_fault)


def _has_tables(connection: sqlite3.Connection) -> bool:
    """Whether the file has our tables, or False if it is new. Raises if it must be left alone."""
    is_ours = _query_number(connection, "PRAGMA application_id") == _APPLICATION_ID
    if _query_number(connection, "SELECT count(*) FROM sqlite_master") == 0:
        if is_ours:
            raise UnusableFile("it is damaged")
        return False
    if not is_ours:
        raise UnusableFile("it belongs to another program")
    if _query_number(connection, "PRAGMA user_version") > FORMAT_VERSION:
        raise UnusableFile("it was saved by a newer version of wordle-widget")
    return True


def _query_number(connection: sqlite3.Connection, query: str) -> int:
    """The result of a query that gives one row with one number."""
    ((number,),) = connection.execute(query).fetchall()
    return int(number)


def _create_tables(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)
