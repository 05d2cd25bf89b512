"""A spelling list, played through: each word once, whatever its length."""

import os
import secrets
from collections import defaultdict
from dataclasses import dataclass

from wordle_widget.display.messages import only_the_sentence
from wordle_widget.display.results import ResultTable
from wordle_widget.games.game import Game
from wordle_widget.games.secret import FixedAnswer
from wordle_widget.rules.position import Status
from wordle_widget.rules.rules import Rules
from wordle_widget.support.seeds import Seed, checked_seed, in_seeded_order, next_seed
from wordle_widget.words import bundled
from wordle_widget.words.alphabet import Language, alphabet_of
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import ANY_LENGTH, MAX_WORDS
from wordle_widget.words.list_checks import spelt_words
from wordle_widget.words.reading.files import Source, is_pandas
from wordle_widget.words.reading.tables import Column
from wordle_widget.words.word_list import WordList


@dataclass(frozen=True)
class Result:
    word: str
    status: str  # won, lost or skipped
    guesses: int


class Results(ResultTable[Result]):
    _row_type = Result
    _header = ("Word", "Result", "Guesses")

    def _cells(self, row: Result) -> list[object]:
        return [row.word, row.status, row.guesses]


class SpellingList:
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


@only_the_sentence()
def lists_by_length(
    source: Source, column: Column, language: Language, encoding: str | None
) -> list[WordList]:
    """Any real word may be guessed, or any letters where no dictionary is bundled."""
    if isinstance(source, WordList):
        source, language = list(map(source.spelling, source.answers)), language or source.language
    is_a_path = isinstance(source, str | os.PathLike)
    if column is not None and not (is_a_path or is_pandas(source)):
        raise TypeError("column= needs a file or a DataFrame")
    if is_a_path or column is not None:
        from wordle_widget.words.reading.list_reading import ListReader  # slow to import

        reader = ListReader(ANY_LENGTH, language, encoding, column)
        source, language = reader.read(source)[0], reader.language
    written = spelt_words(source, "words", alphabet_of(language), MAX_WORDS)
    if not written:
        raise ValueError("A word list needs at least one word")
    groups = defaultdict(list)
    for word, spelling in written.items():
        groups[len(split_letters(word))].append(spelling)
    # One café does not make a list French.
    may_be_english = 10 * sum(not word.isascii() for word in written) <= len(written)
    lists = []
    for length, words in groups.items():
        is_known = bool(language or may_be_english) and bool(bundled.dictionary(language, length))
        lists.append(
            WordList(words, language=language, bundled_guesses=is_known, any_letters=not is_known)
        )
    return lists
