"""A spelling list, played through: each word once, whatever its length.

`SpellingList` deals a `SpellingGame` for each word, and reports on them in a table of `Results`.
"""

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

if TYPE_CHECKING:
    from wordle_widget.words.spelling_words import SpellingWords

# The bundled dictionaries have no proper names, but every school teaches these.
_DAYS_AND_MONTHS = (
    "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday",
    "January", "February", "March", "April", "May", "June", "July", "August",
    "September", "October", "November", "December",
)  # fmt: skip

_BLANK = "_____"  # in a clue, in place of its word
# A shorter word, such as "an", is inside too many words that have nothing to do with it.
_MIN_LETTERS_TO_BLANK_INSIDE_WORDS = 4


class SpellingGame(Game):
    """The game for one word of a spelling list.

    It is coached and reviewed as if by someone who knows the language, but not the list.
    """

    _internal = ("set_place_in_list",)

    _word = ""
    _later_words: frozenset[str] = frozenset()
    _spellings: Collection[str] = ()

    def set_place_in_list(
        self, word: str, later_words: Iterable[str], spellings: Collection[str]
    ) -> None:
        """Tell the game its own word, the words still to come, and how the list writes them all."""
        self._word = word
        self._later_words = frozenset(later_words)
        self._spellings = spellings

    @cached_property
    def words_for_advice(self) -> WordList:
        """The word list that advice uses, which must not give away the spelling list's later words.

        Those are left out. The possible answers are the language's bundled ones, plus this game's
        word. With none bundled for this length, they are all the words that may be guessed.
        """
        own_list = self.rules.words  # its answers are the spelling list's words of this length
        has_dictionary = len(own_list.guesses) > len(own_list.answers)
        guesses = [word for word in own_list.guesses if word not in self._later_words]
        language = own_list.language or "en"
        answers = sorted(guesses)
        weights = None
        if has_dictionary and bundled.has_list(language, own_list.length):
            bundled_answers, _ = bundled.read_list(language, own_list.length)
            answers = sorted({self._word, *bundled_answers} - self._later_words)
        elif has_dictionary:
            # Any word in the dictionary may be the answer. That is a long list, so give it equal
            # weights: advice on a weighted list uses quick estimates.
            weights = dict.fromkeys(answers, 1)
        words = SpellingWordList(
            answers,
            guesses,
            weights=weights,
            language=own_list.language,
            any_letters=not has_dictionary,
        )
        return words.spelt_as([*_DAYS_AND_MONTHS, *self._spellings])

    @property
    def position_for_advice(self) -> Position:
        return self.positions_for_advice[0]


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
        The word's clue, or empty. The table has this column only if the list has clues.
    """

    word: str
    status: str
    guesses: int
    written: str = field(repr=False)  # with the list's own capitals, as in Wednesday
    clue: str = field(repr=False)

    @property
    def how_it_went(self) -> str:
        """The result in a few words for the player: "in 3", "missed" or "skipped"."""
        if self.status == "won":
            # Translators: it follows a word that was found in so many guesses.
            return phrase("in {guesses}", guesses=self.guesses)
        return phrase("missed") if self.status == "lost" else phrase("skipped")


class Results(ResultTable[Result]):
    """The table of how each word of a spelling list went.

    With `has_clues`, the methods below add a last column for the clue, on screen and in pandas.
    """

    _row_type = Result
    _header = ("Word", "Result", "Guesses")

    def __init__(
        self, rows: Iterable[Result], caption: str = "", *, has_clues: bool = False
    ) -> None:
        super().__init__(rows, caption)
        self._has_clues = has_clues

    def _headings(self) -> list[str]:
        return [*self._header, "Clue"] if self._has_clues else list(self._header)

    def _pandas_columns(self) -> list[str]:
        return (
            [*super()._pandas_columns(), "clue"] if self._has_clues else super()._pandas_columns()
        )

    def _text_cells(self, row: Result) -> list[object]:
        cells: list[object] = [row.written, row.status, row.guesses]
        return [*cells, row.clue] if self._has_clues else cells


class SpellingList:
    """Deals a game for each word of a list, and remembers how each went."""

    def __init__(self, words: "SpellingWords", seed: Seed | None) -> None:
        self.skipped = words.skipped
        self._written = words.written  # from each word to how the list writes it
        self._clues = words.clues
        self._alphabet = alphabet_of(words.language)
        self._seed = checked_seed(seed)
        lists = _lists_by_length(words.written, words.language)
        self._word_list_by_word = {word: listed for listed in lists for word in listed.answers}
        self._spellings = tuple(words.written.values())  # shared by all the games
        self._total_dealt = 0  # unlike `number`, it goes on when the list begins again
        self._start_in_a_new_order()

    @property
    def number(self) -> int:
        """The current word's place in the order of play, from 1."""
        return len(self._games)

    @property
    def size(self) -> int:
        """How many words the list has."""
        return len(self._order)

    @property
    def is_over(self) -> bool:
        """Whether the last word's game has ended."""
        return self.number == self.size and self._games[-1].status is not Status.PLAYING

    @property
    def notice(self) -> Notice:
        """A notice of what was read from the file and what was left out, until the first move."""
        has_begun = self._total_dealt > 1 or bool(self._games[0].record.moves)
        return NO_NOTICE if has_begun else self.skipped.notice()

    @property
    def clue(self) -> str:
        """The current word's clue, or empty. It has a blank for the word until the game ends."""
        word = self._order[self.number - 1]
        clue = self._clues.get(word, "")
        is_secret = self._games[-1].status is Status.PLAYING
        return blanked(clue, word, self._alphabet) if clue and is_secret else clue

    def deal(self, rules: Rules) -> SpellingGame:
        """Make the next word's game, under `rules` but with a word list of that word's length.

        After the last word, the list begins again in another order, and its results are forgotten.
        """
        if self.number == self.size:
            self._seed = next_seed(self._seed)
            self._start_in_a_new_order()
        word, *later_words = self._order[self.number :]
        word_list = self._word_list_by_word[word]
        game = SpellingGame.under(rules.but(words=word_list), FixedAnswer(word))
        game.set_place_in_list(word, later_words, self._spellings)
        self._games.append(game)
        self._total_dealt += 1
        return game

    def results(self) -> Results:
        """A table of how each word has gone so far, without a word that is still being played."""
        rows = [
            self._result_of(word, game)
            for word, game in zip(self._order, self._games, strict=False)
            if game.answer or game is not self._games[-1]
        ]
        found = [row.status for row in rows].count("won")
        caption = plural(
            "{count} of {size} found", "{count} of {size} found", found, size=self.size
        )
        return Results(rows, caption, has_clues=bool(self._clues))

    def share(self) -> str:
        """The results as text to paste into a chat, with a line for each word."""
        results = self.results()
        heading = joined(["Wordle Widget:", results.caption])
        lines = [joined([row.written, row.how_it_went]) for row in results]
        return joined([heading, joined(lines, "\n")], "\n\n")

    def _result_of(self, word: str, game: SpellingGame) -> Result:
        """The row for a word. It counts as skipped if its game was left unfinished."""
        return Result(
            word=game.words.spelling(word),
            status="skipped" if game.answer is None else game.status.value,
            guesses=len(game.history),
            written=self._written[word],
            clue=self._clues.get(word, ""),
        )

    def _start_in_a_new_order(self) -> None:
        """Shuffle the words, by the seed if there is one, and forget the games so far."""
        seed = secrets.token_hex() if self._seed is None else self._seed
        self._order = in_seeded_order(self._word_list_by_word, seed)
        self._games: list[SpellingGame] = []


def _lists_by_length(written: Mapping[str, str], language: Language) -> list[WordList]:
    """Split a spelling list into a `WordList` for each length of word."""
    groups = defaultdict(list)
    for word, spelling in written.items():
        groups[len(split_letters(word))].append(spelling)
    is_language_known = bool(language) or _may_be_english(written)
    return [
        _word_list_for(words, length, language, is_language_known=is_language_known)
        for length, words in groups.items()
    ]


def _may_be_english(words: Collection[str]) -> bool:
    """Whether at most one word in ten is not ASCII. One café does not make a list French."""
    not_ascii = [word for word in words if not word.isascii()]
    return 10 * len(not_ascii) <= len(words)


def _word_list_for(
    words: Sequence[str], length: int, language: Language, *, is_language_known: bool
) -> WordList:
    """A `WordList` whose answers are these words, which all have this length.

    Any word of the language's dictionary may be guessed. If the language is unknown, or has no
    bundled dictionary of this length, any letters may.
    """
    if not (is_language_known and bundled.dictionary(language, length)):
        return SpellingWordList(words, language=language, any_letters=True)
    names = [name for name in _DAYS_AND_MONTHS if len(name) == length and language in (None, "en")]
    return WordList(words, names, language=language, bundled_guesses=True)


def blanked(clue: str, word: str, alphabet: Alphabet) -> str:
    """The clue with a blank for the word, in any case and with any accents.

    A word of four letters or more is also taken out of longer words, and a shorter one out of its
    plural.

    >>> from wordle_widget.words.alphabet import ANY_LETTERS
    >>> blanked("Happy people are not unhappy", "happy", ANY_LETTERS)
    '_____ people are not un_____'
    """
    hidden = without_accents(word)
    is_long = len(split_letters(word)) >= _MIN_LETTERS_TO_BLANK_INSIDE_WORDS

    def with_a_blank(piece: str) -> str:
        """A piece of the clue, with the word blanked out if the piece would give it away."""
        plain = without_accents(alphabet.normalise(piece))
        gives_it_away = hidden in plain if is_long else plain in (hidden, f"{hidden}s")
        return plain.replace(hidden, _BLANK) if gives_it_away else piece

    def is_in_a_word(code_point: str) -> bool:
        return is_a_letter_or_accent(code_point) or code_point in word

    words_and_gaps = ("".join(run) for _, run in groupby(clue, is_in_a_word))
    return "".join(map(with_a_blank, words_and_gaps))
