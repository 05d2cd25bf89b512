"""A league table, which ranks the players of a chat by their mean number of guesses."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from wordle_widget.chats.results import USUAL_LIMIT, Share, is_still_to_come
from wordle_widget.display import charts
from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted, listed, some_of
from wordle_widget.games.daily import Day, local_date

Results = dict[int, Share]  # one player's, by the puzzle's number

_LEGEND = (
    "A loss counts as one guess over the limit, so X/6 is 7. "
    "A day is won by the fewest guesses, and a tie wins it for each."
)


@dataclass(frozen=True)
class Standing:
    """A row of a league.

    Attributes
    ----------
    rank : int or None
        Players with equal means share a rank. None for a player with fewer than `min_games`.
    player : str
        The name in the chat.
    played, wins : int
        The games played, and the games won.
    mean : float
        The mean number of guesses, with a loss as 7.
    days_won : int
        Puzzles won in the fewest guesses of anyone. A tie wins the day for each.
    current_streak, max_streak : int
        Puzzles won in a row. A missed day ends a streak, unless it is the league's last.
    distribution : mapping
        How many games were won in each number of guesses.
    """

    rank: int | None
    player: str
    played: int
    wins: int
    mean: float
    days_won: int
    current_streak: int
    max_streak: int
    distribution: Mapping[int, int] = field(repr=False)


class League(ResultTable[Standing]):
    """What `Shares.league` gives: a table of `Standing`, with the best player first."""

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
        winning_scores = [guesses for row in rows for guesses in row.distribution]
        self._most_guesses = max([USUAL_LIMIT, *winning_scores])  # so that all charts are alike

    def legend(self) -> str:
        return _LEGEND if self else ""

    @staticmethod
    def from_shares(
        shares: Sequence[Share], start: Day, end: Day, game: str | None, min_games: int, note: str
    ) -> "League":
        """Rank the players by their own result for each puzzle.

        The arguments are as for `Shares.league`. `note` is about the chat, and follows the league's
        own notes.
        """
        title = _default_title(shares) if game is None else str(game).strip()
        within = _between(shares, start, end)
        selection = _select(within, title, needs_a_date=start is not None or end is not None)
        standings = _standings(selection.players, min_games)
        notes = _notes(selection, standings, min_games)
        if shares and not within:
            notes.append("The chat has no results between those dates.")
        caption = _caption(title, selection.players)
        return League(standings, caption, " ".join([*notes, note]).strip())

    def _bars(self, row: Standing) -> dict[str, int]:
        """A player's games by score, from "1" upwards, and with "X" for the losses."""
        scores = range(1, self._most_guesses + 1)
        wins = {str(guesses): row.distribution.get(guesses, 0) for guesses in scores}
        return wins | {"X": row.played - row.wins}

    def _text_cells(self, row: Standing) -> list[object]:
        """A player's cells in plain text. The last counts games by score, as in `3:2 X:1`."""
        counts = row.played, row.wins, row.days_won, row.current_streak, row.max_streak
        spread = " ".join(f"{label}:{count}" for label, count in self._bars(row).items() if count)
        return [row.rank or "", row.player, f"{row.mean:.2f}", *counts, spread]

    def _html_cells(self, row: Standing) -> list[object]:
        """A player's cells in HTML: as in text, but with the last as a bar chart."""
        *cells, _spread_as_text = self._text_cells(row)
        return [*cells, charts.distribution(self._bars(row))]


class _Selection(NamedTuple):
    """The results that count for a league, and an account of those that do not."""

    players: dict[str, Results]
    left_out: Counter[str]  # how many results, by the reason
    disputes: list[str]  # a phrase for each puzzle for which a player posted different scores


def _default_title(shares: Sequence[Share]) -> str:
    """The game to rank if none is named: Wordle if the chat has it, or else the commonest."""
    titles = Counter(share.title for share in shares)
    has_wordle = not titles or "wordle" in map(str.casefold, titles)
    return "Wordle" if has_wordle else titles.most_common(1)[0][0]


def _between(shares: Sequence[Share], start: Day, end: Day) -> Sequence[Share]:
    """The results from the first day to the last, along with those that have no date.

    Raises ValueError if the first day is after the last.
    """
    if start is None and end is None:
        return shares
    first = datetime.date.min if start is None else local_date(start)
    last = datetime.date.max if end is None else local_date(end)
    if first > last:
        raise ValueError(f"The league cannot start on {first}, after its end on {last}")
    return [share for share in shares if share.date is None or first <= share.date <= last]


def _select(shares: Sequence[Share], title: str, *, needs_a_date: bool) -> _Selection:
    """Pick each player's one result for each puzzle of this game, and count the rest by reason.

    With `needs_a_date`, a result that has no date is left out too.
    """
    players: dict[str, Results] = defaultdict(dict)
    left_out: Counter[str] = Counter()
    disputes: dict[tuple[str, int], str] = {}
    # The surest come first, so that a player's own result beats one that they only mention.
    for share in sorted(shares, key=lambda share: share.doubts):
        if share.title.casefold() != title.casefold():
            left_out[f"of {share.title or 'another game'}"] += 1
        elif share.player is None:
            left_out["with no player"] += 1
        elif share.number is None:
            left_out["with no number"] += 1
        elif is_still_to_come(share):
            left_out["for a day that has not come"] += 1
        elif share.date is None and needs_a_date:
            left_out["with no date"] += 1
        elif share.number in players[share.player]:
            left_out["posted again"] += 1
            kept = players[share.player][share.number]
            if kept.score != share.score:
                disputes[share.player, share.number] = _dispute(kept, share)
        else:
            players[share.player][share.number] = share
    return _Selection(players, left_out, list(disputes.values()))


def _dispute(kept: Share, other: Share) -> str:
    """A phrase for two scores on one puzzle, such as `Ann on 1,000 (3 counts, not 4)`."""
    scores = f"{kept.guesses or 'X'} counts, not {other.guesses or 'X'}"
    return f"{kept.player} on {kept.number:,} ({scores})"


def _notes(selection: _Selection, standings: list[Standing], min_games: int) -> list[str]:
    """The sentences below the table: what was left out or disputed, and who is not ranked."""
    notes = []
    if selection.left_out:
        reasons = [f"{counted(count, 'result')} {why}" for why, count in selection.left_out.items()]
        notes.append(f"Left out: {listed(reasons)}.")
    if selection.disputes:
        notes.append(f"Two different scores for one puzzle: {some_of(selection.disputes)}.")
    if too_few := [row.player for row in standings if row.rank is None]:
        notes.append(f"Not ranked, with fewer than {min_games:,} games: {some_of(too_few)}.")
    return notes


def _standings(players: Mapping[str, Results], min_games: int) -> list[Standing]:
    """A row for each player, the best first. Those with too few games come last, with no rank."""
    best_scores = _best_scores(players)
    latest = max(best_scores, default=0)
    means = {player: _mean_score(results) for player, results in players.items()}
    too_few = {player for player, results in players.items() if len(results) < min_games}

    def sort_key(player: str) -> tuple[bool, Fraction, int, str]:
        """Ranked players first, then by the lowest mean, the most games, and the name."""
        return player in too_few, means[player], -len(players[player]), player.casefold()

    ranks: dict[Fraction, int] = {}  # equal means share the place of the first to have that mean
    standings = []
    for place, player in enumerate(sorted(players, key=sort_key), 1):
        rank = None if player in too_few else ranks.setdefault(means[player], place)
        standings.append(_standing(rank, player, players[player], best_scores, latest))
    return standings


def _standing(
    rank: int | None, player: str, results: Results, best_scores: Mapping[int, int], latest: int
) -> Standing:
    """One player's row. `latest` is the number of the league's last puzzle."""
    wins = {number: share.score for number, share in results.items() if share.won}
    streaks = _streaks(sorted(wins))
    streak_end = latest if latest in results else latest - 1  # they may yet play the last puzzle
    return Standing(
        rank=rank,
        player=player,
        played=len(results),
        wins=len(wins),
        mean=float(_mean_score(results)),
        days_won=sum(1 for number, score in wins.items() if score == best_scores[number]),
        current_streak=streaks.get(streak_end, 0),
        max_streak=max(streaks.values(), default=0),
        distribution=MappingProxyType(dict(sorted(Counter(wins.values()).items()))),
    )


def _best_scores(players: Mapping[str, Results]) -> dict[int, int]:
    """The lowest score that anybody had on each puzzle, by the puzzle's number."""
    best: dict[int, int] = {}
    for results in players.values():
        for number, share in results.items():
            best[number] = min(share.score, best.get(number, share.score))
    return best


def _mean_score(results: Results) -> Fraction:
    """A player's mean score, as an exact fraction so that ties are exact."""
    return Fraction(sum(share.score for share in results.values()), len(results))


def _streaks(numbers: Sequence[int]) -> dict[int, int]:
    """For each puzzle won, how many were won in a row up to it. `numbers` must be sorted.

    >>> _streaks([7, 8, 10])
    {7: 1, 8: 2, 10: 1}
    """
    streaks: dict[int, int] = {}
    for number in numbers:
        streaks[number] = streaks.get(number - 1, 0) + 1
    return streaks


def _caption(title: str, players: Mapping[str, Results]) -> str:
    """The table's caption: the game, and the days or puzzles that its results span."""
    shares = {number: share for results in players.values() for number, share in results.items()}
    if not shares:
        return f"No results for {title}"
    first = shares[min(shares)].date or f"puzzle {min(shares):,}"
    last = shares[max(shares)].date or f"puzzle {max(shares):,}"
    return f"{title} league, {first}" if first == last else f"{title} league, {first} to {last}"
