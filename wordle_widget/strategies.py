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
    if position.guesses_left == 1:
        return position.candidates[0]  # too late to learn anything
    return suggest(position, 1, by="bits")[0].word


def minimax(position: Position) -> str:
    """The guess that leaves the fewest words if its colours are as unhelpful as can be."""
    if position.guesses_left == 1:
        return position.candidates[0]
    return suggest(position, 1, by="worst_case")[0].word
