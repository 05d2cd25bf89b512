"""A game, with its saving."""

import copy
import datetime
from collections.abc import Callable
from contextlib import suppress
from functools import partial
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

Played = TypeVar("Played", bound=BaseGame)

_FIRST_RESULT_STAYS = phrase("Your statistics keep this game's first result.")
_FROM_A_CELL = phrase("This game does not count in your statistics, since a move came from a cell.")
_TAKEN_BACK = phrase("This game does not count in your statistics, since a move was taken back.")


class Session(Generic[Played]):
    """A game with a random answer is saved at its end, if every move was made by hand."""

    is_replay = False
    remark = ""  # on how the game was resumed

    def __init__(self, game: Played, store: Store | None, on_late_save: Callable[[], None]) -> None:
        self.game: Played = game
        self.store, self._on_late_save = store, on_late_save
        self._could_count = store is not None and game.record.secret.is_random
        self._objection = _FROM_A_CELL if game.record.moves else ""  # to counting it
        self._ended: tuple[BaseGame, datetime.date] | None = None
        self._row_id: int | None = None  # by which a second try can tell that it is saved

    @property
    def counts(self) -> bool:
        """Whether the result goes into the statistics."""
        return self._could_count and not self._objection

    @property
    def why_not_counted(self) -> str:
        """A sentence for the player, or nothing where nobody would expect the game to count."""
        if self.counts or not self._could_count:
            return ""
        return _FIRST_RESULT_STAYS if self._ended else self._objection

    def first_attempt(self) -> BaseGame:
        """What came before a replay."""
        raise Refusal(phrase("This game has no earlier attempt on record"))

    def catch_up(self) -> None:
        """Take on what has been stored for this game from elsewhere. Only a daily can have any."""

    def take(self, event: Event, *, is_by_hand: bool) -> None:
        """Save what has just happened, if it is to be saved. An event may come twice."""
        if isinstance(event, ModeChanged | CaughtUp):
            return
        if isinstance(event, Undone):
            self._objection = _TAKEN_BACK
        elif not is_by_hand:
            self._objection = self._objection or _FROM_A_CELL
        if self.counts and self.game.status is not Status.PLAYING:
            self._ended = copy.copy(self.game), datetime.date.today()
            self._save()

    def _save(self) -> None:
        from wordle_widget.storage.game_rows import record_random_game

        if self.store is None or self._ended is None:
            return
        store, (game, day) = self.store, self._ended

        def record(connection: "sqlite3.Connection") -> None:
            self._row_id = record_random_game(game, day, self._row_id, connection)

        store.attempt(partial(store.database.write, record), self._save_late)

    @locked
    def _save_late(self) -> None:
        with suppress(Refusal):  # the board shows what became of the game
            self._save()
        self._on_late_save()
