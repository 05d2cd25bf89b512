"""Absurdle's opponent, who has chosen no answer and gives away as little as it can."""

from wordle_widget.rules.feedback import WORST_TO_BEST, Mark
from wordle_widget.rules.position import Position


def least_helpful_outcome(position: Position, guess: str) -> Position:
    return min(position._outcomes(guess), key=_helpfulness)


def _helpfulness(outcome: Position) -> tuple[int, int, int, list[int]]:
    marks = outcome.history[-1].marks
    # Compared from the left, the row whose first clue comes last is the least.
    ranks = [WORST_TO_BEST.index(mark) for mark in marks]
    return -len(outcome.candidates), marks.count(Mark.CORRECT), marks.count(Mark.PRESENT), ranks
