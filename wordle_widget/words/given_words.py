"""Words that are given in Python, and not in a file."""

from collections.abc import Iterable, Set
from typing import Any

from wordle_widget.tables.files import Source
from wordle_widget.words.letters import normalise
from wordle_widget.words.limits import MAX_LIST_BYTES


def as_words(words: Any, name: str) -> Iterable[str]:  # noqa: ANN401
    """The words of any collection. Of a pandas table, that is its column of words.

    A set is sorted, and pandas' missing values are dropped. A lone string, or anything that is not
    iterable, raises a TypeError about the argument called `name`.
    """
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise TypeError(f"{name} must be a list of words, not {type(words).__name__}")
    if isinstance(words, Set):
        return sorted(words, key=normalise)  # a set's own order changes from run to run
    table: Any = words
    if not hasattr(table, "dropna"):  # not from pandas
        return words
    if table.ndim == 1:  # a Series
        return list(table.dropna())
    return _column_of_words(table)


def _column_of_words(frame: Source) -> list[str]:
    """The words of a DataFrame, from the column that the rules for a file would choose."""
    # The readers load on first use, which keeps a short script quick to start.
    from wordle_widget.tables.reading import read_table
    from wordle_widget.words.account import Account
    from wordle_widget.words.from_table import entries_of
    from wordle_widget.words.layout import Wanted

    account = Account()
    with account.warning_of_doubts():
        entries = entries_of(read_table(frame, MAX_LIST_BYTES), Wanted(), account)
        return [entry.text for entry in entries]
