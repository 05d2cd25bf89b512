"""Errors and warnings about what a user gave us, with none of our own code shown around them."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from wordle_widget.display.text import printable


@contextmanager
def hiding_the_traceback() -> Iterator[None]:
    """Make IPython show an error from this block as one line, with no traceback.

    It is for reading a user's file, where the fault is in the file and our code would not help.
    So it affects only a ValueError, an OSError, or a LookupError such as an unknown encoding.
    """
    try:
        yield
    except (ValueError, LookupError, OSError) as error:
        if not isinstance(error, KeyError | IndexError):  # those are faults of ours
            _hide_traceback(error)
        raise


def _hide_traceback(error: Exception) -> None:
    """Make an error's message safe to print, and tell IPython to show that alone."""
    if len(error.args) == 1 and isinstance(error.args[0], str):
        error.args = (printable(error.args[0]),)  # it may quote a file's name
    line = printable(f"{type(error).__name__}: {error}")
    # IPython calls this for the lines to show. Unlike a lambda, a partial can be pickled.
    vars(error)["_render_traceback_"] = partial(list, [line])


def warn(sentence: str) -> None:
    """Give a UserWarning. Unlike `warnings.warn`, this repeats it when the cell is run again."""
    warnings.warn_explicit(printable(sentence), UserWarning, filename="<wordle_widget>", lineno=1)
