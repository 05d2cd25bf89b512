"""A finished game as text that gives no letters away."""

from collections.abc import Sequence
from itertools import zip_longest

from wordle_widget.display.text import LEFT_TO_RIGHT_MARK, direction_of
from wordle_widget.rules.feedback import SQUARES, Mark
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position, Status

_DARK = {Mark.ABSENT: "⬛"}
_HIGH_CONTRAST = {Mark.CORRECT: "🟧", Mark.PRESENT: "🟦"}
_RIGHT_TO_LEFT_MARK = "\u200f"  # invisible, but it sets the direction of the text around it


def squares_for(*, dark: bool, high_contrast: bool) -> dict[Mark, str]:
    """The coloured square that stands for each mark, in the chosen colours."""
    return SQUARES | (_DARK if dark else {}) | (_HIGH_CONTRAST if high_contrast else {})


def result_of_one_board(end: Position, squares: dict[Mark, str]) -> str:
    """A score such as "3/6", with a star for hard or ultra mode, and then the rows of squares."""
    star = "" if end.mode is Mode.NORMAL else "*"
    score = f"{_guesses_taken(end)}/{end.max_guesses or '∞'}{star}"
    return _paragraphs(score, "\n".join(_rows_of_squares(end, squares)))


def result_of_boards(ends: Sequence[Position], squares: dict[Mark, str]) -> str:
    """A score such as "3&X of 7", with a part for each board, and then the boards, two abreast."""
    grids = [_rows_of_squares(end, squares) for end in ends]
    blank_row = "▫️" * ends[0].words.length
    gap = f"{LEFT_TO_RIGHT_MARK} " if _is_right_to_left(ends[0]) else " "
    pairs = [grids[first : first + 2] for first in range(0, len(grids), 2)]
    score = f"{'&'.join(map(_guesses_taken, ends))} of {ends[0].max_guesses or '∞'}"
    return _paragraphs(score, *(_side_by_side(pair, gap, blank_row) for pair in pairs))


def _side_by_side(grids: list[list[str]], gap: str, blank_row: str) -> str:
    """Grids next to each other, as lines of text. A shorter one is filled out with blank rows."""
    return "\n".join(gap.join(rows) for rows in zip_longest(*grids, fillvalue=blank_row))


def _guesses_taken(end: Position) -> str:
    """How many guesses a board took to solve, or "X" if it was not solved."""
    return str(len(end.history)) if end.status is Status.WON else "X"


def _rows_of_squares(end: Position, squares: dict[Mark, str]) -> list[str]:
    """A line of coloured squares for each guess on a board."""
    # Squares have no direction of their own. Between two direction marks, they run as words do.
    edge = _RIGHT_TO_LEFT_MARK if _is_right_to_left(end) else ""
    return [edge + "".join(squares[mark] for mark in row.marks) + edge for row in end.history]


def _is_right_to_left(end: Position) -> bool:
    """Whether the board's alphabet is written from right to left, as Hebrew is."""
    return direction_of(end.words.alphabet.letters) == "rtl"


def _paragraphs(*texts: str) -> str:
    """Join the texts that are not empty, with a blank line between them."""
    return "\n\n".join(filter(None, texts))
