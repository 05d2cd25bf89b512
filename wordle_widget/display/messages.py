"""Errors and warnings about what a user gave us, with none of our own code shown around them."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from wordle_widget.display.text import printable


@contextmanager
def only_the_sentence() -> Iterator[None]:
    """For the reading of a user's file. IPython shows such an error on one line."""
    try:
        yield
    except (ValueError, LookupError, OSError) as error:
        if not isinstance(error, KeyError | IndexError):  # those are faults of ours
            if len(error.args) == 1 and isinstance(error.args[0], str):
                error.args = (printable(error.args[0]),)  # it may quote a file's name
            line = printable(f"{type(error).__name__}: {error}")
            vars(error)["_render_traceback_"] = partial(list, [line])
        raise


def warn(sentence: str) -> None:
    """Unlike `warnings.warn`, this says it again when the cell is run again."""
    warnings.warn_explicit(printable(sentence), UserWarning, "<wordle_widget>", 1)
