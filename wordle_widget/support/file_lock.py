"""A lock between programs, which the system lets go of if its holder dies."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wordle_widget.support.environment import IS_IN_A_BROWSER


@contextmanager
def file_lock(path: Path) -> Iterator[None]:
    """SQLite's, since it is the one in the standard library that works on every system."""
    if IS_IN_A_BROWSER:  # its drive has no locks
        yield
        return
    import sqlite3  # slow to import

    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as fault:
        raise OSError(0, str(fault)) from None
