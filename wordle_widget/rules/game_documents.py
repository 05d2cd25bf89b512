"""A game as plain data, and back."""

from operator import index
from typing import TYPE_CHECKING, TypeVar

from wordle_widget.rules.daily import local_date
from wordle_widget.rules.documents import Document, envelope, reading
from wordle_widget.rules.position import Position
from wordle_widget.rules.seeds import checked_seed
from wordle_widget.words.describing import describe, from_description

if TYPE_CHECKING:
    from wordle_widget.rules.game import Game

AnyGame = TypeVar("AnyGame", bound="Game")

_VERSION = 1


def document_of(game: "Game") -> Document:
    adversary = {"adversarial": True} if game.is_adversarial else {}
    return envelope("game", _VERSION) | {
        "answer": game._secret,
        **adversary,
        "guesses": [row.word for row in game.history],
        "gave_up": game._gave_up,
        "mode": game.mode.value,
        "max_guesses": game.max_guesses,
        "seed": game._seed,
        "date": game.date and game.date.isoformat(),
        "number": game.number,
        "words": describe(game._listed_words),
    }


def replay(text: str, kind: type[AnyGame]) -> AnyGame:
    with reading(text, "game", _VERSION) as saved:
        words, mode, limit = from_description(saved["words"]), saved["mode"], saved["max_guesses"]
        if saved.get("adversarial") is True:
            game = kind.adversarial(words=words, mode=mode, max_guesses=limit)
        else:
            start = Position(words, mode=mode, max_guesses=limit)
            game = kind._with_any_answer(saved["answer"], start)
        game._seed = checked_seed(saved["seed"])
        if saved["date"] is not None:
            game._date, game._number = local_date(saved["date"]), index(saved["number"])
        for word in saved["guesses"]:
            game.guess(word)
        if saved["gave_up"]:
            game.give_up()
        return game
