"""A board's daily game: resuming it, and saving it after every move."""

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
from wordle_widget.storage.store import Store, retry_failed_saves

if TYPE_CHECKING:
    import sqlite3


@dataclass(frozen=True)
class Daily(Generic[Played]):
    """A request for one day's game, which is resumed if it was started, and otherwise made new."""

    date: datetime.date
    asked: Mapping[str, Any]  # the arguments for `Rules` that were given in code
    new_game: Callable[[], Played]  # called only if need be, since it may have to ask a feed
    source: str | None = None  # the feed's URL
    boards: int = 1


class DailySession(Session[Played]):
    """A session that resumes the day's game, or starts a new one, and saves every move.

    Another kernel may be playing the same daily. So what is saved is not this copy of the game, but
    its latest events, which are played on the stored game. This copy then catches up with that.
    """

    def __init__(
        self, daily: Daily[Played], store: Store | None, on_late_save: Callable[[], None]
    ) -> None:
        words = Rules(**daily.asked).words
        self._is_date_taken = False  # whether another game already counts for this date
        self._unsaved: list[Event] = []  # what has happened since `_saved`
        self._last_event: Event | None = None
        game: BaseGame
        if store is None:
            game = daily.new_game()
        else:
            from wordle_widget.storage.daily_attempts import DailyAttempts

            retry_failed_saves()  # the last run of this cell may have moves that are not saved yet
            self._attempts = DailyAttempts(daily.date, words, daily.source)
            # First learn the day's word, and then find the latest attempt at that word.
            started = store.read(self._attempts.started_game)
            game = started or daily.new_game()
            game = store.read(partial(self._resume, game)) or game
        game = self._apply_rules(game, daily.asked)
        super().__init__(cast(Played, game), store, on_late_save)
        self._saved = self.game.record  # the game as it was last read or saved

    @property
    def counts(self) -> bool:
        return self.store is not None and not (self.is_replay or self._is_date_taken)

    @property
    def why_not_counted(self) -> str:
        if self.store is None or self.counts:
            return ""
        if self.is_replay:
            return phrase("This game does not count in your statistics, since it is a replay.")
        return phrase("This game does not count in your statistics: another counts for this date.")

    def first_attempt(self) -> BaseGame:
        """Load the first attempt at this daily. It is refused unless this game is a later one."""
        if self.store is None:
            return super().first_attempt()
        first = self.store.read(partial(self._attempts.first, self.game))
        return first or super().first_attempt()

    def catch_up(self) -> None:
        """Update the game to match the stored one, which another kernel may have moved on."""
        if self.store is None or self._unsaved:  # saving those events will also catch up
            return
        stored = self.store.read(partial(self._resume, self.game))
        if stored and (stored.record.moves or self.is_replay):
            self._saved = stored.record
            self.game.catch_up(self._saved)

    def _resume(self, game: BaseGame, connection: "sqlite3.Connection") -> BaseGame:
        """Load the latest attempt at this game's word, and note whether it can count.

        If no attempt is stored, the result is `game` itself. `remark` then tells the player if the
        day was played on an earlier version of the word list.
        """
        attempt = self._attempts.latest(game, connection)
        self.is_replay = attempt.is_replay
        self._is_date_taken = attempt.is_date_taken
        if attempt.row_id is None and self._attempts.was_played_on_a_similar_list(connection):
            self.remark = phrase(
                "The list has changed, and so has the day's word. This is a new game."
            )
        return attempt.game

    def _apply_rules(self, game: BaseGame, asked: Mapping[str, Any]) -> BaseGame:
        """The game under the rules that were asked for, if it has no moves yet.

        A game with moves keeps its own rules, and `remark` says so if they differ.
        """
        changes = {name: value for name, value in asked.items() if name != "words"}
        rules = game.rules.but(**changes)
        if not game.record.moves:
            if not (self.is_replay or "mode" in asked):
                rules = rules.but(mode="normal")  # forget a mode that was saved but never played
            return game.under(rules, game.record.secret)
        if rules != game.rules:
            self.remark = _remark_on_kept_rules(game.rules)
        return game

    def handle_event(self, event: Event, *, is_by_hand: bool) -> None:
        """Handle one of the game's events by saving it. A move from a cell counts too."""
        if isinstance(event, Restarted):
            self.is_replay = True
            self.remark = ""
        if self.store is None or isinstance(event, CaughtUp):
            return
        if event is not self._last_event:  # after an interrupt, the same event comes again
            # One statement, so that an interrupt does not come between the two changes.
            self._unsaved, self._last_event = [*self._unsaved, event], event
        self._save()

    def _save(self) -> None:
        """Play the unsaved events on the stored game, and update this game to match the result.

        Raises `Refusal` if a move no longer fitted. If the disk fails, the events stay unsaved.
        """
        if self.store is None or not self._unsaved:
            return
        work = partial(self._attempts.save, self._saved, self._unsaved)
        outcome = self.store.write(work, retry=self._retry_save)
        if outcome is None:
            return
        attempt, refusal = outcome
        # One statement, since `_unsaved` must always be what has happened since `_saved`.
        self._saved, self._unsaved = attempt.game.record, []
        self.is_replay = attempt.is_replay
        self._is_date_taken = attempt.is_date_taken
        self.game.catch_up(self._saved)
        if refusal is not None:
            raise refusal


def _remark_on_kept_rules(rules: Rules) -> str:
    """A sentence to tell the player that a resumed game keeps these rules."""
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
