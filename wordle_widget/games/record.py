"""The facts of a game, as JSON and storage see them."""

from dataclasses import dataclass
from functools import partial
from operator import index

from wordle_widget.games.daily import local_date
from wordle_widget.games.secret import Adversary, FixedAnswer, Secret, SeveralAnswers
from wordle_widget.rules.position import Position
from wordle_widget.rules.rules import Rules
from wordle_widget.support.json_formats import Document, envelope, field
from wordle_widget.support.seeds import checked_seed
from wordle_widget.words.list_json import list_from_json, list_to_json
from wordle_widget.words.word_list import WordList

VERSION = 1
ONE_BOARD, SEVERAL_BOARDS = "game", "multi game"  # the two formats


@dataclass(frozen=True)
class GameRecord:
    rules: Rules
    secret: Secret
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def moves(self) -> int:
        return len(self.guesses) + self.gave_up

    def to_document(self) -> Document:
        secret = self.secret
        return _head_of(secret) | {
            "guesses": self.guesses,
            "gave_up": self.gave_up,
            "mode": self.rules.mode.value,
            "max_guesses": self.rules.max_guesses,
            "seed": secret.seed,
            "date": secret.date and secret.date.isoformat(),
            "number": secret.number,
            "words": list_to_json(self.rules.words),
        }

    @staticmethod
    def from_document(saved: Document, words: WordList | None = None) -> "GameRecord":
        """`words` stand in for the document's own."""
        words = words or list_from_json(field(saved, "words", dict))
        rules = Rules(words, saved["mode"], saved["max_guesses"])
        guesses, gave_up = field(saved, "guesses", list), field(saved, "gave_up", bool)
        return GameRecord(rules, _secret_in(saved, rules), tuple(guesses), gave_up)


def _head_of(secret: Secret) -> Document:
    match secret:
        case FixedAnswer():
            return envelope(ONE_BOARD, VERSION) | {"answer": secret.word}
        case Adversary():
            return envelope(ONE_BOARD, VERSION) | {"answer": None, "adversarial": True}
        case SeveralAnswers():
            return envelope(SEVERAL_BOARDS, VERSION) | {"answers": secret.words}


def _secret_in(saved: Document, rules: Rules) -> Secret:
    if saved.get("adversarial") is True:
        return Adversary()
    check = partial(Position.under(rules).checked, listed_only=False)
    seed = checked_seed(saved["seed"])
    date = None if saved["date"] is None else local_date(saved["date"])
    number = index(saved["number"]) if date else None
    if "answers" in saved:
        return SeveralAnswers(tuple(map(check, saved["answers"])), seed, date=date, number=number)
    return FixedAnswer(check(saved["answer"]), seed, date=date, number=number)
