"""Writing games as rows of the database, and reading them back.

A word list is stored once, in a table of its own, for all the games that use it.
"""

import datetime
import json
import sqlite3
from functools import lru_cache
from typing import NamedTuple

from wordle_widget.games.base import BaseGame
from wordle_widget.games.game import Game
from wordle_widget.games.multi_game import MultiGame
from wordle_widget.games.record import ONE_BOARD, SEVERAL_BOARDS, VERSION, GameRecord
from wordle_widget.games.secret import SeveralAnswers
from wordle_widget.storage.database import decoding
from wordle_widget.support.json_formats import Document, checksum, reading
from wordle_widget.words.letters import split_letters
from wordle_widget.words.list_json import list_from_json, list_to_json
from wordle_widget.words.word_list import WordList

_INSERT_OR_REPLACE_ROW = (
    "REPLACE INTO games VALUES "
    "(:id, :kind, :day, :word_list, :source, :status, :guess_count, :counted, :document)"
)


class GameRow(NamedTuple):
    """A row of the table of games, apart from its id. database.py says what each column holds."""

    kind: str
    day: int
    word_list: str
    source: str
    status: str
    counted: bool
    document: Document

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(self.document["guesses"])

    @property
    def is_finished(self) -> bool:
        """Whether the game was won, lost or abandoned."""
        return self.status != "playing"


@lru_cache(maxsize=8)
def word_list_id(words: WordList) -> str:
    """The id under which a word list is stored: a hash of all but its spellings."""
    data = {name: value for name, value in list_to_json(words).items() if name != "spellings"}
    return checksum(data)


def store_game(connection: sqlite3.Connection, game: BaseGame, **columns: object) -> int | None:
    """Write a game as a row, with its word list if that is new. Returns the row's id.

    `columns` must give `kind`, `day` and `counted`, and may set any other column. With an `id`,
    that row is replaced.
    """
    document = game.record.to_document()
    list_id = word_list_id(game.rules.words)
    description = document.pop("words")
    document["answer"] = game.record.secret.word  # a daily's attempts are looked up by this
    add_word_list(connection, list_id, description)
    return connection.execute(
        _INSERT_OR_REPLACE_ROW,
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


def add_word_list(connection: sqlite3.Connection, list_id: str, description: Document) -> None:
    """Store a word list's description under its id, unless it is there already."""
    if not connection.execute("SELECT 1 FROM word_lists WHERE id = ?", (list_id,)).fetchall():
        connection.execute(
            "INSERT INTO word_lists VALUES (?, ?)", (list_id, json.dumps(description))
        )


@decoding()
def read_rows(connection: sqlite3.Connection) -> list[GameRow]:
    """Every game, in the order of play."""
    query = "SELECT kind, day, word_list, source, status, counted, document FROM games ORDER BY id"
    return [
        GameRow(kind, day, word_list, source, status, bool(counted), json.loads(document))
        for kind, day, word_list, source, status, counted, document in connection.execute(query)
    ]


def replace_rows(connection: sqlite3.Connection, rows: list[GameRow]) -> None:
    """Replace all the games with these. They get new ids, since the ids are the order of play."""
    connection.execute("DELETE FROM games")
    for row in rows:
        columns = {
            "id": None,
            "guess_count": len(row.guesses),
            "document": json.dumps(row.document),
        }
        connection.execute(_INSERT_OR_REPLACE_ROW, row._asdict() | columns)


@decoding()
def read_word_lists(connection: sqlite3.Connection) -> dict[str, Document]:
    """The description of each list, by its id."""
    rows = connection.execute("SELECT id, description FROM word_lists ORDER BY id")
    return {list_id: json.loads(description) for list_id, description in rows}


@decoding()
def load_words(connection: sqlite3.Connection, list_id: str) -> WordList:
    """The stored word list that has this id."""
    query = "SELECT description FROM word_lists WHERE id = ?"
    ((description,),) = connection.execute(query, (list_id,)).fetchall()
    return list_from_json(json.loads(description))


@decoding()
def load_game(connection: sqlite3.Connection, row_id: int, words: WordList) -> BaseGame:
    """Rebuild the game in a row, with `words` in place of the list that it was played with.

    If a guess has letters that the alphabet of `words` lacks, the row's own list is used instead.
    """
    query = "SELECT document, word_list FROM games WHERE id = ?"
    ((text, list_id),) = connection.execute(query, (row_id,)).fetchall()
    with reading(text, ONE_BOARD, VERSION, also=SEVERAL_BOARDS) as document:
        words = _with_played_guesses(words, document)
        alphabet = words.alphabet.letters
        if not all(alphabet.issuperset(split_letters(guess)) for guess in document["guesses"]):
            words = load_words(connection, list_id)  # it was played in another language
        return game_of(GameRecord.from_document(document, words))


@decoding()
def game_from_json(text: str, words: WordList) -> BaseGame:
    """Rebuild a game from the JSON in a row's `document` column, and that row's word list."""
    with reading(text, ONE_BOARD, VERSION, also=SEVERAL_BOARDS) as document:
        words = _with_played_guesses(words, document)
        return game_of(GameRecord.from_document(document, words))


def _with_played_guesses(words: WordList, document: Document) -> WordList:
    """The list plus a game's guesses, which stay legal even if the list has been edited since."""
    return words.with_guesses(word for word in document["guesses"] if word not in words)


def game_of(record: GameRecord) -> BaseGame:
    """Rebuild a record as a `Game` or a `MultiGame`, whichever its secret calls for."""
    game_type = MultiGame if isinstance(record.secret, SeveralAnswers) else Game
    return game_type.from_record(record)


def record_random_game(
    game: BaseGame, day: datetime.date, earlier_id: int | None, connection: sqlite3.Connection
) -> int | None:
    """Store a finished random game, unless it is stored already. Returns its row's id.

    `earlier_id` is the id from an earlier try that was interrupted, and may have stored it.
    """
    query = "SELECT 1 FROM games WHERE id = ? AND json_extract(document, '$.answer') = ?"
    if connection.execute(query, (earlier_id, game.record.secret.word)).fetchall():
        return earlier_id
    return store_game(connection, game, kind="random", day=day.toordinal(), counted=True)
