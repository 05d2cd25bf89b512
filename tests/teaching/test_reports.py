"""What a learner reads, whole, and how a mark follows from the cases."""

import re
from collections import Counter

import pytest

import wordle_widget as ww
from tests.showing import every_form
from tests.teaching.attempts import ATTEMPTS
from wordle_widget.grading.scorer_marking import KINDS, kinds_of, mark_for, parts_of
from wordle_widget.teaching import scorer_calls
from wordle_widget.teaching.cases import all_cases, pattern_of
from wordle_widget.teaching.checker import Check
from wordle_widget.teaching.faulty_scorers import greens_only, naive

pytestmark = pytest.mark.usefixtures("short_sweep")


def right(guess, answer):
    return pattern_of(guess, answer)


def forgetful():
    calls = Counter()
    return lambda g, a: "GGGGG" if calls.update([g + a]) or calls[g + a] > 1 else right(g, a)


@pytest.mark.parametrize(
    "source",
    [
        "right",
        "naive",
        "lambda g, a: right(g, a).replace('-', 'G', 1)",
        "lambda g, a: '-----' if a == 'jazzy' else right(g, a)",
        "lambda g, a: 'GGGGG' if len(set(g)) == 1 else right(g, a)",
        "lambda g, a: right(g, a) if g != a else None",
        "lambda g, a: None",
        "lambda g, a: 'G'",
        "lambda g, a: right(g, a).replace('-', '') or 'G'",
        "lambda g, a: right(g, a)[:4]",
        "lambda g, a: tuple(right(g, a) + '-')",
        "lambda g, a: iter(int, 1)",
        "lambda g, a: g == a",
        "lambda g, a: [g == a] * 5",
        "lambda g, a: 5",
        "lambda g, a: g",
        "lambda g, a: [[0]] * 5",
        "lambda g, a: [(0,)] * 5",
        "lambda g, a: {}[g]",
        "lambda g, a: input('Guess?')",
        "lambda g, a: __import__('sys').exit()",
        "lambda g, a: (_ for _ in ()).throw(OSError('x' * 400))",
    ],
)
def test_a_report_on_a_function_with_no_source(source, snapshot):
    report = ww.check_scorer(eval(source))
    figures = [report.ok, bool(report), report.cases, report.failures, report.mistake]
    assert f"{figures}\n{every_form(report)}" == snapshot
    assert report.trace is None


@pytest.mark.parametrize(
    ("function", "mistake"),
    [
        (lambda g: g, "the wrong parameters"),
        (lambda g, a: g[5], "an index out of range"),
        (lambda g, a: g + 1, None),
    ],
)
def test_a_crash_is_named_by_its_kind(function, mistake):
    assert ww.check_scorer(function).mistake == mistake


@pytest.mark.slow
def test_what_beginners_attempts_are_told(monkeypatch, snapshot):
    monkeypatch.setattr(scorer_calls, "PATIENCE_SECONDS", 0.5)
    told = "\n\n".join(f"{each.__doc__}\n{ww.check_scorer(each)}" for each in ATTEMPTS)
    assert re.sub(r"(seconds) at line .*", r"\1.", told) == snapshot  # a loop is stopped anywhere


def test_the_cases_and_their_four_kinds():
    cases = all_cases()
    kinds = dict(zip(zip(cases.guesses, cases.answers, strict=True), kinds_of(cases), strict=True))
    assert (cases.real_count, len(cases.patterns)) == (10_377, 10_377 + 115_975)
    assert len(set("".join(cases.guesses[cases.real_count :]))) == 26
    for (guess, answer), kind in list(kinds.items())[::50]:
        pattern = right(guess, answer)
        is_spare = any(x in answer and mark == "-" for x, mark in zip(guess, pattern, strict=True))
        yellows = "no letter repeated" if len(set(guess)) == 5 else "all coloured"
        expected = "Spare copies" if is_spare else yellows if "Y" in pattern else "no yellow"
        assert expected in KINDS[kind]


@pytest.mark.parametrize(
    ("function", "mark"),
    [
        (right, 1.0),
        (lambda g, a: "GGGGG" if (g, a) == all_cases().pair(0) else right(g, a), 0.99),
        (naive, 0.75),
        (greens_only, 0.31),
        (lambda g, a: None, 0.0),
        (forgetful(), 0.0),
    ],
)
def test_a_mark_is_a_quarter_for_each_kind_and_any_fault_is_below_one(short_sweep, function, mark):
    parts = parts_of(Check(function, short_sweep), kinds_of(short_sweep))
    assert mark_for(parts, is_in_another_form=False) == mark
