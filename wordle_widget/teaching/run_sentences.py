"""Putting the steps of a scorer's run into words, for a learner to read.

Code stands between backticks. A "test" is the condition of an `if` or a `while`, and a "turn" is
one time round a loop. A "helper" is another function of the learner's that the scorer calls.
"""

import ast
from itertools import groupby

from wordle_widget.display.text import capitalised, listed
from wordle_widget.teaching.scorer_run import ScorerRun
from wordle_widget.teaching.tracing.recording import TraceStep
from wordle_widget.teaching.tracing.source import (
    LOOPS,
    Function,
    condition_of,
    head_expression,
    names_in,
)
from wordle_widget.teaching.tracing.values import text_of

MOST_TESTS = 3  # how many tests are described at a time

_MOST_CHANGES = 3  # how many of a variable's latest changes are listed


class RunSentences:
    """Writes phrases and sentences about one run. Each states a fact that the trace shows."""

    def __init__(self, run: ScorerRun) -> None:
        self._run = run

    def line_name(self, function: Function, number: int) -> str:
        """A phrase that names a line: "line 4", or "line 4 of `colour`" in a helper.

        A helper is named because it may be in another cell, whose lines count from 1 again.
        """
        is_a_helper = function is not self._run.steps[0].function
        return f"line {number} of `{function.name}`" if is_a_helper else f"line {number}"

    def quoted_line(self, function: Function, number: int) -> str:
        """A phrase that names a line and quotes its code, such as "line 4, `i += 1`"."""
        return f"{self.line_name(function, number)}, `{function.text_at(number)}`"

    def quoted_step(self, step: TraceStep) -> str:
        """A phrase that names and quotes the line that a step ran."""
        return self.quoted_line(step.function, step.line)

    def test_outcome(self, step: TraceStep, times: int = 1) -> str:
        """A sentence on how a step's test came out. It has no capital, so it can follow a clause.

        Such as "line 5 tested `n > 1`, and found that `1 > 1` is False." The step must be a test.
        `times` is how often the line made its test, this step being the last.
        """
        test = condition_of(step.statement)
        assert test, "only a step that is a test has found something"
        line = self.line_name(step.function, step.line)
        found = ", and found" if times == 1 else f" {times} times, and last found"
        return f"{line} tested `{ast.unparse(test)}`{found} that {step.note}."

    def what_led_to(self, step: TraceStep) -> list[str]:
        """Sentences on the last few tests and caught errors up to a step, and on their values."""
        branches = self._branches_before(step)[-MOST_TESTS:]
        sentences = [self._branch_sentence(branch) for branch in branches]
        return sentences + self.value_origins([*branches, step])

    def variable_values(self, step: TraceStep) -> list[str]:
        """A list of one sentence with the values of a step's variables, or [] if it uses none."""
        names = [name for name in _names_used_by(step) if name in step.variables]
        values = [f"`{name}` was `{text_of(step.variables[name])}`" for name in names]
        return [f"At that line, {listed(values)}."] if values else []

    def value_origins(self, steps: list[TraceStep]) -> list[str]:
        """Sentences on where the values that these steps use came from, as of the last of them.

        If that step had called a helper, the first sentence says where the helper ended. Each of
        the others gives the last few lines that changed one variable.
        """
        last = steps[-1]
        sentences = []
        if helper_step := self._end_of_helper_called_by(last):
            line = self.line_name(last.function, last.line)
            sentences.append(f"The call on {line} ended at {self.quoted_step(helper_step)}.")
        for name in self._names_worth_explaining(steps):
            if changes := self._changes_before(last, name):
                sentences.append(self._origin_sentence(name, changes))
        return sentences

    def _branches_before(self, step: TraceStep) -> list[TraceStep]:
        """The tests and caught errors that led to a step, in its call and its turn of a loop.

        The step itself is among them if it is a test.
        """
        branches: list[TraceStep] = []
        for earlier in self._run.steps[: step.number]:
            if earlier.call_number != step.call_number:
                continue
            if isinstance(earlier.statement, LOOPS):
                branches.clear()  # a turn has ended, so what was decided in it no longer matters
            elif earlier.is_a_test or (earlier.has_raised and earlier is not step):
                branches.append(earlier)
        return branches

    def _branch_sentence(self, step: TraceStep) -> str:
        """A sentence on how a step's test came out, or on the error that the step raised."""
        if step.is_a_test:
            return capitalised(self.test_outcome(step))
        return capitalised(f"{self.quoted_step(step)}, {step.note}.")

    def _end_of_helper_called_by(self, step: TraceStep) -> TraceStep | None:
        """The last step of a helper that ran just before this step, or None if none did."""
        if step.number == 1:
            return None
        previous = self._run.step_numbered(step.number - 1)
        # A helper's call begins after its caller's, so it has a higher number.
        return previous if previous.call_number > step.call_number else None

    def _names_worth_explaining(self, steps: list[TraceStep]) -> list[str]:
        """The names that these steps use, except those that hold one letter or a tile's index.

        Marks that were returned are left out too, since wrong_tile.py tells their story.
        """
        last = steps[-1]
        left_out = set(self._run.tile_variables(last.function))
        if self._run.got and self._run.marks.name:
            left_out.add(self._run.marks.name)
        names = dict.fromkeys(name for step in steps for name in _names_used_by(step))
        return [
            name
            for name in names
            if name not in left_out and not _is_a_letter(last.variables.get(name))
        ]

    def _changes_before(self, step: TraceStep, name: str) -> list[TraceStep]:
        """The earlier steps of the same call that changed a variable, other than `for` lines."""
        return [
            earlier
            for earlier in self._run.steps[: step.number - 1]
            if earlier.call_number == step.call_number
            and name in earlier.changed
            and not isinstance(earlier.statement, ast.For)
        ]

    def _origin_sentence(self, name: str, changes: list[TraceStep]) -> str:
        """A sentence on the lines that last changed a variable. A line that repeats is counted."""
        if len(changes) == 1:
            return f"`{name}` came from {self.quoted_step(changes[0])}."
        lines = []
        for line, repeats in groupby(changes, self.quoted_step):
            times = len(list(repeats))
            lines.append(line if times == 1 else f"{line} ({times} times)")
        return f"The latest changes to `{name}` were by {', then '.join(lines[-_MOST_CHANGES:])}."


def _names_used_by(step: TraceStep) -> list[str]:
    """The names in the code that a step ran, without those in the body of an `if` or a loop.

    For a `with` or a `try`, the names in its body are included.
    """
    statement = step.statement
    return names_in(head_expression(statement) or statement) if statement else []


def _is_a_letter(value: object) -> bool:
    return isinstance(value, str) and len(value) == 1
