"""Testing a learner's scorer on every case there is."""

import os
import reprlib
import traceback
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from functools import cache, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from wordle_widget.display.progress import progress_bar
from wordle_widget.display.text import counted, printable
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.patterns import read_marks
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.teaching import cases
from wordle_widget.teaching.cases import LENGTH, Pair
from wordle_widget.teaching.mistakes import MISTAKES, Marks, Mistake
from wordle_widget.teaching.report import Report

Scorer = Callable[[str, str], object]
Outcome = tuple[Mark, ...] | str  # marks, or a sentence on why there are none

_FIRST_LOOK = 200  # a function that gives no marks for any of these is spared the rest
_BATCH = 500
_FORMS = "Return five marks: a string such as '--Y-G', or a list of 0, 1 and 2, or of ww.Mark."


def check_scorer(function: Scorer) -> Report:
    """Test `function(guess, answer)` on every kind of five-letter pair, and on real words.

    What the function prints is discarded, since it runs over a hundred thousand times.

    >>> check_scorer(lambda guess, answer: None).ok
    False
    """
    if not callable(function):
        raise TypeError(
            f"Expected a function, not {type(function).__name__}: "
            "write check_scorer(my_scorer), without calling it"
        )
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        return _check(function)


def _check(function: Scorer) -> Report:
    real, made_up = _expected_marks()
    first_look = _run(function, list(islice(real, _FIRST_LOOK)))
    if all(isinstance(outcome, str) for outcome in first_look.values()):
        summary = f"❌ Not yet: no marks for any of the first {len(first_look)} pairs."
        return _failure(first_look, len(first_look), summary, *next(iter(first_look.items())))

    expected = real | made_up
    outcomes = _run(function, list(expected))
    wrong = {pair: got for pair, got in outcomes.items() if got != expected[pair]}
    if not wrong:
        summary = (
            f"✅ Correct on all {len(made_up):,} kinds of five-letter pair, "
            f"and on {len(real):,} pairs of real words."
        )
        return Report(len(outcomes), 0, summary)

    wrong_kinds = sorted(filter(made_up.__contains__, wrong), key=cases.complexity)
    wrong_real = sorted(filter(real.__contains__, wrong), key=cases.complexity)
    summary = (
        f"❌ Not yet: wrong on {len(wrong_kinds):,} of the {len(made_up):,} kinds of pair "
        f"({len(wrong_kinds) / len(made_up):.1%}), and on {len(wrong_real):,} of "
        f"{len(real):,} pairs of real words ({len(wrong_real) / len(real):.1%})."
    )
    examples = [*islice(_real_failures(function, wrong_kinds), 1)]
    examples += [(pair, wrong[pair]) for pair in wrong_real[:1]]
    pair, got = min(
        examples,
        key=lambda example: cases.complexity(example[0]),
        default=next((pair, wrong[pair]) for pair in (*wrong_kinds, *wrong_real)),
    )
    hint = ""
    if not wrong_kinds:
        hint = " It passes every kind of pair, so it must treat some letters or words specially."
    elif not examples:
        hint = " It fails only on made-up words, but a scorer should work without a dictionary."
    return _failure(wrong, len(outcomes), summary, pair, got, _matching(wrong, outcomes), hint)


def _failure(
    wrong: dict[Pair, Outcome],
    tried: int,
    summary: str,
    pair: Pair,
    got: Outcome,
    mistake: Mistake | None = None,
    hint: str = "",
) -> Report:
    guess, answer = pair
    if mistake:
        fault = f"{got}. " if isinstance(got, str) else ""
        diagnosis = f"{fault}This matches a known mistake: {mistake.name}. {mistake.advice}"
    elif isinstance(got, str):
        diagnosis = got
    else:
        diagnosis = (
            "This matches no known mistake. "
            f"Compare your steps with ww.explain({guess!r}, {answer!r})."
        )
    return Report(
        cases=tried,
        failures=len(wrong),
        summary=summary,
        guess=guess,
        answer=answer,
        expected_row=Feedback(guess, mark_letters(guess, answer)),
        got_row=None if isinstance(got, str) else Feedback(guess, got),
        mistake=mistake.name if mistake else None,
        diagnosis=printable(diagnosis + hint),
    )


@cache
def _expected_marks() -> tuple[dict[Pair, tuple[Mark, ...]], ...]:
    groups = (cases.real_pairs(), cases.every_shape())
    return tuple({pair: mark_letters(*pair) for pair in pairs} for pairs in groups)


def _real_failures(function: Scorer, kinds: Sequence[Pair]) -> Iterable[tuple[Pair, Outcome]]:
    # A function that fails a kind but passes words of that kind is not worth a long hunt.
    for pair in islice(cases.in_real_words(kinds), _FIRST_LOOK):
        if (got := _call(function, pair)) != mark_letters(*pair):
            yield pair, got


def _matching(wrong: dict[Pair, Outcome], outcomes: dict[Pair, Outcome]) -> Mistake | None:
    """The mistake that gives the same marks on every case. Failures tell them apart soonest."""
    for mistake in MISTAKES:
        for scorer in mistake.scorers:
            tests = chain(islice(wrong.items(), _BATCH), outcomes.items())
            if all(_behaves_like(scorer, pair, got) for pair, got in tests):
                return mistake
    return None


def _behaves_like(scorer: Callable[[str, str], Marks], pair: Pair, got: Outcome) -> bool:
    try:
        return tuple(scorer(*pair)) == got
    except ValueError:
        return "raised ValueError" in got


def _run(function: Scorer, pairs: Sequence[Pair]) -> dict[Pair, Outcome]:
    outcomes: dict[Pair, Outcome] = {}
    with progress_bar("Checking", len(pairs), "pair") as progress:
        for start in range(0, len(pairs), _BATCH):
            batch = pairs[start : start + _BATCH]
            outcomes.update((pair, _call(function, pair)) for pair in batch)
            progress.advance(len(batch))
    return outcomes


def _call(function: Scorer, pair: Pair) -> Outcome:
    try:
        result = function(*pair)
        if isinstance(result, Iterable) and not isinstance(result, str):
            result = tuple(islice(result, 100))  # a generator runs the learner's code too
    except (Exception, SystemExit) as error:
        return _describe(error)
    try:
        return _read(result)
    except TypeError:
        return f"Your function returned {reprlib.repr(result)}. {_FORMS}"


@lru_cache(maxsize=4096)
def _read(result: Any) -> Outcome:  # noqa: ANN401
    if result is None:
        return "Your function returned None. Is a `return` missing, or does it print the marks?"
    shown = reprlib.repr(list(result) if isinstance(result, tuple) else result)
    try:
        marks = read_marks(result)
    except ValueError as refusal:
        return f"Your function returned {shown}, but {refusal}."
    if len(marks) != LENGTH:
        return (
            f"Your function returned {shown}, which is {counted(len(marks), 'mark')}. "
            f"It needs one for each of the {LENGTH} letters."
        )
    return marks


def _describe(error: BaseException) -> str:
    """The error, and the line of the learner's function at which it came."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for _, line in islice(frames, 1, 2)]
    where = f" at line {lines[0]}" if lines else ""
    return f"Your function raised {type(error).__name__}{where}: {error}".rstrip(": ")
