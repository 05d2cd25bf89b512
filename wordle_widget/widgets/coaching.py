"""Analysis as plain data for the board. It loads on the first request, since it needs NumPy."""

from typing import Any

from wordle_widget.analysis.reviewing import review
from wordle_widget.display.progress import silenced
from wordle_widget.rules.game import Game, position_in_play
from wordle_widget.strategies import entropy
from wordle_widget.words.letters import split_letters


def hint(game: Game) -> list[str]:
    with silenced():  # a request has no cell to draw a progress bar in
        return list(split_letters(entropy(position_in_play(game))))


def review_panel(game: Game) -> dict[str, Any]:
    with silenced():
        table = review(game)
    return {
        "caption": table._caption,
        "header": table._header,
        "figures": [[str(cell) for cell in table._cells(move)[1:]] for move in table],
        "note": table._note,
    }
