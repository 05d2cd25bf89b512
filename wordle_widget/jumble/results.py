"""How each puzzle of a Jumble went."""

from dataclasses import dataclass
from typing import Literal

from wordle_widget.display.results import ResultTable
from wordle_widget.display.text import counted

Outcome = Literal["solved", "skipped", "timeout"]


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
        How many were bought.
    """

    word: str
    status: Outcome
    hints: int
    clue: str

    @property
    def how_it_went(self) -> str:
        outcome = "out of time" if self.status == "timeout" else self.status
        return f"{outcome}, {counted(self.hints, 'hint')}" if self.hints else outcome


class PuzzleResults(ResultTable[PuzzleResult]):
    _row_type = PuzzleResult
    _header = ("Word", "Result", "Clue")

    def _cells(self, row: PuzzleResult) -> list[object]:
        return [row.word, row.how_it_went, row.clue]
