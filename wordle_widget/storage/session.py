"""A game, with its saving."""

import copy
import datetime
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from wordle_widget.games.base import BaseGame
from wordle_widget.games.events import CaughtUp, Event, Guessed, ModeChanged, listen
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.position import Status
from wordle_widget.storage.save_retries import Store
from wordle_widget.support.environment import IS_IN_A_BROWSER
from wordle_widget.support.thread_locks import exclusively

Played = TypeVar("Played", bound=BaseGame)

NOT_COUNTED = "This game does not count in your statistics"


class Session(Generic[Played]):
    """A game with a random answer is saved at its end, if every move was made by hand."""

    is_replay = False
    remark = ""  # on how the game was resumed

    def __init__(self, game: Played, store: Store | None) -> None:
        self.game: Played = game
        self.store = store
        record = game.record
        self._could_count = store is not None and record.secret.is_random
        self._is_by_hand, self._is_hand_moving = not record.moves, False
        self._ended: tuple[BaseGame, datetime.date] | None = None
        self._on_change: Callable[[Event | None], None] | None = None

    @property
    def counts(self) -> bool:
        """Whether the result goes into the statistics."""
        return self._could_count and self._is_by_hand

    @property
    def why_not_counted(self) -> str:
        """Empty also where nobody would expect it to count."""
        is_surprising = self._could_count and not self._is_by_hand
        return f"{NOT_COUNTED}, since a move came from a cell." * is_surprising

    def first_attempt(self) -> BaseGame:
        """What came before a replay."""
        raise Refusal("This game has no earlier attempt on record")

    def follow(self, on_change: Callable[[Event | None], None]) -> Callable[[], None]:
        """Save each event and pass it on, or None after a late save. Returns the way to stop."""

        def hear(event: Event) -> None:
            # In a browser, a save takes dozens of requests.
            is_shown_first = IS_IN_A_BROWSER and isinstance(event, Guessed)
            try:
                if is_shown_first:
                    on_change(event)
                if not isinstance(event, CaughtUp):
                    self._take(event)
            finally:
                on_change(None if is_shown_first else event)

        stop_listening = listen(self.game, hear)

        def stop() -> None:
            stop_listening()
            self._on_change = None

        self._on_change = on_change
        return stop

    def by_hand(self, move: Callable[[], object]) -> None:
        """Make a move that a person made on the board."""

        def make() -> None:
            self._is_hand_moving = True
            try:
                move()
            finally:
                self._is_hand_moving = False

        exclusively(self.game, make)

    def _take(self, event: Event) -> None:
        if isinstance(event, ModeChanged):
            return
        self._is_by_hand &= self._is_hand_moving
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

    def _save_late(self) -> None:
        def save() -> None:
            with suppress(Refusal):  # the board shows what became of the game
                self._save()
            if self._on_change is not None:
                self._on_change(None)

        exclusively(self.game, save)
