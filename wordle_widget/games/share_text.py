"""A finished game as text that gives no letters away."""

from collections.abc import Sequence
from itertools import zip_longest

from wordle_widget.rules.feedback import SQUARES, Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status

_DARK = {Mark.ABSENT: "⬛"}
_HIGH_CONTRAST = {Mark.CORRECT: "🟧", Mark.PRESENT: "🟦"}


def share_text(
    end: Position, title: str, number: int | None, *, dark: bool, high_contrast: bool
) -> str:
    result = f"{_taken(end)}/{end.max_guesses or '∞'}{'' if end.mode is Mode.NORMAL else '*'}"
    return _joined(title, number, result, ["\n".join(_grid(end, dark, high_contrast))])


def share_text_of_boards(
    ends: Sequence[Position], title: str, number: int | None, *, dark: bool, high_contrast: bool
) -> str:
    """The guess that solved each board, and then their grids, two abreast."""
    grids = [_grid(end, dark, high_contrast) for end in ends]
    blank = "▫️" * ends[0].words.length
    pairs = (zip_longest(*grids[at : at + 2], fillvalue=blank) for at in range(0, len(grids), 2))
    result = f"{'&'.join(map(_taken, ends))} of {ends[0].max_guesses or '∞'}"
    return _joined(title, number, result, ["\n".join(map(" ".join, rows)) for rows in pairs])


def _taken(end: Position) -> str:
    return str(len(end.history)) if end.status is Status.WON else "X"


def _grid(end: Position, dark: bool, high_contrast: bool) -> list[str]:
    squares = SQUARES | (_DARK if dark else {}) | (_HIGH_CONTRAST if high_contrast else {})
    return ["".join(squares[mark] for mark in row.marks) for row in end.history]


def _joined(title: str, number: int | None, result: str, grids: list[str]) -> str:
    heading = f"{title} {result}" if number is None else f"{title} {number:,} {result}"
    return "\n\n".join(filter(None, [heading, *grids]))
