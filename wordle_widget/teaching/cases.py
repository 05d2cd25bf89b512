"""Pairs of words to try a scorer on.

A scorer that treats all letters alike sees only which of a pair's ten letters are equal. That is
the pair's shape: its letters numbered in order of first appearance. There are 115,975 shapes.
A single word has a shape too: that of "geese" is (0, 1, 1, 2, 1).
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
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

_SHARE_THAT_FOOL_NAIVE = 0.75  # of the quiz's pairs


class Cases(NamedTuple):
    """Pairs of words with their right patterns, in parallel lists.

    The real words come first, and then a made-up pair of each shape.
    """

    guesses: list[str]
    answers: list[str]
    patterns: list[str]  # the right marks for each pair, such as "--Y-G"
    real_count: int  # how many of the pairs are real words

    def pair(self, number: int) -> Pair:
        """The guess and the answer of one case. Cases count from 0."""
        return self.guesses[number], self.answers[number]


@cache
def all_cases() -> Cases:
    """The usual cases: about 10,000 pairs of real words, and a made-up pair of each shape."""
    real = list(dict.fromkeys(real_pairs()))
    return _cases_of(real + every_shape(), len(real))


@cache
def real_cases() -> Cases:
    """Cases in real words alone, for a scorer that refuses made-up words."""
    real = list(dict.fromkeys([*real_pairs(), *_every_placing()]))
    return _cases_of(real, len(real))


def _cases_of(pairs: list[Pair], real_count: int) -> Cases:
    """These pairs as cases, each with its right pattern."""
    guesses = [guess for guess, _ in pairs]
    answers = [answer for _, answer in pairs]
    return Cases(guesses, answers, list(map(pattern_of, guesses, answers)), real_count)


def _every_placing() -> Iterator[Pair]:
    """For each letter, a pair of real words for every two placings of it that words have.

    A placing is the set of places that a letter fills: for E, "geese" has the 2nd, 3rd and 5th.
    A letter's colours depend only on its placings in the guess and in the answer, so these pairs
    hold every kind of repeat that a game has.
    """
    words = WordList.builtin()
    # For each letter, and each choice of places that it fills, one word that has it there.
    placings: dict[str, dict[tuple[bool, ...], str]] = defaultdict(dict)
    for word in (*words.answers, *words.guesses):  # the common words get first choice
        for letter in dict.fromkeys(word):
            places = tuple(each == letter for each in word)
            placings[letter].setdefault(places, word)
    for examples in placings.values():
        yield from product(examples.values(), repeat=2)


def pattern_of(guess: str, answer: str) -> str:
    """The right marks for a guess, as text such as "--Y-G"."""
    return as_pattern(mark_letters(guess, answer))


@cache
def as_pattern(marks: tuple[Mark, ...]) -> str:
    """Marks as text, such as "--Y-G"."""
    return "".join(SYMBOLS[mark] for mark in marks)


def shape_of(letters: str) -> Shape:
    """The letters numbered in order of first appearance: "geese" gives (0, 1, 1, 2, 1)."""
    numbers: dict[str, int] = {}
    return tuple(numbers.setdefault(letter, len(numbers)) for letter in letters)


def every_shape() -> list[Pair]:
    """A made-up pair of each shape. The letters rotate, so that all 26 get their turn."""
    pairs = []
    for number, guess in enumerate(_continuations("", 0, LENGTH)):
        shift = number % len(ascii_lowercase)
        rotation = str.maketrans(ascii_lowercase, ascii_lowercase[shift:] + ascii_lowercase[:shift])
        for letters in _continuations(guess, len(set(guess)), LENGTH):
            rotated = letters.translate(rotation)
            pairs.append((rotated[:LENGTH], rotated[LENGTH:]))
    return pairs


def _continuations(start: str, letters_used: int, extra: int) -> list[str]:
    """Every way to add `extra` letters to `start`, such that no two results have the same shape.

    `start` is made of the alphabet's first `letters_used` letters. Each new letter is one used so
    far, or the next of the alphabet.

    >>> _continuations("ab", letters_used=2, extra=1)
    ['aba', 'abb', 'abc']
    """
    grown = [(start, letters_used)]
    for _ in range(extra):
        grown = [
            (text + letter, used + 1 if index == used else used)
            for text, used in grown
            for index, letter in enumerate(ascii_lowercase[: used + 1])
        ]
    return [text for text, _ in grown]


def real_pairs() -> list[Pair]:
    """Pairs of bundled answers: each against itself, and against a few others.

    The others are the three before it in the list, and the one before it in alphabetical order.
    The same pair may come twice.
    """
    words = WordList.builtin().answers
    neighbours = sorted(words)  # these share letters in place, which random pairs seldom do
    gaps = (1, 2, 3, 0)  # a gap of 0 pairs a word with itself
    pairs = [(word, words[at - gap]) for gap in gaps for at, word in enumerate(words)]
    return pairs + [(word, neighbours[at - 1]) for at, word in enumerate(neighbours)]


def complexity(pair: Pair) -> tuple[int, int]:
    """A key that sorts simple pairs first: how many letters repeat, then how many are shared."""
    guess, answer = pair
    guess_letters, answer_letters = set(guess), set(answer)
    repeats = 2 * LENGTH - len(guess_letters) - len(answer_letters)
    return repeats, len(guess_letters & answer_letters)


def in_real_words(pairs: Sequence[Pair]) -> Iterator[Pair]:
    """Pairs of real words with the same shapes as these pairs. A shape that has none is skipped.

    All the shapes are sought among the common words first, and then all again in the whole
    dictionary, so a shape may come twice.
    """
    words = WordList.builtin()
    for vocabulary in (words.answers, words.guesses):
        index = _shape_index(vocabulary)
        for pair in pairs:
            if real_pair := index.pair_like(pair):
                yield real_pair


class _ShapeIndex:
    """Finds two real words that have the shape of a made-up pair.

    For speed, a set of words is held as an integer, in which bit n stands for word n. So `&` keeps
    the words that are in both sets, and `& ~` takes one set from another.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        self._words_by_shape: dict[Shape, list[str]] = defaultdict(list)
        self._bits_by_shape: dict[Shape, int] = defaultdict(int)
        self._bits_by_place_and_letter: dict[tuple[int, str], int] = defaultdict(int)
        for number, word in enumerate(words):
            shape = shape_of(word)
            bit = 1 << number
            self._words_by_shape[shape].append(word)
            self._bits_by_shape[shape] |= bit
            for place, letter in enumerate(word):
                self._bits_by_place_and_letter[place, letter] |= bit

    def pair_like(self, pair: Pair) -> Pair | None:
        """A real guess and answer with the same shape as this pair, or None if there are none."""
        guess, answer = pair
        candidates = self._bits_by_shape[shape_of(answer)]
        if not candidates:
            return None
        places = list(enumerate(answer))
        shared = [(place, guess.index(letter)) for place, letter in places if letter in guess]
        unshared = [place for place, letter in places if letter not in guess]
        for real_guess in self._words_by_shape[shape_of(guess)]:
            if answers := self._answers_that_fit(candidates, real_guess, shared, unshared):
                last_answer = self._words[answers.bit_length() - 1]
                return real_guess, last_answer
        return None

    def _answers_that_fit(
        self, candidates: int, guess: str, shared: list[tuple[int, int]], unshared: list[int]
    ) -> int:
        """The candidate answers that have the guess's letters in just the right places.

        Each of `shared` is a place in the answer, and the place in the guess of the letter that it
        must have. The places in `unshared` must have no letter of the guess.
        """
        for place, place_in_guess in shared:  # these come first, since they rule out most words
            candidates &= self._bits_by_place_and_letter[place, guess[place_in_guess]]
            if not candidates:
                return 0
        for place in unshared:
            for letter in guess:
                candidates &= ~self._bits_by_place_and_letter[place, letter]
        return candidates


@cache
def _shape_index(words: tuple[str, ...]) -> _ShapeIndex:
    """The index of these words, which is built only once."""
    return _ShapeIndex(words)


def quiz_pair(rng: random.Random, language: str = "en") -> Pair:
    """A random guess and answer that share at least two letters, one repeated in either word.

    Most such pairs are chosen to be marked wrongly by `naive`, which does not count repeats.
    """
    words = WordList.builtin(language).answers
    should_fool = rng.random() < _SHARE_THAT_FOOL_NAIVE
    while True:
        guess, answer = rng.sample(words, 2)
        shared = set(guess) & set(answer)
        has_repeat = any(guess.count(letter) + answer.count(letter) > 2 for letter in shared)
        fools = tuple(naive(guess, answer)) != mark_letters(guess, answer)
        if has_repeat and len(shared) > 1 and fools == should_fool:
            return guess, answer
