"""What a learner reads, whole, and that each known slip is told apart from the others."""

import re
from collections import Counter

import pytest

import wordle_widget as ww
from tests.showing import every_form
from tests.teaching.attempts import ATTEMPTS
from wordle_widget.grading.pupil_mark import KINDS, kinds_of, mark_for
from wordle_widget.teaching import scorer_calls
from wordle_widget.teaching.cases import all_cases, pattern_of, real_pairs
from wordle_widget.teaching.checker import Check
from wordle_widget.teaching.faulty_scorers import FaultyScorer
from wordle_widget.teaching.mistakes import known_mistakes, reproducing

pytestmark = pytest.mark.usefixtures("short_sweep")
SLIPS = [(mistake.name, slip) for mistake in known_mistakes() for slip in mistake.slips]
PAIRS = [(g, a) for g, a in real_pairs()[::7] if len(set(g) & set(a)) > 1] + [("eerie", "where")]


def right(guess, answer):
    return pattern_of(guess, answer)


def growing():
    marks = []
    return lambda guess, answer: marks.append("G") or marks[:5]


def forgetful():
    calls = Counter()
    return lambda g, a: "GGGGG" if calls.update([g + a]) or calls[g + a] > 1 else right(g, a)


def changes_a_string(guess, answer):
    guess[0] = "G"


def without_line_numbers(text):
    return re.sub(r"at line \d+", "at line N", text)


@pytest.mark.parametrize(
    "source",
    [
        "right",
        "FaultyScorer(yellow_needs='answer')",
        "FaultyScorer(green_takes='none', yellow_tiles=[4, 3, 2, 1, 0])",
        "FaultyScorer(order='one pass', must_remove=True)",
        "FaultyScorer(yellow_tiles=[0, 1, 3, 4])",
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
        "growing()",
        "forgetful()",
        "changes_a_string",
    ],
)
def test_a_report(source, snapshot):
    report = ww.check_scorer(eval(source))
    figures = [report.ok, bool(report), report.cases, report.failures, report.mistake]
    assert f"{figures}\n{without_line_numbers(every_form(report))}" == snapshot


@pytest.mark.parametrize(
    ("function", "mistake"),
    [
        (lambda g: g, "the wrong parameters"),
        (lambda g, a: g + 1, "a value of the wrong type"),
        (lambda g, a: g(), "a value of the wrong type"),
        (lambda g, a: g.append("G"), "a string changed like a list"),
        (lambda g, a: [].remove(g), "a letter that is not there"),
    ],
)
def test_a_crash_is_named_by_its_kind(function, mistake):
    assert ww.check_scorer(function).mistake == mistake


def outcome(scorer, pair):
    try:
        return scorer(*pair)
    except ValueError:
        return scorer_calls.NoMarks("", "not in a list")


def test_with_no_switch_set_the_model_is_right():
    assert [FaultyScorer()(*pair) for pair in PAIRS] == [right(*pair) for pair in PAIRS]


@pytest.mark.slow
def test_what_each_slip_gets_wrong(snapshot):
    lines = []
    for name, slip in SLIPS:
        evidence = [(pair, outcome(FaultyScorer(**slip), pair)) for pair in PAIRS]
        wrong = [
            (*pair, getattr(got, "sign", got)) for pair, got in evidence if got != right(*pair)
        ]
        named = [each.name for each in reproducing(evidence)]
        also = "" if named == [name] else f", which these pairs take for {named}"
        lines.append(f"{name} {slip}: {len(wrong)} wrong, such as {wrong[-2:]}{also}")
    assert "\n".join(lines) == snapshot


@pytest.mark.slow
def test_the_mistakes_named_in_beginners_attempts(monkeypatch, snapshot):
    monkeypatch.setattr(scorer_calls, "PATIENCE_SECONDS", 0.5)
    named = {attempt.__name__: ww.check_scorer(attempt).mistake for attempt in ATTEMPTS}
    assert len(list(filter(None, named.values()))) >= 27
    assert named == snapshot


def test_the_cases_and_their_four_kinds():
    cases = all_cases()
    kinds = dict(zip(zip(cases.guesses, cases.answers, strict=True), kinds_of(cases), strict=True))
    assert (cases.real_count, len(cases.patterns)) == (10_377, 10_377 + 115_975)
    assert len(set("".join(cases.guesses[cases.real_count :]))) == 26
    for (guess, answer), kind in list(kinds.items())[::50]:
        pattern = right(guess, answer)
        is_spare = any(x in answer and mark == "-" for x, mark in zip(guess, pattern, strict=True))
        yellows = "yellows, no repeats" if len(set(guess)) == 5 else "repeats, all coloured"
        expected = "spare copies" if is_spare else yellows if "Y" in pattern else "no yellows"
        assert KINDS[kind] == expected


@pytest.mark.parametrize(
    ("function", "mark"),
    [
        (right, 1.0),
        (lambda g, a: "GGGGG" if (g, a) == PAIRS[0] else right(g, a), 0.99),
        (FaultyScorer(yellow_needs="answer"), 0.75),
        (FaultyScorer(yellow_tiles=[]), 0.31),
        (lambda g, a: None, 0.0),
        (forgetful(), 0.0),
    ],
)
def test_a_mark_is_a_quarter_for_each_kind_and_any_fault_is_below_one(short_sweep, function, mark):
    assert mark_for(Check(function, short_sweep), kinds_of(short_sweep)) == mark


def test_one_mark_is_an_early_return_unless_other_rows_get_more():
    def fewest_first(guess, answer):
        return "G" if (guess, answer) == all_cases().pair(0) else "GG"

    assert ww.check_scorer(lambda g, a: right(g, a)[0]).mistake == "return inside the loop"
    assert ww.check_scorer(fewest_first).mistake == "too few marks"
