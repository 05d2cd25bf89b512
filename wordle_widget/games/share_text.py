"""A finished game as text that gives no letters away."""

from collections.abc import Sequence
from itertools import zip_longest

from wordle_widget.display.text import direction_of
from wordle_widget.rules.feedback import SQUARES, Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status

_DARK = {Mark.ABSENT: "⬛"}
_HIGH_CONTRAST = {Mark.CORRECT: "🟧", Mark.PRESENT: "🟦"}
_LEFT_TO_RIGHT, _RIGHT_TO_LEFT = "\u200e", "\u200f"


def squares_for(*, dark: bool, high_contrast: bool) -> dict[Mark, str]:
    return SQUARES | (_DARK if dark else {}) | (_HIGH_CONTRAST if high_contrast else {})


def result_of_one_board(end: Position, squares: dict[Mark, str]) -> str:
    score = f"{_taken(end)}/{end.max_guesses or '∞'}{'' if end.mode is Mode.NORMAL else '*'}"
    return _paragraphs(score, "\n".join(_grid(end, squares)))


def result_of_boards(ends: Sequence[Position], squares: dict[Mark, str]) -> str:
    """The guess that solved each board, and then their grids, two abreast."""
    grids = [_grid(end, squares) for end in ends]
    blank = "▫️" * ends[0].words.length
    gap = f"{_LEFT_TO_RIGHT} " if _is_reversed(ends[0]) else " "
    pairs = (zip_longest(*grids[at : at + 2], fillvalue=blank) for at in range(0, len(grids), 2))
    score = f"{'&'.join(map(_taken, ends))} of {ends[0].max_guesses or '∞'}"
    return _paragraphs(score, *("\n".join(map(gap.join, rows)) for rows in pairs))


def _taken(end: Position) -> str:
    return str(len(end.history)) if end.status is Status.WON else "X"


def _grid(end: Position, squares: dict[Mark, str]) -> list[str]:
    """Squares have no direction of their own. Between two marks, they run as the board does."""
    edge = _RIGHT_TO_LEFT if _is_reversed(end) else ""
    return [edge + "".join(squares[mark] for mark in row.marks) + edge for row in end.history]


def _is_reversed(end: Position) -> bool:
    return direction_of(end.words.alphabet.letters) == "rtl"


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
