"""The daily game, with its saving and resuming."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, cast

from wordle_widget.games.base import BaseGame
from wordle_widget.games.events import CaughtUp, Event, Restarted
from wordle_widget.locales.phrases import phrase, plural
from wordle_widget.rules.modes import MODE_NAMES
from wordle_widget.rules.rules import Rules
from wordle_widget.storage.session import Played, Session
from wordle_widget.storage.store import Store, save_what_waits

if TYPE_CHECKING:
    import sqlite3


@dataclass(frozen=True)
class Daily(Generic[Played]):
    """A day's game that is asked for. If it was started, it resumes without `new_game`."""

    date: datetime.date
    asked: Mapping[str, Any]  # the rules that were given in code
    new_game: Callable[[], Played]  # it may have to ask a feed
    source: str | None = None
    boards: int = 1


class DailySession(Session[Played]):
    """The day's game as it was left, or else a new one. Every move is saved."""

    def __init__(
        self, daily: Daily[Played], store: Store | None, on_late_save: Callable[[], None]
    ) -> None:
        words = Rules(**daily.asked).words
        self._is_date_taken = False
        self._unsaved: list[Event] = []
        self._last_event: Event | None = None
        game: BaseGame | None = None
        if store is not None:
            from wordle_widget.storage.daily_attempts import DailyAttempts

            save_what_waits()  # the last run of this cell may have moves that are not saved yet
            self._attempts = DailyAttempts(daily.date, words, daily.source)
            game = store.attempt(partial(store.database.read, self._attempts.started_game))
        game = game or daily.new_game()
        if store is not None:
            game = store.attempt(partial(store.database.read, partial(self._resume, game))) or game
        super().__init__(cast(Played, self._under_rules(game, daily.asked)), store, on_late_save)
        self._saved = self.game.record

    @property
    def counts(self) -> bool:
        return self.store is not None and not (self.is_replay or self._is_date_taken)

    @property
    def why_not_counted(self) -> str:
        if self.store is None or self.counts:
            return ""
        if self.is_replay:
            return phrase("This game does not count in your statistics, since it is a replay.")
        return phrase("This game does not count in your statistics, which already have this date.")

    def first_attempt(self) -> BaseGame:
        if self.store is None:
            return super().first_attempt()
        read = partial(self.store.database.read, partial(self._attempts.first, self.game))
        return self.store.attempt(read) or super().first_attempt()

    def catch_up(self) -> None:
        if self.store is None or self._unsaved:  # saving those will catch up
            return
        read = partial(self.store.database.read, partial(self._resume, self.game))
        stored = self.store.attempt(read)
        if stored and (stored.record.moves or self.is_replay):
            self._saved = stored.record
            self.game.catch_up(self._saved)

    def _resume(self, fresh: BaseGame, connection: "sqlite3.Connection") -> BaseGame:
        attempt = self._attempts.latest(fresh, connection)
        self.is_replay, self._is_date_taken = attempt.is_replay, attempt.is_date_taken
        if attempt.row_id is None and self._attempts.had_another_word(connection):
            self.remark = phrase(
                "The list has changed, and so has the day's word. This is a new game."
            )
        return attempt.game

    def _under_rules(self, game: BaseGame, asked: Mapping[str, Any]) -> BaseGame:
        rules = game.rules.but(**{name: asked[name] for name in asked.keys() - {"words"}})
        if not game.record.moves:
            if not (self.is_replay or "mode" in asked):  # whatever was once chosen for it
                rules = rules.but(mode="normal")
            return game.under(rules, game.record.secret)
        if rules != game.rules:
            self.remark = _on_keeping(game.rules)
        return game

    def take(self, event: Event, *, is_by_hand: bool) -> None:
        if isinstance(event, Restarted):
            self.is_replay, self.remark = True, ""
        if self.store is None or isinstance(event, CaughtUp):
            return
        if event is not self._last_event:
            self._unsaved, self._last_event = [*self._unsaved, event], event
        self._save()

    def _save(self) -> None:
        if self.store is None or not self._unsaved:
            return
        work = partial(self._attempts.save, self._saved, self._unsaved)
        if outcome := self.store.attempt(partial(self.store.database.write, work), self._save_late):
            attempt, refusal = outcome
            self._saved, self._unsaved = attempt.game.record, []
            self.is_replay, self._is_date_taken = attempt.is_replay, attempt.is_date_taken
            self.game.catch_up(self._saved)
            if refusal is not None:
                raise refusal


def _on_keeping(rules: Rules) -> str:
    """A sentence that says that a resumed game keeps these rules."""
    mode = MODE_NAMES[rules.mode]
    if rules.max_guesses is None:
        return phrase(
            "This game keeps the rules that it had: {mode} mode, and no limit.", mode=mode
        )
    return plural(
        "This game keeps the rules that it had: {mode} mode, and {count} guess.",
        "This game keeps the rules that it had: {mode} mode, and {count} guesses.",
        rules.max_guesses,
        mode=mode,
    )
