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


def _remove_from_row(row: ScoredRow) -> ScoredRow:
    """A copy of a row with its colours, and nothing that names a letter."""
    blanks = [""] * len(row["marks"])
    return {"word": "", "letters": blanks, "marks": row["marks"], "reasons": blanks, "keys": {}}


def _remove_from_board(board: dict[str, Any]) -> dict[str, Any]:
    """A copy of the `board` trait, of one board or several, with no letters and no answer."""
    if "boards" in board:
        return {**board, "boards": [_remove_from_board(each) for each in board["boards"]]}
    rows = [_remove_from_row(row) for row in board["rows"]]
    return {**board, "rows": rows, "answer": None, "answer_label": ""}


# Each trait that holds letters, with the function that takes them out of its value.
_TRAITS_WITH_LETTERS: dict[str, Callable[[Any], object]] = {
    "board": _remove_from_board,
    "guesses": lambda guesses: [""] * len(guesses),
    "_list": lambda progress: {**progress, "clue": "", "results": []},
    "_scorer": lambda notes: {**notes, "note": ""},  # a scorer's error may quote the guess
}


def remove_from_traits(traits: dict[str, Any]) -> dict[str, Any]:
    """A copy of a widget's traits with no letters. One that is missing or empty is left so."""
    return traits | {
        name: hide(traits[name]) for name, hide in _TRAITS_WITH_LETTERS.items() if traits.get(name)
    }


def remove_from_refusal(refusal: InvalidGuess) -> InvalidGuess:
    """A guess's refusal that gives no letters away.

    A refusal by hard or ultra mode names letters that were found, so it gets a vaguer message.
    """
    if refusal.reason in ("not_a_letter", "wrong_length", "not_in_list"):
        return refusal
    return InvalidGuess(phrase("That word does not fit the rows so far"), refusal.reason)


def summary(game: BaseGame) -> str:
    """How the game stands, in a line. Unlike a lost game's own summary, it names no answer."""
    if game.status is Status.LOST:
        return f"lost after {counted(len(game.guesses), 'guess', 'guesses')}"
    return game.summary()


def as_text(game: BaseGame) -> str:
    """The game as text: each row's pattern of colours, a column to a board, and the summary."""
    patterns = ([row.pattern for row in position.history] for position in game.positions)
    rows = list(zip_longest(*patterns, fillvalue=""))
    return "\n".join(filter(None, [columns(rows), summary(game)]))


def as_html(game: BaseGame) -> str:
    """The game as static HTML, with coloured tiles that have no letters."""
    grids = (
        [[tile._replace(label="") for tile in row] for row in position.grid()]
        for position in game.positions
    )
    return html.boards(grids, summary(game))
