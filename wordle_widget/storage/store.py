"""One board's way to the disk, and what happens when the disk will not have its games."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from wordle_widget.storage.home import StorageError, home_folder

if TYPE_CHECKING:
    from wordle_widget.storage.database import Database


class Store:
    def __init__(self) -> None:
        self.problem = ""
        self._folder = home_folder()
        self._has_warned = False

    @cached_property
    def database(self) -> "Database":
        from wordle_widget.storage.database import Database  # not every Python has SQLite

        return Database(self._folder)

    @contextmanager
    def tolerating_faults(self) -> Iterator[None]:
        """Play goes on, with one warning."""
        try:
            yield
        except StorageError as fault:
            self.problem = f"This game is not being saved. {fault}"
            if not self._has_warned:
                self._has_warned = True
                warnings.warn(self.problem, RuntimeWarning, stacklevel=1)
        else:
            self.problem = ""
