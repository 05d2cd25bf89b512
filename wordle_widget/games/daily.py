"""The word of the day: dates, puzzle numbers, and which answer a date gets."""

import datetime
import warnings
from functools import lru_cache
from typing import NamedTuple

from wordle_widget.games.feed import FeedError, fetch_day
from wordle_widget.words.letters import split_letters, without_accents
from wordle_widget.words.word_list import WordList

Day = datetime.date | str | None  # a date as a user may give it. None is today

_FIRST_DAY = datetime.date(2021, 6, 19)  # of puzzle number 0
_FEWEST_TO_SHOW_AN_ORDER = 5  # fewer answers may be in alphabetical order by chance


class DailyPuzzle(NamedTuple):
    """One day's puzzle number and answer."""

    number: int
    answer: str


def local_date(day: Day) -> datetime.date:
    """The local date for a date, a time or ISO text. None gives today's."""
    if day is None:
        return datetime.date.today()
    if day != day:  # only a missing value, such as pandas' NaT, differs from itself
        raise ValueError(f"{day} is not a date")
    if _is_numpy_datetime(day):  # it has no time zone, so its text starts with the date
        day = str(day)[: len("YYYY-MM-DD")]
    if isinstance(day, datetime.datetime):
        # Convert by the timestamp, since pandas' astimezone() does not default to the local zone.
        return datetime.date.fromtimestamp(day.timestamp()) if day.tzinfo else day.date()
    if isinstance(day, datetime.date):
        return day
    if not isinstance(day, str):
        raise TypeError(f"date must be a date or ISO text, not {type(day).__name__}")
    try:
        return datetime.date.fromisoformat(day.strip())
    except ValueError:
        raise ValueError(f"{day[:40]!r} is not a date: write it as 2024-03-15") from None


def _is_numpy_datetime(value: object) -> bool:
    """Whether this is a `numpy.datetime64`, found out without importing NumPy."""
    dtype = getattr(value, "dtype", None)
    return getattr(dtype, "kind", "") == "M"


def number_of(date: datetime.date) -> int:
    """The puzzle number of a date: how many days it comes after the first puzzle."""
    # Dates, not timestamps: a day on which the clocks change is not 24 hours long.
    return (date - _FIRST_DAY).days


def date_of(number: int) -> datetime.date | None:
    """The date of a puzzle number, or None if it is past the calendar's ends."""
    try:
        return _FIRST_DAY + datetime.timedelta(number)
    except OverflowError:
        return None


def puzzle_of(date: datetime.date, words: WordList, source: str | None) -> DailyPuzzle:
    """A date's puzzle: from the feed at `source` if there is one, or else from the word list.

    A feed is a URL that gives each day's word. One that fails raises `FeedError`. With no feed, a
    list in alphabetical order gets a warning.
    """
    number = number_of(date)
    if source is None:
        _warn_once_if_alphabetical(words)
        answers = words.drawable
        return DailyPuzzle(number, answers[number % len(answers)])
    solution, number_in_feed = fetch_day(source, date)
    answer = _checked_feed_word(solution, words)
    return DailyPuzzle(number if number_in_feed is None else number_in_feed, answer)


def _checked_feed_word(solution: str, words: WordList) -> str:
    """A feed's word, normalised. It must fit the list's length and alphabet."""
    answer = words.alphabet.normalise(solution)
    letters = split_letters(answer)
    if len(letters) != words.length:
        raise FeedError(f"The feed's word has {len(letters)} letters, not {words.length}")
    if words.alphabet.objection(letters):
        raise FeedError("The feed's word has a character outside this word list's alphabet")
    return answer


@lru_cache(maxsize=16)
def _warn_once_if_alphabetical(words: WordList) -> None:
    """Warn if a list's answers are in alphabetical order. The cache stops a second warning."""
    answers = list(words.answers)
    if len(answers) < _FEWEST_TO_SHOW_AN_ORDER:
        return
    if answers == sorted(answers) or answers == sorted(answers, key=without_accents):
        warnings.warn(
            "This list is in alphabetical order, so each day's word gives the next one away. "
            "To mix them, use words.shuffled(seed), with the same seed every day.",
            stacklevel=1,
        )
