"""What the Export and Import buttons ask for. SQLite loads on the first request."""

import base64
import datetime
from typing import TypedDict

from wordle_widget.locales.phrases import joined, phrase, plural
from wordle_widget.rules.errors import Refusal
from wordle_widget.storage.data_folder import StorageError
from wordle_widget.storage.save_retries import Store
from wordle_widget.support.json_formats import NewerVersion


class Download(TypedDict):
    name: str
    text: str
    sentence: str


def export_from(store: Store) -> Download:
    from wordle_widget.storage.transfer import exported, saved_games

    try:
        saved = saved_games(store.folder)
        text = exported(saved)
    except (StorageError, ValueError) as fault:
        raise Refusal(joined([phrase("Your games could not be exported."), str(fault)])) from None
    name = f"wordle-games-{datetime.date.today()}.json"
    sentence = plural(
        "{count} game is in {file}.", "{count} games are in {file}.", saved.size, file=name
    )
    return {"name": name, "text": text, "sentence": sentence}


def import_into(store: Store, content: str) -> str:
    """Merge a file that came in base 64. Returns sentences on what became of its games."""
    from wordle_widget.storage.export_format import from_json
    from wordle_widget.storage.transfer import add_games

    try:
        games = from_json(base64.b64decode(content))
    except NewerVersion:
        raise Refusal(
            phrase("Nothing was imported, since that file is from a newer version.")
        ) from None
    except ValueError:
        raise Refusal(
            phrase("Nothing was imported, since that file is damaged, or is no export of games.")
        ) from None
    try:
        return add_games(games, store.folder).summary()
    except StorageError as fault:
        raise Refusal(joined([phrase("The games could not be saved."), str(fault)])) from None
