"""One puzzle of the Jumble: its tiles, and the ways to move them."""

import copy
import random
from collections.abc import Callable, Sequence
from itertools import combinations
from operator import index

from wordle_widget.display.text import ordinal
from wordle_widget.jumble.puzzles import Puzzle
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.errors import InvalidGuess
from wordle_widget.words.letters import capital

_SHUFFLES = 20


def scramble(word: Sequence[str], rng: random.Random, is_word: Callable[[str], bool]) -> list[str]:
    """Neither the word nor its reverse, and if possible no other word either."""
    forbidden = (list(word), list(reversed(word)))
    for _ in range(_SHUFFLES):
        letters = rng.sample(word, len(word))
        if letters not in forbidden and not is_word("".join(letters)):
            return letters
    # One swap is always enough, given three letters that are not all the same.
    swaps = (_swapped(word, *pair) for pair in combinations(range(len(word)), 2))
    return rng.choice([letters for letters in swaps if letters not in forbidden])


def _swapped(word: Sequence[str], first: int, second: int) -> list[str]:
    letters = list(word)
    letters[first], letters[second] = letters[second], letters[first]
    return letters


class Round:
    """`order` says which tile is in each place. Hints fix the first `fixed` places."""

    def __init__(self, number: int, puzzle: Puzzle, tiles: Sequence[str]) -> None:
        self.number, self.puzzle, self.tiles = number, puzzle, tuple(tiles)
        self.order = list(range(len(tiles)))
        self.fixed = self.hints = 0

    @property
    def letters(self) -> tuple[str, ...]:
        return tuple(self.tiles[tile] for tile in self.order)

    @property
    def is_solved(self) -> bool:
        return self.letters == self.puzzle.letters

    def solved(self) -> "Round":
        """A copy with every tile in its place."""
        done = copy.copy(self)
        done.order = self.order.copy()
        done.arrange(self.puzzle.letters)
        return done

    def swap(self, first: int, second: int) -> None:
        for place in map(index, (first, second)):
            if not 0 <= place < len(self.order):
                raise InvalidGuess(
                    f"There is no tile {place}: they go from 0 to {len(self.order) - 1}"
                )
            if place < self.fixed:
                raise InvalidGuess(phrase("A letter placed by a hint stays where it is"))
        self.order[first], self.order[second] = self.order[second], self.order[first]

    def arrange(self, letters: Sequence[str]) -> None:
        if sorted(letters) != sorted(self.tiles):
            raise InvalidGuess(f"Use each of these letters once: {''.join(self.letters)}")
        for place, letter in enumerate(self.letters[: self.fixed]):
            if letters[place] != letter:
                raise InvalidGuess(f"{ordinal(place + 1)} letter must be {capital(letter)}")
        for place, letter in enumerate(letters):
            self._bring(letter, place)

    def place_one_letter(self) -> None:
        """Mend the first wrong place, which also confirms those before it."""
        word = self.puzzle.letters
        place = next(at for at, letter in enumerate(self.letters) if letter != word[at])
        self._bring(word[place], place)
        self.fixed, self.hints = place + 1, self.hints + 1

    def _bring(self, letter: str, place: int) -> None:
        """If there is a choice, from a place where the letter is wrong."""
        letters, word = self.letters, self.puzzle.letters
        if letters[place] == letter:
            return
        sources = [at for at in range(place, len(word)) if letters[at] == letter]
        source = min(sources, key=lambda at: word[at] == letter)
        self.order[place], self.order[source] = self.order[source], self.order[place]
