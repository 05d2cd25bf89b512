"""How one guess sorts the possible answers into groups."""

from dataclasses import dataclass, field
from math import fsum

from wordle_widget.display import html
from wordle_widget.display.table import Table
from wordle_widget.display.text import counted, percent
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.rules.position import Position


@dataclass(frozen=True)
class Group:
    guess: str
    pattern: str
    size: int
    words: tuple[str, ...]
    probability: float
    feedback: Feedback = field(repr=False)


class Groups(Table[Group]):
    _row_type = Group
    _header = ("Clues", "Answers", "Chance", "Such as")

    def _cells(self, row: Group) -> list[object]:
        return [row.pattern, row.size, percent(row.probability), self._some_of(row.words)]

    def _drawn_cells(self, row: Group) -> list[object]:
        clues = html.tiles(row.feedback.tiles(), size=20)
        bar = html.bar(row.probability, self[0].probability, percent(row.probability))
        return [clues, row.size, bar, self._some_of(row.words)]


def groups(position_or_game: Position | Game, guess: str) -> Groups:
    """Each pattern that the guess can get, with the answers that give it, likeliest first.

    >>> groups(Position(), "crane")[0].pattern
    '-----'
    """
    position = position_in_play(position_or_game)
    chances, rows = position.probabilities, []
    for outcome in position.outcomes(guess):
        row, words = outcome.history[-1], tuple(outcome.probabilities)
        rows.append(
            Group(
                row.word, row.pattern, len(words), words, fsum(map(chances.__getitem__, words)), row
            )
        )
    rows.sort(key=lambda group: -group.probability)
    answers = counted(len(position.candidates), "answer")
    word = position.words.spelling(rows[0].guess)
    caption = f"{word} sorts {answers} into {counted(len(rows), 'group')}"
    return Groups(rows, caption, spell=position.words.spelling)
