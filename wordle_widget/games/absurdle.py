"""Absurdle's secret: an adversary that chooses no answer until it must."""

from dataclasses import dataclass

from wordle_widget.rules.feedback import WORST_TO_BEST, Mark
from wordle_widget.rules.position import Position
from wordle_widget.rules.rules import Rules
from wordle_widget.words.word_list import WordList


@dataclass(frozen=True)
class Adversary:
    """It gives away as little as it can."""

    word = seed = date = number = None
    is_random = False
    usual_rows = 1

    @property
    def boards(self) -> tuple["Adversary", ...]:
        return (self,)

    def words_in_play(self, listed: WordList) -> WordList:
        return listed

    def reply(self, position: Position, guess: str) -> Position:
        return min(position.outcomes(guess), key=_helpfulness)

    def answer(self, end: Position) -> str:
        return end.candidates[0]

    def successor(self, _rules: Rules) -> "Adversary":
        return self


def _helpfulness(outcome: Position) -> tuple[int, int, int, list[int]]:
    marks = outcome.history[-1].marks
    # Compared from the left, the row whose first clue comes last is the least.
    ranks = [WORST_TO_BEST.index(mark) for mark in marks]
    return -len(outcome.candidates), marks.count(Mark.CORRECT), marks.count(Mark.PRESENT), ranks
