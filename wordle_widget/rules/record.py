"""The facts of a game, as JSON and storage see them."""

from dataclasses import dataclass
from operator import index

from wordle_widget.daily.puzzle import local_date
from wordle_widget.rules.documents import Document, envelope
from wordle_widget.rules.hosts import Adversary, FixedAnswer, Host
from wordle_widget.rules.position import Position
from wordle_widget.rules.rules import Rules
from wordle_widget.rules.seeds import checked_seed
from wordle_widget.words.word_list import WordList

VERSION = 1


@dataclass(frozen=True)
class GameRecord:
    rules: Rules
    host: Host
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def moves(self) -> int:
        return len(self.guesses) + self.gave_up

    def to_document(self) -> Document:
        host = self.host
        return envelope("game", VERSION) | {
            "answer": host.word,
            **({"adversarial": True} if isinstance(host, Adversary) else {}),
            "guesses": self.guesses,
            "gave_up": self.gave_up,
            "mode": self.rules.mode.value,
            "max_guesses": self.rules.max_guesses,
            "seed": host.seed,
            "date": host.date and host.date.isoformat(),
            "number": host.number,
            "words": self.rules.words.to_data(),
        }

    @staticmethod
    def from_document(saved: Document, words: WordList | None = None) -> "GameRecord":
        rules = Rules(
            words or WordList.from_data(saved["words"]), saved["mode"], saved["max_guesses"]
        )
        host = Adversary() if saved.get("adversarial") is True else _fixed_answer(saved, rules)
        return GameRecord(rules, host, tuple(saved["guesses"]), bool(saved["gave_up"]))


def _fixed_answer(saved: Document, rules: Rules) -> FixedAnswer:
    word = Position.under(rules).checked(saved["answer"], listed_only=False)
    seed = checked_seed(saved["seed"])
    if saved["date"] is None:
        return FixedAnswer(word, seed)
    return FixedAnswer(word, seed, date=local_date(saved["date"]), number=index(saved["number"]))
