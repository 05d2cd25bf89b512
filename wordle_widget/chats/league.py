"""The players of a chat, ranked."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from types import MappingProxyType

from wordle_widget.chats.results import USUAL_LIMIT, Share
from wordle_widget.display import charts
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, listed
from wordle_widget.games.daily import Day, local_date

Results = dict[int, Share]  # one player's, by the puzzle's number

_MEANINGS = (
    "A loss counts as one guess over the limit, so X/6 is 7. "
    "A day is won by the fewest guesses, and a tie wins it for each."
)


@dataclass(frozen=True)
class Standing:
    """A row of a league.

    Attributes
    ----------
    rank : int
        Equal means share one.
    player : str
        The name in the chat.
    played, wins : int
        Games.
    mean : float
        Guesses, with a loss as 7.
    days_won : int
        Puzzles won in the fewest guesses of anyone. A tie wins the day for each.
    current_streak, max_streak : int
        Puzzles won in a row. A missed day ends a streak, unless it is the league's last.
    distribution : mapping
        From guesses to the games won in so many.
    """

    rank: int
    player: str
    played: int
    wins: int
    mean: float
    days_won: int
    current_streak: int
    max_streak: int
    distribution: Mapping[int, int] = field(repr=False)  # from guesses to games won


class League(ResultTable[Standing]):
    _row_type = Standing
    _header = (
        "Rank",
        "Player",
        "Mean",
        "Played",
        "Wins",
        "Days won",
        "Streak",
        "Best streak",
        "Guesses",
    )

    def __init__(self, rows: Sequence[Standing], caption: str, note: str) -> None:
        super().__init__(rows, caption, note)
        self._longest = max([USUAL_LIMIT, *(x for row in rows for x in row.distribution)])

    def _legend(self) -> str:
        return _MEANINGS if self else ""

    @staticmethod
    def of(
        shares: Sequence[Share], start: Day, end: Day, game: str | None, if_empty: str
    ) -> "League":
        title = _title(shares) if game is None else game.strip()
        within = _between(shares, start, end)
        players: dict[str, Results] = defaultdict(dict)
        left_out: Counter[str] = Counter()
        for share in within:
            if share.title.casefold() != title.casefold():
                left_out[f"of {share.title or 'another game'}"] += 1
            elif share.player is None or share.number is None:
                left_out["with no player" if share.player is None else "with no number"] += 1
            elif share.date is None and (start, end) != (None, None):
                left_out["with no date"] += 1
            elif share.number in players[share.player]:
                left_out["posted again"] += 1
            else:
                players[share.player][share.number] = share
        reasons = [f"{counted(count, 'result')} {why}" for why, count in left_out.items()]
        notes = [f"Left out: {listed(reasons)}."] if reasons else []
        if not within:
            notes.append("The chat has none between those dates." if shares else if_empty)
        return League(_standings(players), _caption(title, players), " ".join(notes))

    def _bars(self, row: Standing) -> dict[str, int]:
        wins = {str(x): row.distribution.get(x, 0) for x in range(1, self._longest + 1)}
        return wins | {"X": row.played - row.wins}

    def _cells(self, row: Standing) -> list[object]:
        counts = row.played, row.wins, row.days_won, row.current_streak, row.max_streak
        spread = " ".join(f"{label}:{count}" for label, count in self._bars(row).items() if count)
        return [row.rank, row.player, f"{row.mean:.2f}", *counts, spread]

    def _drawn_cells(self, row: Standing) -> list[object]:
        return [*self._cells(row)[:-1], charts.distribution(self._bars(row))]


def _title(shares: Sequence[Share]) -> str:
    titles = Counter(share.title for share in shares)
    has_wordle = not titles or "wordle" in map(str.casefold, titles)
    return "Wordle" if has_wordle else titles.most_common(1)[0][0]


def _between(shares: Sequence[Share], start: Day, end: Day) -> Sequence[Share]:
    if start is None and end is None:
        return shares
    first = datetime.date.min if start is None else local_date(start)
    last = datetime.date.max if end is None else local_date(end)
    if first > last:
        raise ValueError(f"The league cannot start on {first}, after its end on {last}")
    return [share for share in shares if share.date is None or first <= share.date <= last]


def _standings(players: Mapping[str, Results]) -> list[Standing]:
    best: dict[int, int] = {}
    for results in players.values():
        for number, share in results.items():
            best[number] = min(share.score, best.get(number, share.score))
    means = {
        player: Fraction(sum(share.score for share in results.values()), len(results))
        for player, results in players.items()
    }
    order = sorted(players, key=lambda x: (means[x], -len(players[x]), x.casefold()))
    ranks: dict[Fraction, int] = {}
    latest, standings = max(best, default=0), []
    for place, player in enumerate(order, 1):
        results = players[player]
        wins = {number: share.score for number, share in results.items() if share.won}
        streaks = _streaks(sorted(wins))
        standings.append(
            Standing(
                rank=ranks.setdefault(means[player], place),
                player=player,
                played=len(results),
                wins=len(wins),
                mean=float(means[player]),
                days_won=sum(score == best[number] for number, score in wins.items()),
                # The last puzzle may be yet to come for this player.
                current_streak=streaks.get(latest if latest in results else latest - 1, 0),
                max_streak=max(streaks.values(), default=0),
                distribution=MappingProxyType(dict(sorted(Counter(wins.values()).items()))),
            )
        )
    return standings


def _streaks(numbers: Sequence[int]) -> dict[int, int]:
    """For each puzzle that was won, the run of wins that ends with it."""
    streaks: dict[int, int] = {}
    for number in numbers:
        streaks[number] = streaks.get(number - 1, 0) + 1
    return streaks


def _caption(title: str, players: Mapping[str, Results]) -> str:
    shares = {number: share for results in players.values() for number, share in results.items()}
    if not shares:
        return f"No results for {title}"
    first, last = (shares[x].date or f"puzzle {x:,}" for x in (min(shares), max(shares)))
    return f"{title} league, {first}" + f" to {last}" * (first != last)
