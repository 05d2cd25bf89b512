"""The facts of a game, as JSON and storage see them."""

from dataclasses import dataclass
from functools import partial
from operator import index
from typing import Protocol

from wordle_widget.games.daily import local_date
from wordle_widget.games.secret import Adversary, FixedAnswer, OneBoardSecret, SeveralAnswers
from wordle_widget.rules.position import Position
from wordle_widget.rules.rules import Rules
from wordle_widget.support.json_formats import Document, envelope
from wordle_widget.support.seeds import checked_seed
from wordle_widget.words.word_list import WordList

VERSION = 1
MULTI_KIND = "multi game"


class Playable(Protocol):
    def guess(self, word: str) -> object: ...
    def give_up(self) -> None: ...


@dataclass(frozen=True)
class GameRecord:
    rules: Rules
    secret: OneBoardSecret | SeveralAnswers
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def moves(self) -> int:
        return len(self.guesses) + self.gave_up

    def play_on(self, game: Playable) -> None:
        for word in self.guesses:
            game.guess(word)
        if self.gave_up:
            game.give_up()

    def to_document(self) -> Document:
        secret = self.secret
        start = envelope("game", VERSION) | {"answer": secret.word}
        if isinstance(secret, SeveralAnswers):
            start = envelope(MULTI_KIND, VERSION) | {"answers": secret.words}
        return start | {
            **({"adversarial": True} if isinstance(secret, Adversary) else {}),
            "guesses": self.guesses,
            "gave_up": self.gave_up,
            "mode": self.rules.mode.value,
            "max_guesses": self.rules.max_guesses,
            "seed": secret.seed,
            "date": secret.date and secret.date.isoformat(),
            "number": secret.number,
            "words": self.rules.words.to_data(),
        }

    @staticmethod
    def from_document(saved: Document, words: WordList | None = None) -> "GameRecord":
        rules = Rules(
            words or WordList.from_data(saved["words"]), saved["mode"], saved["max_guesses"]
        )
        secret = Adversary() if saved.get("adversarial") is True else _fixed_answers(saved, rules)
        return GameRecord(rules, secret, tuple(saved["guesses"]), bool(saved["gave_up"]))


def _fixed_answers(saved: Document, rules: Rules) -> FixedAnswer | SeveralAnswers:
    check = partial(Position.under(rules).checked, listed_only=False)
    seed, date = checked_seed(saved["seed"]), saved["date"] and local_date(saved["date"])
    number = index(saved["number"]) if date else None
    if "answers" in saved:
        return SeveralAnswers(tuple(map(check, saved["answers"])), seed, date=date, number=number)
    return FixedAnswer(check(saved["answer"]), seed, date=date, number=number)
