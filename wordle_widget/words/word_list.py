"""The words that may be the answer, and the words that may be guessed."""

import copy
import os
import reprlib
import zlib
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache
from itertools import chain, islice
from typing import Any, Self

from wordle_widget.display import html
from wordle_widget.display.text import counted
from wordle_widget.words import bundled
from wordle_widget.words.alphabet import (
    Alphabet,
    Language,
    alphabet_from,
    alphabet_of,
    with_rest_of_script,
)
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import MAX_WORDS, length_objection, require_length
from wordle_widget.words.list_rules import ListRules
from wordle_widget.words.reading.files import FilePath
from wordle_widget.words.reading.skipping import Skipped


class WordList:
    """Answers, and further words that may be guessed. All have one length, and order is kept.

    With no `language`, the alphabet is the letters that the words use. A short list plays better
    with `bundled_guesses`, which adds the bundled dictionary, or with `any_letters`, which
    accepts a guess that is no word at all.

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
    ) -> None:
        alphabet = alphabet_of(language)
        self._language, self._any_letters, self._skipped = language, bool(any_letters), Skipped()
        self._answers = _distinct_words(answers, "answers", alphabet)
        if not self._answers:
            raise ValueError("A word list needs at least one answer")
        listed = _distinct_words(guesses, "guesses", alphabet) + self._answers
        spellings = [split_letters(word) for word in listed]
        characters = set(chain.from_iterable(spellings))
        if alphabet.objection(characters):
            _refuse_first_non_word(spellings, alphabet)
        self._length = _common_length(self._answers[0], spellings)

        if bundled_guesses:
            listed = _dictionary_for(language, self._length) + listed
        self._guesses = tuple(dict.fromkeys(listed))
        self._answer_set = frozenset(self._answers)
        self._guess_set = frozenset(self._guesses)
        if bundled_guesses:
            characters |= alphabet_of("en").letters
        if any_letters:
            characters = with_rest_of_script(characters)
        self._alphabet = alphabet if alphabet.letters else alphabet_from(characters)

    @staticmethod
    def builtin(language: str = "en", length: int = 5) -> "WordList":
        """A list that ships with the package."""
        return _builtin(language, length)

    @classmethod
    def from_file(
        cls,
        answers_path: FilePath,
        guesses_path: FilePath | None = None,
        *,
        length: int | None = None,
        language: Language = None,
        encoding: str | None = None,
        column: str | int | None = None,
        bundled_guesses: bool = False,
        any_letters: bool = False,
    ) -> Self:
        """Read a plain list, a JSON array or a spreadsheet's CSV.

        `length` picks the words of that length out of a mixed file, and `skipped` then has the
        rest. `column` is the heading of the answers' column, or its number from 0.
        """
        # The readers load on first use, which keeps a short script quick to start.
        from wordle_widget.words.reading.list_reading import ListReader

        if length is not None:
            require_length(length)
        reader = ListReader(length, language, encoding, column, any_letters)
        words = cls(
            *reader.read(answers_path, guesses_path),
            language=reader.language,
            bundled_guesses=bundled_guesses,
            any_letters=reader.any_letters,
        )
        words._skipped = reader.skipped
        return words

    @classmethod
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
        from wordle_widget.words.reading.texts import Sieve, harvest

        require_length(length)
        if not isinstance(min_count, int) or min_count < 1:
            raise ValueError(f"min_count must be a whole number from 1 up, not {min_count!r}")
        allowed = None if dictionary is None else _lookup(dictionary, length, language, encoding)
        sieve = Sieve(
            alphabet_of(language),
            min_count,
            language != "de" if skip_names is None else skip_names,
            skip_roman_numerals,
            skip_repeated_letters,
            allowed,
            known_words=allowed or frozenset(bundled.dictionary(language, length)),
        )
        found, skipped = harvest(
            path_or_paths, length, sieve, skip_boilerplate=skip_boilerplate, encoding=encoding
        )
        words = cls(
            found, language=language, bundled_guesses=bundled_guesses, any_letters=any_letters
        )
        words._skipped = skipped
        return words

    def save(self, path: FilePath) -> None:
        """Write a file from which `from_file` reads an equal list."""
        from wordle_widget.words.reading.saved_lists import write_list

        write_list(path, self._answers, self._guesses, self._rules())

    @property
    def answers(self) -> tuple[str, ...]:
        return self._answers

    @property
    def guesses(self) -> tuple[str, ...]:
        """Every word that may be guessed, the answers included."""
        return self._guesses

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
        return self._skipped

    @property
    def alphabet(self) -> Alphabet:
        """The language's, or else the letters that the words use."""
        return self._alphabet

    def to_data(self) -> dict[str, Any]:
        """A bundled list is only named, since it never changes.

        Saved daily games are found by a hash of this, so a list's data must never change either.
        """
        name = self._language, self._length
        if bundled.has_list(*name) and self == _builtin(*name):
            return {"language": self._language, "length": self._length}
        lists = {"answers": self._answers, "guesses": self._guesses}
        return {"language": None} | self._rules().as_data() | lists

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "WordList":
        if "answers" not in data:
            return WordList.builtin(data["language"], data["length"])
        return WordList(data["answers"], data["guesses"], **ListRules.from_data(data)._asdict())

    def with_answer(self, word: str) -> "WordList":
        """This list with one more well-formed answer, without checking it all again."""
        if word in self._answer_set:
            return self
        extended: WordList = copy.copy(self.with_guesses([word]))
        extended._answers = _mingled(word, self._answers)
        extended._answer_set = self._answer_set | {word}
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
        return extended

    def _rules(self) -> ListRules:
        return ListRules(self._language, self._any_letters)

    def _identity(self) -> tuple[object, ...]:
        return self._answers, self._guesses, self._rules()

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
        answers = counted(len(self._answers), "answer")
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


def _distinct_words(words: Iterable[str], name: str, alphabet: Alphabet) -> tuple[str, ...]:
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise TypeError(f"{name} must be a list of words, not {type(words).__name__}")
    listed = [alphabet.normalise(word) for word in islice(words, MAX_WORDS + 1)]
    if len(listed) > MAX_WORDS:
        raise ValueError(f"Too many {name}: the limit is {MAX_WORDS:,}")
    if isinstance(words, Set):
        listed.sort()  # a set's order changes from run to run, and seeded games must not
    return tuple(dict.fromkeys(listed))


def _refuse_first_non_word(spellings: list[Sequence[str]], alphabet: Alphabet) -> None:
    for letters in spellings:
        if objection := alphabet.objection(letters):
            raise ValueError(f"{reprlib.repr(''.join(letters))} cannot be listed: {objection}")


def _common_length(first: str, spellings: list[Sequence[str]]) -> int:
    length = len(split_letters(first))
    if objection := length_objection(length):
        raise ValueError(f"{objection}, but {reprlib.repr(first)} has {length:,}")
    for letters in spellings:
        if len(letters) != length:
            raise ValueError(
                f"All words must have one length, but {first!r} has {length} letters "
                f"and {reprlib.repr(''.join(letters))} has {len(letters):,}"
            )
    return length


def _lookup(
    dictionary: WordList | FilePath | Iterable[str],
    length: int,
    language: Language,
    encoding: str | None,
) -> frozenset[str]:
    if isinstance(dictionary, str | os.PathLike):
        dictionary = WordList.from_file(
            dictionary, length=length, language=language, encoding=encoding
        )
    words = dictionary.guesses if isinstance(dictionary, WordList) else dictionary
    return frozenset(map(alphabet_of(language).normalise, words))


def _dictionary_for(language: Language, length: int) -> tuple[str, ...]:
    if words := bundled.dictionary(language, length):
        return words
    raise ValueError(
        f"No words of {length} letters are bundled for {language!r}. "
        "Give guesses of your own, or any_letters=True"
    )


def _mingled(word: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """The word may be a secret, so it goes where it does not stand out."""
    is_sorted = words == tuple(sorted(words))
    place = bisect(words, word) if is_sorted else zlib.crc32(word.encode()) % (len(words) + 1)
    return (*words[:place], word, *words[place:])


@cache
def _builtin(language: Language, length: int) -> WordList:
    return WordList(*bundled.read_list(language, length), language=language)
