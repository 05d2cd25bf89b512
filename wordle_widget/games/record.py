"""The record of a game, and how it is written as a JSON document and read back."""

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

# The version of a game's JSON, and the names of its two formats.
VERSION = 1
ONE_BOARD = "game"
SEVERAL_BOARDS = "multi game"


@dataclass(frozen=True)
class GameRecord:
    """All that is needed to rebuild a game: its rules, its secret and the moves made."""

    rules: Rules
    secret: Secret
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def moves(self) -> int:
        """How many moves have been made. Giving up counts as one."""
        return len(self.guesses) + 1 if self.gave_up else len(self.guesses)

    def to_document(self) -> Document:
        """The record as a dict that can be written as JSON."""
        secret = self.secret
        return _format_and_answers(secret) | {
            "guesses": self.guesses,
            "gave_up": self.gave_up,
            "mode": self.rules.mode.value,
            "max_guesses": self.rules.max_guesses,
            "seed": secret.seed,
            "date": secret.date.isoformat() if secret.date else None,
            "number": secret.number,
            "words": list_to_json(self.rules.words),
        }

    @staticmethod
    def from_document(saved: Document, words: WordList | None = None) -> "GameRecord":
        """Read what `to_document` wrote. If `words` is given, it replaces the document's list."""
        words = words or list_from_json(field(saved, "words", dict))
        rules = Rules(words, saved["mode"], saved["max_guesses"])
        guesses = field(saved, "guesses", list)
        gave_up = field(saved, "gave_up", bool)
        return GameRecord(rules, _read_secret(saved, rules), tuple(guesses), gave_up)


def _format_and_answers(secret: Secret) -> Document:
    """The first keys of a game's document: its format and version, and its answer or answers."""
    match secret:
        case FixedAnswer():
            return envelope(ONE_BOARD, VERSION) | {"answer": secret.word}
        case Adversary():
            return envelope(ONE_BOARD, VERSION) | {"answer": None, "adversarial": True}
        case SeveralAnswers():
            return envelope(SEVERAL_BOARDS, VERSION) | {"answers": secret.words}


def _read_secret(saved: Document, rules: Rules) -> Secret:
    """The secret in a game's document. Raises if an answer could not be played under the rules."""
    if saved.get("adversarial") is True:
        return Adversary()
    # An answer need not be listed, since it may have come from a feed or a challenge.
    checked_answer = partial(Position.under(rules).checked, listed_only=False)
    seed = checked_seed(saved["seed"])
    date = None if saved["date"] is None else local_date(saved["date"])
    number = index(saved["number"]) if date else None
    if "answers" in saved:
        answers = tuple(map(checked_answer, saved["answers"]))
        return SeveralAnswers(answers, seed, date=date, number=number)
    return FixedAnswer(checked_answer(saved["answer"]), seed, date=date, number=number)
