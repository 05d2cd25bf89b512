"""Words that are given in Python, and not in a file."""

from collections.abc import Iterable, Set
from typing import Any

from wordle_widget.words.letters import normalise


def as_words(words: Any, name: str) -> Iterable[str]:  # noqa: ANN401
    """Any collection of words. Of a pandas table, that is its column of words."""
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise TypeError(f"{name} must be a list of words, not {type(words).__name__}")
    if isinstance(words, Set):
        return sorted(words, key=normalise)  # its order changes from run to run
    table: Any = words
    if not hasattr(table, "dropna"):
        return words
    if table.ndim == 1:
        return list(table.dropna())
    from wordle_widget.words.reading.list_reading import column_of_words  # slow to import

    return column_of_words(table)
