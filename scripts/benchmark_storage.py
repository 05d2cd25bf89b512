"""How quickly a board and the statistics open with many games on record."""

import datetime
import os
import sqlite3
import statistics
import tempfile
import timeit
from collections.abc import Callable

import wordle_widget as ww
from wordle_widget.storage.data_folder import home_folder
from wordle_widget.storage.database import Database
from wordle_widget.storage.game_rows import store_game

GAMES = 50_000


def fill(connection: sqlite3.Connection) -> None:
    """All daily games, since `stats()` must then read every one."""
    today = datetime.date.today()
    for age in range(1, GAMES + 1):
        date = today - datetime.timedelta(age)
        game = ww.Game.daily(date)
        game.guess("salet")
        game.guess(game.record.secret.word or "") if age % 10 else game.give_up()
        store_game(connection, game, kind="daily", day=date.toordinal(), counted=True)


def milliseconds(job: Callable[[], object]) -> float:
    return 1000 * statistics.median(timeit.repeat(job, number=1, repeat=9))


def measure() -> dict[str, float]:
    board = ww.Wordle.daily(max_guesses=None)
    return {
        "A board's first move": 1000 * timeit.timeit(lambda: board.guess("salet"), number=1),
        "A later move": milliseconds(lambda: board.guess("soare")),
        "Opening the daily board": milliseconds(ww.Wordle.daily),
        "stats()": milliseconds(ww.stats),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        os.environ["WORDLE_WIDGET_HOME"] = empty
        with_none = measure()
        os.environ["WORDLE_WIDGET_HOME"] = full
        Database(home_folder()).write(fill)
        for name, time in measure().items():
            print(f"{name}: {time:.1f} ms with {GAMES:,} games, {with_none[name]:.1f} ms with none")


if __name__ == "__main__":
    main()
