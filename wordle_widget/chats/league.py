"""The players of a chat, ranked."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from types import MappingProxyType

from wordle_widget.chats.results import USUAL_LIMIT, Share, is_still_to_come
from wordle_widget.display import charts
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, listed, some_of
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
    rank : int or None
        Equal means share one. None for a player with fewer than `min_games`.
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

    rank: int | None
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

    def legend(self) -> str:
        return _MEANINGS if self else ""

    @staticmethod
    def of(
        shares: Sequence[Share], start: Day, end: Day, game: str | None, min_games: int, note: str
    ) -> "League":
        """Rank the players by their own result for each puzzle. `note` is about the chat."""
        title = _title(shares) if game is None else str(game).strip()
        within = _between(shares, start, end)
        players: dict[str, Results] = defaultdict(dict)
        left_out: Counter[str] = Counter()
        disputes: dict[tuple[str, int], str] = {}
        for share in sorted(within, key=lambda share: share.doubts):
            if share.title.casefold() != title.casefold():
                left_out[f"of {share.title or 'another game'}"] += 1
            elif share.player is None or share.number is None:
                left_out["with no player" if share.player is None else "with no number"] += 1
            elif is_still_to_come(share):
                left_out["for a day that has not come"] += 1
            elif share.date is None and (start, end) != (None, None):
                left_out["with no date"] += 1
            elif (first := players[share.player].setdefault(share.number, share)) is not share:
                left_out["posted again"] += 1
                if first.score != share.score:
                    disputes[share.player, share.number] = _dispute(first, share)
        standings = _standings(players, min_games)
        notes = _notes(left_out, list(disputes.values()), standings, min_games)
        if shares and not within:
            notes.append("The chat has none between those dates.")
        return League(standings, _caption(title, players), " ".join([*notes, note]).strip())

    def _bars(self, row: Standing) -> dict[str, int]:
        wins = {str(x): row.distribution.get(x, 0) for x in range(1, self._longest + 1)}
        return wins | {"X": row.played - row.wins}

    def _cells(self, row: Standing) -> list[object]:
        counts = row.played, row.wins, row.days_won, row.current_streak, row.max_streak
        spread = " ".join(f"{label}:{count}" for label, count in self._bars(row).items() if count)
        return [row.rank or "", row.player, f"{row.mean:.2f}", *counts, spread]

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


def _dispute(counts: Share, other: Share) -> str:
    scores = f"{counts.guesses or 'X'} counts, not {other.guesses or 'X'}"
    return f"{counts.player} on {counts.number:,} ({scores})"


def _notes(
    left_out: Counter[str], disputes: list[str], standings: list[Standing], min_games: int
) -> list[str]:
    notes = []
    if left_out:
        reasons = [f"{counted(count, 'result')} {why}" for why, count in left_out.items()]
        notes.append(f"Left out: {listed(reasons)}.")
    if disputes:
        notes.append(f"Two different scores for one puzzle: {some_of(disputes)}.")
    if too_few := [row.player for row in standings if row.rank is None]:
        notes.append(f"Not ranked, with fewer than {min_games:,} games: {some_of(too_few)}.")
    return notes


def _standings(players: Mapping[str, Results], min_games: int) -> list[Standing]:
    best: dict[int, int] = {}
    for results in players.values():
        for number, share in results.items():
            best[number] = min(share.score, best.get(number, share.score))
    means = {
        player: Fraction(sum(share.score for share in results.values()), len(results))
        for player, results in players.items()
    }
    too_few = {player for player, results in players.items() if len(results) < min_games}
    order = sorted(players, key=lambda x: (x in too_few, means[x], -len(players[x]), x.casefold()))
    ranks: dict[Fraction, int] = {}
    latest, standings = max(best, default=0), []
    for place, player in enumerate(order, 1):
        results = players[player]
        wins = {number: share.score for number, share in results.items() if share.won}
        streaks = _streaks(sorted(wins))
        standings.append(
            Standing(
                rank=None if player in too_few else ranks.setdefault(means[player], place),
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
    return f"{title} league, {first}" if first == last else f"{title} league, {first} to {last}"
