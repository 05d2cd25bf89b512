"""How each puzzle of a Jumble went."""

from dataclasses import dataclass
from typing import Literal

from wordle_widget.display.results import ResultTable
from wordle_widget.locales.phrases import joined, phrase, plural

Outcome = Literal["solved", "skipped", "timeout"]

_HOW_IT_WENT = {
    # Translators: this and the next two follow a word in the Jumble's results.
    "solved": phrase("solved"),
    "skipped": phrase("skipped"),
    "timeout": phrase("out of time"),
}


@dataclass(frozen=True)
class PuzzleResult:
    """A row of a Jumble's `results`.

    Attributes
    ----------
    word, clue : str
        As they were read.
    status : str
        "solved", "skipped" or "timeout".
    hints : int
        How many hints were used.
    """

    word: str
    status: Outcome
    hints: int
    clue: str

    @property
    def how_it_went(self) -> str:
        """The result in a few words for the player, such as "solved, 2 hints"."""
        hints = plural("{count} hint", "{count} hints", self.hints) if self.hints else ""
        return joined([_HOW_IT_WENT[self.status], hints], ", ")


class PuzzleResults(ResultTable[PuzzleResult]):
    """The table of how each puzzle of a Jumble went."""

    _row_type = PuzzleResult
    _header = ("Word", "Result", "Clue")

    def _text_cells(self, row: PuzzleResult) -> list[object]:
        return [row.word, row.how_it_went, row.clue]
