"""Colouring a board with a learner's scoring function. The game keeps its true colours."""

from typing import TypedDict

from wordle_widget.games.game import Game
from wordle_widget.locales.phrases import joined, phrase, plural
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.teaching.own_colours import OwnColours, own_colours
from wordle_widget.teaching.scorer_calls import LatestDefinition, Scorer
from wordle_widget.widgets.snapshot import ScoredRow, scored_row


class ScorerNotes(TypedDict):
    """What the view says of a learner's function: which tiles it got wrong, and a note."""

    wrong: list[list[int]]  # for each row, the places of its wrong tiles
    note: str  # with code between backticks


NO_NOTES: ScorerNotes = {"wrong": [], "note": ""}
_INTERRUPTED = phrase("Your function was interrupted.")


class OwnScorer:
    """A learner's scoring function, with the colours that it has given in this round.

    It is called once for each row. If its cell is run again, the new function colours every row
    afresh at the next move.
    """

    def __init__(self, scorer: Scorer) -> None:
        self._latest = LatestDefinition(scorer)
        self._scorer = scorer  # the definition that gave `_colours`
        self._round = -1  # no round has been coloured yet
        self._colours: dict[Feedback, OwnColours] = {}

    def colour(self, game: Game, round_: int) -> None:
        """Call the function for each row that it has not coloured yet.

        `round_` numbers the board's games. A new one, or a redefined function, starts afresh.
        """
        scorer = self._latest.get()
        if round_ != self._round or scorer is not self._scorer:
            self._scorer = scorer
            self._round = round_
            self._colours = {}
        for row in game.history:
            if row not in self._colours:
                # Against the adversary, any word that still fits would give these rows.
                answer = game.record.secret.word or game.candidates[0]
                self._colours[row] = own_colours(self._scorer, row, answer)

    def rows(self, game: Game, *, high_contrast: bool) -> list[ScoredRow]:
        """The game's rows for the view, in the colours that the function gave."""
        keyboard: dict[str, Mark] = {}
        return [
            scored_row(each.shown, each.reasons(high_contrast=high_contrast), keyboard)
            for each in self._colours_of(game)
        ]

    def notes(self, game: Game) -> ScorerNotes:
        """The tiles that the function got wrong, and a note that says how many there are.

        If it gave no usable colours for some row, the note is about the last such row instead.
        """
        colours = self._colours_of(game)
        wrong = [each.wrong for each in colours]
        name = getattr(self._scorer, "__name__", phrase("your function"))
        note = phrase("Coloured by `{name}`.", name=name)
        count = sum(len(places) for places in wrong)
        if count:
            # Translators: each wrong tile has a "!" on it.
            tally = plural(
                "It got {count} tile wrong. Point at a tile marked ! to see why.",
                "It got {count} tiles wrong. Point at a tile marked ! to see why.",
                count,
            )
            note = joined([note, tally])
        for number, each in enumerate(colours, 1):
            if each.problem:
                note = joined(
                    [
                        phrase("Row {row} shows the correct colours instead.", row=number),
                        each.problem,
                    ]
                )
        return {"wrong": wrong, "note": note}

    def _colours_of(self, game: Game) -> list[OwnColours]:
        """Each row's colours. A row whose call was interrupted has its true ones, and says so."""
        return [
            self._colours.get(row) or OwnColours(row, row, _INTERRUPTED) for row in game.history
        ]
