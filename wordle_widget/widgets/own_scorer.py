"""A board that a learner's function colours. The game underneath stays true."""

from typing import TypedDict

from wordle_widget.display.text import counted
from wordle_widget.games.game import Game
from wordle_widget.rules.feedback import Mark, update_best_marks
from wordle_widget.teaching.own_colours import OwnColours, own_colours
from wordle_widget.teaching.scorer_calls import Scorer
from wordle_widget.widgets.snapshot import ScoredRow, tiles_of


class ScorerNotes(TypedDict):
    wrong: list[list[int]]  # for each row, its tiles' places
    note: str  # with code between backticks


NO_NOTES: ScorerNotes = {"wrong": [], "note": ""}


class OwnScorer:
    """The function is called once for each row."""

    def __init__(self, scorer: Scorer) -> None:
        if not callable(scorer):
            raise TypeError(f"scorer must be a function, not {type(scorer).__name__}")
        self._scorer, self._round = scorer, -1
        self._colours: list[OwnColours] = []

    def follow(self, game: Game, round_: int) -> None:
        if round_ != self._round:
            self._round, self._colours = round_, []
        for row in game.history[len(self._colours) :]:
            # Against the adversary, any word that still fits would give these rows.
            answer = game.record.secret.word or game.candidates[0]
            self._colours.append(own_colours(self._scorer, row, answer))

    def rows(self) -> list[ScoredRow]:
        rows: list[ScoredRow] = []
        best: dict[str, Mark] = {}
        for row, _, reasons, _ in self._colours:
            update_best_marks(best, row)
            keys = {letter: best[letter].value for letter in row.letters}
            rows.append({"word": row.word, **tiles_of(row), "reasons": reasons, "keys": keys})
        return rows

    def notes(self) -> ScorerNotes:
        wrong = [each.wrong for each in self._colours]
        note = f"Coloured by `{getattr(self._scorer, '__name__', 'your function')}`."
        if count := sum(map(len, wrong)):
            note += f" It got {counted(count, 'tile')} wrong. Point at a !"
        for number, each in enumerate(self._colours, 1):
            if each.problem:
                note = f"Row {number} has the true colours. {each.problem}"
        return {"wrong": wrong, "note": note}
