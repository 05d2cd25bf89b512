"""What a board with `hide_letters` gives the page: the colours, and none of the letters."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Any

from wordle_widget.display import html
from wordle_widget.display.text import columns, counted
from wordle_widget.games.base import BaseGame
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.errors import InvalidGuess
from wordle_widget.rules.position import Status
from wordle_widget.widgets.snapshot import ScoredRow


def _from_row(row: ScoredRow) -> ScoredRow:
    blanks = [""] * len(row["marks"])
    return {"word": "", "letters": blanks, "marks": row["marks"], "reasons": blanks, "keys": {}}


def _from_board(board: dict[str, Any]) -> dict[str, Any]:
    if "boards" in board:
        return {**board, "boards": [_from_board(each) for each in board["boards"]]}
    rows = [_from_row(row) for row in board["rows"]]
    return {**board, "rows": rows, "answer": None, "answer_label": ""}


_TRAITS_WITH_LETTERS: dict[str, Callable[[Any], object]] = {
    "board": _from_board,
    "guesses": lambda guesses: [""] * len(guesses),
    "_list": lambda progress: {**progress, "clue": "", "results": []},
    "_scorer": lambda notes: {**notes, "note": ""},  # a function's error may quote the guess
}


def from_traits(traits: dict[str, Any]) -> dict[str, Any]:
    """Take the letters out of a widget's state. Until it is first drawn, its traits are empty."""
    return traits | {
        name: hide(traits[name]) for name, hide in _TRAITS_WITH_LETTERS.items() if traits.get(name)
    }


def from_refusal(refusal: InvalidGuess) -> InvalidGuess:
    """Take the letters out of a refusal. That of a mode names those that were found."""
    if refusal.reason in ("not_a_letter", "wrong_length", "not_in_list"):
        return refusal
    return InvalidGuess(phrase("That word does not fit the rows so far"), refusal.reason)


def summary(game: BaseGame) -> str:
    """How the game stands. That of a lost game would name the answer."""
    if game.status is Status.LOST:
        return f"lost after {counted(len(game.guesses), 'guess', 'guesses')}"
    return game.summary()


def as_text(game: BaseGame) -> str:
    patterns = ([row.pattern for row in position.history] for position in game.positions)
    rows = list(zip_longest(*patterns, fillvalue=""))
    return "\n".join(filter(None, [columns(rows), summary(game)]))


def as_html(game: BaseGame) -> str:
    grids = (
        [[tile._replace(label="") for tile in row] for row in position.grid()]
        for position in game.positions
    )
    return html.boards(grids, summary(game))
