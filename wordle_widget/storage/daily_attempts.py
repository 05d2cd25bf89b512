"""Finding and saving the attempts at one daily puzzle, in the database.

Each attempt is a row of the table of games, and restarting a daily begins a new one. Attempts are
at the same puzzle if they have the same date, feed and answer. Their word lists may differ, so a
game resumes after its list is edited. Only the first attempt can count in the statistics, and only
if no other game counts for that date.

Two kernels may play the same daily at once. So a save never overwrites the stored game with the
board's own. It plays the board's new events on whatever is stored by then: if one kernel has saved
"crane" and another then guesses "those", the stored game has both.
"""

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

# Conditions for `DailyAttempts._select`.
_HAS_ANSWER = "json_extract(document, '$.answer') = :answer"
_HAS_WORD_LIST = "word_list = :list_id"
_HAS_GUESSES = "guess_count > 0"


class DailyAttempt(NamedTuple):
    """One attempt at a daily puzzle: its game, its row, and what may keep it from counting."""

    game: BaseGame
    row_id: int | None = None  # None if it is not stored yet
    is_replay: bool = False  # whether an earlier attempt at the same word has ended
    is_date_taken: bool = False  # whether another game already counts for this date


class DailyAttempts:
    """Reads and writes the stored attempts for one date and feed, from whichever kernel.

    The public methods take the connection last, so that `partial` can prepare them for a `Store`.
    """

    def __init__(self, date: datetime.date, words: WordList, source: str | None) -> None:
        self._words = words
        self._day_and_source = {"day": date.toordinal(), "source": source or ""}

    def started_game(self, connection: sqlite3.Connection) -> BaseGame | None:
        """The day's latest game on exactly this word list, or None if there is none.

        It tells the day's word without asking the feed.
        """
        ids = self._select_ids(connection, _HAS_WORD_LIST, list_id=word_list_id(self._words))
        return load_game(connection, ids[-1], self._words) if ids else None

    def latest(self, game: BaseGame, connection: sqlite3.Connection) -> DailyAttempt:
        """The latest stored attempt at this game's word, or else the game as a new attempt."""
        rows = self._select(connection, "id, status", _HAS_ANSWER, answer=game.record.secret.word)
        if not rows:
            return DailyAttempt(game, is_date_taken=self._is_date_taken(connection, None))
        *earlier, (row_id, _) = rows
        return DailyAttempt(
            load_game(connection, row_id, self._words),
            row_id,
            is_replay=any(status != "playing" for _, status in earlier),
            is_date_taken=self._is_date_taken(connection, row_id),
        )

    def first(self, replay: BaseGame, connection: sqlite3.Connection) -> BaseGame | None:
        """The first attempt at the word of `replay`, or None unless a later one is stored too."""
        ids = self._select_ids(connection, _HAS_ANSWER, answer=replay.record.secret.word)
        return load_game(connection, ids[0], self._words) if len(ids) > 1 else None

    def was_played_on_a_similar_list(self, connection: sqlite3.Connection) -> bool:
        """Whether the day was played on a word list that looks like a version of ours.

        It does if the two share at least half of the longer one's answers.
        """
        ours = set(self._words.answers)
        for (list_id,) in self._select(connection, "DISTINCT word_list", _HAS_GUESSES):
            theirs = load_words(connection, list_id).answers
            shared = ours.intersection(theirs)
            if len(shared) >= max(len(ours), len(theirs)) / 2:
                return True
        return False

    def save(
        self, start: GameRecord, events: Iterable[Event], connection: sqlite3.Connection
    ) -> tuple[DailyAttempt, Refusal | None]:
        """Play a board's events on the latest stored attempt, and store the result.

        `start` is the board's game as it was before those events. Returns the attempt as it is now
        stored, and the refusal of the last event that no longer fitted, if any was dropped.
        """
        ours = game_of(start)
        attempt = self.latest(ours, connection)
        if not (start.moves or attempt.game.record.moves):
            attempt = attempt._replace(game=ours)  # until the first move, the board's rules win
        played_elsewhere = set(attempt.game.guesses) - set(start.guesses)
        refusal = None
        for event in events:
            if isinstance(event, Restarted):
                attempt = self._start_over(connection, attempt)
                played_elsewhere = set()
            else:
                refusal = _apply_event(event, attempt.game, played_elsewhere) or refusal
        self._store(connection, attempt, attempt.game.status.value)
        return attempt, refusal

    def _select(
        self, connection: sqlite3.Connection, columns: str, condition: str, **values: object
    ) -> list[Any]:
        """These columns of the day's attempts that meet an SQL condition, oldest first.

        `values` fill in the condition's named parameters.
        """
        return connection.execute(
            f"SELECT {columns} FROM games INDEXED BY attempts WHERE kind = 'daily' AND day = :day "
            f"AND source = :source AND {condition} ORDER BY id",
            self._day_and_source | values,
        ).fetchall()

    def _select_ids(
        self, connection: sqlite3.Connection, condition: str, **values: object
    ) -> list[int]:
        """The row ids of the day's attempts that meet an SQL condition, oldest first."""
        return [row_id for (row_id,) in self._select(connection, "id", condition, **values)]

    def _is_date_taken(self, connection: sqlite3.Connection, row_id: int | None) -> bool:
        """Whether a game other than this row counts for the date, with whatever word or feed."""
        query = "SELECT id FROM games WHERE kind = 'daily' AND counted AND day = :day"
        counted = connection.execute(query, self._day_and_source).fetchall()
        return any(counted_id != row_id for (counted_id,) in counted)

    def _start_over(self, connection: sqlite3.Connection, attempt: DailyAttempt) -> DailyAttempt:
        """Store an attempt as ended, restart its game, and return that as a new attempt.

        An attempt with no moves is returned as it is.
        """
        if not attempt.game.record.moves:
            return attempt
        status = attempt.game.status
        self._store(connection, attempt, "abandoned" if status is Status.PLAYING else status.value)
        attempt.game.restart()
        return DailyAttempt(attempt.game, is_replay=True)

    def _store(self, connection: sqlite3.Connection, attempt: DailyAttempt, status: str) -> None:
        """Write an attempt's row with this status, marking whether it counts in the statistics."""
        counts = status != "playing" and not (attempt.is_replay or attempt.is_date_taken)
        columns = {"id": attempt.row_id, "kind": "daily", "status": status, "counted": counts}
        store_game(connection, attempt.game, **columns, **self._day_and_source)


def _apply_event(event: Event, game: BaseGame, played_elsewhere: set[str]) -> Refusal | None:
    """Make an event's move on the stored game. Returns the refusal if the move no longer fits.

    A guess that another kernel has just played too is not played twice.
    """
    try:
        match event:
            case ModeChanged(mode):
                game.mode = mode
            case Guessed(word) if word not in played_elsewhere:
                game.guess(word)
            case GaveUp():
                game.give_up()
    except Refusal as refusal:
        error_type = GameOver if isinstance(refusal, GameOver) else InvalidGuess
        sentences = [phrase("This game was also played in another window."), sentence_of(refusal)]
        return error_type(joined(sentences))
    return None
