import re
import signal
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import wordle_widget as ww
from wordle_widget.teaching import scorer_calls
from wordle_widget.teaching.cases import shape_of

pytestmark = pytest.mark.usefixtures("short_sweep")


def learner(*, greens_leave=True, yellows_leave=1, skips_greens=True, order=range(5)):
    """Two passes as a learner might write them, with a slip or none."""

    def scorer(guess, answer):
        marks, left = [0] * 5, Counter(answer)
        for i in range(5):
            if guess[i] == answer[i]:
                marks[i] = 2
                left[guess[i]] -= greens_leave
        for i in order:
            if left[guess[i]] > 0 and not (skips_greens and marks[i] == 2):
                marks[i] = 1
                left[guess[i]] -= yellows_leave
        return marks

    return scorer


def naive(guess, answer):
    return "".join(
        "G" if g == a else "Y" if g in answer else "-" for g, a in zip(guess, answer, strict=True)
    )


def one_pass(guess, answer):
    left = Counter(answer)
    for g, a in zip(guess, answer, strict=True):
        yield "G" if g == a else "Y" if left[g] > 0 else "-"
        left[g] -= 1


@pytest.mark.slow
def test_every_shape_is_tried_and_a_right_scorer_passes(capsys):
    shapes = set()

    def chatty(guess, answer):
        print("scoring")
        shapes.add(shape_of(guess + answer))
        return ww.score(guess, answer)

    report = ww.check_scorer(chatty)
    assert len(shapes) == 115_975
    assert (report.ok, report.guess, report.diagnosis) == (True, None, None)
    assert "115,975" in report._repr_html_()
    assert capsys.readouterr().out == ""


def test_each_form_of_result_is_accepted():
    forms = [
        lambda row: row.pattern.lower(),
        lambda row: row.emoji,
        lambda row: list(row.emoji),
        lambda row: row.marks,
        lambda row: [mark.name for mark in row.marks],
        lambda row: ["-YG".index(symbol) for symbol in row.pattern],
    ]
    assert ww.check_scorer(lambda g, a: forms[ord(a[4]) % len(forms)](ww.score(g, a))).ok


@pytest.mark.parametrize(
    ("function", "mistake"),
    [
        (naive, "no counting of repeats"),
        (learner(order=range(4, -1, -1)), "yellows given right to left"),
        (lambda answer, guess: ww.score(guess, answer), "arguments swapped"),
        (learner(order=()), "no yellows"),
        # Several slips give each of these colours, so the trace speaks for them.
        (one_pass, None),
        (learner(greens_leave=False), None),
        (learner(yellows_leave=0), None),
        (learner(skips_greens=False), None),
        (learner(order=range(4)), None),
        (lambda g, a: "-----" if a == "jazzy" else naive(g, a), None),
    ],
)
def test_a_mistake_is_named_only_if_it_is_sure(function, mistake):
    report = ww.check_scorer(function)
    assert not report.ok
    assert report.mistake == mistake
    assert (f"known mistake: {mistake}" in report.diagnosis) == bool(mistake)
    assert {report.guess, report.answer} <= set(ww.WordList.builtin().answers)
    assert len(set(report.guess)) + len(set(report.answer)) >= 8
    assert report.expected == ww.score(report.guess, report.answer).pattern != report.got
    assert f"expected {report.expected}, got {report.got}" in str(report)


REAL_WORDS = set(ww.WordList.builtin().guesses)


def refuse(word):
    raise ValueError(f"{word} is not a word")


def choosy(scorer, refusal):
    return lambda g, a: scorer(g, a) if {g, a} <= REAL_WORDS else refusal(g)


@pytest.mark.parametrize("refusal", [refuse, print, "{} is no word".format, lambda _: "-----"])
def test_a_scorer_that_is_right_on_real_words_and_refuses_others_passes(refusal):
    report = ww.check_scorer(choosy(learner(), refusal))
    assert report.ok
    assert "refuses made-up words" in report.summary


def test_one_that_refuses_others_is_still_tried_on_rare_repeats():
    def wrong_on_three_yellows(guess, answer):
        row = ww.score(guess, answer)
        yellows = [guess[at] for at in row.positions("present")]
        return "-----" if yellows.count("s") == 2 and guess.count("s") == 3 else row

    report = ww.check_scorer(choosy(wrong_on_three_yellows, refuse))
    assert {report.guess, report.answer} <= REAL_WORDS
    assert (report.guess.count("s"), report.got) == (3, "-----")
    assert "specially" not in report.diagnosis


@pytest.mark.slow
def test_one_wrong_shape_is_found_though_no_word_has_it():
    def scorer(guess, answer):
        return (
            "GGGGG" if shape_of(guess + answer) == (0,) * 5 + (1,) * 5 else ww.score(guess, answer)
        )

    report = ww.check_scorer(scorer)
    assert (report.failures, report.expected, report.got) == (1, "-----", "GGGGG")
    assert "wrong on some made-up ones" in report.diagnosis


def test_a_scorer_that_treats_a_word_specially_is_caught():
    report = ww.check_scorer(lambda g, a: "-----" if a == "jazzy" else ww.score(g, a))
    assert (report.answer, report.mistake) == ("jazzy", None)
    assert "specially" in report.diagnosis


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda g, a: None, "Is a `return` missing"),
        (lambda g, a: "GG", "'GG', which is 2 marks"),
        (lambda g, a: True, "returned True. Return five marks"),
        (lambda g, a: [[0]] * 5, "Return five marks"),
        (lambda g, a: "<img>", "'<' is not a mark"),
        (lambda g, a: g[5], "raised IndexError at line"),
        (lambda g: g, "takes 1 positional argument but 2 were given"),
        (lambda g, a: ww.score(g, a) if g != a else 1 / 0, "raised ZeroDivisionError"),
    ],
)
def test_no_marks_is_a_report_and_not_a_traceback(function, words):
    report = ww.check_scorer(function)
    assert (report.ok, report.got) == (False, None)
    assert words in report.diagnosis
    assert "<img" not in report._repr_html_()


def right(guess, answer):
    return ["-YG".index(symbol) for symbol in ww.score(guess, answer).pattern]


def test_no_verdict_depends_on_an_earlier_one():
    booleans = ww.check_scorer(lambda g, a: [x == y for x, y in zip(g, a, strict=True)])
    assert booleans.mistake == "True and False for marks"
    assert ww.check_scorer(right).ok
    assert not ww.check_scorer(
        lambda g, a: [False] * 5 if g < "b" and not any(right(g, a)) else right(g, a)
    ).ok


def loops_on_one_word(guess, answer):
    while answer == "jazzy":
        try:  # noqa: SIM105
            guess = guess.lower()
        except:  # noqa: E722
            pass
    return right(guess, answer)


def test_a_loop_is_stopped_with_its_pair_and_line(monkeypatch):
    monkeypatch.setattr(scorer_calls, "PATIENCE_SECONDS", 0.3)
    report = ww.check_scorer(loops_on_one_word)
    assert (report.answer, report.mistake) == ("jazzy", "a loop that never ends")
    assert re.search(r"at line \d+, `(while|try|guess|pass|except)", report.diagnosis)


@pytest.mark.skipif(not hasattr(signal, "SIGUSR1"), reason="needs signals")
def test_a_callers_time_out_gets_through():
    class OutOfTime(Exception):
        pass

    def give_up(*_):
        raise OutOfTime

    def loops_after_the_alarm(guess, answer):
        signal.raise_signal(signal.SIGUSR1)
        while True:
            pass

    before = signal.signal(signal.SIGUSR1, give_up)
    try:
        with pytest.raises(OutOfTime):
            ww.check_scorer(loops_after_the_alarm)
    finally:
        signal.signal(signal.SIGUSR1, before)


def test_two_threads_leave_printing_as_it_was(capsys):
    stdout, both_are_in = sys.stdout, threading.Barrier(3)

    def check():
        waits = [both_are_in.wait] * 2

        def chatty(guess, answer):
            print("hush")
            if waits:
                waits.pop()()

        ww.check_scorer(chatty)

    with ThreadPoolExecutor(2) as threads:
        jobs = [threads.submit(check) for _ in range(2)]
        both_are_in.wait()
        print("heard")
        both_are_in.wait()
    assert [job.result() for job in jobs] == [None, None]
    assert (sys.stdout, capsys.readouterr().out) == (stdout, "heard\n")


def test_an_error_quotes_the_line_in_the_helper_where_it_came():
    def helper(word):
        return word[5]

    assert "`return word[5]`" in ww.check_scorer(lambda g, a: helper(g)).diagnosis
    assert "called input()" in ww.check_scorer(lambda g, a: input()).diagnosis
