"""One call that is being traced: its variables, and what its current line has done."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Callable, Iterator
from types import FrameType

from wordle_widget.teaching.tracing.conditions import HARMLESS_BUILTINS, told
from wordle_widget.teaching.tracing.recording import TraceStep, Variables
from wordle_widget.teaching.tracing.source import (
    LOOPS,
    Function,
    all_lines,
    condition_of,
    names_in,
    own_lines,
)
from wordle_widget.teaching.tracing.values import Described, copy_of, text_of


class FollowedCall:
    """One call of a user's function that is being followed."""

    def __init__(self, frame: FrameType, function: Function, number: int) -> None:
        self.frame, self.function, self.number = frame, function, number
        self.line = 0  # the one that is running, once there is one
        self.before = self.variables()  # as they were when that line began
        self.shown = self.before  # as the last step had them
        self.error: BaseException | None = None  # which that line raised
        self._helpers_gave: dict[str, list[object]] = defaultdict(list)  # during that line

    def variables(self) -> Variables:
        """Copies of its own variables, and of the data that it names outside itself."""
        outside = self.frame.f_globals
        used = {name: outside[name] for name in self.function.global_names if name in outside}
        data = {name: x for name, x in used.items() if not (callable(x) or inspect.ismodule(x))}
        return {name: copy_of(value) for name, value in (data | dict(self.frame.f_locals)).items()}

    def begin(self, line: int) -> None:
        self.line, self.before, self.error = self._first_line_of(line), self.shown, None
        self._helpers_gave.clear()

    def step(self, number: int, note: str, printed: str, outermost: "FollowedCall") -> TraceStep:
        """The current line, with the variables as they are now."""
        variables = self.variables()
        return TraceStep(
            number=number,
            function=self.function,
            call=self.number,
            line=self.line,
            variables=variables,
            outermost=variables if outermost is self else outermost.variables(),
            changed=_changes(self.shown, variables),
            note=note,
            printed=printed,
        )

    def is_still_at(self, line: int) -> bool:
        """Whether the same statement goes on, over several lines or through a comprehension."""
        statement = self.function.statement_at(line)
        comes_round = isinstance(statement, LOOPS) and _is_on_one_line(statement)
        return self._first_line_of(line) == self.line and not comes_round

    def _first_line_of(self, line: int) -> int:
        statement = self.function.statement_at(line)
        return statement.lineno if statement else line

    def finished(self, step: TraceStep, next_line: int) -> TraceStep:
        """The current line's step, with what the line did that its variables do not show."""
        statement = step.statement
        if self.error:
            error = f"{type(self.error).__name__}: {str(self.error)[:200]}".rstrip(": ")
            return step._replace(note=f"raises {error}", has_raised=True)
        if test := condition_of(statement):
            outcome = None
            if isinstance(statement, ast.If | ast.While) and not _is_on_one_line(statement):
                outcome = _enters(statement, next_line)
            note = told(test, self._names_for_a_test(step.variables), outcome)
            return step._replace(note=note, is_a_test=bool(note))
        if not isinstance(statement, ast.For):
            return step
        if not _enters(statement, next_line):
            return step._replace(note="the loop is over")
        # A new turn counts as a change, even to the same letter again.
        named = [name for name in names_in(statement.target) if name in step.variables]
        return step._replace(changed=tuple(dict.fromkeys([*step.changed, *named])))

    def returned(self, step: TraceStep, result: object) -> TraceStep:
        """The last step, with what the call gave."""
        if self.frame.f_code.co_flags & inspect.CO_GENERATOR:
            ending = "" if result is None else f"yields `{text_of(result)}`"
        elif result is None and not isinstance(step.statement, ast.Return):
            ending = "the function ends, and gives `None`"
        else:
            ending = f"returns `{text_of(result)}`"
        return step._replace(note="; ".join(filter(None, [step.note, ending])), gave=result)

    def as_written(self) -> str:
        """The call with its arguments, such as `count('bed', 'e')`."""
        code = self.frame.f_code
        given = [self.before[x] for x in code.co_varnames[: code.co_argcount] if x in self.before]
        return f"{self.function.name}({', '.join(map(text_of, given))})"

    def take_result(self, helper: "FollowedCall", result: object) -> None:
        """Keep what a helper gave, if it was called by its name with no decorator between."""
        name = helper.function.name
        found = self.frame.f_locals.get(name, self.frame.f_globals.get(name))
        is_direct = inspect.isfunction(found) and found.__code__ is helper.frame.f_code
        if is_direct and not inspect.isgeneratorfunction(found):
            self._helpers_gave[name].append(result)

    def _names_for_a_test(self, after: Variables) -> Variables:
        """A helper is not called again. What it gave is replayed, unless it changed something."""
        names = {
            name: x for name, x in HARMLESS_BUILTINS.items() if name not in self.frame.f_globals
        }
        names |= self.before
        if not _changes(self.before, after):
            for helper, results in self._helpers_gave.items():
                if not any(isinstance(each, Described) for each in results):
                    names[helper] = _replay(iter(results))
        return names


def _changes(before: Variables, after: Variables) -> tuple[str, ...]:
    """The names whose values differ. They are compared as text, since True == 1."""
    return tuple(x for x in after if x not in before or repr(before[x]) != repr(after[x]))


def _enters(statement: ast.If | ast.While | ast.For, next_line: int) -> bool:
    return next_line in all_lines(statement.body[0], statement.body[-1])


def _is_on_one_line(statement: ast.If | ast.While | ast.For) -> bool:
    return statement.body[0].lineno in own_lines(statement)


def _replay(results: Iterator[object]) -> Callable[..., object]:
    return lambda *_arguments, **_keywords: next(results)
