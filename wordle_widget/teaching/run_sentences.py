"""Putting the steps of a scorer's run into words. Code stands between backticks."""

import ast
from collections import Counter

from wordle_widget.display.text import capitalised, listed
from wordle_widget.teaching.scorer_run import ScorerRun
from wordle_widget.teaching.tracing.recording import Step
from wordle_widget.teaching.tracing.source import LOOPS, Function, condition_of, names_in
from wordle_widget.teaching.tracing.values import text_of

MOST_TESTS = 3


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

    def quoted(self, step: Step) -> str:
        return self.quoted_line(step.function, step.line)

    def test(self, step: Step) -> str:
        """What a line's test found. It may start a sentence or end one."""
        line, test = self.line(step.function, step.line), condition_of(step.statement)
        return f"{line} tested `{ast.unparse(test or ast.Pass())}`, and found that {step.note}."

    def tests_before(self, step: Step) -> list[str]:
        """The tests before a step in its turn of a loop, and where their values came from."""
        tests: list[Step] = []
        for earlier in self._run.steps[: step.number]:
            if earlier.call == step.call and isinstance(earlier.statement, LOOPS):
                tests.clear()
            elif earlier.call == step.call and earlier.is_a_test:
                tests.append(earlier)
        tests = tests[-MOST_TESTS:]
        return [*map(capitalised, map(self.test, tests)), *self.origins([*tests, step])]

    def values(self, step: Step) -> list[str]:
        """A sentence with the value of each variable that a step uses, if it uses any."""
        names = [name for name in names_in(_own_code(step)) if name in step.variables]
        values = [f"`{name}` was `{text_of(step.variables[name])}`" for name in names]
        return [f"At that line, {listed(values)}."] if values else []

    def origins(self, steps: list[Step]) -> list[str]:
        """For each variable that some steps use, the lines that had changed it before the last.

        Letters and places are left out. So are marks that were returned, since the wrong tile has
        its own account.
        """
        run, last = self._run, steps[-1]
        earlier = [each for each in run.steps[: last.number - 1] if each.call == last.call]
        left_out = [*run.tile_variables(last.function), run.marks.name if run.got else None]
        sentences = []
        for name in dict.fromkeys(name for step in steps for name in names_in(_own_code(step))):
            value = last.variables.get(name)
            is_a_letter = isinstance(value, str) and len(value) == 1
            changes = [
                x for x in earlier if name in x.changed and not isinstance(x.statement, ast.For)
            ]
            if changes and not is_a_letter and name not in left_out:
                sentences.append(f"`{name}` came from {self._in_order(changes)}.")
        return sentences

    def _in_order(self, steps: list[Step]) -> str:
        """Their lines, each once, with the latest last."""
        times = Counter(self.quoted(step) for step in reversed(steps))
        lines = [line if count == 1 else f"{line} ({count} times)" for line, count in times.items()]
        return ", then ".join(reversed(lines))


def _own_code(step: Step) -> ast.AST:
    """A step's code, without the block that it leads."""
    statement = step.statement
    if isinstance(statement, ast.If | ast.While):
        return statement.test
    if isinstance(statement, ast.For):
        return statement.iter
    return statement or ast.Pass()
