"""Checks on the numbers that many functions take."""

from math import inf
from numbers import Real
from operator import index
from typing import SupportsIndex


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
