"""The words that may be the answer, and the words that may be guessed."""

import copy
import reprlib
from collections.abc import Iterable, Sequence, Set
from functools import cache
from itertools import chain, islice
from pathlib import Path

from wordle_widget.display import html
from wordle_widget.display.text import counted
from wordle_widget.words.alphabet import Alphabet
from wordle_widget.words.letters import normalise, split_letters

MIN_LENGTH, MAX_LENGTH = 3, 12
MAX_WORDS = 500_000
DATA = Path(__file__).parent / "data"


class WordList:
    """Answers, and further words that may be guessed. All have one length, and order is kept.

    With no `language`, the alphabet is the letters that the words use.

    >>> words = WordList(["Otter", "heron"], guesses=["stoat"])
    >>> words.answers, "STOAT" in words
    (('otter', 'heron'), True)
    """

    def __init__(
        self, answers: Iterable[str], guesses: Iterable[str] = (), *, language: str | None = None
    ) -> None:
        self._answers = _distinct_words(answers, "answers")
        if not self._answers:
            raise ValueError("A word list needs at least one answer")
        self._guesses = tuple(dict.fromkeys(_distinct_words(guesses, "guesses") + self._answers))
        self._answer_set = frozenset(self._answers)
        self._guess_set = frozenset(self._guesses)

        spellings = [split_letters(word) for word in self._guesses]
        characters = set(chain.from_iterable(spellings))
        self._alphabet = (
            Alphabet.of_letters(characters) if language is None else Alphabet.of_language(language)
        )
        if not characters <= self._alphabet.letters:
            _refuse_first_non_word(spellings, self._alphabet)
        self._length = _common_length(self._answers[0], spellings)

    @staticmethod
    def builtin(language: str = "en", length: int = 5) -> "WordList":
        """A list that ships with the package."""
        return _bundled(language, length)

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
    def language(self) -> str | None:
        return self._alphabet.language

    def _with_answer(self, word: str) -> "WordList":
        """This list with one more well-formed answer, without checking it all again."""
        if word in self._answer_set:
            return self
        extended = copy.copy(self)
        extended._answers = (*self._answers, word)
        extended._answer_set = self._answer_set | {word}
        if word not in self._guess_set:
            extended._guesses = (*self._guesses, word)
            extended._guess_set = self._guess_set | {word}
        return extended

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and normalise(word) in self._guess_set

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, WordList):
            return NotImplemented
        mine = (self._answers, self._guesses, self._alphabet)
        return mine == (other._answers, other._guesses, other._alphabet)

    def __hash__(self) -> int:
        # Unlike tuples, frozen sets remember their hashes.
        return hash((self._answer_set, self._guess_set))

    def __repr__(self) -> str:
        answers = counted(len(self._answers), "answer")
        guesses = counted(len(self._guesses), "guess", "guesses")
        return f"<WordList: {answers} and {guesses} of {self._length} letters>"

    def _repr_html_(self) -> str:
        # No sample of words: the list may belong to a game in progress.
        sizes = [f"{len(self._answers):,}", f"{len(self._guesses):,}", self._length]
        letters = " ".join(sorted(self._alphabet.letters))
        return html.table(["Answers", "Guesses", "Length", "Letters"], [[*sizes, letters]])


def _distinct_words(words: Iterable[str], name: str) -> tuple[str, ...]:
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise TypeError(f"{name} must be a list of words, not {type(words).__name__}")
    listed = [normalise(word) for word in islice(words, MAX_WORDS + 1)]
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
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise ValueError(
            f"Words must have {MIN_LENGTH} to {MAX_LENGTH} letters, "
            f"but {reprlib.repr(first)} has {length:,}"
        )
    for letters in spellings:
        if len(letters) != length:
            raise ValueError(
                f"All words must have one length, but {first!r} has {length} letters "
                f"and {reprlib.repr(''.join(letters))} has {len(letters):,}"
            )
    return length


def is_bundled(words: WordList) -> bool:
    name = [words.language, str(words.length)]
    return name in _bundled_names() and words == _bundled(words.language, words.length)


@cache
def _bundled_names() -> list[list[str]]:
    return sorted(path.name.split("-")[:2] for path in DATA.glob("*-answers.txt"))


@cache
def _bundled(language: str, length: int) -> WordList:
    names = _bundled_names()
    if [language, str(length)] not in names:
        choices = "; ".join(f"language={code!r}, length={size}" for code, size in names)
        raise ValueError(
            f"No list is bundled for language={language!r}, length={length!r}. Bundled: {choices}"
        )
    answers, guesses = (
        (DATA / f"{language}-{length}-{kind}.txt").read_text(encoding="utf-8").split()
        for kind in ("answers", "guesses")
    )
    return WordList(answers, guesses, language=language)
