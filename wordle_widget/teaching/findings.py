"""What the trace of a wrong scorer shows. Each sentence is a fact, and none is a guess."""

import ast
from collections.abc import Iterator, Sequence

from wordle_widget.display.text import capitalised, listed, numbered
from wordle_widget.rules.feedback import Mark
from wordle_widget.teaching.run_sentences import MOST_TESTS, RunSentences
from wordle_widget.teaching.scorer_run import ScorerRun
from wordle_widget.teaching.tracing.recording import TraceStep
from wordle_widget.teaching.tracing.values import text_of
from wordle_widget.teaching.wrong_tile import Findings, WrongTile

_LAST_STEPS = 100  # of a run that was stopped, so many are looked at


def findings_in(run: ScorerRun) -> Findings:
    """What happened to the first wrong tile, or where the run ended with no marks."""
    if not run.steps:
        return Findings(0, [])
    if (tile := first_wrong_tile(run.expected, run.got)) is not None:
        found = WrongTile(run, tile).findings()
    elif run.recording.was_stopped:
        found = _about_the_loop(run)
    else:
        found = Findings(len(run.steps), _about_the_last_line(run))
    return Findings(found.step, [*found.sentences[:1], *_idle_lines(run), *found.sentences[1:]])


def first_wrong_tile(expected: Sequence[Mark], got: Sequence[Mark] | None) -> int | None:
    return next((at for at, mark in enumerate(got or ()) if mark is not expected[at]), None)


def left_over(run: ScorerRun) -> list[str]:
    """A sentence on each collection that a call began with, and so may have from an earlier one."""
    return [
        f"When this call began, `{name}` was `{text_of(value)}` already."
        for name, value in run.recording.start.items()
        if isinstance(value, list | dict | set)
    ]


def _about_the_last_line(run: ScorerRun) -> list[str]:
    """For a run that raised an error, or returned something other than marks."""
    last, say = run.steps[-1], RunSentences(run)
    if run.recording.error:
        return [*say.values(last), *say.what_led_to(last)]
    if run.has_met_a_return:
        return [capitalised(f"{say.quoted(last)}, returned it."), *say.what_led_to(last)]
    return [f"The last line to run was {say.quoted(last)}."]


def _about_the_loop(run: ScorerRun) -> Findings:
    """The lines that a stopped run was going round, what they changed, and where that began."""
    if len(run.steps) < _LAST_STEPS:  # it was stuck within one line
        return Findings(len(run.steps), [])
    last_steps, say = run.steps[-_LAST_STEPS:], RunSentences(run)
    sentences = []
    for function in dict.fromkeys(step.function for step in last_steps):
        steps = [step for step in last_steps if step.function is function]
        lines = numbered("line", sorted({step.line for step in steps}))
        names = list(dict.fromkeys(f"`{name}`" for step in steps for name in step.changed))
        changes = f"only {listed(names)}" if names else "no variable"
        sentences.append(
            f"In the trace's last {_LAST_STEPS} steps, `{function.name}` went round {lines}, "
            f"and changed {changes}."
        )
        tests = {step.line: step for step in steps if step.is_a_test}
        sentences += [capitalised(say.test(tests[line])) for line in sorted(tests)[:MOST_TESTS]]
    repeated = set(map(_gist, last_steps))
    before = (step.number for step in run.steps if _gist(step) not in repeated)
    return Findings(max(before, default=0) + 1, sentences)


def _gist(step: TraceStep) -> object:
    return step.function, step.line, step.changed


def _idle_lines(run: ScorerRun) -> Iterator[str]:
    """A sentence on each line that was meant to store something, and does not."""
    for function in run.recording.functions:
        for statement in function.statements:
            match statement:
                case ast.Expr(ast.Compare(ops=[ast.Eq()])):
                    why = "compares, and stores nothing: write = in place of =="
                case ast.Expr(ast.Call(ast.Attribute(attr="replace"))):
                    why = "makes a new string and drops it: store the result with ="
                case _:
                    continue
            line = RunSentences(run).quoted_line(function, statement.lineno)
            yield capitalised(f"{line}, {why}.")
