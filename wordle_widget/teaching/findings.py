"""Telling a learner what the trace of their wrong scorer shows.

Each sentence is a fact, and none is a guess. A wrong tile is explained in wrong_tile.py. This file
explains the other endings: an error, a result that is not marks, or a loop that had to be stopped.
"""

import ast
from collections.abc import Iterator, Sequence

from wordle_widget.display.text import capitalised, listed, numbered
from wordle_widget.rules.feedback import Mark
from wordle_widget.teaching.run_sentences import MOST_TESTS, RunSentences
from wordle_widget.teaching.scorer_run import ScorerRun
from wordle_widget.teaching.tracing.recording import TraceStep
from wordle_widget.teaching.tracing.values import text_of
from wordle_widget.teaching.wrong_tile import Findings, WrongTile

_LAST_STEPS = 100  # how many of a stopped run's last steps are searched for its loop


def findings_in(run: ScorerRun) -> Findings:
    """What happened to the first wrong tile, or where the run ended with no marks.

    The run must be one that failed. Any lines that store nothing are noted as well.
    """
    if not run.steps:
        return Findings(0, [])
    if (tile := first_wrong_tile(run.expected, run.got)) is not None:
        found = WrongTile(run, tile).findings()
    elif run.recording.was_stopped:
        found = _about_the_loop(run)
    else:
        found = Findings(len(run.steps), _about_the_last_line(run))
    headline, details = found.sentences[:1], found.sentences[1:]
    return Findings(found.step, [*headline, *_lines_that_store_nothing(run), *details])


def first_wrong_tile(expected: Sequence[Mark], got: Sequence[Mark] | None) -> int | None:
    """The index of the first mark that differs, or None if all are right or `got` is None."""
    return next((at for at, mark in enumerate(got or ()) if mark is not expected[at]), None)


def leftover_collections(run: ScorerRun) -> list[str]:
    """A sentence on each list, dict or set that a call began with, perhaps from an earlier call."""
    return [
        f"When this call began, `{name}` was `{text_of(value)}` already."
        for name, value in run.recording.start.items()
        if isinstance(value, list | dict | set)
    ]


def _about_the_last_line(run: ScorerRun) -> list[str]:
    """Sentences on how a run ended, if it raised an error or returned anything but marks."""
    last = run.steps[-1]
    say = RunSentences(run)
    if run.recording.error:
        return [*say.variable_values(last), *say.what_led_to(last)]
    if run.ended_at_a_return:
        return [capitalised(f"{say.quoted_step(last)}, returned it."), *say.what_led_to(last)]
    return [f"The last line to run was {say.quoted_step(last)}."]


def _about_the_loop(run: ScorerRun) -> Findings:
    """The lines that a stopped run was going round, what they changed, and where that began.

    A run with fewer than _LAST_STEPS steps gets no sentences: it was stuck within one line.
    """
    if len(run.steps) < _LAST_STEPS:
        return Findings(len(run.steps), [])
    last_steps = run.steps[-_LAST_STEPS:]
    sentences = []
    for function in dict.fromkeys(step.function for step in last_steps):
        steps = [step for step in last_steps if step.function is function]
        sentences += _about_repeated_steps(steps, RunSentences(run))
    # The endless part begins just after the last step that is unlike all those at the end.
    repeated = set(map(_line_and_changes, last_steps))
    unrepeated = (step.number for step in run.steps if _line_and_changes(step) not in repeated)
    return Findings(max(unrepeated, default=0) + 1, sentences)


def _about_repeated_steps(steps: list[TraceStep], say: RunSentences) -> list[str]:
    """Sentences on one function's part in an endless loop: its lines, changes and tests.

    Only the first MOST_TESTS lines that test something are described.
    """
    function = steps[0].function
    lines = numbered("line", sorted({step.line for step in steps}))
    names = list(dict.fromkeys(f"`{name}`" for step in steps for name in step.changed))
    changes = f"only {listed(names)}" if names else "no variable"
    sentences = [
        f"In the trace's last {_LAST_STEPS} steps, `{function.name}` went round {lines}, "
        f"and changed {changes}."
    ]
    last_test_by_line = {step.line: step for step in steps if step.is_a_test}
    for line in sorted(last_test_by_line)[:MOST_TESTS]:
        sentences.append(capitalised(say.test_outcome(last_test_by_line[line])))
    return sentences


def _line_and_changes(step: TraceStep) -> object:
    """A key that is equal for steps that ran the same line and changed the same variables."""
    return step.function, step.line, step.changed


def _lines_that_store_nothing(run: ScorerRun) -> Iterator[str]:
    """A sentence on each line that drops the result of `==` or `.replace`, even if it never ran."""
    for function in run.recording.functions:
        for statement in function.statements:
            match statement:
                case ast.Expr(ast.Compare(ops=[ast.Eq()])):  # such as `marks[i] == "G"`
                    why = "compares, and stores nothing: write = in place of =="
                case ast.Expr(ast.Call(ast.Attribute(attr="replace"))):  # `pool.replace(a, b)`
                    why = "makes a new string and drops it: store the result with ="
                case _:
                    continue
            line = RunSentences(run).quoted_line(function, statement.lineno)
            yield capitalised(f"{line}, {why}.")
