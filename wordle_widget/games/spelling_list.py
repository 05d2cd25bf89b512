"""A spelling list, played through: each word once, whatever its length."""

import secrets
from dataclasses import dataclass

from wordle_widget.display.results import Table
from wordle_widget.games.game import Game
from wordle_widget.games.secret import FixedAnswer
from wordle_widget.games.seeds import Seed, checked_seed, next_seed
from wordle_widget.rules.position import Status
from wordle_widget.rules.rules import Rules
from wordle_widget.support.seeds import in_seeded_order
from wordle_widget.words.word_list import WordList


@dataclass(frozen=True)
class Result:
    word: str
    status: str  # won, lost or skipped
    guesses: int


class Results(Table[Result]):
    _row_type = Result
    _header = ("Word", "Result", "Guesses")

    def _cells(self, row: Result) -> list[object]:
        return [row.word, row.status, row.guesses]


class Drill:
    def __init__(self, lists: list[WordList], seed: Seed | None) -> None:
        """There is a list for each length."""
        self._list_of = {word: words for words in lists for word in words.answers}
        self._seed = checked_seed(seed)
        self._shuffle()

    @property
    def number(self) -> int:
        """The current word's, from 1."""
        return len(self._games)

    @property
    def size(self) -> int:
        return len(self._order)

    @property
    def is_over(self) -> bool:
        return self.number == self.size and self._games[-1].status is not Status.PLAYING

    def deal(self, rules: Rules) -> Game:
        """The next word's game. After the last, the list begins again in another order."""
        if self.number == self.size:
            self._seed = next_seed(self._seed)
            self._shuffle()
        word = self._order[self.number]
        self._games.append(Game.under(rules.but(words=self._list_of[word]), FixedAnswer(word)))
        return self._games[-1]

    def results(self) -> Results:
        """A word that is still being played stays secret."""
        rows = [
            Result(
                game.words.spelling(word),
                "skipped" if game.answer is None else game.status.value,
                len(game.history),
            )
            for word, game in zip(self._order, self._games, strict=False)
            if game.answer or game is not self._games[-1]
        ]
        return Results(rows, f"{sum(row.status == 'won' for row in rows)} of {self.size} found")

    def _shuffle(self) -> None:
        seed = secrets.token_hex() if self._seed is None else self._seed
        self._order = in_seeded_order(self._list_of, seed)
        self._games: list[Game] = []
