"""Reading and writing a board's games, so that play goes on when the disk fails.

A `Store` turns a failure of the disk into one warning, and a sentence for the board to show. If the
failure may be temporary, as a locked file is, the save joins a queue. It is tried again a few
seconds later, or sooner if the saved games are read or Python exits.
"""

import atexit
import warnings
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from wordle_widget.locales.phrases import joined, phrase
from wordle_widget.storage.data_folder import StorageError, home_folder, is_lost_on_a_reload
from wordle_widget.support.timers import call_later

if TYPE_CHECKING:
    from wordle_widget.storage.database import Database, Work

Result = TypeVar("Result")
Retry = Callable[[], object]  # a function that tries a failed save again

_RETRY_SECONDS = 3.0
_LOST_ON_RELOAD = phrase(
    "This game is not being saved, and a reload will lose it: the browser blocks service workers, "
    "as a private window may."
)
_NOT_SAVED = phrase("This game is not being saved.")
_NOT_SAVED_YET = phrase("This game is not being saved yet.")

# The queue of saves to retry, oldest first. It is a dict only to serve as an ordered set, so every
# value is True. It belongs to the module so that a save outlives its board.
_waiting: dict[Retry, bool] = {}


class Store:
    """One board's access to the database of games, which reports disk faults and does not raise.

    `problem` is a sentence for the player on why the game is not being kept, or else is empty.
    """

    def __init__(self, boards: int = 1) -> None:
        self.problem = ""
        self.folder = home_folder()
        self._boards = boards
        self._has_warned = False
        # In a browser without lasting storage, even a save that works is lost on a reload.
        self._problem_after_success = _LOST_ON_RELOAD if is_lost_on_a_reload() else ""

    @cached_property
    def database(self) -> "Database":
        """The database for games with this many boards."""
        from wordle_widget.storage.database import Database  # not every Python has SQLite

        return Database(self.folder, self._boards)

    def read(self, work: "Work[Result]") -> Result | None:
        """Call `work` with a connection to read from. Returns its result, or None on a fault."""
        return self._attempt(partial(self.database.read, work))

    def write(self, work: "Work[Result]", retry: Retry) -> Result | None:
        """Call `work` with a connection to write to. Returns its result, or None on a fault.

        After an interrupt, or a fault that may be temporary, `retry` is called later.
        """
        return self._attempt(partial(self.database.write, work), retry)

    def _attempt(
        self, transaction: Callable[[], Result], retry: Retry | None = None
    ) -> Result | None:
        """Run a transaction, update `problem`, and queue `retry` if another try might succeed."""
        is_worth_retrying = True  # it stays so after an interrupt, which nothing below catches
        try:
            result = transaction()
        except StorageError as fault:
            is_worth_retrying = fault.may_be_temporary
            self._report(fault)
            return None
        except Exception as fault:  # a bug in this package, so trying again would not help
            is_worth_retrying = False
            self.problem = joined([_NOT_SAVED, repr(fault)])
            raise
        else:
            is_worth_retrying = False
            self.problem = self._problem_after_success
            return result
        finally:
            if is_worth_retrying and retry is not None:
                _retry_later(retry)

    def _report(self, fault: StorageError) -> None:
        """Describe a fault in `problem`, and give a warning if it is this store's first."""
        headline = _NOT_SAVED_YET if fault.may_be_temporary else _NOT_SAVED
        self.problem = joined([headline, str(fault)])
        if not self._has_warned:
            self._has_warned = True
            warnings.warn(self.problem, RuntimeWarning, stacklevel=1)


def _retry_later(retry: Retry) -> None:
    """Put a save in the queue and set a timer for it, unless it is there already."""
    if retry not in _waiting:
        _waiting[retry] = True
        call_later(_RETRY_SECONDS, lambda: _retry_now(retry))


def _retry_now(retry: Retry) -> None:
    """Take a save off the queue and run it, unless another thread has already taken it."""
    if _waiting.pop(retry, False):
        retry()


@atexit.register
def retry_failed_saves() -> None:
    """Retry every save in the queue now. One that fails again may rejoin the queue."""
    for retry in list(_waiting):
        _retry_now(retry)
