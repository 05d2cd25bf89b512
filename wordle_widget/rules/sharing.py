"""A finished game as text that gives no letters away."""

from wordle_widget.rules.feedback import SQUARES, Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status

_DARK = {Mark.ABSENT: "⬛"}
_HIGH_CONTRAST = {Mark.CORRECT: "🟧", Mark.PRESENT: "🟦"}


def share_text(
    end: Position, title: str, number: int | None, *, dark: bool, high_contrast: bool
) -> str:
    squares = SQUARES | (_DARK if dark else {}) | (_HIGH_CONTRAST if high_contrast else {})
    taken = len(end.history) if end.status is Status.WON else "X"
    result = f"{taken}/{end.max_guesses or '∞'}{'' if end.mode is Mode.NORMAL else '*'}"
    heading = f"{title} {result}" if number is None else f"{title} {number:,} {result}"
    rows = "\n".join("".join(squares[mark] for mark in row.marks) for row in end.history)
    return f"{heading}\n\n{rows}" if rows else heading
