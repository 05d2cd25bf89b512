"""Simple bots to learn from and to beat. A strategy is any function from a Position to a word."""

import random
from collections import Counter

from wordle_widget.analysis.suggestions import suggest
from wordle_widget.rules.position import Position
from wordle_widget.words.letters import split_letters

__all__ = ["entropy", "letter_frequency", "minimax", "random_candidate"]


def random_candidate(position: Position) -> str:
    """Any word that could be the answer. `random.seed` makes it repeatable."""
    return random.choice(position.candidates)


def letter_frequency(position: Position) -> str:
    """The possible answer whose different letters occur in the most possible answers."""
    letters_in = {word: set(split_letters(word)) for word in position.candidates}
    words_with = Counter(letter for letters in letters_in.values() for letter in letters)
    return max(letters_in, key=lambda word: sum(words_with[letter] for letter in letters_in[word]))


def entropy(position: Position) -> str:
    """The guess whose colours will tell the most, on average."""
    return _best_by("bits", position)


def minimax(position: Position) -> str:
    """The guess that leaves the fewest words if its colours are as unhelpful as can be."""
    return _best_by("worst_case", position)


def _best_by(measure: str, position: Position) -> str:
    if len(position.candidates) <= 2 or position.guesses_left == 1:
        return position.candidates[0]  # there is nothing to gain from asking first
    return suggest(position, 1, by=measure)[0].word
