"""Checks on the arguments that many functions take."""

from math import inf
from numbers import Real
from operator import index
from typing import SupportsIndex

from wordle_widget.support.environment import IS_IN_A_BROWSER


def checked_count(name: str, value: object) -> int | None:
    """The argument `name` as an int of at least 1, or None for no limit. Raises if it is not."""
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | SupportsIndex):  # int is quicker
        raise TypeError(f"{name} must be a whole number or None, not {value!r}")
    if (count := index(value)) < 1:
        raise ValueError(f"{name} must be at least 1, not {value}")
    return count


def checked_timeout(seconds: object) -> float:
    """A timeout as a float. Raises ValueError unless it is a finite number above 0."""
    if not (isinstance(seconds, Real) and 0 < float(seconds) < inf):
        raise ValueError(f"timeout must be a number of seconds above 0, not {seconds!r}")
    return float(seconds)


def require_a_function(function: object, usage: str) -> None:
    """Raise TypeError unless `function` is callable.

    Learners often pass the result of a call by mistake, so `usage` shows them what to write.
    """
    if not callable(function):
        raise TypeError(f"Expected a function, not {type(function).__name__}: write {usage}")


def require_usable_executor(executor: object) -> None:
    """Raise unless an `executor=` argument is None, or is an executor that can run here."""
    if executor is None:
        return
    if IS_IN_A_BROWSER:
        raise ValueError("Python in a browser has no threads or processes: leave out executor=")
    is_a_dask_client = hasattr(executor, "get_executor")  # it has `submit`, but is no executor
    if is_a_dask_client or not hasattr(executor, "submit"):
        example = "ThreadPoolExecutor(20), or Dask's client.get_executor()"
        raise TypeError(
            f"executor must be an Executor, such as {example}, not {type(executor).__name__}"
        )
