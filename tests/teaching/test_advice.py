"""Wrong advice is worse than none: attempts that look like one mistake, and are another."""

import pytest

import wordle_widget as ww

pytestmark = pytest.mark.usefixtures("short_sweep")


@pytest.mark.parametrize(
    ("source", "mistake", "words"),
    [
        ("for a, b in guess: pass", None, "`zip(guess, answer)`"),
        ("int(guess[0])", None, "ValueError at line 2, `int(guess[0])`: invalid literal"),
        ("{}[0]", None, "KeyError"),
        ("{}[guess[0]]", None, "KeyError"),
        ("list('abc').index('z')", None, "ValueError"),
        ("return {1: 'G', 3: 'Y'}", "something other than marks", "returned {1: 'G', 3: 'Y'}"),
        ("return 1, 4", "something other than marks", "returned (1, 4)"),
        ("input()", None, "nobody is there to type"),
        ("range(guess)", None, "cannot be interpreted as an integer"),
        ("guess.append('G')", "a string changed like a list", "list()"),
        ("return print(right(guess, answer))", None, "answer))`, returned it"),
        ("print(right(guess, answer))", "no return", "print"),
        ("if guess == answer: return 'GGGGG'", "no return", "print"),
        ("if guess < answer: return right(guess, answer)", "no return on some paths", "Printing"),
        ("return right(guess, answer), False", "more than the marks returned", "alone"),
        ("return list(right(guess, answer)), 3", "more than the marks returned", "alone"),
        ("return ['G', True, '-', '-', '-']", "something other than marks", "True"),
        ("for x in right(guess, answer): return [x]", "too few marks", "1 mark"),
        ("for i in range(5):\n        marks += 'G'", "a name with no value", "UnboundLocalError"),
        ("guess.replace('a', '')\n    return '-----'", None, "drops it"),
        ("guess == answer\n    return '-----'", None, "Line 2, `guess == answer`, compares"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_mistake_gets_its_own_name_or_none(written, source, mistake, words):
    report = ww.check_scorer(written(f"def my_score(guess, answer):\n    {source}"))
    assert report.mistake == mistake
    assert words in report.diagnosis


def test_zip_is_not_advised_for_other_unpacking(written):
    scorer = written("def my_score(guess, answer):\n    a, b = guess")
    assert "zip" not in ww.check_scorer(scorer).diagnosis


@pytest.mark.parametrize(
    "library", ["/lib/python313.zip/random.py", "/lib/python3.13/site-packages/numpy/core.py"]
)
def test_an_error_in_a_browsers_library_quotes_the_learners_line(library):
    names = {}
    exec(compile("def choice(items): return items[0]", library, "exec"), names)

    def scorer(guess, answer):
        return names["choice"]([])

    assert '`return names["choice"]([])`' in ww.check_scorer(scorer).diagnosis
