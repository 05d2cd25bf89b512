"""Many games' reviews, as users see them: a chart, the costliest moves, and the games."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from math import ceil, floor
from statistics import fmean

from wordle_widget.advice.review_table import Move, Review, signed
from wordle_widget.display import charts, html, text
from wordle_widget.display.results import ResultTable
from wordle_widget.words.account import Skipped

_MOST_COLUMNS, _COSTLIEST = 53, 5
_LEAST_COST = 0.005  # any less is drawn as 0.00
_MOVE_HEADER = ("Game", "Answer", "Row", "Guess", "Best", "Cost")
_ASSUMED = (
    "In {} with only words, the last was taken as the answer. "
    "Give a lost game as ww.review(words, answer=...)."
)
_UNKNOWN = "Check the spelling in {}: a word there is not one that we know."
_FAILED = (
    "{} ended in a failed reply. That counts as a move of skill 0, "
    "and its cost makes the game as long as a lost one."
)
_MEANINGS = (
    "Skill is the mean over a game's moves, out of 99. Cost is the guesses that the choices added "
    "to best play, and luck is the guesses that the colours saved."
)


@dataclass(frozen=True)
class ReviewedGame:
    """A row of `review_all`.

    Attributes
    ----------
    date, answer : date or str
        None where they are not known.
    won : bool
        Whether it was won.
    guesses : int
        How many were made.
    skill : float
        The mean of its moves' skill, out of 99.
    cost, luck : float
        The sums over its moves, in guesses.
    review : Review
        Its moves.
    error : str or None
        A bot's failed reply, if one ended the game. It counts as one more move, of skill 0.
    """

    date: datetime.date | None
    answer: str | None
    won: bool
    guesses: int
    skill: float
    cost: float
    luck: float
    review: Review = field(repr=False, compare=False)
    number: int = field(repr=False)  # its place among the games given, from 1
    error: str | None = field(repr=False)

    @property
    def name(self) -> str:
        return str(self.date or f"game {self.number:,}")


class Reviews(ResultTable[ReviewedGame]):
    _row_type = ReviewedGame
    _header = ("Game", "Answer", "Guesses", "Skill", "Cost", "Luck")
    _rows_shown = 10, 10

    def __init__(self, rows: Sequence[ReviewedGame], skipped: Skipped) -> None:
        super().__init__(rows, "The games")
        self._skipped = skipped

    @property
    def skipped(self) -> Skipped:
        """From each reason to the games that could not be reviewed for it."""
        return self._skipped

    def legend(self) -> str:
        notes = [_MEANINGS]
        if assumed := sum(row.review.is_a_win_assumed for row in self):
            notes.append(_ASSUMED.format(text.counted(assumed, "game")))
        if unknown := [row.name for row in self if row.review.has_an_unknown_word]:
            notes.append(_UNKNOWN.format(text.some_of(unknown)))
        if failed := sum(row.error is not None for row in self):
            notes.append(_FAILED.format(text.counted(failed, "game")))
        return " ".join(notes)

    def _keep_only(self, rows: tuple[ReviewedGame, ...]) -> None:
        super()._keep_only(rows)
        self._skipped = Skipped()

    def _cells(self, row: ReviewedGame) -> list[object]:
        ending = "not won" if row.error is None else "then failed"
        guesses = row.guesses if row.won else f"{row.guesses}, {ending}"
        figures = f"{row.skill:.0f}", f"{row.cost:.2f}", signed(row.luck)
        return [row.name, _answer(row), guesses, *figures]

    def _periods(self) -> list[Sequence[ReviewedGame]]:
        """Runs of games, the oldest first, one for each column of the chart."""
        games = list(self)
        if all(game.date for game in games):
            is_latest_first = games[0].name > games[-1].name  # as past_games() gives them
            games = sorted(games[:: -1 if is_latest_first else 1], key=lambda game: game.name)
        size = ceil(len(games) / _MOST_COLUMNS)
        # A short run at the end would swing widely, so the last one takes in what is left over.
        starts = range(0, len(games) - size + 1, size)
        return [games[at : None if at == starts[-1] else at + size] for at in starts]

    def _series(self) -> list[charts.Series]:
        periods = self._periods()
        each = f", {len(periods[0])} games to a column" * (len(periods[0]) > 1)
        skill = [fmean(game.skill for game in games) for games in periods]
        luck = [fmean(game.luck for game in games) for games in periods]
        low, reach = max(floor(min(skill) / 10 - 0.5) * 10, 0), ceil(max(map(abs, luck)) * 2) / 2
        return [
            charts.Series(f"Skill{each}", skill, low, low, 99),
            charts.Series("Luck, in guesses", luck, -(reach or 1), 0, reach or 1),
        ]

    def _summary(self) -> str:
        games = [game for period in self._periods() for game in period]
        skill, luck = fmean(game.skill for game in games), fmean(game.luck for game in games)
        summary = f"{text.counted(len(games), 'game')}: skill {skill:.0f}, luck {signed(luck)}."
        if left_out := sum(map(len, self._skipped.values())):
            summary += f" {left_out:,} more could not be reviewed."
        if (half := len(games) // 2) < 5:
            return summary
        earlier, later = (fmean(x.skill for x in part) for part in (games[:half], games[half:]))
        return f"{summary} Skill was {earlier:.0f} in the first half, {later:.0f} in the second."

    def _costliest(self) -> list[tuple[ReviewedGame, int, Move]]:
        moves = ((game, row, move) for game in self for row, move in enumerate(game.review, 1))
        dearest = nlargest(_COSTLIEST, moves, key=lambda each: each[2].cost)
        return [each for each in dearest if each[2].cost >= _LEAST_COST]

    def __repr__(self) -> str:
        skipped = repr(self._skipped) if self._skipped else ""
        if not self:
            return skipped or "There are no games."
        chart = "\n".join([self._summary(), *map(charts.as_text, self._series())])
        moves = [_move_cells(*each, str(each[2].feedback)) for each in self._costliest()]
        costliest = f"Costliest moves\n{text.columns([_MOVE_HEADER, *moves])}" if moves else ""
        return "\n\n".join(filter(None, [chart, costliest, super().__repr__(), skipped]))

    def _repr_html_(self) -> str:
        skipped = self._skipped._repr_html_() if self._skipped else ""
        if not self:
            return skipped or html.table([], [], "There are no games.")
        periods = self._periods()
        labels = [games[0].name for games in periods[:-1]] + [periods[-1][-1].name]
        moves = [_move_cells(*x, html.tiles(x[2].feedback.tiles())) for x in self._costliest()]
        return html.stack(
            charts.over_time(self._series(), labels, self._summary()),
            html.table(_MOVE_HEADER, moves, "Costliest moves") if moves else "",
            super()._repr_html_(),
            skipped,
        )


def _answer(game: ReviewedGame) -> str:
    return game.review.spelling(game.answer) if game.answer else ""


def _move_cells(game: ReviewedGame, row: int, move: Move, guess: str) -> list[object]:
    best = game.review.spelling(move.best)
    return [game.name, _answer(game), row, guess, best, f"{move.cost:.2f}"]
