"""A game as plain data for the view. js/wordle/snapshot.ts describes the same shapes."""

from functools import lru_cache
from typing import Any

from wordle_widget.rules.feedback import Mark, update_best_marks
from wordle_widget.rules.game import Game, rows_to_draw
from wordle_widget.rules.position import Status
from wordle_widget.teaching.reasons import tile_reasons
from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import direction_of, split_letters


def snapshot(game: Game, round_number: int, *, coach: bool) -> dict[str, Any]:
    """Made only from what the player may know: `game.answer` is None until the end."""
    return {
        "round": round_number,
        "length": game.words.length,
        "height": rows_to_draw(game),
        "max_guesses": game.max_guesses,
        "is_adversarial": game.is_adversarial,
        "alphabet": _alphabet(game.words._alphabet),
        "rows": _rows(game),
        "words_left": [len(p.candidates) for p in game.position._steps()[1:]] if coach else [],
        "number": game.number,
        "share": _share_texts(game),
        "status": game.status.value,
        "answer": game.answer,
        "answer_letters": list(split_letters(game.answer or "")),
    }


@lru_cache(maxsize=16)
def _alphabet(alphabet: Alphabet) -> dict[str, Any]:
    return {
        "rows": [
            [{"letter": letter, "label": alphabet.capital(letter)} for letter in row]
            for row in alphabet.keyboard
        ],
        "folds": {source: list(split_letters(to)) for source, to in alphabet.folds.items()},
        "ignore_accents": alphabet.ignore_accents,
        "direction": direction_of(alphabet.letters),
    }


def _share_texts(game: Game) -> list[list[str]]:
    """Indexed [dark][high contrast], ready for a click: a browser may refuse to copy later."""
    if game.status is Status.PLAYING:
        return []
    both = (False, True)
    return [[game.share(dark=dark, high_contrast=on) for on in both] for dark in both]


def _rows(game: Game) -> list[dict[str, Any]]:
    """Each row carries the colours that its keys had by then, so keys can follow the flips."""
    best: dict[str, Mark] = {}
    rows = []
    for row in game.history:
        update_best_marks(best, row)
        rows.append(
            {
                "word": row.word,
                "letters": list(row.letters),
                "marks": [mark.value for mark in row.marks],
                "reasons": tile_reasons(row),
                "keys": {letter: best[letter].value for letter in row.letters},
            }
        )
    return rows
