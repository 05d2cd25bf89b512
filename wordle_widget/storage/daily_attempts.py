"""Keeping a board's game on disk."""

import datetime
import sqlite3
from collections.abc import Iterable
from typing import Any, NamedTuple

from wordle_widget.games.base import BaseGame
from wordle_widget.games.events import Event, GaveUp, Guessed, ModeChanged, Restarted
from wordle_widget.games.record import GameRecord
from wordle_widget.locales.phrases import joined, phrase, sentence_of
from wordle_widget.rules.errors import GameOver, InvalidGuess, Refusal
from wordle_widget.rules.position import Status
from wordle_widget.storage.game_rows import game_of, load_game, load_words, store_game, word_list_id
from wordle_widget.words.word_list import WordList

_ANSWER = "json_extract(document, '$.answer')"


class DailyAttempt(NamedTuple):
    game: BaseGame
    row_id: int | None = None
    is_replay: bool = False
    is_date_taken: bool = False  # by a game with another word


class DailyAttempts:
    """The attempts at one day's word, with this list or an edited one, in any kernel.

    Saving plays a board's events again, on whatever is stored by then. So moves made elsewhere
    are added to, and never overwritten.
    """

    def __init__(self, date: datetime.date, words: WordList, source: str | None) -> None:
        self._words, self._key = words, {"day": date.toordinal(), "source": source or ""}

    def started_game(self, connection: sqlite3.Connection) -> BaseGame | None:
        """A game on this very list, which tells the day's word without asking the feed."""
        rows = self._select(connection, "id", "word_list = :list", list=word_list_id(self._words))
        return load_game(connection, rows[-1][0], self._words) if rows else None

    def latest(self, fresh: BaseGame, connection: sqlite3.Connection) -> DailyAttempt:
        """The last attempt at the word of `fresh`, or else that game."""
        rows = self._select(
            connection, "id, status", f"{_ANSWER} = :word", word=fresh.record.secret.word
        )
        row_id = rows[-1][0] if rows else None
        counted = connection.execute(
            "SELECT id FROM games WHERE kind = 'daily' AND counted AND day = :day", self._key
        ).fetchall()
        return DailyAttempt(
            fresh if row_id is None else load_game(connection, row_id, self._words),
            row_id,
            is_replay=any(status != "playing" for _, status in rows[:-1]),
            is_date_taken=counted not in ([], [(row_id,)]),
        )

    def first(self, replay: BaseGame, connection: sqlite3.Connection) -> BaseGame | None:
        rows = self._select(connection, "id", f"{_ANSWER} = :word", word=replay.record.secret.word)
        return load_game(connection, rows[0][0], self._words) if rows[1:] else None

    def had_another_word(self, connection: sqlite3.Connection) -> bool:
        """Whether the day was played on a list that has most of its answers in common with ours."""
        ours = set(self._words.answers)
        for (list_id,) in self._select(connection, "DISTINCT word_list", "guess_count"):
            theirs = load_words(connection, list_id).answers
            if 2 * len(ours.intersection(theirs)) >= max(len(ours), len(theirs)):
                return True
        return False

    def save(
        self, start: GameRecord, events: Iterable[Event], connection: sqlite3.Connection
    ) -> tuple[DailyAttempt, Refusal | None]:
        """Save what happened since `start`. Returns what is stored, and why a move was dropped."""
        ours = game_of(start)
        attempt, refusal = self.latest(ours, connection), None
        if not (start.moves or attempt.game.record.moves):
            attempt = attempt._replace(game=ours)  # rules are not settled until the first move
        played_elsewhere = set(attempt.game.guesses) - set(start.guesses)
        for event in events:
            if isinstance(event, Restarted):
                attempt, played_elsewhere = self._start_over(connection, attempt), set()
            else:
                refusal = _replay(event, attempt.game, played_elsewhere) or refusal
        self._store(connection, attempt, attempt.game.status.value)
        return attempt, refusal

    def _select(
        self, connection: sqlite3.Connection, columns: str, condition: str, **values: object
    ) -> list[Any]:
        return connection.execute(
            f"SELECT {columns} FROM games INDEXED BY attempts WHERE kind = 'daily' AND day = :day "
            f"AND source = :source AND {condition} ORDER BY id",
            self._key | values,
        ).fetchall()

    def _start_over(self, connection: sqlite3.Connection, attempt: DailyAttempt) -> DailyAttempt:
        if not attempt.game.record.moves:
            return attempt
        status = attempt.game.status
        self._store(connection, attempt, "abandoned" if status is Status.PLAYING else status.value)
        attempt.game.restart()
        return DailyAttempt(attempt.game, is_replay=True)

    def _store(self, connection: sqlite3.Connection, attempt: DailyAttempt, status: str) -> None:
        counts = status != "playing" and not (attempt.is_replay or attempt.is_date_taken)
        columns = {"id": attempt.row_id, "kind": "daily", "status": status, "counted": counts}
        store_game(connection, attempt.game, **columns, **self._key)


def _replay(event: Event, game: BaseGame, played_elsewhere: set[str]) -> Refusal | None:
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
        return kind(joined([phrase("This game has moved on elsewhere."), sentence_of(refusal)]))
    return None
