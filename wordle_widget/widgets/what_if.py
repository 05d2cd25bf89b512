"""Another word for a move of a finished game, judged beside the player's own and the best."""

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
    title: str
    word: str
    cost: str
    skill: int


class WhatIf(TypedDict):
    row: ScoredRow
    headline: str
    choices: list[Choice]
    note: str


def what_if(game: Game, move: int, word: str) -> WhatIf:
    """Play `word` in place of this move, counted from 0. It is played on a branch of the game."""
    from wordle_widget.advice.review import review

    if move not in range(len(game.guesses)):
        raise Refusal(phrase("The game has no such move"))
    branch = game.at(move)
    keyboard = branch.keyboard
    row = branch.guess(word)
    with silenced():
        tried, played = review(branch)[move], review(game)[move]
    shown = branch.position_for_advice.words.as_shown

    def choice(title: str, made: "Move") -> Choice:
        return {
            "title": title,
            "word": shown(made.word),
            "cost": made.cost_shown,
            "skill": made.skill,
        }

    best: Choice = {
        "title": phrase("Best"),
        "word": shown(played.best),
        "cost": figure("0.00"),
        "skill": 99,
    }
    for made in (played, tried):
        if made.word == played.best:
            best = choice(phrase("Best"), made)  # with its signs
    return {
        "row": scored_row(row, tile_reasons(row), keyboard),
        "headline": _verdict(tried, played),
        "choices": [choice(phrase("You tried"), tried), choice(phrase("You played"), played), best],
        "note": _note(tried, played),
    }


def _verdict(tried: "Move", played: "Move") -> str:
    """Compare the two as they are shown. A move that may lose is worse than one that cannot."""
    new, old = ((x.is_risky, -x.skill, round(x.cost, 2)) for x in (tried, played))
    if tried.word == played.word:
        return phrase("That was your move")
    if new == old:
        return phrase("As good as your move")
    return phrase("Better than your move") if new < old else phrase("Worse than your move")


def _note(tried: "Move", played: "Move") -> str:
    moves = tried, played
    notes = [phrase("Cost is in guesses, on average.")]
    if tried.feedback.solved:
        notes = [phrase("It wins, but cost takes no account of luck.")]
    if any(move.cost_shown.endswith("*") for move in moves):
        notes.append(phrase("* An estimate."))
    if any(move.is_risky for move in moves):
        notes.append(phrase("† No sure win."))
    return joined(notes)
