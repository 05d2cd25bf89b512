"""How the games on record went."""

import datetime
from collections import Counter
from dataclasses import dataclass

from wordle_widget.display import html
from wordle_widget.display.text import columns
from wordle_widget.storage.database import Database
from wordle_widget.storage.home import home_folder

KINDS = ("daily", "random")


@dataclass(frozen=True)
class Stats:
    """`distribution` maps a number of guesses to the games won with it."""

    played: int
    wins: int
    current_streak: int
    max_streak: int
    distribution: dict[int, int]

    @property
    def win_percent(self) -> int:
        return round(100 * self.wins / self.played) if self.played else 0

    def figures(self) -> dict[str, int]:
        return {
            "Played": self.played,
            "Win %": self.win_percent,
            "Current streak": self.current_streak,
            "Longest streak": self.max_streak,
        }

    def __str__(self) -> str:
        bars = [("Guesses", "Games won"), *self.distribution.items()]
        return f"{columns(list(self.figures().items()))}\n\n{columns(bars)}"

    def _repr_html_(self) -> str:
        figures, most = self.figures(), max(self.distribution.values())
        bars = [
            [key, html.bar(n, most, f"{n:,}", "correct")] for key, n in self.distribution.items()
        ]
        return html.stack(
            html.table(list(figures), [list(figures.values())]),
            html.table(["Guesses", "Games won"], bars),
        )


def stats(kind: str = "daily") -> Stats:
    """Statistics of the `daily` games, or of the `random` ones played by hand on a board."""
    return read_stats(Database(home_folder()), kind)


def read_stats(database: Database, kind: str) -> Stats:
    if kind not in KINDS:
        raise ValueError(f"Unknown kind {kind!r}: choose from {', '.join(KINDS)}")
    with database.reading() as connection:
        results = connection.execute(
            "SELECT day, guess_count * (status = 'won') FROM games "
            "WHERE kind = ? AND counted = 1 ORDER BY day, id",
            (kind,),
        ).fetchall()
    today = datetime.date.today().toordinal()
    streak = current = longest = previous_day = 0
    for day, guesses_to_win in results:
        if kind == "daily" and day != previous_day + 1:
            streak = 0
        streak = streak + 1 if guesses_to_win else 0
        if streak > longest:
            longest = streak
        if day <= today:
            current = streak
        previous_day = day
    wins = Counter(guesses_to_win for _, guesses_to_win in results if guesses_to_win)
    distribution = {guesses: wins[guesses] for guesses in sorted({*range(1, 7), *wins})}
    return Stats(len(results), wins.total(), current, longest, distribution)
