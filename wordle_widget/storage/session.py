"""A game, with its saving."""

import copy
import datetime
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from wordle_widget.games.base import BaseGame
from wordle_widget.games.events import CaughtUp, Event, ModeChanged
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.position import Status
from wordle_widget.storage.save_retries import Store
from wordle_widget.support.lock import locked

Played = TypeVar("Played", bound=BaseGame)

NOT_COUNTED = "This game does not count in your statistics"


class Session(Generic[Played]):
    """A game with a random answer is saved at its end, if every move was made by hand."""

    is_replay = False
    remark = ""  # on how the game was resumed

    def __init__(self, game: Played, store: Store | None, on_late_save: Callable[[], None]) -> None:
        self.game: Played = game
        self.store, self._on_late_save = store, on_late_save
        self._could_count = store is not None and game.record.secret.is_random
        self._is_all_by_hand = not game.record.moves
        self._ended: tuple[BaseGame, datetime.date] | None = None

    @property
    def counts(self) -> bool:
        """Whether the result goes into the statistics."""
        return self._could_count and self._is_all_by_hand

    @property
    def why_not_counted(self) -> str:
        """A sentence for the player, or nothing where nobody would expect the game to count."""
        if self.counts or not self._could_count:
            return ""
        return f"{NOT_COUNTED}, since a move came from a cell."

    def first_attempt(self) -> BaseGame:
        """What came before a replay."""
        raise Refusal("This game has no earlier attempt on record")

    def take(self, event: Event, *, is_by_hand: bool) -> None:
        """Save what has just happened to the game, if it is to be saved."""
        if isinstance(event, ModeChanged | CaughtUp):
            return
        self._is_all_by_hand &= is_by_hand
        if self.counts and self.game.status is not Status.PLAYING:
            self._ended = copy.copy(self.game), datetime.date.today()
            self._save()

    def _save(self) -> None:
        from wordle_widget.storage.game_rows import record_random_game

        def write(store: Store, game: BaseGame, day: datetime.date) -> None:
            store.database.write(partial(record_random_game, game, day))
            self._ended = None

        if self.store and self._ended:
            self.store.attempt(partial(write, self.store, *self._ended), self._save_late)

    @locked
    def _save_late(self) -> None:
        with suppress(Refusal):  # the board shows what became of the game
            self._save()
        self._on_late_save()
