"""One word of a spelling list. Its advice must not name the words that are still to come."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from wordle_widget.games.game import Game
from wordle_widget.rules.position import Position
from wordle_widget.words import bundled
from wordle_widget.words.alphabet import Language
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
