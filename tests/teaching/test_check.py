import sys

import pytest

import wordle_widget as ww
from wordle_widget.teaching import exercise_check


def loops(word):
    i = 0
    while i < 5:
        print(word)


def crashes(word):
    return word[9] + "<b>"


def asks(word):
    return input(word)


def test_a_report_that_passes():
    tests = [(1, 3, 0.33), (1, 8, 0.125), (4, 2, 2)]
    report = ww.check(lambda a, b: a / b, iter(tests))
    assert (report.ok, bool(report), repr(report)) == (True, True, "✅ All 3 tests pass.")
    shared = [1]
    assert ww.check(lambda items: items.pop(), [(shared, 1), (shared, 1)])


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (str.upper, "`upper('cat')` should give `'cat'`, but gave `'CAT'`."),
        (
            print,
            "gave `None`. Is a `return` missing, or does it print its result?\nIt printed:\ncat",
        ),
        (crashes, 'raised IndexError at line 16, `return word[9] + "<b>"`: string index'),
        (asks, "called input()"),
        (sys.exit, "raised SystemExit"),
    ],
)
def test_a_report_that_fails(function, words):
    report = ww.check(function, [("cat", "cat")])
    assert not report.ok
    assert words in repr(report)


def test_code_is_drawn_as_code_and_stays_text():
    drawn = ww.check(crashes, [("cat", 1)])._repr_html_()
    assert "<code>return word[9] + &#34;&lt;b&gt;&#34;</code>" in drawn
    drawn += ww.check_scorer(lambda guess, _: crashes(guess))._repr_html_()
    assert ("`" in drawn, "<b>" in drawn) == (False, False)


def test_a_loop_is_stopped_and_floods_nothing(monkeypatch, capsys):
    monkeypatch.setattr(exercise_check, "PATIENCE_SECONDS", 0.2)
    report = repr(ww.check(loops, [("cat", 1)]))
    assert "was still running" in report
    assert (report.count("cat\n") < 40, capsys.readouterr().out) == (True, "")


@pytest.mark.parametrize("arguments", [("cat", [(1, 1)]), (len, []), (len, ["cat", 3])])
def test_what_is_no_check(arguments):
    with pytest.raises(TypeError):
        ww.check(*arguments)
