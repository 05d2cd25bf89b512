"""A board's game, together with how it is saved and whether it counts in the statistics."""

import copy
import datetime
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Generic, TypeVar

from wordle_widget.games.base import BaseGame
from wordle_widget.games.events import CaughtUp, Event, ModeChanged, Undone
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.position import Status
from wordle_widget.storage.store import Store
from wordle_widget.support.lock import locked

if TYPE_CHECKING:
    import sqlite3

Played = TypeVar("Played", bound=BaseGame)  # the type of game: `Game` or `MultiGame`

_FIRST_RESULT_STAYS = phrase("Your statistics keep this game's first result.")
_FROM_A_CELL = phrase("This game does not count in your statistics, since a move came from a cell.")
_TAKEN_BACK = phrase("This game does not count in your statistics, since a move was taken back.")


class Session(Generic[Played]):
    """Follows a game, and saves it at its end if it counts in the statistics.

    It counts if its answer was random, and every move was made by hand on the board. For a daily
    game, `DailySession` overrides most of this.
    """

    is_replay = False  # whether this is a later attempt at a daily
    remark = ""  # a sentence for the player on how the game was resumed

    def __init__(self, game: Played, store: Store | None, on_late_save: Callable[[], None]) -> None:
        """With no `store`, nothing is saved. `on_late_save` is called after a save is retried."""
        self.game: Played = game
        self.store = store
        self._on_late_save = on_late_save
        self._could_count = store is not None and game.record.secret.is_random
        self._reason_not_to_count = _FROM_A_CELL if game.record.moves else ""
        # What is to be saved: a copy of the game as it ended, and the date of that.
        self._finished: tuple[BaseGame, datetime.date] | None = None
        self._row_id: int | None = None  # lets a retry see that the game is saved already

    @property
    def counts(self) -> bool:
        """Whether the result goes into the statistics."""
        return self._could_count and not self._reason_not_to_count

    @property
    def why_not_counted(self) -> str:
        """A sentence on why the game does not count. Empty if it does, or was never going to."""
        if self.counts or not self._could_count:
            return ""
        return _FIRST_RESULT_STAYS if self._finished else self._reason_not_to_count

    def first_attempt(self) -> BaseGame:
        """The first attempt at a daily that is being replayed. For any other game it is refused."""
        raise Refusal(phrase("This game has no earlier attempt on record"))

    def catch_up(self) -> None:
        """Update the game with moves that were saved from elsewhere. Only a daily can have any."""

    def handle_event(self, event: Event, *, is_by_hand: bool) -> None:
        """Handle one of the game's events, and save the game if it has ended and counts.

        `is_by_hand` is whether the move was made on the board. An event may come twice.
        """
        if isinstance(event, ModeChanged | CaughtUp):
            return
        if isinstance(event, Undone):
            self._reason_not_to_count = _TAKEN_BACK
        elif not is_by_hand:
            self._reason_not_to_count = self._reason_not_to_count or _FROM_A_CELL
        if self.counts and self.game.status is not Status.PLAYING:
            self._finished = copy.copy(self.game), datetime.date.today()
            self._save()

    def _save(self) -> None:
        """Add the finished game to the database, unless it is there already."""
        from wordle_widget.storage.game_rows import record_random_game

        if self.store is None or self._finished is None:
            return
        game, day = self._finished

        def add_game(connection: "sqlite3.Connection") -> None:
            self._row_id = record_random_game(game, day, self._row_id, connection)

        self.store.write(add_game, retry=self._retry_save)

    @locked
    def _retry_save(self) -> None:
        """Try a failed save again, and then tell the board."""
        with suppress(Refusal):  # no caller could catch it, and the board shows the outcome
            self._save()
        self._on_late_save()
