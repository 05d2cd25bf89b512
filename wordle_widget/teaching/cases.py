"""Pairs of words to try a scorer on.

A scorer that treats all letters alike sees only which of a pair's ten letters are equal. That is
the pair's shape: its letters numbered in order of first appearance. There are 115,975 shapes.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from wordle_widget.rules.feedback import SYMBOLS, Mark
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.teaching.faulty_scorers import naive
from wordle_widget.words.word_list import WordList

LENGTH = 5
Pair = tuple[str, str]
Shape = tuple[int, ...]


class Cases(NamedTuple):
    """The real words come first, and then a made-up pair of each shape."""

    guesses: list[str]
    answers: list[str]
    patterns: list[str]
    real_count: int

    def pair(self, number: int) -> Pair:
        return self.guesses[number], self.answers[number]


@cache
def all_cases() -> Cases:
    real = list(dict.fromkeys(real_pairs()))
    return _cases_of(real + every_shape(), len(real))


@cache
def real_cases() -> Cases:
    """Cases for a scorer that refuses made-up words."""
    real = list(dict.fromkeys([*real_pairs(), *_every_placing()]))
    return _cases_of(real, len(real))


def _cases_of(pairs: list[Pair], real_count: int) -> Cases:
    guesses, answers = [guess for guess, _ in pairs], [answer for _, answer in pairs]
    return Cases(guesses, answers, list(map(pattern_of, guesses, answers)), real_count)


def _every_placing() -> Iterator[Pair]:
    """For each letter, every way that real words place it in a guess and in an answer.

    A letter's colours depend on nothing else, so these hold every kind of repeat that a game has.
    """
    words = WordList.builtin()
    placings: dict[str, dict[tuple[bool, ...], str]] = defaultdict(dict)
    for word in (*words.answers, *words.guesses):  # the common words get first choice
        for letter in dict.fromkeys(word):
            placings[letter].setdefault(tuple(each == letter for each in word), word)
    for examples in placings.values():
        yield from product(examples.values(), repeat=2)


def pattern_of(guess: str, answer: str) -> str:
    return as_pattern(mark_letters(guess, answer))


@cache
def as_pattern(marks: tuple[Mark, ...]) -> str:
    return "".join(SYMBOLS[mark] for mark in marks)


def shape_of(letters: str) -> Shape:
    numbers: dict[str, int] = {}
    return tuple(numbers.setdefault(letter, len(numbers)) for letter in letters)


def every_shape() -> list[Pair]:
    """A made-up pair of each shape. The letters rotate, so that all 26 get their turn."""
    pairs = []
    for start, shape in enumerate(_extended("", 0, LENGTH)):
        rotation = str.maketrans(ascii_lowercase, (ascii_lowercase * 2)[start % 26 :][:26])
        for letters in _extended(shape, len(set(shape)), LENGTH):
            rotated = letters.translate(rotation)
            pairs.append((rotated[:LENGTH], rotated[LENGTH:]))
    return pairs


def _extended(start: str, letters_used: int, extra: int) -> list[str]:
    """Every way to go on, each new letter being one used so far or the next of the alphabet."""
    grown = [(start, letters_used)]
    for _ in range(extra):
        grown = [
            (text + letter, used + (index == used))
            for text, used in grown
            for index, letter in enumerate(ascii_lowercase[: used + 1])
        ]
    return [text for text, _ in grown]


def real_pairs() -> list[Pair]:
    """Each bundled answer against itself, and on either side of a few others."""
    words = WordList.builtin().answers
    neighbours = sorted(words)  # these share letters in place, which random pairs seldom do
    pairs = [(word, words[at - gap]) for gap in (1, 2, 3, 0) for at, word in enumerate(words)]
    return pairs + [(word, neighbours[at - 1]) for at, word in enumerate(neighbours)]


def complexity(pair: Pair) -> tuple[int, int]:
    """Fewer repeated letters is simpler, and then fewer letters in common."""
    guess, answer = map(set, pair)
    return 2 * LENGTH - len(guess) - len(answer), len(guess & answer)


def in_real_words(pairs: Sequence[Pair]) -> Iterator[Pair]:
    """Real words shaped like each pair that has any: common words first, then the dictionary."""
    words = WordList.builtin()
    for index in map(_Index.of, (words.answers, words.guesses)):
        yield from filter(None, map(index.pair_like, pairs))


class _Index:
    """Sets of words, as the bits of integers, by shape and by letter."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        self._listed: dict[Shape, list[str]] = defaultdict(list)
        self._shaped: dict[Shape, int] = defaultdict(int)
        self._with: dict[tuple[int, str], int] = defaultdict(int)
        for number, word in enumerate(words):
            self._listed[shape_of(word)].append(word)
            self._shaped[shape_of(word)] |= 1 << number
            for place_and_letter in enumerate(word):
                self._with[place_and_letter] |= 1 << number

    @staticmethod
    @cache
    def of(words: tuple[str, ...]) -> "_Index":
        return _Index(words)

    def pair_like(self, pair: Pair) -> Pair | None:
        guess, answer = pair
        shaped = self._shaped[shape_of(answer)]
        # Shared letters first: they rule out most words.
        origins = sorted(((guess.find(x), place) for place, x in enumerate(answer)), reverse=True)
        for word in self._listed[shape_of(guess)] if shaped else ():
            if fitting := self._fitting(shaped, word, origins):
                return word, self._words[fitting.bit_length() - 1]
        return None

    def _fitting(self, words: int, guess: str, origins: Iterable[tuple[int, int]]) -> int:
        for origin, place in origins:
            if origin >= 0:
                words &= self._with[place, guess[origin]]
            else:
                for letter in guess:
                    words &= ~self._with[place, letter]
            if not words:
                break
        return words


def quiz_pair(rng: random.Random, language: str = "en") -> Pair:
    """Two real words that share a repeated letter. Most of them fool the naive scorer."""
    words = WordList.builtin(language).answers
    should_fool = rng.random() < 0.75
    while True:
        guess, answer = rng.sample(words, 2)
        shared = set(guess) & set(answer)
        has_repeat = any(guess.count(x) + answer.count(x) > 2 for x in shared)
        fools = tuple(naive(guess, answer)) != mark_letters(guess, answer)
        if has_repeat and len(shared) > 1 and fools == should_fool:
            return guess, answer
