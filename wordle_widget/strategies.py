"""Simple bots to learn from and to beat. A strategy is any function from a Position to a word."""

import random
from collections import defaultdict

from wordle_widget.advice.ranking import Ranking
from wordle_widget.rules.position import Position
from wordle_widget.words.letters import split_letters

__all__ = ["entropy", "expected_guesses", "letter_frequency", "minimax", "random_candidate"]


def random_candidate(position: Position) -> str:
    """A bot that plays any possible answer, by its chance. `random.seed` makes it repeatable.

    Parameters
    ----------
    position : Position
        Where to move.

    Returns
    -------
    str
        Its guess.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.strategies.random_candidate(ww.Position(ww.WordList(["cat"])))
    'cat'
    """
    if not position.words.is_weighted:
        return random.choice(position.candidates)
    chances = _polite_chances(position)
    return random.choices(list(chances), list(chances.values()))[0]


def letter_frequency(position: Position) -> str:
    """A bot that plays the possible answer whose letters occur in the most possible answers.

    Parameters
    ----------
    position : Position
        Where to move.

    Returns
    -------
    str
        Its guess.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.strategies.letter_frequency(ww.Position())
    'later'
    """
    chance_of: dict[str, float] = defaultdict(float)
    for word, chance in position.probabilities.items():
        for letter in set(split_letters(word)):
            chance_of[letter] += chance

    def coverage(word: str) -> float:
        return round(sum(chance_of[letter] for letter in set(split_letters(word))), 9)

    return max(_polite_chances(position), key=coverage)


def entropy(position: Position) -> str:
    """A bot that plays the guess whose colours will tell the most, on average.

    With two answers left, or on the last guess, it plays the likeliest answer.

    Parameters
    ----------
    position : Position
        Where to move.

    Returns
    -------
    str
        Its guess.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.strategies.entropy(ww.Position())
    'soare'
    """
    return _best_by("bits", position)


def minimax(position: Position) -> str:
    """A bot that plays the guess that leaves the fewest words, at worst.

    With two answers left, or on the last guess, it plays the likeliest answer.

    Parameters
    ----------
    position : Position
        Where to move.

    Returns
    -------
    str
        Its guess.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.strategies.minimax(ww.Position())
    'raise'
    """
    return _best_by("worst_case", position)


def expected_guesses(position: Position) -> str:
    """A bot that weighs a guess's chance of winning now against what it will tell.

    With two answers left, or on the last guess, it plays the likeliest answer.

    Parameters
    ----------
    position : Position
        Where to move.

    Returns
    -------
    str
        Its guess.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.strategies.expected_guesses(ww.Position())
    'slate'
    """
    return _best_by("expected_guesses", position)


def _best_by(measure: str, position: Position) -> str:
    """The best guess by one of `suggest`'s figures.

    With at most two answers left, or on the last guess, it is the likeliest answer instead.
    """
    if len(position.candidates) <= 2 or position.guesses_left == 1:
        return next(iter(position.probabilities))  # a guess that cannot win gains nothing here
    return Ranking(position).best(1, measure)[0]


def _polite_chances(position: Position) -> dict[str, float]:
    """Each possible answer's chance, leaving out the words that the list avoids as offensive.

    The likeliest answer is always kept.
    """
    chances, avoided = position.probabilities, position.words.avoided
    likeliest = next(iter(chances), None)
    return {word: p for word, p in chances.items() if word == likeliest or word not in avoided}
