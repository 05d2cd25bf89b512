"""Why a move or an argument was refused. The board shows these messages to players."""

from math import inf
from numbers import Real
from operator import index
from typing import Literal, SupportsIndex

Reason = Literal["not_a_letter", "wrong_length", "not_in_list", "breaks_mode", "other"]


class Refusal(ValueError):
    """What was asked cannot be done, through no fault of the program."""


class InvalidGuess(Refusal):
    """The word may not be played here. It cost no turn. `reason` is for programs to tell why."""

    def __init__(self, message: str = "", reason: Reason = "other") -> None:
        super().__init__(message)
        self.reason = reason


class GameOver(Refusal):
    """The game has ended, so there is no move to make."""


def checked_count(name: str, value: object) -> int | None:
    """For an argument that is at least 1, or None for no limit."""
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number or None, not {value!r}")
    if (count := index(value)) < 1:
        raise ValueError(f"{name} must be at least 1, not {value}")
    return count


def checked_timeout(seconds: object) -> float:
    if not (isinstance(seconds, Real) and 0 < float(seconds) < inf):
        raise ValueError(f"timeout must be a number of seconds above 0, not {seconds!r}")
    return float(seconds)
