"""Wrong advice is worse than none: attempts that look like one mistake, and are another."""

import pytest

import wordle_widget as ww
from wordle_widget.teaching.cases import pattern_of

pytestmark = pytest.mark.usefixtures("short_sweep")

GREENS = """
def my_score(guess, answer):
    marks, pool = ["-"] * 5, list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i], pool[i] = "G", None
"""
INNER_LOOP = f"""{GREENS}
    for i in range(5):
        for j in range(5):
            if marks[i] != "G" and guess[i] == pool[j]:
                marks[i], pool[j] = "Y", None
    return marks
"""
A_SET = f"""{GREENS}
    pool = set(pool)
    for i in range(5):
        if marks[i] != "G" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return marks
"""
COMPARES = f"""{GREENS}
    for i in range(5):
        if marks[i] != "G" and guess[i] in pool:
            marks[i] == "Y"
    return marks
"""


@pytest.fixture
def check(tmp_path):
    def report_on(source):
        if not source.lstrip().startswith("def"):
            source = f"def my_score(guess, answer):\n    {source}"
        (path := tmp_path / "work.py").write_text(source)
        names = {"right": pattern_of}
        exec(compile(source, path, "exec"), names)
        return ww.check_scorer(names["my_score"])

    return report_on


@pytest.mark.parametrize(
    ("source", "mistake", "words"),
    [
        ("for a, b in guess: pass", None, "`zip(guess, answer)`"),
        ("int(guess[0])", None, "ValueError at line 2, `int(guess[0])`: invalid literal"),
        ("{}[0]", None, "KeyError"),
        ("{}[guess[0]]", "a letter that is not there", "KeyError"),
        ("'abc'.index('z')", "a letter that is not there", "ValueError"),
        ("list('abc').index('z')", "a letter that is not there", "ValueError"),
        ("print(right(guess, answer))", "no return", "print"),
        ("if guess == answer: return 'GGGGG'", "no return", "print"),
        ("if guess < answer: return right(guess, answer)", "no return on some paths", "Printing"),
        ("return right(guess, answer), False", "more than the marks returned", "alone"),
        ("return list(right(guess, answer)), 3", "more than the marks returned", "alone"),
        ("return ['G', True, '-', '-', '-']", "something other than marks", "True"),
        ("for x in right(guess, answer): marks = [x]\n    return marks", None, "1 mark"),
        ("for x in right(guess, answer): return [x]", "return inside the loop", "1 mark"),
        ("for i in range(5):\n        marks += 'G'", "a name with no value", "UnboundLocalError"),
        ("guess.replace('a', '')\n    return '-----'", "nothing is coloured", "drops it"),
        (INNER_LOOP, "a missing break", "`break`"),
        (A_SET, "only one yellow per letter", "a set"),
        (COMPARES, "no yellows", 'Line 10, `marks[i] == "Y"`, compares, and stores nothing'),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_mistake_gets_its_own_name_or_none(check, source, mistake, words):
    report = check(source)
    assert report.mistake == mistake
    assert words in report.diagnosis


def test_zip_is_not_advised_for_other_unpacking(check):
    assert "zip" not in check("a, b = guess").diagnosis


@pytest.mark.parametrize(
    "library", ["/lib/python313.zip/random.py", "/lib/python3.13/site-packages/numpy/core.py"]
)
def test_an_error_in_a_browsers_library_quotes_the_learners_line(library):
    names = {}
    exec(compile("def choice(items): return items[0]", library, "exec"), names)

    def scorer(guess, answer):
        return names["choice"]([])

    assert '`return names["choice"]([])`' in ww.check_scorer(scorer).diagnosis
