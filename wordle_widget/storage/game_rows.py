"""A game as a row of the database. A word list is stored once for all its games."""

import datetime
import hashlib
import json
import sqlite3
from functools import lru_cache

from wordle_widget.games.base import BaseGame
from wordle_widget.games.game import Game
from wordle_widget.games.multi_game import MultiGame
from wordle_widget.games.record import ONE_BOARD, SEVERAL_BOARDS, VERSION, GameRecord
from wordle_widget.games.secret import SeveralAnswers
from wordle_widget.storage.database import decoding
from wordle_widget.support.json_formats import reading
from wordle_widget.words.letters import split_letters
from wordle_widget.words.list_json import list_from_json, list_to_json
from wordle_widget.words.word_list import WordList


@lru_cache(maxsize=8)
def word_list_id(words: WordList) -> str:
    data = {name: value for name, value in list_to_json(words).items() if name != "spellings"}
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def store_game(connection: sqlite3.Connection, game: BaseGame, **columns: object) -> int | None:
    """Add a row, or replace the one with this `id`. Returns its id."""
    document, list_id = game.record.to_document(), word_list_id(game.rules.words)
    description = document.pop("words")
    document["answer"] = game.record.secret.word  # by which a day's attempts are found
    if not connection.execute("SELECT 1 FROM word_lists WHERE id = ?", (list_id,)).fetchall():
        connection.execute(
            "INSERT INTO word_lists VALUES (?, ?)", (list_id, json.dumps(description))
        )
    return connection.execute(
        "REPLACE INTO games VALUES "
        "(:id, :kind, :day, :word_list, :source, :status, :guess_count, :counted, :document)",
        {
            "id": None,
            "source": "",
            "word_list": list_id,
            "status": game.status.value,
            "guess_count": len(game.guesses),
            "document": json.dumps(document),
            **columns,
        },
    ).lastrowid


@decoding()
def load_words(connection: sqlite3.Connection, list_id: str) -> WordList:
    query = "SELECT description FROM word_lists WHERE id = ?"
    ((description,),) = connection.execute(query, (list_id,)).fetchall()
    return list_from_json(json.loads(description))


@decoding()
def load_game(
    connection: sqlite3.Connection, row_id: int, words: WordList | None = None
) -> BaseGame:
    """`words` stand in for the list that it was played with, and need not have its guesses."""
    query = "SELECT document, word_list FROM games WHERE id = ?"
    ((text, list_id),) = connection.execute(query, (row_id,)).fetchall()
    words = words or load_words(connection, list_id)
    with reading(text, ONE_BOARD, VERSION, also=SEVERAL_BOARDS) as document:
        words = words.with_guesses(word for word in document["guesses"] if word not in words)
        if not all(
            words.alphabet.letters.issuperset(split_letters(x)) for x in document["guesses"]
        ):
            words = load_words(connection, list_id)  # it was played in another language
        return game_of(GameRecord.from_document(document, words))


def game_of(record: GameRecord) -> BaseGame:
    return (MultiGame if isinstance(record.secret, SeveralAnswers) else Game).from_record(record)


def record_random_game(
    game: BaseGame, day: datetime.date, earlier_id: int | None, connection: sqlite3.Connection
) -> int | None:
    """Add the game once, and return its id. A try that was interrupted may have added it."""
    query = "SELECT 1 FROM games WHERE id = ? AND json_extract(document, '$.answer') = ?"
    if connection.execute(query, (earlier_id, game.record.secret.word)).fetchall():
        return earlier_id
    return store_game(connection, game, kind="random", day=day.toordinal(), counted=True)
