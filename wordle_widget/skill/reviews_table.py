"""Many games' reviews, as users see them: a chart, the costliest moves, and the games."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import pairwise
from math import ceil, floor
from statistics import fmean
from typing import NamedTuple

from wordle_widget.advice.review_table import TOP_SKILL, Move, Review, format_luck
from wordle_widget.display import charts, html, text
from wordle_widget.display.results import ResultTable
from wordle_widget.words.account import Skipped

_MOST_COLUMNS = 53  # in a chart
_FEWEST_GAMES_IN_A_HALF = 5  # with fewer, the summary does not compare the halves
_COSTLIEST_SHOWN = 5
_LEAST_COST = 0.005  # any less is shown as 0.00
_MOVE_HEADER = ("Game", "Answer", "Row", "Guess", "Best", "Cost")
_ASSUMED_WIN_NOTE = (
    "In {} with only words, the last was taken as the answer. "
    "Give a lost game as ww.review(words, answer=...)."
)
_UNKNOWN_WORD_NOTE = "Check the spelling in {}: a word there is not one that we know."
_FAILED_REPLY_NOTE = (
    "{} ended in a failed reply. That counts as a move of skill 0, "
    "and the game is costed as a loss."
)
_LEGEND = (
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
        """What the game is called in tables: its date, or else its number, as in `game 3`."""
        return str(self.date or f"game {self.number:,}")


class _GameMove(NamedTuple):
    """A move, with the game and the row in which it was made."""

    game: ReviewedGame
    row: int  # from 1
    move: Move


class Reviews(ResultTable[ReviewedGame]):
    """What `review_all` gives: a table of `ReviewedGame`, below charts of skill and luck."""

    _row_type = ReviewedGame
    _header = ("Game", "Answer", "Guesses", "Skill", "Cost", "Luck")
    _rows_shown = 10, 10

    def __init__(self, rows: Sequence[ReviewedGame], skipped: Skipped) -> None:
        super().__init__(rows, "The games")
        self._skipped = skipped

    @property
    def skipped(self) -> Skipped:
        """The games that could not be reviewed, grouped by the reason."""
        return self._skipped

    def legend(self) -> str:
        """The note below the table: what the figures mean, and any caveats about these games."""
        notes = [_LEGEND]
        if assumed := [row for row in self if row.review.is_a_win_assumed]:
            notes.append(_ASSUMED_WIN_NOTE.format(text.counted(len(assumed), "game")))
        if unknown := [row.name for row in self if row.review.has_an_unknown_word]:
            notes.append(_UNKNOWN_WORD_NOTE.format(text.some_of(unknown)))
        if failed := [row for row in self if row.error is not None]:
            notes.append(_FAILED_REPLY_NOTE.format(text.counted(len(failed), "game")))
        return " ".join(notes)

    def _keep_only(self, rows: tuple[ReviewedGame, ...]) -> None:
        """Cut this copy down to a slice's rows, and forget the games that were skipped."""
        super()._keep_only(rows)
        self._skipped = Skipped()

    def _text_cells(self, row: ReviewedGame) -> list[object]:
        """A game's cells in the table of games, in text and in HTML."""
        ending = "not won" if row.error is None else "then failed"
        guesses = row.guesses if row.won else f"{row.guesses}, {ending}"
        figures = f"{row.skill:.0f}", f"{row.cost:.2f}", format_luck(row.luck)
        return [row.name, _spelt_answer(row), guesses, *figures]

    def _oldest_first(self) -> list[ReviewedGame]:
        """The games in order of date, or as they were given if any has no date."""
        games = list(self)
        if all(game.date for game in games):
            # Each name is then a date such as 2026-03-14, which sorts correctly as text.
            is_latest_first = games[0].name > games[-1].name  # as past_games() gives them
            if is_latest_first:
                games.reverse()  # so that the games of one day also run oldest first
            games.sort(key=lambda game: game.name)
        return games

    def _periods(self) -> list[Sequence[ReviewedGame]]:
        """Runs of games, the oldest first, one for each column of the chart."""
        games = self._oldest_first()
        size = ceil(len(games) / _MOST_COLUMNS)
        # A short run at the end would swing widely, so the last one takes in what is left over.
        starts = range(0, len(games) - size + 1, size)
        return [games[start:end] for start, end in pairwise([*starts, len(games)])]

    def _chart_series(self) -> list[charts.Series]:
        """The data of the two charts: the mean skill and the mean luck of each period."""
        periods = self._periods()
        size = len(periods[0])
        skill_title = f"Skill, {size} games to a column" if size > 1 else "Skill"
        skill = [fmean(game.skill for game in games) for games in periods]
        luck = [fmean(game.luck for game in games) for games in periods]
        # Skill's axis starts at a multiple of ten, at least five below the lowest column.
        low = max(floor(min(skill) / 10 - 0.5) * 10, 0)
        # Luck's axis runs equally far each way, rounded up to half a guess.
        most_luck = max(map(abs, luck))
        limit = ceil(most_luck * 2) / 2 if most_luck else 1
        return [
            charts.Series(skill_title, skill, low=low, base=low, high=TOP_SKILL),
            charts.Series("Luck, in guesses", luck, low=-limit, base=0, high=limit),
        ]

    def _summary(self) -> str:
        """The charts' caption: mean skill and luck, and given enough games, each half's skill."""
        games = self._oldest_first()
        skill = fmean(game.skill for game in games)
        luck = fmean(game.luck for game in games)
        summary = (
            f"{text.counted(len(games), 'game')}: skill {skill:.0f}, luck {format_luck(luck)}."
        )
        if left_out := sum(map(len, self._skipped.values())):
            summary += f" {left_out:,} more could not be reviewed."
        half = len(games) // 2
        if half < _FEWEST_GAMES_IN_A_HALF:
            return summary
        earlier = fmean(game.skill for game in games[:half])
        later = fmean(game.skill for game in games[half:])
        return f"{summary} Skill was {earlier:.0f} in the first half, {later:.0f} in the second."

    def _costliest_moves(self) -> list[_GameMove]:
        """The few moves of all the games that cost most, less any whose cost rounds to nothing."""
        moves = (
            _GameMove(game, row, move) for game in self for row, move in enumerate(game.review, 1)
        )
        costliest = nlargest(_COSTLIEST_SHOWN, moves, key=lambda each: each.move.cost)
        return [each for each in costliest if each.move.cost >= _LEAST_COST]

    def __repr__(self) -> str:
        skipped = repr(self._skipped) if self._skipped else ""
        if not self:
            return skipped or "There are no games."
        chart = "\n".join([self._summary(), *map(charts.as_text, self._chart_series())])
        moves = [_move_cells(each, str(each.move.feedback)) for each in self._costliest_moves()]
        costliest = f"Costliest moves\n{text.columns([_MOVE_HEADER, *moves])}" if moves else ""
        return "\n\n".join(filter(None, [chart, costliest, super().__repr__(), skipped]))

    def _repr_html_(self) -> str:
        skipped = self._skipped._repr_html_() if self._skipped else ""
        if not self:
            return skipped or html.table([], [], "There are no games.")
        periods = self._periods()
        # A column is labelled by its first game, except that the last shows where the games end.
        labels = [games[0].name for games in periods[:-1]] + [periods[-1][-1].name]
        moves = [
            _move_cells(each, html.tiles(each.move.feedback.tiles()))
            for each in self._costliest_moves()
        ]
        return html.stack(
            charts.over_time(self._chart_series(), labels, self._summary()),
            html.table(_MOVE_HEADER, moves, "Costliest moves") if moves else "",
            super()._repr_html_(),
            skipped,
        )


def _spelt_answer(game: ReviewedGame) -> str:
    """A game's answer as its word list spells it, or "" if it is not known."""
    return game.review.spelling(game.answer) if game.answer else ""


def _move_cells(game_move: _GameMove, guess: str) -> list[object]:
    """A row of the table of costliest moves. `guess` is its finished cell, in text or HTML."""
    game, row, move = game_move
    best = game.review.spelling(move.best)
    return [game.name, _spelt_answer(game), row, guess, best, f"{move.cost:.2f}"]
