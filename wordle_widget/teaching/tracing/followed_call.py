"""Following one call of a user's function, and making a step of each line that it runs.

Python tells a tracer only that a line is about to run. What the line did is worked out afterwards,
from how the variables changed and from which line came next. So, for each line, recorder.py calls:

1. `begin_line`, before the line runs.
2. `make_step`, once it has run, to copy the variables.
3. `with_line_outcome`, to add a note such as "`'b' == 'e'` is False" or "the loop is over".
4. `with_result`, if the line was the call's last, to add a note such as "returns `True`".

A "test" is a condition, as of an `if`, and a "turn" is one time round a loop. A "helper" is another
function of the user's that this one calls. It has a `FollowedCall` of its own.
"""

import ast
import inspect
from collections import defaultdict
from collections.abc import Callable, Iterator
from types import FrameType

from wordle_widget.teaching.tracing.conditions import HARMLESS_BUILTINS, describe_test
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

_LONGEST_ERROR_MESSAGE = 200


class FollowedCall:
    """A call that is being traced: the line that it is on, and its variables before that line."""

    def __init__(self, frame: FrameType, function: Function, number: int) -> None:
        self.frame = frame
        self.function = function
        self.number = number  # calls are numbered in the order in which they began
        self.line = 0  # where the current statement starts, or 0 before the first has begun
        self.error: BaseException | None = None  # raised by the current line
        # These two differ only on a line that calls a helper, since it has more than one step.
        self.variables_before_line = self.copy_variables()
        self.variables_at_last_step = self.variables_before_line
        # What the helpers called by the current line have returned, by the helper's name.
        self._helper_results: dict[str, list[object]] = defaultdict(list)

    def copy_variables(self) -> Variables:
        """Copies of the local variables, and of the global data that the function names."""
        all_globals = self.frame.f_globals
        global_data = {
            name: all_globals[name]
            for name in self.function.global_names
            if name in all_globals and _is_data(all_globals[name])
        }
        variables = global_data | dict(self.frame.f_locals)
        return {name: copy_of(value) for name, value in variables.items()}

    def begin_line(self, line: int) -> None:
        """Move on to the statement at this line, and forget what the previous one did."""
        self.line = self._start_of_statement(line)
        self.variables_before_line = self.variables_at_last_step
        self.error = None
        self._helper_results.clear()

    def continues_statement(self, line: int) -> bool:
        """Whether reaching this line is only more of the current statement, and so no new step.

        Python reports each line of a long statement, and each turn of a comprehension. A turn of a
        loop that is written on one line does count as a new step.
        """
        statement = self.function.statement_at(line)
        is_one_line_loop = isinstance(statement, LOOPS) and _is_on_one_line(statement)
        return self._start_of_statement(line) == self.line and not is_one_line_loop

    def make_step(
        self, number: int, note: str, printed: str, outermost: "FollowedCall"
    ) -> TraceStep:
        """A step for the current line, with the variables as they are now.

        `outermost` is the first call of the trace, whose variables the step keeps as well.
        """
        variables = self.copy_variables()
        return TraceStep(
            number=number,
            function=self.function,
            call_number=self.number,
            line=self.line,
            variables=variables,
            outermost_variables=variables if outermost is self else outermost.copy_variables(),
            changed=_changed_names(self.variables_at_last_step, variables),
            note=note,
            printed=printed,
        )

    def with_line_outcome(self, step: TraceStep, next_line: int) -> TraceStep:
        """The step, with a note of any error, of how its test came out, or that its loop ended.

        A `for` that begins a turn gets its variables marked as changed instead. `next_line` is the
        line that runs next, or 0 if the call ends here.
        """
        if self.error:
            message = str(self.error)[:_LONGEST_ERROR_MESSAGE]
            error = f"{type(self.error).__name__}: {message}".rstrip(": ")
            return step._replace(note=f"raises {error}", has_raised=True)
        statement = step.statement
        if test := condition_of(statement):
            names = self._names_for_a_test(step.variables)
            note = describe_test(test, names, _known_outcome(statement, next_line))
            return step._replace(note=note, is_a_test=bool(note))
        if isinstance(statement, ast.For):
            return _with_loop_turn(step, statement, next_line)
        return step

    def with_result(self, step: TraceStep, result: object) -> TraceStep:
        """The call's last step, with what the call returned or yielded and a note that says so."""
        if self.frame.f_code.co_flags & inspect.CO_GENERATOR:
            ending = "" if result is None else f"yields `{text_of(result)}`"
        elif result is None and not isinstance(step.statement, ast.Return):
            ending = "the function ends, and gives `None`"
        else:
            ending = f"returns `{text_of(result)}`"
        return step._replace(note="; ".join(filter(None, [step.note, ending])), result=result)

    def as_text(self) -> str:
        """The call with its arguments, such as `count('bed', 'e')`. Ask before any line has run.

        Keyword-only arguments, `*args` and `**kwargs` are left out.
        """
        code = self.frame.f_code
        parameters = code.co_varnames[: code.co_argcount]
        variables = self.variables_before_line
        arguments = [text_of(variables[name]) for name in parameters if name in variables]
        return f"{self.function.name}({', '.join(arguments)})"

    def keep_helper_result(self, helper: "FollowedCall", result: object) -> None:
        """Remember what a helper returned, so that a test that calls it can be worked out again.

        It is kept only if it is surely the value that the line got: the helper goes by its own
        name here, has no decorator in between, and is not a generator.
        """
        name = helper.function.name
        found = self.frame.f_locals.get(name, self.frame.f_globals.get(name))
        is_direct = inspect.isfunction(found) and found.__code__ is helper.frame.f_code
        if is_direct and not inspect.isgeneratorfunction(found):
            self._helper_results[name].append(result)

    def _start_of_statement(self, line: int) -> int:
        """The first line of the statement that this line is part of."""
        statement = self.function.statement_at(line)
        return statement.lineno if statement else line

    def _names_for_a_test(self, variables_after_line: Variables) -> Variables:
        """The built-ins, variables and helpers with which to work out the current line's test.

        A helper is never called again: a stand-in replays its results. There are no stand-ins if
        the line changed a variable, since a replay would not repeat that change.
        """
        names = {
            name: builtin
            for name, builtin in HARMLESS_BUILTINS.items()
            if name not in self.frame.f_globals
        }
        names |= self.variables_before_line
        if not _changed_names(self.variables_before_line, variables_after_line):
            for helper, results in self._helper_results.items():
                if not any(isinstance(result, Described) for result in results):
                    names[helper] = _replay(iter(results))
        return names


def _is_data(value: object) -> bool:
    """Whether a value is worth showing as a variable. Functions, classes and modules are not."""
    return not (callable(value) or inspect.ismodule(value))


def _changed_names(before: Variables, after: Variables) -> tuple[str, ...]:
    """The variables that are new or have another value. They are compared as text, as True == 1."""
    return tuple(
        name for name in after if name not in before or repr(before[name]) != repr(after[name])
    )


def _known_outcome(statement: ast.stmt | None, next_line: int) -> bool | None:
    """Whether a statement's test was true, or None if the line that ran next does not tell."""
    if isinstance(statement, ast.If | ast.While) and not _is_on_one_line(statement):
        return _enters_body(statement, next_line)
    return None


def _with_loop_turn(step: TraceStep, loop: ast.For, next_line: int) -> TraceStep:
    """The step of a `for` line, with the loop's variables marked as changed, or a note of its end.

    A new turn counts as a change even if it brings the same value again, as in a double letter.
    """
    if not _enters_body(loop, next_line):
        return step._replace(note="the loop is over")
    loop_variables = [name for name in names_in(loop.target) if name in step.variables]
    return step._replace(changed=tuple(dict.fromkeys([*step.changed, *loop_variables])))


def _enters_body(statement: ast.If | ast.While | ast.For, next_line: int) -> bool:
    """Whether the line that runs next is in the statement's body, not counting any `else`."""
    return next_line in all_lines(statement.body[0], statement.body[-1])


def _is_on_one_line(statement: ast.If | ast.While | ast.For) -> bool:
    """Whether a statement's body shares a line with its head, as in `if found: break`."""
    return statement.body[0].lineno in own_lines(statement)


def _replay(results: Iterator[object]) -> Callable[..., object]:
    """A function that ignores its arguments, and returns the next of these results on each call."""
    return lambda *_arguments, **_keywords: next(results)
