"""The words that may be the answer, and the words that may be guessed."""

import copy
import os
import zlib
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from numbers import Integral
from types import MappingProxyType
from typing import Any, Self

from wordle_widget.display import html
from wordle_widget.display.messages import only_the_sentence
from wordle_widget.display.text import counted
from wordle_widget.support.seeds import in_seeded_order
from wordle_widget.words import bundled
from wordle_widget.words.alphabet import (
    Alphabet,
    Language,
    alphabet_from,
    alphabet_of,
    spellings_among,
    with_final_form,
    with_rest_of_script,
)
from wordle_widget.words.bundled import word_classes
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import require_length
from wordle_widget.words.list_checks import checked_words
from wordle_widget.words.list_rules import ListRules
from wordle_widget.words.reading.files import FilePath
from wordle_widget.words.reading.given_words import as_words
from wordle_widget.words.reading.skipping import Skipped
from wordle_widget.words.weights import as_chances, checked_weights


class WordList:
    """Answers, and further words that may be guessed. All have one length, and order is kept.

    With no `language`, the alphabet is the letters that the words use. A short list plays better
    with `bundled_guesses`, which adds the bundled dictionary, or with `any_letters`, which
    accepts a guess that is no word at all. `weights` say how likely each answer is, on any scale.

    >>> words = WordList(["Otter", "heron"], guesses=["stoat"])
    >>> words.answers, "STOAT" in words
    (('otter', 'heron'), True)
    """

    def __init__(
        self,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        *,
        language: Language = None,
        bundled_guesses: bool = False,
        any_letters: bool = False,
        weights: Mapping[str, float] | None = None,
    ) -> None:
        alphabet = alphabet_of(language)
        self._language, self._any_letters, self._skipped = language, bool(any_letters), Skipped()
        written, further, characters = checked_words(answers, guesses, language)
        self._answers, listed = tuple(written), (*further, *written)
        self._length = len(split_letters(self._answers[0]))
        self._spellings = spellings_among(further | written, alphabet)
        self._avoided: frozenset[str] = frozenset()
        self._weigh(None if weights is None else checked_weights(weights, self._answers, alphabet))

        if bundled_guesses:
            listed = bundled.required_dictionary(language, self._length) + listed
            characters |= alphabet_of("en").letters
        self._guesses = tuple(dict.fromkeys(listed))
        self._answer_set = frozenset(self._answers)
        self._guess_set = frozenset(self._guesses)
        if any_letters:
            characters = with_rest_of_script(characters)
        self._alphabet = alphabet if alphabet.letters else alphabet_from(characters)

    @staticmethod
    def builtin(language: str = "en", length: int = 5) -> "WordList":
        """A list that ships with the package."""
        return _builtin(language, length)

    @staticmethod
    @cache
    def likely() -> "WordList":
        """For a Wordle played elsewhere: any five-letter English word may be the answer."""
        classes = word_classes()
        avoided = (word for word, kind in classes.items() if kind.is_avoided)
        words: WordList = WordList.builtin().avoiding(avoided)
        words._answers, words._answer_set = tuple(classes), words._guess_set
        words._weigh({word: kind.weight for word, kind in classes.items()})
        return words

    @classmethod
    @only_the_sentence()
    def from_file(
        cls,
        answers_path: FilePath,
        guesses_path: FilePath | None = None,
        *,
        length: int | None = None,
        language: Language = None,
        encoding: str | None = None,
        column: str | int | None = None,
        weights: str | int | None = None,
        header: bool | None = None,
        bundled_guesses: bool = False,
        any_letters: bool = False,
    ) -> Self:
        """Read a plain list, JSON, a spreadsheet's CSV or .xlsx, or a pandas table.

        `length` picks the words of that length out of a mixed file, and `skipped` then has the
        rest. `column` and `weights` each name a column, by its heading or its number from 0.
        `header` says whether the file has one, where the rules would take it the wrong way.
        """
        # The readers load on first use, which keeps a short script quick to start.
        from wordle_widget.words.reading.layout import require_header_argument
        from wordle_widget.words.reading.list_reading import ListReader

        if length is not None:
            require_length(length)
        if isinstance(weights, bool) or not isinstance(weights, str | Integral | None):
            raise TypeError("weights must be a column's heading, or its number from 0")
        require_header_argument(header)
        reader = ListReader(length, language, encoding, column, any_letters, weights, header)
        words = cls(
            *reader.read(answers_path, guesses_path),
            language=reader.language,
            bundled_guesses=bundled_guesses,
            any_letters=reader.any_letters,
            weights=reader.weights,
        )
        words._skipped = reader.told.skipped
        return words.avoiding(reader.avoided)

    @classmethod
    @only_the_sentence()
    def from_texts(
        cls,
        path_or_paths: FilePath | Iterable[FilePath],
        *,
        length: int = 5,
        language: Language = None,
        encoding: str | None = None,
        skip_names: bool | None = None,
        skip_roman_numerals: bool = True,
        skip_boilerplate: bool = True,
        skip_repeated_letters: bool = False,
        min_count: int = 1,
        dictionary: "WordList | FilePath | Iterable[str] | None" = None,
        bundled_guesses: bool = False,
        any_letters: bool = False,
    ) -> Self:
        """The words of books, or of folders of them, commonest first.

        Names are skipped by default, except in German, where every noun looks like one.
        """
        from wordle_widget.words.reading.books import Sieve, harvest

        require_length(length)
        if isinstance(dictionary, str | os.PathLike):
            dictionary = cls.from_file(
                dictionary, length=length, language=language, encoding=encoding
            )
        listed = dictionary.guesses if isinstance(dictionary, WordList) else dictionary
        skips = skip_names, skip_roman_numerals, skip_repeated_letters
        sieve = Sieve.of(language, length, min_count, listed, *skips)
        found, skipped = harvest(
            path_or_paths, length, sieve, skip_boilerplate=skip_boilerplate, encoding=encoding
        )
        words = cls(
            found, language=language, bundled_guesses=bundled_guesses, any_letters=any_letters
        )
        words._skipped = skipped
        return words

    def shuffled(self, seed: int | str) -> Self:
        """The same list with its answers in another order, which the seed fixes for good."""
        mixed: Self = copy.copy(self)
        mixed._answers = in_seeded_order(self._answers, seed)
        mixed._weigh(self._weights and {word: self._weights[word] for word in mixed.answers})
        return mixed

    def without(self, answers: "WordList | Iterable[str]") -> Self:
        """The same list, where these words may still be guessed but cannot be the answer.

        The other answers keep their weights. A word that is no answer already is passed over.
        """
        given = answers.answers if isinstance(answers, WordList) else as_words(answers, "answers")
        past = set(filter(None, map(self._alphabet.normalise, given)))
        if misfits := sorted(word for word in past if len(split_letters(word)) != self._length):
            raise ValueError(f"{misfits[0][:40]!r} does not have {self._length} letters")
        rest: Self = copy.copy(self)
        rest._answers = tuple(word for word in self._answers if word not in past)
        rest._answer_set = frozenset(rest.answers)
        rest._weigh(self._weights and {word: self._weights[word] for word in rest.answers})
        if not (rest.answers and rest.drawable):
            raise ValueError("No word would be left that could be the answer")
        return rest

    def save(self, path: FilePath) -> None:
        """Write a file from which `from_file` reads an equal list."""
        from wordle_widget.words.reading.saved_lists import write_list

        answers, guesses = (
            [self._spellings.get(x, x) for x in each] for each in (self._answers, self._guesses)
        )
        write_list(path, answers, guesses, self.extras())

    def spelling(self, word: str) -> str:
        """The word as it is written, with the accents and final forms that matching folds."""
        word = self._alphabet.normalise(word)
        spelt = self._spellings.get(word) or bundled.spellings(self._language).get(word)
        return spelt or (word if word in self._guess_set else with_final_form(word, self._alphabet))

    def as_shown(self, word: str) -> str:
        return self._alphabet.in_capitals(self.spelling(word))

    @property
    def answers(self) -> tuple[str, ...]:
        return self._answers

    @property
    def guesses(self) -> tuple[str, ...]:
        """Every word that may be guessed, the answers included."""
        return self._guesses

    @property
    def weights(self) -> dict[str, float] | None:
        """Each answer's probability, or None if the list was given no weights. It is a copy."""
        return copy.copy(self._chances)

    @property
    def chances(self) -> Mapping[str, float] | None:
        """A read-only view of `weights`, which costs no copy."""
        return None if self._chances is None else MappingProxyType(self._chances)

    @property
    def is_weighted(self) -> bool:
        return self._weights is not None

    @property
    def avoided(self) -> frozenset[str]:
        """Words that are never drawn, and are advised only as the likeliest answer."""
        return self._avoided

    @property
    def drawable(self) -> Sequence[str]:
        """The answers that a game may choose."""
        if self._weights is None:
            return self._answers
        return [x for x, weight in self._weights.items() if weight and x not in self._avoided]

    @property
    def length(self) -> int:
        """The number of letters in each word."""
        return self._length

    @property
    def language(self) -> Language:
        """The code or the `Alphabet` that was given, if any."""
        return self._language

    @property
    def skipped(self) -> Skipped:
        """What `from_file` or `from_texts` left out: from each reason to its entries."""
        return self._skipped.copy()

    @property
    def alphabet(self) -> Alphabet:
        """The language's, or else the letters that the words use."""
        return self._alphabet

    @property
    def is_builtin(self) -> bool:
        name = self._language, self._length
        return bundled.has_list(*name) and self == _builtin(*name)

    @property
    def spellings(self) -> list[str]:
        """The words that were written with an accent or a final form, which matching folds."""
        return list(self._spellings.values())

    def extras(self) -> dict[str, Any]:
        """All that the list has besides its words, as plain data."""
        extras = {"weights": copy.copy(self._weights), "avoided": sorted(self._avoided)}
        rules = ListRules(self._language, self._any_letters).as_data()
        return rules | {name: value for name, value in extras.items() if value}

    def spelt_as(self, spellings: Iterable[str]) -> Self:
        changed: Self = copy.copy(self)
        changed._spellings = {self._alphabet.normalise(word): word for word in spellings}
        return changed

    def avoiding(self, words: Iterable[str]) -> Self:
        changed: Self = copy.copy(self)
        changed._avoided = frozenset(words)
        return changed

    def widened(self) -> "WordList":
        """The list to fall back on when no answer of this one fits."""
        if self.is_builtin and (self._language, self._length) == ("en", 5):
            return WordList.likely()
        if self._answer_set == self._guess_set:
            return self
        wide: WordList = copy.copy(self)
        wide._answers, wide._answer_set = self._guesses, self._guess_set
        wide._weigh(None)
        return wide

    def with_answer(self, word: str) -> "WordList":
        """This list with one more well-formed answer, without checking it all again."""
        if word in self._answer_set:
            return self
        extended: WordList = copy.copy(self.with_guesses([word]))
        extended._answers = _mingled(word, self._answers)
        extended._answer_set = self._answer_set | {word}
        if weights := self._weights:
            mean = sum(weight / len(weights) for weight in weights.values())
            extended._weigh({answer: weights.get(answer, mean) for answer in extended.answers})
        return extended

    def with_guesses(self, words: Iterable[str]) -> "WordList":
        """This list with these well-formed words among its guesses."""
        unlisted = [word for word in dict.fromkeys(words) if word not in self._guess_set]
        if not unlisted:
            return self
        extended: WordList = copy.copy(self)
        for word in unlisted:
            extended._guesses = _mingled(word, extended._guesses)
        extended._guess_set = self._guess_set.union(unlisted)
        letters = self._alphabet.letters.union(*map(split_letters, unlisted))
        if self._language is None and letters != self._alphabet.letters:
            extended._alphabet = alphabet_from(letters)
        return extended

    def _weigh(self, weights: dict[str, float] | None) -> None:
        self._weights, self._chances = weights, weights and as_chances(weights)

    def _identity(self) -> tuple[object, ...]:
        return (
            self._answers,
            self._guesses,
            self._language,
            self._any_letters,
            self._chances,
            self._avoided,
        )

    def __contains__(self, word: object) -> bool:
        """Whether the word may be guessed."""
        if not isinstance(word, str):
            return False
        word = self._alphabet.normalise(word)
        if not self._any_letters:
            return word in self._guess_set
        letters = split_letters(word)
        return len(letters) == self._length and not self._alphabet.objection(letters)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, WordList):
            return NotImplemented
        return self is other or self._identity() == other._identity()

    def __hash__(self) -> int:
        # Unlike tuples, frozen sets remember their hashes.
        return hash((self._answer_set, self._guess_set))

    def __repr__(self) -> str:
        answers = counted(len(self._answers), "weighted answer" if self._weights else "answer")
        guesses = counted(len(self._guesses), "guess", "guesses")
        allowed = "any guess" if self._any_letters else guesses
        account = f"; skipped: {self._skipped.summary()}" if self._skipped else ""
        return f"<WordList: {answers} and {allowed} of {self._length} letters{account}>"

    def _repr_html_(self) -> str:
        # No sample of words: the list may belong to a game in progress.
        guesses = "any letters" if self._any_letters else f"{len(self._guesses):,}"
        letters = " ".join(sorted(self._alphabet.letters))
        row = [f"{len(self._answers):,}", guesses, self._length, letters]
        table = html.table(["Answers", "Guesses", "Length", "Letters"], [row])
        return html.stack(table, self._skipped._repr_html_() if self._skipped else "")


@cache
def _builtin(language: Language, length: int) -> WordList:
    return WordList(*bundled.read_list(language, length), language=language)


def _mingled(word: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """The word may be a secret, so it goes where it does not stand out."""
    is_sorted = words == tuple(sorted(words))
    place = bisect(words, word) if is_sorted else zlib.crc32(word.encode()) % (len(words) + 1)
    return (*words[:place], word, *words[place:])
