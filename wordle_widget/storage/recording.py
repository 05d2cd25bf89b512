"""Keeping a board's game on disk."""

import copy
import datetime
import sqlite3
from typing import NamedTuple

from wordle_widget.rules.errors import GameOver, InvalidGuess
from wordle_widget.rules.game import Game
from wordle_widget.rules.position import Status
from wordle_widget.storage.database import Database, load_game, store_game, word_list_id
from wordle_widget.words.describing import describe
from wordle_widget.words.word_list import WordList


def record_random_game(database: Database, game: Game) -> None:
    with database.writing() as connection:
        today = datetime.date.today().toordinal()
        store_game(connection, game, kind="random", day=today, counted=True)


class _Attempt(NamedTuple):
    row_id: int | None
    is_first: bool
    game: Game


class DailyRecord:
    """The attempts at one day's puzzle. Other kernels may be playing it too.

    What is saved is the change since this record last looked, applied to whatever is stored by
    then. So moves made elsewhere are added to, and never overwritten.
    """

    def __init__(
        self, database: Database, date: datetime.date, words: WordList, source: str | None
    ) -> None:
        self._database = database
        self._key = {
            "day": date.toordinal(),
            "word_list": word_list_id(describe(words)),
            "source": source or "",
        }
        self._last_seen: Game | None = None

    def stored_game(self) -> Game | None:
        with self._database.reading() as connection:
            attempt = self._latest(connection)
        return attempt.game if attempt else None

    def start_from(self, game: Game) -> None:
        self._last_seen = copy.copy(game)

    def save(self, game: Game) -> ValueError | None:
        """Save the game's changes and bring it up to date. Returns why a move was dropped."""
        before = self._last_seen
        assert before is not None
        with self._database.writing() as connection:
            attempt = self._latest(connection) or _Attempt(None, True, copy.copy(before))
            if not game._continues(before):
                attempt = self._start_over(connection, attempt)
                before = copy.copy(before)
                before.restart()
            refusal = _replay(before, game, onto=attempt.game)
            self._store(connection, attempt, attempt.game.status.value)
        game._become(attempt.game)
        self.start_from(game)
        return refusal

    def _latest(self, connection: sqlite3.Connection) -> _Attempt | None:
        rows = connection.execute(
            "SELECT id FROM games INDEXED BY attempts WHERE kind = 'daily' AND day = :day "
            "AND word_list = :word_list AND source = :source ORDER BY id",
            self._key,
        ).fetchall()
        if not rows:
            return None
        (row_id,) = rows[-1]
        return _Attempt(row_id, len(rows) == 1, load_game(connection, row_id))

    def _start_over(self, connection: sqlite3.Connection, attempt: _Attempt) -> _Attempt:
        if attempt.game.status is Status.PLAYING:
            if not attempt.game.history:
                return attempt
            self._store(connection, attempt, "abandoned")
        attempt.game.restart()
        return _Attempt(None, False, attempt.game)

    def _store(self, connection: sqlite3.Connection, attempt: _Attempt, status: str) -> None:
        # The date may have been counted already, with another word list or feed.
        counted_row = connection.execute(
            "SELECT id FROM games WHERE kind = 'daily' AND counted AND day = :day", self._key
        ).fetchone()
        counts = (
            attempt.is_first and status != "playing" and counted_row in (None, (attempt.row_id,))
        )
        columns = {"id": attempt.row_id, "kind": "daily", "status": status, "counted": counts}
        store_game(connection, attempt.game, **columns, **self._key)


def _replay(before: Game, after: Game, onto: Game) -> ValueError | None:
    """Make the changes that led from `before` to `after` on another copy of the game."""
    played_elsewhere = [row.word for row in onto.history if row not in before.history]
    try:
        if after.mode is not before.mode:
            onto.mode = after.mode
        for row in after.history[len(before.history) :]:
            if row.word not in played_elsewhere:
                onto.guess(row.word)
        if after._gave_up and not before._gave_up:
            onto.give_up()
    except ValueError as refusal:
        kind = GameOver if isinstance(refusal, GameOver) else InvalidGuess
        return kind(f"This game has moved on elsewhere. {refusal}")
    return None
