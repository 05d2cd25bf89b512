"""Putting the steps of a scorer's run into words. Code stands between backticks."""

import ast

from wordle_widget.display.text import capitalised, listed
from wordle_widget.teaching.scorer_run import ScorerRun
from wordle_widget.teaching.tracing.recording import Step
from wordle_widget.teaching.tracing.source import Function, names_in
from wordle_widget.teaching.tracing.values import text_of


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
        """What an `if` or a `while` found."""
        line, test = self.line(step.function, step.line), ast.unparse(_own_code(step))
        return capitalised(f"{line} tested `{test}`, and found that {step.note}.")

    def values(self, step: Step) -> list[str]:
        """A sentence with the value of each variable that a step uses, if it uses any."""
        names = [name for name in names_in(_own_code(step)) if name in step.variables]
        values = [f"`{name}` was `{text_of(step.variables[name])}`" for name in names]
        return [f"At that line, {listed(values)}."] if values else []

    def last_changes(self, step: Step) -> list[str]:
        """Which line last changed each variable that a step uses.

        Single letters and the variables of `for` loops are left out, and so are marks that were
        returned, since the wrong tile has its own account.
        """
        run, sentences = self._run, []
        earlier = [each for each in run.steps[: step.number - 1] if each.call == step.call]
        for name in names_in(_own_code(step)):
            changes = [each for each in earlier if name in each.changed]
            value = step.variables.get(name)
            is_a_letter = isinstance(value, str) and len(value) == 1
            if not changes or is_a_letter or (run.got and name == run.marks.name):
                continue
            if not isinstance(changes[-1].statement, ast.For):
                sentences.append(f"`{name}` was last changed by {self.quoted(changes[-1])}.")
        return sentences


def _own_code(step: Step) -> ast.AST:
    """A step's code, without the block that it leads."""
    statement = step.statement
    if isinstance(statement, ast.If | ast.While):
        return statement.test
    if isinstance(statement, ast.For):
        return statement.iter
    return statement or ast.Pass()
