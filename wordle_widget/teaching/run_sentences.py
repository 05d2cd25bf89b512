"""Putting the steps of a scorer's run into words. Code stands between backticks."""

import ast
from itertools import groupby

from wordle_widget.display.text import capitalised, listed
from wordle_widget.teaching.scorer_run import ScorerRun
from wordle_widget.teaching.tracing.recording import TraceStep
from wordle_widget.teaching.tracing.source import LOOPS, Function, condition_of, names_in, own_code
from wordle_widget.teaching.tracing.values import text_of

MOST_TESTS = 3

_MOST_CHANGES = 3


class RunSentences:
    """Phrases and sentences about one run, each a fact that its trace shows."""

    def __init__(self, run: ScorerRun) -> None:
        self._run = run

    def line(self, function: Function, number: int) -> str:
        """Such as "line 4". A helper is named, since its cell numbers its lines afresh."""
        is_a_helper = function is not self._run.steps[0].function
        return f"line {number} of `{function.name}`" if is_a_helper else f"line {number}"

    def quoted_line(self, function: Function, number: int) -> str:
        return f"{self.line(function, number)}, `{function.text_at(number)}`"

    def quoted(self, step: TraceStep) -> str:
        return self.quoted_line(step.function, step.line)

    def test(self, step: TraceStep, times: int = 1) -> str:
        """What a line's test found, the last of so many times. It has no capital."""
        line, test = self.line(step.function, step.line), condition_of(step.statement)
        assert test, "only a step that is a test has found something"
        found = ", and found" if times == 1 else f" {times} times, and last found"
        return f"{line} tested `{ast.unparse(test)}`{found} that {step.note}."

    def what_led_to(self, step: TraceStep) -> list[str]:
        """The tests and caught errors before a step in its turn of a loop, and their variables."""
        forks: list[TraceStep] = []
        for earlier in self._run.steps[: step.number]:
            if earlier.call != step.call:
                continue
            if isinstance(earlier.statement, LOOPS):
                forks.clear()
            elif earlier.is_a_test or (earlier.has_raised and earlier is not step):
                forks.append(earlier)
        forks = forks[-MOST_TESTS:]
        sentences = [self.test(x) if x.is_a_test else f"{self.quoted(x)}, {x.note}." for x in forks]
        return [*map(capitalised, sentences), *self.origins([*forks, step])]

    def values(self, step: TraceStep) -> list[str]:
        """A sentence with the value of each variable that a step uses, if it uses any."""
        names = [name for name in _names_used_by(step) if name in step.variables]
        values = [f"`{name}` was `{text_of(step.variables[name])}`" for name in names]
        return [f"At that line, {listed(values)}."] if values else []

    def origins(self, steps: list[TraceStep]) -> list[str]:
        """Where the last of some steps got its values: a helper, or lines that changed a variable.

        Letters and places are left out. So are marks that were returned, since the wrong tile has
        its own account.
        """
        run, last = self._run, steps[-1]
        earlier = [each for each in run.steps[: last.number - 1] if each.call == last.call]
        left_out = [*run.tile_variables(last.function), run.marks.name if run.got else None]
        sentences = []
        if last.number > 1 and (helper := run.steps[last.number - 2]).call > last.call:
            line = self.line(last.function, last.line)
            sentences.append(f"The call on {line} ended at {self.quoted(helper)}.")
        for name in dict.fromkeys(name for step in steps for name in _names_used_by(step)):
            value = last.variables.get(name)
            is_a_letter = isinstance(value, str) and len(value) == 1
            changes = [
                x for x in earlier if name in x.changed and not isinstance(x.statement, ast.For)
            ]
            if changes and not is_a_letter and name not in left_out:
                sentences.append(self._origin(name, changes))
        return sentences

    def _origin(self, name: str, changes: list[TraceStep]) -> str:
        if len(changes) == 1:
            return f"`{name}` came from {self.quoted(changes[0])}."
        runs = [(line, len(list(steps))) for line, steps in groupby(changes, self.quoted)]
        lines = [line if times == 1 else f"{line} ({times} times)" for line, times in runs]
        return f"The latest changes to `{name}` were by {', then '.join(lines[-_MOST_CHANGES:])}."


def _names_used_by(step: TraceStep) -> list[str]:
    return names_in(own_code(step.statement)) if step.statement else []
