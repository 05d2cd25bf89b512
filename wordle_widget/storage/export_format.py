"""The format of an export: all the saved games, for every number of boards, as one JSON document.

docs/formats.md describes its fields.
"""

import base64
import datetime
import json
from typing import NamedTuple

from wordle_widget.games.base import BaseGame
from wordle_widget.games.multi_game import MultiGame, checked_boards
from wordle_widget.rules.position import Status
from wordle_widget.storage.game_rows import GameRow, game_from_json, word_list_id
from wordle_widget.support.json_formats import Document, checksum, envelope, field, reading
from wordle_widget.words.list_json import list_from_json

KIND = "export"
VERSION = 1


class SavedGames(NamedTuple):
    """All the games of a data folder or an export, with the word lists that they use."""

    rows: dict[int, list[GameRow]]  # by their number of boards
    word_lists: dict[str, Document]  # by their ids

    @property
    def size(self) -> int:
        """How many games there are in all."""
        return sum(map(len, self.rows.values()))


def to_json(saved: SavedGames) -> str:
    """The text of an export of these games, with a checksum."""
    games = [_entry_for(row) for rows in saved.rows.values() for row in rows]
    document = envelope(KIND, VERSION) | {"games": games, "word_lists": saved.word_lists}
    return json.dumps(document | {"checksum": checksum(document)})


def from_json(content: bytes) -> SavedGames:
    """Read an export, and check each game by playing it. Any fault is a ValueError."""
    text = content.decode(json.detect_encoding(content), "replace")
    with reading(text, KIND, VERSION) as document:
        if document.pop("checksum") != checksum(document):
            raise ValueError("its checksum is wrong, so it has changed since it was written")
        descriptions = field(document, "word_lists", dict)
        lists = {key: list_from_json(description) for key, description in descriptions.items()}
        # Each list's id is worked out afresh, and not taken on trust from its key in the file.
        ids = {key: word_list_id(words) for key, words in lists.items()}
        descriptions_by_id = {ids[key]: description for key, description in descriptions.items()}
        saved = SavedGames(rows={}, word_lists=descriptions_by_id)
        for entry in field(document, "games", list):
            row = _row_from(entry, ids[entry["words"]])
            game = game_from_json(json.dumps(row.document), lists[entry["words"]])
            _require_agreement(row, game)
            boards = checked_boards(game.boards) if isinstance(game, MultiGame) else 1
            saved.rows.setdefault(boards, []).append(row)
        for rows in saved.rows.values():
            _require_each_date_to_count_once(rows)
        return saved


def _entry_for(row: GameRow) -> Document:
    """A database row as an entry in an export's list of games.

    Unless it was won or lost, the game is in base 64, so that a glance cannot spoil its word.
    """
    game: Document | str = row.document
    if row.status not in (Status.WON, Status.LOST):
        game = base64.b64encode(json.dumps(row.document).encode()).decode()
    return {
        "kind": row.kind,
        "date": datetime.date.fromordinal(row.day).isoformat(),
        "source": row.source,
        "status": row.status,
        "counted": row.counted,
        "words": row.word_list,
        "game": game,
    }


def _row_from(entry: Document, list_id: str) -> GameRow:
    """The database row for an entry that `_entry_for` wrote."""
    game = entry["game"]
    return GameRow(
        kind=entry["kind"],
        day=datetime.date.fromisoformat(entry["date"]).toordinal(),
        word_list=list_id,
        source=field(entry, "source", str),
        status=entry["status"],
        counted=field(entry, "counted", bool),
        document=json.loads(base64.b64decode(game)) if isinstance(game, str) else game,
    )


def _require_agreement(row: GameRow, game: BaseGame) -> None:
    """Raise ValueError unless a row's kind, date, answer and status agree with its game.

    The statistics read only the columns, so a wrong column would give wrong figures.
    """
    if game.date is None:
        has_right_day = row.kind == "random"
    else:
        has_right_day = row.kind == "daily" and row.day == game.date.toordinal()
    has_right_answer = row.document["answer"] == game.record.secret.word
    possible_statuses = (
        ("playing", "abandoned") if game.status is Status.PLAYING else (game.status,)
    )
    if not (has_right_day and has_right_answer and row.status in possible_statuses):
        raise ValueError("a game does not agree with its kind, date or result")
    if row.counted and not row.is_finished:
        raise ValueError("an unfinished game is counted")


def _require_each_date_to_count_once(rows: list[GameRow]) -> None:
    days = [row.day for row in rows if row.kind == "daily" and row.counted]
    if len(set(days)) < len(days):
        raise ValueError("a date is counted twice")
