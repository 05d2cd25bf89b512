"""Another word for a move of a finished game, judged beside the player's own and the best.

The figures are the review's. A move's cost is how many more guesses it takes than the best move,
on average. Its skill is a score that falls from 99 as the cost rises.
"""

from typing import TYPE_CHECKING, TypedDict

from wordle_widget.display.progress import silenced
from wordle_widget.games.game import Game
from wordle_widget.locales.phrases import figure, joined, phrase
from wordle_widget.rules.errors import Refusal
from wordle_widget.teaching.tile_reasons import tile_reasons
from wordle_widget.widgets.snapshot import ScoredRow, scored_row

if TYPE_CHECKING:
    from wordle_widget.advice.review_table import Move


class Choice(TypedDict):
    """One of the words that are compared, with its cost and skill as the review gives them."""

    title: str  # such as "You tried"
    word: str
    cost: str
    skill: int


class WhatIf(TypedDict):
    """The row that another word would have had, and how it compares with the move and the best."""

    row: ScoredRow
    headline: str
    choices: list[Choice]
    note: str


def what_if(game: Game, move: int, word: str) -> WhatIf:
    """Judge `word` as if it had been played in place of this move, which is counted from 0.

    It is played on a copy of the game, so the game itself does not change. It is refused if there
    is no such move, or the word could not have been played then.
    """
    from wordle_widget.advice.review import review
    from wordle_widget.advice.review_table import TOP_SKILL

    if move not in range(len(game.guesses)):
        raise Refusal(phrase("The game has no such move"))
    branch = game.at(move)
    keyboard = branch.keyboard  # as it was before the move
    row = branch.guess(word)
    with silenced():
        tried = review(branch)[move]
        played = review(game)[move]
    as_shown = branch.position_for_advice.words.as_shown

    def choice(title: str, made: "Move") -> Choice:
        return {
            "title": title,
            "word": as_shown(made.word),
            "cost": made.cost_shown,
            "skill": made.skill,
        }

    best: Choice = {
        "title": phrase("Best"),
        "word": as_shown(played.best),
        "cost": figure("0.00"),
        "skill": TOP_SKILL,
    }
    for made in (played, tried):
        if made.word == played.best:
            best = choice(phrase("Best"), made)  # its cost may have a * or a † to show
    return {
        "row": scored_row(row, tile_reasons(row), keyboard),
        "headline": _verdict(tried, played),
        "choices": [choice(phrase("You tried"), tried), choice(phrase("You played"), played), best],
        "note": _note(tried, played),
    }


def _verdict(tried: "Move", played: "Move") -> str:
    """The headline, which says whether the word that was tried is better than the one played."""
    new, old = _sort_key(tried), _sort_key(played)
    if tried.word == played.word:
        return phrase("That was your move")
    if new == old:
        return phrase("As good as your move")
    return phrase("Better than your move") if new < old else phrase("Worse than your move")


def _sort_key(move: "Move") -> tuple[bool, int, float]:
    """A key that is lower for a better move, by its figures as they are shown.

    A move that may lose is worse than one that cannot, whatever their figures.
    """
    return move.is_risky, -move.skill, round(move.cost, 2)


def _note(tried: "Move", played: "Move") -> str:
    """The footnote, which explains cost, and any * or † beside the two moves' costs."""
    moves = tried, played
    notes = [phrase("Cost is in guesses, on average.")]
    if tried.feedback.solved:
        notes = [phrase("It wins, but cost takes no account of luck.")]
    if any(move.cost_shown.endswith("*") for move in moves):
        notes.append(phrase("* An estimate."))
    if any(move.is_risky for move in moves):
        notes.append(phrase("† No sure win."))
    return joined(notes)
