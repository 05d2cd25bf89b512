"""How likely each answer of a list is."""

import reprlib
from collections.abc import Iterable, Mapping
from math import fsum, inf
from typing import Any

from wordle_widget.display.text import counted
from wordle_widget.words.alphabet import Alphabet


def checked_weights(
    given: Mapping[str, float], answers: Iterable[str], alphabet: Alphabet
) -> dict[str, float]:
    """Each answer's weight, checked, from the mapping that a user gave.

    Other words' weights are ignored, and those of two spellings of an answer are added. It is a
    ValueError if an answer's weight is missing or is not a number from 0 up, or if all are 0.
    """
    if not hasattr(given, "items"):
        raise TypeError(
            f"weights must map each answer to a number, not be a {type(given).__name__}"
        )
    found: dict[str, list[float]] = {answer: [] for answer in answers}
    for key, value in given.items():
        if isinstance(key, str) and (word := alphabet.normalise(key)) in found:
            found[word].append(checked_weight(word, value))
    if missing := [word for word, values in found.items() if not values]:
        first, *others = missing
        likewise = f", like {counted(len(others), 'other answer')}" if others else ""
        raise ValueError(f"{first!r} has no weight{likewise}")
    weights = {word: checked_weight(word, sum(values)) for word, values in found.items()}
    if not any(weights.values()):
        raise ValueError("Every weight is 0, so no word could be the answer")
    return weights


def checked_weight(word: str, value: Any) -> float:  # noqa: ANN401
    """A weight as a float. Anything but a finite number from 0 up is a ValueError."""
    try:
        if not isinstance(value, str | bytes | bool) and 0 <= float(value) < inf:
            return float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(
        f"The weight of {word!r} must be a number from 0 up, not {reprlib.repr(value)}"
    )


def as_chances(weights: Mapping[str, float]) -> dict[str, float]:
    """The weights scaled to add up to 1. If all are 0, the words are equally likely."""
    # Dividing by the heaviest first keeps the sum of huge weights from overflowing.
    heaviest = max(weights.values(), default=0)
    scaled = {word: weight / heaviest if heaviest else 1 for word, weight in weights.items()}
    total = fsum(scaled.values())
    return {word: weight / total for word, weight in scaled.items()}
