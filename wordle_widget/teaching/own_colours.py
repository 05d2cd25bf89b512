"""A row as a learner's scorer colours it, beside the truth."""

import re
from typing import NamedTuple

from wordle_widget.display.text import printable
from wordle_widget.rules.feedback import COLOUR_NAMES, Feedback
from wordle_widget.rules.written_clues import read_marks
from wordle_widget.support.muted_console import muted
from wordle_widget.teaching.scorer_calls import NoMarks, Scorer, ScorerCalls
from wordle_widget.teaching.tile_reasons import tile_reasons


class OwnColours(NamedTuple):
    shown: Feedback  # the true row, where the scorer gave no marks
    wrong: list[int]  # places
    reasons: list[str]
    problem: str


def own_colours(scorer: Scorer, true: Feedback, answer: str) -> OwnColours:
    with muted():
        (outcome,) = ScorerCalls(scorer, len(true.marks)).run([true.word], [answer])
    reasons = tile_reasons(true)
    if isinstance(outcome, NoMarks):
        hidden = re.sub(f"(?i){re.escape(answer)}", "?" * len(true.marks), outcome.sentence)
        problem = outcome.sentence if true.solved else hidden  # an error may quote the answer
        return OwnColours(true, [], reasons, printable(problem))
    shown = Feedback(true.word, read_marks(outcome), true.alphabet)
    wrong = [at for at, mark in enumerate(shown.marks) if mark is not true.marks[at]]
    for at in wrong:
        given, right = COLOUR_NAMES[shown.marks[at]], COLOUR_NAMES[true.marks[at]]
        reasons[at] = f"Your function says {given}, but this should be {right}. {reasons[at]}"
    return OwnColours(shown, wrong, reasons, "")
