"""Work that is not right, or not in the form that was asked for."""

import sys

import pytest

import wordle_widget as ww
from tests.grading.work import HELPER, NAIVE, WHOLE, hand_in, notebook

pytestmark = pytest.mark.slow


def returning(expression, helper=HELPER):
    return f"{helper}\ndef my_score(guess, answer): return {expression}"


def in_symbols(green, yellow, grey, helper=HELPER):
    symbols = f"{{'G': {green}, 'Y': {yellow}, '-': {grey}}}"
    return returning(f"[{symbols}[x] for x in helper(guess, answer)]", helper)


NAIVE_HELPER = NAIVE.replace("my_score", "helper")
ENUM = "import enum\nC = enum.Enum('C', 'HIT NEAR MISS')\n"
SWAPPED = WHOLE.replace("my_score(guess, answer)", "my_score(answer, guess)")
OWN, MISNAMED = "symbols of its own", "a misnamed function"

# The source, the mark, the mistake, and words of the diagnosis.
FILES = {
    "swapped.py": (SWAPPED, 0.9, "arguments swapped", "The guess comes first. Apart from that"),
    "letters.py": (
        returning("helper(guess, answer).translate({71: 67, 89: 80, 45: 65})"),
        0.9,
        OWN,
        "'C', 'P' and 'A'",
    ),
    "words.py": (
        returning(
            "' '.join({'G': 'hit', 'Y': 'near'}.get(x, 'no') for x in helper(guess, answer))"
        ),
        0.9,
        OWN,
        "'near'",
    ),
    "numbers.py": (in_symbols(1, 0, -1), 0.9, OWN, "1, 0 and -1 for green, yellow and grey"),
    "enum.py": (ENUM + in_symbols("C.HIT", "C.NEAR", "C.MISS"), 0.9, OWN, "HIT"),
    "both.py": (SWAPPED.replace('"G"', '"C"'), 0.9, "arguments swapped", "'C', 'Y' and '-'"),
    "naive.py": (NAIVE, 0.75, "no counting of repeats", "For guess"),
    "naive-own.py": (
        in_symbols(1, 0, -1, NAIVE_HELPER),
        0.75,
        "no counting of repeats",
        "1, 0 and -1",
    ),
    "naive-swapped.py": (
        returning("helper(answer, guess)", NAIVE_HELPER),
        0.75,
        "no counting of repeats",
        "swapped",
    ),
    "two-symbols.py": (in_symbols(5, 6, 6), 0, "something other than marks", "6 is not a mark"),
    "near-name.py": (
        WHOLE.replace("my_score", "MyScore") + NAIVE_HELPER,
        0.9,
        MISNAMED,
        "so MyScore was",
    ),
    "only-one.py": (HELPER + "def show(row): pass", 0.9, MISNAMED, "so helper was marked"),
    "either.py": (
        HELPER + NAIVE.replace("my_score", "old"),
        0,
        "a missing function",
        "It has helper, old.",
    ),
    "no-scorer.py": ("def add(a, b): return a + b", 0, "a missing function", "It has add."),
    "empty.py": ("", 0, "a missing function", "no function named my_score."),
    "best-counts.ipynb": (
        notebook(NAIVE, "def my_score(g, a): return '-----'"),
        0.75,
        "no counting of repeats",
        "For guess",
    ),
    "crash.py": (
        "def my_score(g, a):\n    return g[5]",
        0,
        "an index out of range",
        "`return g[5]`",
    ),
    "loop.py": ("def my_score(g, a):\n    while True: pass", 0, "a loop that never ends", "line 2"),
    "sleeps.py": (
        "import time\ndef my_score(g, a): time.sleep(600)",
        0,
        "too slow",
        "only waiting at line 2",
    ),
    "stuck.py": ("def my_score(g, a): return sum(range(10**13))", 0, "too slow", "after 4 seconds"),
    "syntax.py": ("def my_score(g, a)\n    pass", 0, "a syntax error", "`def my_score(g, a)`"),
    "outside.py": ("def my_score(g, a): pass\nreturn 1", 0, "a syntax error", "`return 1`"),
    "broken.ipynb": (notebook(HELPER, "def my_score(g, a:"), 0, "a syntax error", "cell 2"),
    "imports.py": ("from gone import my_score", 0, "an error outside the function", "gone"),
    "exits.py": ("import os; os._exit(3)", 0, "a crash", "with status 3."),
    "dies.py": ("import os\ndef my_score(g, a): os._exit(4)", 0, "a crash", "with status 4."),
    "greedy.py": ("x = bytearray(1 << 31)", 0, "an error outside the function", "MemoryError"),
    "cut.ipynb": ('{"cells": [', 0, "an unreadable file", "not a whole Jupyter notebook"),
    "no-cells.ipynb": ("{}", 0, "an unreadable file", "not a whole Jupyter notebook"),
    "coding.py": ("# coding: none", 0, "an unreadable file", "unknown encoding"),
}
BORROWING = {
    "borrows.py": returning("ww.score(guess, answer)", "import wordle_widget as ww"),
    "borrows-unseen.py": returning(
        "s(guess, answer).pattern", "from wordle_widget import score as s"
    ),
    "borrows-at-times.py": returning(
        "ww.score(guess, answer) if len(set(guess)) < 5 else helper(guess, answer)",
        "import wordle_widget as ww\n" + NAIVE_HELPER,
    ),
    "borrows-and-tries.py": returning(
        "ww.score(guess, answer)", "import wordle_widget as ww" + NAIVE
    ),
    "only-tests.py": f"import wordle_widget as ww\n{WHOLE}ww.score('crane', 'those')",
}


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    files = {name: source for name, (source, *_) in FILES.items()} | BORROWING
    grades = ww.grade(hand_in(tmp_path_factory.mktemp("class"), files), timeout=4)
    return {row.name: row for row in grades}


@pytest.mark.parametrize("name", FILES)
def test_the_mark_is_that_of_the_logic_and_the_fault_is_named(rows, name):
    if name == "greedy.py" and sys.platform != "linux":
        pytest.skip("only Linux limits a pupil's memory")
    row, (_, mark, mistake, words) = rows[name], FILES[name]
    assert (row.ok, row.mark, row.mistake) == (False, mark, mistake), row
    assert words in row.diagnosis
    assert row.diagnosis not in row.note
    assert bool(row.needs_a_look) == (mark == 0)


def test_a_scorer_that_calls_ours_earns_nothing_and_needs_a_look(rows):
    seen = [(rows[name].mark, "ww.score" in rows[name].needs_a_look) for name in BORROWING]
    assert seen == [(0, True), (0, True), (0, True), (0.75, True), (1, False)]


def test_a_guess_at_the_function_that_was_meant_needs_a_look_unless_it_is_right(tmp_path):
    (row,) = ww.grade(hand_in(tmp_path, {"a.py": NAIVE_HELPER}))
    assert (row.mark, "so helper was marked" in row.needs_a_look) == (0.75, True)


def test_files_with_the_same_bytes_need_a_look_unless_they_are_one_pupils(tmp_path):
    files = {"Ann/a.py": WHOLE, "Bo/a.py": WHOLE, "Cy/a.py": NAIVE, "Cy/b.py": NAIVE}
    grades = ww.grade(hand_in(tmp_path, files))
    assert grades[0].needs_a_look == "It is identical to Bo/a.py."
    looks = [(row.mark, "identical" in row.needs_a_look) for row in grades.by_pupil()]
    assert looks == [(1, True), (1, True), (0.75, False)]


def test_a_function_that_is_nobodys_scorer_is_refused(tmp_path):
    files = {f"{name}.py": f"def allowed(guess, seen): return {name!r} in seen" for name in "ab"}
    with pytest.raises(ValueError, match=r"Nobody's allowed is a Wordle scorer.* --lesson"):
        ww.grade(hand_in(tmp_path, files | {"c.py": WHOLE}), "allowed")


def test_refusing_made_up_words_neither_costs_nor_earns_anything(tmp_path):
    words = "import wordle_widget as ww\nWORDS = set(ww.WordList.builtin().guesses)\n"
    choosy = "helper(guess, answer) if guess in WORDS else None"
    files = {
        "naive.py": words + returning(choosy, NAIVE_HELPER),
        "right.py": words + returning(choosy),
    }
    grades = ww.grade(hand_in(tmp_path, files))
    assert [(row.mark, row.mistake) for row in grades] == [
        (0.75, "no counting of repeats"),
        (1, None),
    ]
