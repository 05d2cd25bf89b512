"""The trace tells the truth about a call, and changes nothing in it."""

import importlib
import random
import sys
import threading
from collections import Counter, defaultdict
from itertools import pairwise

import pytest

import wordle_widget as ww
from tests.showing import every_form
from tests.teaching.attempts import ATTEMPTS
from wordle_widget.teaching.cases import all_cases
from wordle_widget.teaching.tracing import recorder

VOWELS = "aeiou"
ALARM = threading.Event()
MANY_WORDS = ww.WordList.builtin().guesses
HELPERS = """\
def my_score(guess, answer):
    kept = []
    for letter in guess:
        if copies(answer, letter) > 0 and letter not in kept:
            print("found", letter)
            kept.append(letter)
        elif letter == "z":
            break
    return kept

def copies(word, letter):
    return word.count(letter)
"""


def notes(steps):
    return [row.note for row in steps if row.source.startswith(("if ", "while ")) and row.note]


def test_a_helper_is_followed_and_prints_are_kept(written, capsys):
    steps = ww.trace(written(HELPERS), "ab", "b")
    assert [row.line for row in steps] == [2, 3, 4, 12, 4, 7, 3, 4, 12, 4, 5, 6, 3, 9]
    assert (steps[10].printed, capsys.readouterr().out) == ("found b\n", "")
    assert steps[3].variables == {"word": "b", "letter": "a"}
    assert [steps[at].variables["kept"] for at in (10, 11)] == [[], ["b"]]
    assert steps[9].note == "`1 > 0` is True, then `'b' not in []` is True, so the test is True"
    assert (steps.result, steps.error) == (["b"], "")


@pytest.mark.desktop
def test_the_table(written, snapshot):
    assert every_form(ww.trace(written(HELPERS), "b", "b")) == snapshot


def test_each_sort_of_test_shows_what_it_compared():
    def tests(word, n):
        if not word or word[0] == "a" or "b":
            n += 1
        if word.find("z"):
            n += 1
        if 0 < n < len(word):
            n += 1
        if (
            word[-1] in VOWELS  # a test over several lines is one step
            and n
        ):
            n += 1
        if n > 9: n = 0  # fmt: skip
        if word in MANY_WORDS:
            n += 1
        while n > 4:
            n -= 1

    assert notes(ww.trace(tests, "crane", 0)) == [
        "`word` gives `'crane'`, which counts as True, then `'c' == 'a'` is False, then "
        "`'b'` gives `'b'`, which counts as True, so the test is True",
        "`word.find('z')` gives `-1`, which counts as True",
        "`0 < 2 < 5` is True",
        "`'e' in 'aeiou'` is True, then `n` gives `3`, which counts as True, so the test is True",
        "`4 > 9` is False",
        "`word in MANY_WORDS` is True",
        "`5 > 4` is True",
        "`4 > 4` is False; the function ends, and gives `None`",
    ]


def test_nothing_of_the_pupils_is_called_twice_or_changed():
    calls = Counter()

    class Watched:
        def __repr__(self):
            return str(calls.update(["repr"]))

        def __eq__(self, other):
            return calls.update(["eq"]) or True

    def draw(pool):
        return pool.pop()

    def eventful(pool, letters, counts, thing):
        taken = []
        if pool.pop() == "d":
            taken.append(1)
        if next(letters) == "x" and thing == 1:
            taken.append(2)
        if draw(pool) == "c" and len(pool) == 2:
            taken.append(3)
        if counts["e"] == 0 and random.random() < 2:
            taken.append(random.random())
        return taken, pool, list(letters), dict(counts)

    def arguments():
        random.seed(1)
        return list("abcd"), iter("xy"), defaultdict(lambda: calls.update(["new"]) or 0), Watched()

    steps = ww.trace(eventful, *arguments())
    assert calls == {"eq": 1, "new": 1}
    assert steps.result == eventful(*arguments())
    assert steps[0].variables["pool"] == list("abcd")
    assert [note for note in notes(steps) if not note.startswith("calls")] == [
        "`'d' == 'd'` is True",
        "`next(letters) == 'x' and thing == 1` is True",
        "`draw(pool) == 'c' and len(pool) == 2` is True",
        "`counts['e'] == 0 and random.random() < 2` is True",
    ]


def test_values_are_not_shown_as_they_were_before_a_helper_changed_them():
    def take(pool):
        return pool.pop()

    def stale(pool):
        if take(pool) and len(pool) < 9:
            return True
        return False

    assert notes(ww.trace(stale, ["a", "b"]))[-1] == "`take(pool) and len(pool) < 9` is True"


def test_values_are_shown_only_where_copies_behave_as_the_real_ones():
    def doubled(function):
        return lambda: 2 * function()

    @doubled
    def one():
        return 1

    def unlike_its_copies(marks, same, thing):
        if marks is same:
            marks.clear()
        if one() > 0:
            marks.clear()
        if thing != 1:
            marks.clear()

    steps = ww.trace(unlike_its_copies, *[["G"]] * 2, iter(""))
    tests = [note for note in notes(steps) if not note.startswith("calls")]
    assert tests == ["`marks is same` is True", "`one() > 0` is True", "`thing != 1` is True"]


def test_the_pupils_own_len_is_not_taken_for_pythons(written):
    shadowed = written("len = ord\ndef my_score(a):\n    if len(a) > 0:\n        return 1")
    assert notes(ww.trace(shadowed, "a")) == ["`len(a) > 0` is True"]


def ending_of(function, *arguments):
    try:
        return function(*arguments), ""
    except (TypeError, ValueError, IndexError) as error:
        return None, type(error).__name__


def test_beginners_attempts_end_as_they_do_untraced_and_every_test_is_told_truly():
    pairs = map(all_cases().pair, random.Random(1).sample(range(10_000), 4))
    steady = [each for each in ATTEMPTS if each.__name__ not in ("attempt_22", "attempt_23")]
    for pair in pairs:
        for attempt in steady:
            steps, (result, error) = ww.trace(attempt, *pair), ending_of(attempt, *pair)
            assert (steps.result, error in steps.error, bool(steps.error)) == (
                result,
                True,
                bool(error),
            )
            for row, after in pairwise(steps):
                if row.source.startswith(("if ", "elif ")):
                    assert row.note.endswith(f" is {after.line == row.line + 1}")
                    assert "guess" not in row.note


def test_a_line_is_one_step_for_each_time_that_it_runs():
    def compact(word):
        doubled = [letter * 2 for letter in word if letter != "e"]
        ordered = sorted(
            doubled,
            key=lambda pair: -ord(pair[0]),
        )
        for letter in "ee": doubled.pop()  # fmt: skip
        return ordered

    steps = ww.trace(compact, "bed")
    changes = [" ".join(sorted(row.changed)) for row in steps[:4]]
    assert changes == ["doubled", "ordered", "doubled letter", "doubled letter"]
    assert [row.note for row in steps[4:]] == ["the loop is over", "returns `['dd', 'bb']`"]


def test_an_error_ends_it_at_the_helpers_line_and_a_caught_one_does_not():
    def fifth(word):
        return word[4]

    def careless(word):
        try:
            fifth(word)
        except IndexError:
            word += "s"
        return fifth(word)

    steps = ww.trace(careless, "cat")
    raised = [row.source for row in steps if row.note.startswith("raises IndexError")]
    assert raised == ["return word[4]", "fifth(word)", "return word[4]"]
    assert (steps[-1].variables, steps.result) == ({"word": "cats"}, None)
    assert "raised IndexError" in steps.error


def test_a_generator_that_is_left_early_does_not_end_the_trace():
    def letters(word):
        yield from word

    def first(word):
        for letter in letters(word):
            break
        return letter

    steps = ww.trace(first, "cat")
    assert "yields `'c'`" in [step.note for step in steps]
    assert steps[-1].note == "returns `'c'`"


def swallows_the_stop():
    while True:
        try:
            n = 1
        except:  # noqa: E722
            return "wrong"


def counts(limit):
    n = 0
    while n < limit:
        n += 1


def test_the_limit_is_a_thousand_steps():
    assert (len(steps := ww.trace(counts, 499)), steps.error) == (1000, "")
    for steps in (ww.trace(counts, float("inf")), ww.trace(counts, 500)):
        assert (len(steps), steps.result) == (1000, None)
        assert "limit of 1,000 steps" in repr(steps)
        assert "840 more rows" in steps._repr_html_()
    steps = ww.trace(swallows_the_stop)
    assert (steps.result, "limit" in steps.error, "never ran" in repr(steps)) == (None, True, False)


def stuck():
    n = 1
    return [n for _ in iter(int, 1) if not n]


def sleeps():
    n = 1
    ALARM.wait()


@pytest.mark.parametrize("function", [stuck, pytest.param(sleeps, marks=pytest.mark.desktop)])
def test_a_line_that_does_not_end_is_stopped(monkeypatch, function):
    monkeypatch.setattr(recorder, "PATIENCE_SECONDS", 1)
    earlier = sys.gettrace()
    ALARM.clear()
    steps = ww.trace(function)
    ALARM.set()
    assert [(row.variables["n"], row.note) for row in steps] == [(1, ""), (1, "is stopped here")]
    assert sys.gettrace() is earlier


def test_a_value_that_is_large_or_not_plain_is_described():
    class Tile:
        def __init__(self):
            self.letter = "a"

    loop = []
    loop.append(loop)
    values = [list(range(300)), list(range(301)), "a" * 301, 10**5000, [Tile()], iter("a"), loop]
    seen = [ww.trace(lambda value: None, each)[0].variables["value"] for each in values]
    assert seen[0] == values[0]
    assert list(map(repr, seen[1:5])) == [
        "<list of length 301>",
        "<str of length 301>",
        "<int of 16,610 bits>",
        "[<Tile {'letter': 'a'}>]",
    ]
    assert repr(seen[5]).endswith("iterator>")
    assert "<list of length 1>" in repr(seen[6])


def test_a_file_that_was_mended_and_imported_again_shows_its_new_lines(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    for line in ("return 1", "return 1 + 1"):
        (tmp_path / "mended.py").write_text(f"def f():\n    {line}")
        importlib.invalidate_caches()
        assert ww.trace(importlib.import_module("mended").f)[0].source == line
        del sys.modules["mended"]


def test_what_cannot_be_traced_is_refused():
    with pytest.raises(TypeError, match=r"trace\(my_function"):
        ww.trace("GGGGG")
    for function in (len, eval("lambda word: 1")):
        with pytest.raises(ValueError, match="No line of yours ran"):
            ww.trace(function, "cat")
    assert "missing 1 required positional argument" in ww.trace(counts).error
