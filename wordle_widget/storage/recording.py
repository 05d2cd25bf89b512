"""Keeping a board's game on disk."""

import datetime
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from wordle_widget.rules.errors import GameOver, InvalidGuess, Refusal
from wordle_widget.rules.events import Event, GaveUp, Guessed, ModeChanged, Restarted
from wordle_widget.rules.game import Game
from wordle_widget.rules.position import Status
from wordle_widget.rules.record import GameRecord
from wordle_widget.storage.database import Database, load_game, store_game, word_list_id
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

    Saving plays a board's events again, on whatever is stored by then. So moves made elsewhere
    are added to, and never overwritten.
    """

    def __init__(
        self, database: Database, date: datetime.date, words: WordList, source: str | None
    ) -> None:
        self._database = database
        self._key = {
            "day": date.toordinal(),
            "word_list": word_list_id(words.to_data()),
            "source": source or "",
        }

    def stored_game(self) -> Game | None:
        with self._database.reading() as connection:
            attempt = self._latest(connection)
        return attempt.game if attempt else None

    def save(self, start: GameRecord, events: Iterable[Event]) -> tuple[GameRecord, Refusal | None]:
        """Save what happened since `start`. Returns the stored game, and why a move was dropped."""
        with self._database.writing() as connection:
            attempt = self._latest(connection) or _Attempt(None, True, Game.from_record(start))
            played_elsewhere = set(attempt.game.record().guesses) - set(start.guesses)
            refusal = None
            for event in events:
                if isinstance(event, Restarted):
                    attempt, played_elsewhere = self._start_over(connection, attempt), set()
                else:
                    refusal = _replay(event, attempt.game, played_elsewhere) or refusal
            self._store(connection, attempt, attempt.game.status.value)
        return attempt.game.record(), refusal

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
        if not attempt.game.record().moves:
            return attempt
        status = attempt.game.status
        self._store(connection, attempt, "abandoned" if status is Status.PLAYING else status.value)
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


def _replay(event: Event, game: Game, played_elsewhere: set[str]) -> Refusal | None:
    try:
        match event:
            case ModeChanged(mode):
                game.mode = mode
            case Guessed(word) if word not in played_elsewhere:
                game.guess(word)
            case GaveUp():
                game.give_up()
    except Refusal as refusal:
        kind = GameOver if isinstance(refusal, GameOver) else InvalidGuess
        return kind(f"This game has moved on elsewhere. {refusal}")
    return None
