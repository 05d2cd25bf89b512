"""The word of the day."""

import datetime
import warnings
from functools import lru_cache
from typing import NamedTuple

from wordle_widget.games.feed import FeedError, fetch_day
from wordle_widget.words.letters import split_letters, without_accents
from wordle_widget.words.word_list import WordList

Day = datetime.date | str | None

_FIRST_DAY = datetime.date(2021, 6, 19)
_FEWEST_TO_SHOW_AN_ORDER = 5


class DailyPuzzle(NamedTuple):
    number: int
    answer: str


def local_date(day: Day) -> datetime.date:
    if day is None:
        return datetime.date.today()
    if day != day:
        raise ValueError(f"{day} is not a date")
    if getattr(getattr(day, "dtype", None), "kind", "") == "M":  # NumPy's, which have no zone
        day = str(day)[:10]
    if isinstance(day, datetime.datetime):  # pandas' own astimezone() needs a zone
        return datetime.date.fromtimestamp(day.timestamp()) if day.tzinfo else day.date()
    if isinstance(day, datetime.date):
        return day
    if not isinstance(day, str):
        raise TypeError(f"date must be a date or ISO text, not {type(day).__name__}")
    try:
        return datetime.date.fromisoformat(day.strip())
    except ValueError:
        raise ValueError(f"{day[:40]!r} is not a date: write it as 2024-03-15") from None


def number_of(date: datetime.date) -> int:
    # Dates, not timestamps: a day on which the clocks change is not 24 hours long.
    return (date - _FIRST_DAY).days


def date_of(number: int) -> datetime.date | None:
    """None past the ends of the calendar."""
    try:
        return _FIRST_DAY + datetime.timedelta(number)
    except OverflowError:
        return None


def puzzle_of(date: datetime.date, words: WordList, source: str | None) -> DailyPuzzle:
    number = number_of(date)
    if source is None:
        _warn_once_if_alphabetical(words)
        answers = words.drawable
        return DailyPuzzle(number, answers[number % len(answers)])
    solution, feeds_number = fetch_day(source, date)
    answer = words.alphabet.normalise(solution)
    letters = split_letters(answer)
    if len(letters) != words.length:
        raise FeedError(f"The feed's word has {len(letters)} letters, not {words.length}")
    if words.alphabet.objection(letters):
        raise FeedError("The feed's word has a character outside this word list's alphabet")
    return DailyPuzzle(number if feeds_number is None else feeds_number, answer)


@lru_cache(maxsize=16)
def _warn_once_if_alphabetical(words: WordList) -> None:
    answers = list(words.answers)
    if len(answers) >= _FEWEST_TO_SHOW_AN_ORDER and any(
        answers == sorted(answers, key=key) for key in (str, without_accents)
    ):
        warnings.warn(
            "This list is in alphabetical order, so each day's word gives the next one away. "
            "To mix them, use words.shuffled(seed), with the same seed every day.",
            stacklevel=1,
        )
