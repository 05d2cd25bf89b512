"""Looking at a pupil's function and its helpers: their numbered lines, and the names they use."""

import builtins
import inspect
from collections.abc import Iterator
from types import FunctionType

from wordle_widget.grading.pupil_work import Work
from wordle_widget.support.time_limit import is_users_code
from wordle_widget.teaching.tracing.source import Function, function_of

_MOST_LINES = 300  # that are shown of one function or cell


def code_of(function: object) -> str:
    """The source of a function and of its helpers, with lines numbered as a report numbers them.

    Each is cut short after 300 lines. It is "" for anything but a function of the pupil's own.
    """
    sources = _with_helpers(function).values()
    return "\n\n".join(_numbered(source.lines) for source in sources)


def code_of_a_cell(source: str) -> str:
    """The source of a cell, with its lines numbered from 1. It is cut short after 300 lines."""
    return _numbered(dict(enumerate(source.splitlines(), 1)))


def doubts_about(function: object, name: str, work: Work) -> Iterator[str]:
    """The reasons why a function that failed here may have worked for the pupil, as sentences."""
    if broken := work.broken_definition(name):
        yield f"A definition of {name} could not be run. {broken.fault.sentence}"
    if work.stopped:
        where = work.stopped[0].where
        yield f"The statement at {where} was stopped, and {name} may need what it makes."
    for each, source in _with_helpers(function).items():
        for needed in dict.fromkeys(source.global_names):
            if needed not in each.__globals__ and not hasattr(builtins, needed):
                yield f"{source.name} uses `{needed}`, which has no value."
            elif needed != name and len(work.definitions[needed]) > 1:
                yield f"{source.name} uses `{needed}`, which the file sets more than once."


def _with_helpers(function: object) -> dict[FunctionType, Function]:
    """A function and all the pupil's own that it uses, directly or not, each with its source."""
    found: dict[FunctionType, Function] = {}
    waiting = [function]
    while waiting:
        value = waiting.pop(0)
        value = inspect.getattr_static(value, "__wrapped__", value)  # look inside @cache
        if (
            not isinstance(value, FunctionType)
            or not is_users_code(value.__code__)
            or value in found
        ):
            continue
        if source := function_of(value.__code__):
            found[value] = source
            waiting += [value.__globals__.get(name) for name in source.global_names]
    return found


def _numbered(lines: dict[int, str]) -> str:
    """Lines of code as text, each after its number. Too long a listing ends with "..."."""
    shown = [f"{number:>3}  {line}".rstrip() for number, line in lines.items()]
    if len(shown) > _MOST_LINES:
        shown[_MOST_LINES:] = ["..."]
    return "\n".join(shown)
