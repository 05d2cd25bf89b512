"""A pupil's function with the helpers that it calls: their text, and the names that they need."""

import builtins
import inspect
from collections.abc import Iterator
from types import FunctionType

from wordle_widget.grading.pupil_work import Work
from wordle_widget.support.time_limit import is_users
from wordle_widget.teaching.tracing.source import Function, function_of

_MOST_LINES = 300


def code_of(function: object) -> str:
    """Its lines and its helpers', numbered as a report numbers them."""
    return "\n\n".join(_listing(each.lines) for each in _with_helpers(function).values())


def code_of_a_cell(source: str) -> str:
    return _listing(dict(enumerate(source.splitlines(), 1)))


def doubts_about(function: object, name: str, work: Work) -> Iterator[str]:
    """The reasons why a function that failed here may have worked for the pupil."""
    if broken := work.broken_definition(name):
        yield f"A definition of {name} could not be run. {broken.fault.sentence}"
    for statement in work.stopped[:1]:
        yield f"The statement at {statement.where} was stopped, and {name} may need what it makes."
    for each, source in _with_helpers(function).items():
        for needed in dict.fromkeys(source.global_names):
            if needed not in each.__globals__ and not hasattr(builtins, needed):
                yield f"{source.name} uses `{needed}`, which has no value."
            elif needed != name and len(work.definitions[needed]) > 1:
                yield f"{source.name} uses `{needed}`, which the file sets more than once."


def _with_helpers(function: object) -> dict[FunctionType, Function]:
    found: dict[FunctionType, Function] = {}
    waiting = [function]
    while waiting:
        each = waiting.pop(0)
        each = inspect.getattr_static(each, "__wrapped__", each)  # as under @cache
        is_new = isinstance(each, FunctionType) and is_users(each.__code__) and each not in found
        if is_new and (source := function_of(each.__code__)):
            found[each] = source
            waiting += map(each.__globals__.get, source.global_names)
    return found


def _listing(lines: dict[int, str]) -> str:
    shown = [f"{number:>3}  {line}".rstrip() for number, line in lines.items()]
    if len(shown) > _MOST_LINES:
        shown[_MOST_LINES:] = ["..."]
    return "\n".join(shown)
