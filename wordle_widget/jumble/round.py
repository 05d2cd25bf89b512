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

_MAX_SHUFFLES = 20  # to try, before settling for a single swap


def scramble(word: Sequence[str], rng: random.Random, is_word: Callable[[str], bool]) -> list[str]:
    """Shuffle a word's letters into an order that is neither the word nor its reverse.

    If possible, they spell no other word either.
    """
    forbidden = (list(word), list(reversed(word)))
    for _ in range(_MAX_SHUFFLES):
        letters = rng.sample(word, len(word))
        if letters not in forbidden and not is_word("".join(letters)):
            return letters
    # One swap is always enough, given three letters that are not all the same.
    swaps = (_swapped(word, *pair) for pair in combinations(range(len(word)), 2))
    return rng.choice([letters for letters in swaps if letters not in forbidden])


def _swapped(word: Sequence[str], first: int, second: int) -> list[str]:
    """A copy of the letters, with those in two places swapped."""
    letters = list(word)
    letters[first], letters[second] = letters[second], letters[first]
    return letters


class Round:
    """One puzzle being played: its tiles, their present order, and the hints used.

    `tiles` holds the letters as they were dealt, and never changes. `order` says which tile is in
    each place, so tiles ("t", "a", "c") in the order [2, 1, 0] spell "cat".
    """

    def __init__(self, number: int, puzzle: Puzzle, tiles: Sequence[str]) -> None:
        self.number = number  # from 1
        self.puzzle = puzzle
        self.tiles = tuple(tiles)
        self.order = list(range(len(tiles)))
        self.fixed = 0  # how many places, from the first, are locked by hints
        self.hints = 0

    @property
    def letters(self) -> tuple[str, ...]:
        """The tiles' letters, in their present order."""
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
        """Swap the tiles in two places. Raises `InvalidGuess` if either is missing or locked."""
        for place in map(index, (first, second)):
            if not 0 <= place < len(self.order):
                raise InvalidGuess(
                    f"There is no tile {place}: they go from 0 to {len(self.order) - 1}"
                )
            if place < self.fixed:
                raise InvalidGuess(phrase("A letter placed by a hint stays where it is"))
        self.order[first], self.order[second] = self.order[second], self.order[first]

    def arrange(self, letters: Sequence[str]) -> None:
        """Move the tiles to spell these letters. Raises `InvalidGuess` if they cannot."""
        if sorted(letters) != sorted(self.tiles):
            raise InvalidGuess(f"Use each of these letters once: {''.join(self.letters)}")
        for place, letter in enumerate(self.letters[: self.fixed]):
            if letters[place] != letter:
                raise InvalidGuess(f"{ordinal(place + 1)} letter must be {capital(letter)}")
        for place, letter in enumerate(letters):
            self._move_letter_to(letter, place)

    def place_one_letter(self) -> None:
        """Give a hint: correct the first wrong place, and lock it and all the places before it."""
        word = self.puzzle.letters
        place = next(at for at, letter in enumerate(self.letters) if letter != word[at])
        self._move_letter_to(word[place], place)
        self.fixed = place + 1
        self.hints += 1

    def _move_letter_to(self, letter: str, place: int) -> None:
        """Swap a letter into a place from further on, if possible from where it is wrong."""
        letters, word = self.letters, self.puzzle.letters
        if letters[place] == letter:
            return
        sources = [at for at in range(place, len(word)) if letters[at] == letter]
        misplaced = [at for at in sources if word[at] != letter]
        source = misplaced[0] if misplaced else sources[0]
        self.order[place], self.order[source] = self.order[source], self.order[place]
