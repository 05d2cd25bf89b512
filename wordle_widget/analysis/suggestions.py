"""What to play next, looking one guess ahead."""

from dataclasses import dataclass

import numpy as np

from wordle_widget.display import html
from wordle_widget.display.progress import progress_bar
from wordle_widget.display.table import Table
from wordle_widget.display.text import counted
from wordle_widget.engine.columns import Splits, measure_splits
from wordle_widget.engine.constraints import allowed_guesses, requirements_in
from wordle_widget.engine.lexicon import Array, Lexicon, lexicon_of
from wordle_widget.rules.errors import require_count
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.rules.position import Position

MAX_PAIRS = 10**10
_BLOCK_BYTES = 1 << 24

# 1 where less is better, -1 where more is.
_DIRECTIONS = {"bits": -1, "expected_left": 1, "worst_case": 1, "groups": -1, "is_candidate": -1}


@dataclass(frozen=True)
class Suggestion:
    word: str
    bits: float
    expected_left: float
    worst_case: int
    groups: int
    is_candidate: bool


class Suggestions(Table[Suggestion]):
    _row_type = Suggestion
    _header = ("Word", "Bits", "Expected left", "Worst case", "Groups", "Could be the answer")

    def _cells(self, row: Suggestion) -> list[object]:
        figures = [f"{row.bits:.3f}", f"{row.expected_left:.2f}", row.worst_case, row.groups]
        return [row.word, *figures, "yes" if row.is_candidate else "no"]

    def _drawn_cells(self, row: Suggestion) -> list[object]:
        word, bits, *others = self._cells(row)
        most_bits = max(other.bits for other in self)
        state = "correct" if row.is_candidate else "absent"
        return [word, html.bar(row.bits, most_bits, str(bits), state), *others]


def suggest(
    position_or_game: Position | Game, n: int | None = 10, *, by: str = "bits"
) -> Suggestions:
    """The `n` best legal guesses by `bits`, `expected_left`, `worst_case`, `groups` or
    `is_candidate`. Ties go to a possible answer, and then to more bits.

    >>> suggest(Position().after("crane", "---G-").after("moist", "GG---"))[0].word
    'mound'
    """
    position = position_in_play(position_or_game)
    require_count("n", n)
    if by not in _DIRECTIONS:
        raise ValueError(f"Cannot rank by {by!r}: choose from {', '.join(_DIRECTIONS)}")
    lexicon = lexicon_of(position.words)
    answers = lexicon.ids(position.candidates)
    (guesses,) = allowed_guesses(lexicon, requirements_in(position, lexicon)).nonzero()
    if n == 1 and (perfect := _perfect_candidates(lexicon, answers)).size:
        guesses = perfect  # nothing beats these by any measure, and bots mostly end up here
    figures = _measure(lexicon, answers, guesses)._asdict()
    figures["is_candidate"] = np.isin(guesses, answers)

    keys = {name: direction * figures[name] for name, direction in _DIRECTIONS.items()}
    contenders = np.arange(len(guesses))
    if n is not None and n < len(guesses):
        (contenders,) = (keys[by] <= np.partition(keys[by], n - 1)[n - 1]).nonzero()
    order = np.lexsort([keys[name][contenders] for name in ("bits", "is_candidate", by)])
    rows = [
        Suggestion(lexicon.words[guesses[i]], **{name: figures[name][i].item() for name in keys})
        for i in contenders[order[:n]]
    ]
    return Suggestions(
        rows, f"Best guesses by {by}, for {counted(len(answers), 'possible answer')}"
    )


def _perfect_candidates(lexicon: Lexicon, answers: Array) -> Array:
    """The possible answers that tell all the others apart."""
    if len(answers) > 20:  # too unlikely to be worth a look
        return answers[:0]
    columns = lexicon.patterns(answers, answers).T.tolist()
    return np.sort(answers[[len(set(column)) == len(answers) for column in columns]])


def _measure(lexicon: Lexicon, answers: Array, guesses: Array) -> Splits:
    if len(answers) * len(guesses) > MAX_PAIRS:
        raise ValueError(
            f"Too large to rank: {len(answers):,} answers times {len(guesses):,} guesses "
            f"is over the limit of {MAX_PAIRS:,} pairs"
        )
    width = max(_BLOCK_BYTES // (len(answers) * lexicon.dtype.itemsize), 256)
    blocks = []
    with progress_bar("Ranking", len(guesses), "guess") as progress:
        for left in range(0, len(guesses), width):
            block = guesses[left : left + width]
            blocks.append(measure_splits(lexicon.patterns(answers, block)))
            progress.advance(len(block))
    return Splits(*map(np.concatenate, zip(*blocks, strict=True)))
