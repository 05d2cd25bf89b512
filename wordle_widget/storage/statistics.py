"""`stats`: the wins, streaks and distribution of guesses in the saved games."""

import datetime
import sqlite3
from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from wordle_widget.display import html
from wordle_widget.display.results import data_frame
from wordle_widget.display.text import columns
from wordle_widget.games.multi_game import checked_boards
from wordle_widget.locales.phrases import phrase
from wordle_widget.storage.data_folder import home_folder, is_saving
from wordle_widget.storage.database import Database, decoding
from wordle_widget.storage.store import retry_failed_saves
from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.support.read_only import ReadOnlyDict

if TYPE_CHECKING:
    import pandas

KINDS = ("daily", "random")
_USUAL_BARS = 6  # the distribution always has this many, from the fewest guesses that can win

_DayAndGuesses = tuple[int, int]  # a game's day, and how many guesses won it (0 for a loss)


@dataclass(frozen=True)
class Stats(HasInternalNames):
    """What `stats` gives. `to_pandas()` has it as one row.

    Attributes
    ----------
    played, wins : int
        How many games were played, and won.
    current_streak, max_streak : int
        Dates won in a row, or random games. A daily streak ends with a loss, or once a whole day
        has passed with no win.
    distribution : dict
        For each number of guesses, how many games were won in that many.
    """

    _internal = ("figures",)

    played: int
    wins: int
    current_streak: int
    max_streak: int
    distribution: ReadOnlyDict[int, int]

    @property
    def win_percent(self) -> int:
        """The share of games won, as a whole number."""
        if not self.played:
            return 0
        # 100 * wins / played + 1/2, rounded down. Unlike round(), this always takes a half up.
        return (200 * self.wins + self.played) // (2 * self.played)

    def figures(self) -> dict[str, int]:
        """The four headline figures, by the label to show with each."""
        return {
            phrase("Played"): self.played,
            phrase("Win %"): self.win_percent,
            phrase("Current streak"): self.current_streak,
            phrase("Longest streak"): self.max_streak,
        }

    def to_pandas(self) -> "pandas.DataFrame":
        """The statistics as one row. The distribution is in `won_in_1`, `won_in_2` and so on."""
        names = ("played", "wins", "win_percent", "current_streak", "max_streak")
        record = {name: getattr(self, name) for name in names}
        record |= {f"won_in_{guesses}": games for guesses, games in self.distribution.items()}
        return data_frame([record], list(record))

    def __str__(self) -> str:
        bars = [("Guesses", "Games won"), *self.distribution.items()]
        return f"{columns(list(self.figures().items()))}\n\n{columns(bars)}"

    def _repr_html_(self) -> str:
        figures = self.figures()
        most = max(self.distribution.values())
        bars = [
            [guesses, html.bar(games, most, f"{games:,}", "correct")]
            for guesses, games in self.distribution.items()
        ]
        return html.stack(
            html.table(list(figures), [list(figures.values())]),
            html.table(["Guesses", "Games won"], bars),
        )


def stats(kind: str = "daily", *, boards: int = 1, save: bool | None = None) -> Stats:
    """Your statistics for games on the board: wins, streaks and guesses taken.

    Parameters
    ----------
    kind : {"daily", "random"}
        A date counts once, for the first attempt to be finished or abandoned. A random game counts
        if every move was made on the board.
    boards : int
        Each number of boards has its own record.
    save : bool, optional
        Whether to read the saved games. By default it does, except in an app with many visitors.

    Returns
    -------
    Stats
        The figures.

    Raises
    ------
    OSError
        If the file of games is damaged, or from a newer version.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.stats(save=False).played
    0
    """
    return read_stats(database_for(boards, save), kind)


def database_for(boards: int, save: bool | None) -> Database:
    """The database for a user's `boards` and `save`. If saving is off, it reads as empty."""
    boards = 1 if boards == 1 else checked_boards(boards)
    return Database(home_folder(), boards, is_hidden=not is_saving(save))


def read_stats(database: Database, kind: str) -> Stats:
    """The statistics of a database's daily or random games, after retrying any failed saves."""
    if kind not in KINDS:
        raise ValueError(f"Unknown kind {kind!r}: choose from {', '.join(KINDS)}")
    retry_failed_saves()
    return database.read(partial(_compute_stats, kind, database.boards), check_again=True)


@decoding()
def _compute_stats(kind: str, boards: int, connection: sqlite3.Connection) -> Stats:
    """Work out the statistics from the games of this kind that count."""
    is_daily = kind == "daily"
    # A random game's date depends on the time zone, so those go in the order of play.
    results: list[_DayAndGuesses] = connection.execute(
        "SELECT day, CASE WHEN status = 'won' THEN guess_count ELSE 0 END FROM games "
        f"WHERE kind = ? AND counted = 1 ORDER BY {'day' if is_daily else 'id'}",
        (kind,),
    ).fetchall()
    current_streak, max_streak = _streaks(results, is_daily=is_daily)
    wins = Counter(guesses_to_win for _, guesses_to_win in results if guesses_to_win)
    guess_counts = sorted({*range(boards, boards + _USUAL_BARS), *wins})
    distribution = ReadOnlyDict({guesses: wins[guesses] for guesses in guess_counts})
    return Stats(len(results), wins.total(), current_streak, max_streak, distribution)


def _streaks(results: list[_DayAndGuesses], *, is_daily: bool) -> tuple[int, int]:
    """The current and the longest run of wins in these results, which come oldest first.

    A daily streak also ends at a day with no game, and is current only if it reaches yesterday or
    today.
    """
    today = datetime.date.today().toordinal()
    streak = current = longest = previous_day = 0
    for day, guesses_to_win in results:
        if is_daily and day != previous_day + 1:
            streak = 0
        streak = streak + 1 if guesses_to_win else 0
        longest = max(longest, streak)
        if not is_daily or today - 1 <= day <= today:
            current = streak
        previous_day = day
    return current, longest
