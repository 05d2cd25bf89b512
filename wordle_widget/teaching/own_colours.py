"""Colouring a row of the board with a learner's own scorer, and comparing it with the true row."""

from typing import NamedTuple

from wordle_widget.display.text import printable
from wordle_widget.locales.phrases import joined, phrase
from wordle_widget.rules.feedback import COLOUR_NAMES, HIGH_CONTRAST_NAMES, Feedback
from wordle_widget.rules.written_clues import read_marks
from wordle_widget.support.muted_console import muted
from wordle_widget.teaching.scorer_calls import NoMarks, Scorer, ScorerCalls
from wordle_widget.teaching.tile_reasons import tile_reasons


class OwnColours(NamedTuple):
    """One guess, with its true colours and those that a learner's scorer gave it."""

    true: Feedback
    shown: Feedback  # the scorer's row, or the true row if the scorer gave no marks
    problem: str = ""  # why it gave none

    @property
    def wrong(self) -> list[int]:
        """The places of the tiles that have the wrong colour."""
        return [at for at, mark in enumerate(self.shown.marks) if mark is not self.true.marks[at]]

    def reasons(self, *, high_contrast: bool) -> list[str]:
        """For each tile, why it has its true colour.

        A wrong tile's reason begins with both colours, named as the board's theme draws them.
        """
        names = HIGH_CONTRAST_NAMES if high_contrast else COLOUR_NAMES
        reasons = tile_reasons(self.true)
        for at in self.wrong:
            # Translators: both are names of colours.
            slip = phrase(
                "Your function says {given}, but this should be {right}.",
                given=names[self.shown.marks[at]],
                right=names[self.true.marks[at]],
            )
            reasons[at] = joined([slip, reasons[at]])
        return reasons


def own_colours(scorer: Scorer, true: Feedback, answer: str) -> OwnColours:
    """Call a learner's scorer on the guess of a correctly marked row, and return both colourings.

    If the scorer fails or times out, nothing is raised: the result's `problem` says what happened.
    """
    with muted():
        (outcome,) = ScorerCalls(scorer, len(true.marks)).run([true.word], [answer])
    if isinstance(outcome, NoMarks):
        # A result or an error may hold the answer's letters in any form, so none is quoted.
        advice = "`ww.check_scorer` can tell you more."
        problem = outcome.sentence if true.solved else f"{outcome.without_values} {advice}"
        return OwnColours(true, true, printable(problem))
    return OwnColours(true, Feedback(true.word, read_marks(outcome), true.alphabet))
