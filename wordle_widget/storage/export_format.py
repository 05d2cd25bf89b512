"""Saved games as one JSON document, with every number of boards."""

import base64
import datetime
import json
from collections import Counter
from typing import NamedTuple

from wordle_widget.games.base import BaseGame
from wordle_widget.games.multi_game import MultiGame, checked_boards
from wordle_widget.rules.position import Status
from wordle_widget.storage.game_rows import GameRow, game_in, word_list_id
from wordle_widget.support.json_formats import Document, checksum, envelope, field, reading
from wordle_widget.words.list_json import list_from_json

KIND, VERSION = "export", 1


class SavedGames(NamedTuple):
    rows: dict[int, list[GameRow]]  # by their number of boards
    word_lists: dict[str, Document]  # by their ids

    @property
    def size(self) -> int:
        return sum(map(len, self.rows.values()))


def to_json(saved: SavedGames) -> str:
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
        lists = {name: list_from_json(each) for name, each in descriptions.items()}
        ids = {name: word_list_id(words) for name, words in lists.items()}
        saved = SavedGames({}, {ids[name]: each for name, each in descriptions.items()})
        for entry in field(document, "games", list):
            row = _row_from(entry, ids[entry["words"]])
            game = game_in(json.dumps(row.document), lists[entry["words"]])
            _require_agreement(row, game)
            boards = checked_boards(game.boards) if isinstance(game, MultiGame) else 1
            saved.rows.setdefault(boards, []).append(row)
        for rows in saved.rows.values():
            _require_each_date_to_count_once(rows)
        return saved


def _entry_for(row: GameRow) -> Document:
    game: Document | str = row.document
    if row.status not in (Status.WON, Status.LOST):  # so that a glance cannot spoil the day's word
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
    """The statistics read only a row's columns, so those must say what its game does."""
    if game.date is None:
        is_the_day = row.kind == "random"
    else:
        is_the_day = row.kind == "daily" and row.day == game.date.toordinal()
    is_the_answer = row.document["answer"] == game.record.secret.word
    statuses = ("playing", "abandoned") if game.status is Status.PLAYING else (game.status,)
    if not (is_the_day and is_the_answer and row.status in statuses):
        raise ValueError("a game does not agree with its kind, date or result")
    if row.counted and not row.is_finished:
        raise ValueError("an unfinished game is counted")


def _require_each_date_to_count_once(rows: list[GameRow]) -> None:
    days = Counter(row.day for row in rows if row.kind == "daily" and row.counted)
    if len(days) < days.total():
        raise ValueError("a date is counted twice")
