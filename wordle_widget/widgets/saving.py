"""Which of a board's games go to disk, and what happens when the disk will not have them."""

import datetime
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wordle_widget.rules.game import Game
from wordle_widget.rules.position import Status
from wordle_widget.storage.database import Database, StorageError
from wordle_widget.storage.recording import DailyRecord, record_random_game
from wordle_widget.storage.statistics import KINDS, read_stats
from wordle_widget.words.word_list import WordList


class Saver:
    def __init__(self, *, is_on: bool) -> None:
        self._database = Database() if is_on else None
        self.problem = ""
        self._has_warned = False
        self._daily: DailyRecord | None = None
        self._is_by_hand = False
        self._is_board_moving = False
        self._moves_seen = 0

    @property
    def is_on(self) -> bool:
        return self._database is not None

    def find_daily(
        self, date: datetime.date, words: WordList, source: str | None
    ) -> tuple[DailyRecord | None, Game | None]:
        """The day's record, and the game in it if one was started."""
        if self._database is None:
            return None, None
        record, game = DailyRecord(self._database, date, words, source), None
        with self._tolerating_faults():
            game = record.stored_game()
        return record, game

    def follow(self, game: Game, daily: DailyRecord | None = None) -> None:
        self._daily, self._moves_seen = daily, 0
        self._is_by_hand = game._is_random and _moves(game) == 0
        if daily is not None:
            daily.start_from(game)

    @contextmanager
    def move_from_the_board(self) -> Iterator[None]:
        self._is_board_moving = True
        try:
            yield
        finally:
            self._is_board_moving = False

    def save(self, game: Game) -> ValueError | None:
        """Call after each change. Returns why a move was dropped, if one was."""
        if _moves(game) != self._moves_seen:
            self._moves_seen = _moves(game)
            self._is_by_hand &= self._is_board_moving
            self._is_board_moving = False  # any further move is an observer's
        with self._tolerating_faults():
            if self._daily is not None:
                refusal = self._daily.save(game)
                self.problem = ""
                return refusal
            if self._database and self._is_by_hand and game.status is not Status.PLAYING:
                self._is_by_hand = False
                record_random_game(self._database, game)
                self.problem = ""
        return None

    def statistics_panel(self) -> dict[str, Any]:
        if self._database is None:
            raise ValueError("This board was made with save=False")
        panel = {}
        for kind in KINDS:
            try:
                stats = read_stats(self._database, kind)
            except StorageError as fault:
                raise ValueError(str(fault)) from None
            panel[kind] = {
                "figures": list(stats._figures().items()),
                "distribution": list(stats.distribution.items()),
            }
        return panel

    @contextmanager
    def _tolerating_faults(self) -> Iterator[None]:
        """Play goes on. A daily game's next move tries again, and saves the earlier ones too."""
        try:
            yield
        except StorageError as fault:
            self.problem = f"This game is not being saved. {fault}"
            if not self._has_warned:
                self._has_warned = True
                warnings.warn(self.problem, RuntimeWarning, stacklevel=1)


def _moves(game: Game) -> int:
    return len(game.history) + game._gave_up
