"""A game, with its saving and resuming."""

import datetime
from collections.abc import Callable
from typing import TYPE_CHECKING

from wordle_widget.locking import exclusively
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.events import CaughtUp, Event, ModeChanged, listen
from wordle_widget.rules.game import Game
from wordle_widget.rules.position import Status
from wordle_widget.rules.rules import Rules
from wordle_widget.storage.store import Store

if TYPE_CHECKING:
    from wordle_widget.storage.recording import DailyRecord


class Session:
    """A daily game is saved at every move, and a random one at its end if played by hand."""

    def __init__(self, game: Game, store: Store | None, daily: "DailyRecord | None" = None) -> None:
        self.game, self.store, self._daily = game, store, daily
        self._saved = game.record()
        self._unsaved: list[Event] = []
        self._is_by_hand = self._saved.host.is_random and not self._saved.moves
        self._is_hand_moving = False

    @staticmethod
    def daily(
        date: datetime.date, source: str | None, rules: Rules, store: Store | None
    ) -> "Session":
        """The day's game as it was left, or else a new one."""
        record = game = None
        if store is not None:
            from wordle_widget.storage.recording import DailyRecord

            record = DailyRecord(store.database, date, rules.words, source)
            with store.tolerating_faults():
                game = record.stored_game()
        return Session(game or Game.daily(date, source=source, **vars(rules)), store, record)

    def follow(self, on_event: Callable[[Event], None]) -> Callable[[], None]:
        """Save each event, and then pass it on. Returns the way to stop."""

        def hear(event: Event) -> None:
            try:
                self._save(event)
            finally:
                on_event(event)

        return listen(self.game, hear)

    def by_hand(self, move: Callable[[], object]) -> None:
        """Make a move that a person made on the board."""

        def make() -> None:
            self._is_hand_moving = True
            try:
                move()
            finally:
                self._is_hand_moving = False

        exclusively(self.game, make)

    def _save(self, event: Event) -> None:
        if self.store is None or isinstance(event, CaughtUp):
            return
        if not isinstance(event, ModeChanged):
            self._is_by_hand &= self._is_hand_moving
        if self._daily is not None:
            self._unsaved.append(event)
            self._save_daily(self.store, self._daily)
        elif self._is_by_hand and self.game.status is not Status.PLAYING:
            from wordle_widget.storage.recording import record_random_game

            self._is_by_hand = False
            with self.store.tolerating_faults():
                record_random_game(self.store.database, self.game)

    def _save_daily(self, store: Store, daily: "DailyRecord") -> None:
        """Events that cannot be saved now wait for the next one."""
        refusal: Refusal | None = None
        with store.tolerating_faults():
            self._saved, refusal = daily.save(self._saved, self._unsaved)
            self._unsaved.clear()
        if not self._unsaved:
            self.game.catch_up(self._saved)
        if refusal is not None:
            raise refusal
