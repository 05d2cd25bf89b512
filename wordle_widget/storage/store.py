"""One board's way to the disk, and what happens when the disk will not have its games."""

import atexit
import warnings
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from wordle_widget.locales.phrases import joined, phrase
from wordle_widget.storage.data_folder import StorageError, home_folder, is_lost_on_a_reload
from wordle_widget.support.timers import call_later

if TYPE_CHECKING:
    from wordle_widget.storage.database import Database

Result = TypeVar("Result")
Job = Callable[[], object]

_RETRY_SECONDS = 3.0
_NOT_KEPT = phrase(
    "This game is not being saved, and a reload will lose it: the browser blocks service workers, "
    "as a private window may."
)
_NOT_SAVED = phrase("This game is not being saved.")
_NOT_SAVED_YET = phrase("This game is not being saved yet.")
_waiting: dict[Job, bool] = {}  # saves that failed, in order. They outlive their boards.


class Store:
    def __init__(self, boards: int = 1) -> None:
        self.problem, self._boards = "", boards
        self.folder = home_folder()
        self._has_warned = False
        self._caveat = _NOT_KEPT if is_lost_on_a_reload() else ""

    @cached_property
    def database(self) -> "Database":
        from wordle_widget.storage.database import Database  # not every Python has SQLite

        return Database(self.folder, self._boards)

    def attempt(self, work: Callable[[], Result], retry: Job | None = None) -> Result | None:
        """If the disk fails, play goes on with one warning, and `retry` is called later."""
        may_pass = True  # as an interrupt does
        try:
            result = work()
        except StorageError as fault:
            may_pass = fault.may_pass
            self.problem = joined([_NOT_SAVED_YET if may_pass else _NOT_SAVED, str(fault)])
            if not self._has_warned:
                self._has_warned = True
                warnings.warn(self.problem, RuntimeWarning, stacklevel=1)
            return None
        except Exception as fault:  # ours, so trying again would not help
            self.problem, may_pass = joined([_NOT_SAVED, repr(fault)]), False
            raise
        else:
            self.problem, may_pass = self._caveat, False
            return result
        finally:
            if may_pass and retry is not None and retry not in _waiting:
                _waiting[retry] = True
                call_later(_RETRY_SECONDS, lambda: _try_again(retry))


def _try_again(job: Job) -> None:
    if _waiting.pop(job, False):  # unless another thread has taken it
        job()


@atexit.register
def save_what_waits() -> None:
    for job in list(_waiting):
        _try_again(job)
