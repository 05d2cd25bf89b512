"""A spelling list, played through: each word once, whatever its length."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from wordle_widget.display.results import ResultTable
from wordle_widget.games.game import Game
from wordle_widget.games.secret import FixedAnswer
from wordle_widget.locales.phrases import joined, phrase, plural
from wordle_widget.rules.position import Position, Status
from wordle_widget.rules.rules import Rules
from wordle_widget.support.seeds import Seed, checked_seed, in_seeded_order, next_seed
from wordle_widget.words import bundled
from wordle_widget.words.account import NO_NOTICE, Notice
from wordle_widget.words.alphabet import Alphabet, Language, alphabet_of
from wordle_widget.words.letters import is_a_letter_or_accent, split_letters, without_accents
from wordle_widget.words.word_list import SpellingWordList, WordList

# A dictionary for word games has no names, and every school teaches these.
_DAYS_AND_MONTHS = (
    *("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)


def word_list_for(
    words: Sequence[str], length: int, language: Language, *, has_dictionary: bool
) -> WordList:
    """Any real word may be guessed, or any letters where no dictionary is bundled."""
    if not (has_dictionary and bundled.dictionary(language, length)):
        return SpellingWordList(words, language=language, any_letters=True)
    names = [name for name in _DAYS_AND_MONTHS if len(name) == length and language in (None, "en")]
    return WordList(words, names, language=language, bundled_guesses=True)


class SpellingGame(Game):
    """It is coached and reviewed as by someone who knows the language, and not the list."""

    _internal = ("take_place",)

    _word, _to_come = "", frozenset[str]()
    _written: Collection[str] = ()

    def take_place(self, word: str, to_come: Iterable[str], written: Collection[str]) -> None:
        """In a list whose words are `written` so."""
        self._word, self._to_come, self._written = word, frozenset(to_come), written

    @cached_property
    def words_for_advice(self) -> WordList:
        listed = self.rules.words
        has_dictionary = len(listed.guesses) > len(listed.answers)
        guesses = [word for word in listed.guesses if word not in self._to_come]
        name = listed.language or "en", listed.length
        answers, weights = sorted(guesses), None
        if has_dictionary and bundled.has_list(*name):
            answers = sorted({self._word, *bundled.read_list(*name)[0]} - self._to_come)
        elif has_dictionary:
            # Any word of it may be the answer. Weights get so long a list the quick estimates.
            weights = dict.fromkeys(answers, 1)
        words = SpellingWordList(
            answers,
            guesses,
            weights=weights,
            language=listed.language,
            any_letters=not has_dictionary,
        )
        return words.spelt_as([*_DAYS_AND_MONTHS, *self._written])

    @property
    def position_for_advice(self) -> Position:
        return self.positions_as_listed[0]


if TYPE_CHECKING:
    from wordle_widget.words.spelling_words import SpellingWords


@dataclass(frozen=True)
class Result:
    """A row of `Wordle.results`.

    Attributes
    ----------
    word : str
        As it was played.
    status : str
        "won", "lost" or "skipped".
    guesses : int
        How many were made.
    clue : str
        The word's, or empty. It is a column only of a list with clues.
    """

    word: str
    status: str  # won, lost or skipped
    guesses: int
    written: str = field(repr=False)  # with the list's own capitals, as in Wednesday
    clue: str = field(repr=False)

    @property
    def how_it_went(self) -> str:
        if self.status == "won":
            # Translators: it follows a word that was found in so many guesses.
            return phrase("in {guesses}", guesses=self.guesses)
        return phrase("missed") if self.status == "lost" else phrase("skipped")


class Results(ResultTable[Result]):
    _row_type = Result
    _header = ("Word", "Result", "Guesses")

    def __init__(
        self, rows: Iterable[Result], caption: str = "", *, has_clues: bool = False
    ) -> None:
        super().__init__(rows, caption)
        self._has_clues = has_clues

    def _headings(self) -> list[str]:
        return [*self._header, "Clue"] if self._has_clues else list(self._header)

    def _columns(self) -> list[str]:
        return [*super()._columns(), "clue"] if self._has_clues else super()._columns()

    def _cells(self, row: Result) -> list[object]:
        cells: list[object] = [row.written, row.status, row.guesses]
        return [*cells, row.clue] if self._has_clues else cells


class SpellingList:
    """Deals a game for each word of a list, and remembers how each went."""

    def __init__(self, words: "SpellingWords", seed: Seed | None) -> None:
        self._written, self._clues, self.skipped = words.written, words.clues, words.skipped
        self._alphabet, self._seed = alphabet_of(words.language), checked_seed(seed)
        lists = _lists_by_length(words.written, words.language)
        self._list_of = {word: listed for listed in lists for word in listed.answers}
        self._spellings = tuple(words.written.values())  # shared by all the games
        self._dealt_ever = 0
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

    @property
    def notice(self) -> Notice:
        """What was read of the file and what was left out, until the first move."""
        has_begun = self._dealt_ever > 1 or bool(self._games[0].record.moves)
        return NO_NOTICE if has_begun else self.skipped.notice()

    @property
    def clue(self) -> str:
        """The current word's clue, or empty. It has a blank for the word until the game ends."""
        word = self._order[self.number - 1]
        clue = self._clues.get(word, "")
        is_secret = self._games[-1].status is Status.PLAYING
        return blanked(clue, word, self._alphabet) if clue and is_secret else clue

    def deal(self, rules: Rules) -> SpellingGame:
        """The next word's game. After the last, the list begins again in another order."""
        if self.number == self.size:
            self._seed = next_seed(self._seed)
            self._shuffle()
        word, *to_come = self._order[self.number :]
        game = SpellingGame.under(rules.but(words=self._list_of[word]), FixedAnswer(word))
        game.take_place(word, to_come, self._spellings)
        self._games.append(game)
        self._dealt_ever += 1
        return game

    def results(self) -> Results:
        """A word that is still being played stays secret."""
        rows = [
            Result(
                game.words.spelling(word),
                "skipped" if game.answer is None else game.status.value,
                len(game.history),
                self._written[word],
                self._clues.get(word, ""),
            )
            for word, game in zip(self._order, self._games, strict=False)
            if game.answer or game is not self._games[-1]
        ]
        found = sum(row.status == "won" for row in rows)
        caption = plural(
            "{count} of {size} found", "{count} of {size} found", found, size=self.size
        )
        return Results(rows, caption, has_clues=bool(self._clues))

    def share(self) -> str:
        results = self.results()
        heading = joined(["Wordle Widget:", results.caption])
        lines = [joined([row.written, row.how_it_went]) for row in results]
        return joined([heading, joined(lines, "\n")], "\n\n")

    def _shuffle(self) -> None:
        seed = secrets.token_hex() if self._seed is None else self._seed
        self._order = in_seeded_order(self._list_of, seed)
        self._games: list[SpellingGame] = []


def _lists_by_length(written: Mapping[str, str], language: Language) -> list[WordList]:
    groups = defaultdict(list)
    for word, spelling in written.items():
        groups[len(split_letters(word))].append(spelling)
    # One café does not make a list French.
    may_be_english = 10 * sum(not word.isascii() for word in written) <= len(written)
    return [
        word_list_for(words, length, language, has_dictionary=bool(language or may_be_english))
        for length, words in groups.items()
    ]


# A spelling word's clue, with the word itself taken out.


_BLANK = "_____"
_FOUND_INSIDE_FROM = 4  # letters: "an" is inside too many words that have nothing to do with it


def blanked(clue: str, word: str, alphabet: Alphabet) -> str:
    """The clue with a blank for the word, in any case and with any accents.

    A word of four letters or more is also taken out of longer words, and a shorter one out of its
    plural.

    >>> from wordle_widget.words.alphabet import ANY_LETTERS
    >>> blanked("Happy people are not unhappy", "happy", ANY_LETTERS)
    '_____ people are not un_____'
    """
    hidden = without_accents(word)
    is_long = len(split_letters(word)) >= _FOUND_INSIDE_FROM

    def with_a_blank(piece: str) -> str:
        plain = without_accents(alphabet.normalise(piece))
        gives_it_away = hidden in plain if is_long else plain in (hidden, f"{hidden}s")
        return plain.replace(hidden, _BLANK) if gives_it_away else piece

    def is_in_a_word(code_point: str) -> bool:
        return is_a_letter_or_accent(code_point) or code_point in word

    words_and_gaps = ("".join(run) for _, run in groupby(clue, is_in_a_word))
    return "".join(map(with_a_blank, words_and_gaps))
