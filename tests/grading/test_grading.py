import csv
import json
import re

import pytest

import wordle_widget as ww
from wordle_widget.cli.main import main

pytestmark = pytest.mark.slow

RIGHT = """
def my_score(guess, answer):
    marks = ["G" if g == a else "-" for g, a in zip(guess, answer)]
    pool = [a for g, a in zip(guess, answer) if g != a]
    for i, letter in enumerate(guess):
        if marks[i] == "-" and letter in pool:
            marks[i] = YELLOW
            pool.remove(letter)
    return "".join(marks)
"""
NAIVE = """
def my_score(guess, answer):
    return ["G" if g == a else "Y" if g in answer else "-" for g, a in zip(guess, answer)]
"""
WHOLE = f"YELLOW = 'Y'{RIGHT}"


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


FILES = {
    "right.py": (WHOLE + "if __name__ == '__main__': input()", None, "Correct"),
    "Bo/naive.py": (NAIVE, "no counting of repeats", "For guess"),
    "crash.py": ("def my_score(g, a):\n    return g[5]", "an index out of range", "`return g[5]`"),
    "loop.py": ("def my_score(g, a):\n    while True: pass", "a loop that never ends", "line 2"),
    "asks.py": (WHOLE + "name = input()", "a call to input()", "`name = input()`"),
    "syntax.py": ("def my_score(g, a)\n    pass", "a syntax error", "`def my_score(g, a)`"),
    "random.py": ("def myscore(g, a): pass", "a missing function", "It has myscore"),
    "exits.py": (
        "import os; os._exit(3)",
        "a crash",
        "Python crashed or was told to exit, with status 3.",
    ),
    "sleeps.py": (
        "import time; time.sleep(600)",
        "too slow",
        "It timed out: it was still running after 10 seconds.",
    ),
    "greedy.py": ("x = bytearray(1 << 31)", "an error outside the function", "MemoryError"),
    "cut.ipynb": ('{"cells": [', "an unreadable file", "cannot be read"),
    "messy.ipynb": (
        notebook(
            *("%pip install x\nimport missing", NAIVE, "1 / 0", "while True: pass", "def ("),
            *("%%time\nYELLOW = 'Y'\n!ls\nword = input()", RIGHT, "my_score('a')"),
        ),
        None,
        "Correct",
    ),
    "tried-out.ipynb": (
        notebook(
            "COLOURS = {}\ndef setup(): COLOURS[1] = 'Y'\nsetup()\nYELLOW = COLOURS[1]",
            *(RIGHT, f"%%writefile old.py{NAIVE}", "my_score == (", "for YELLOW in 'ab': pass"),
            "my_score = my_score('crane', 'those')",
        ),
        None,
        "Correct",
    ),
    "broke-it.ipynb": (notebook(WHOLE, "def my_score(g, a:"), "a syntax error", "cell 2"),
}


@pytest.fixture(scope="module")
def grades(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    extras = {".ipynb_checkpoints/right.py": [WHOLE], "essay.docx": [""]}
    for name, (text, *_) in (FILES | extras).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return ww.grade(folder, timeout=10)


@pytest.mark.parametrize("name", FILES)
def test_each_pupil_gets_a_row_that_says_what_happened(grades, name):
    (row,) = [row for row in grades if row.name == name]
    _, mistake, words = FILES[name]
    assert (row.ok, row.mistake) == (mistake is None, mistake)
    assert words in row.diagnosis


def test_marks_and_the_class_as_a_whole(grades):
    marks = {row.name: row.mark for row in grades if row.mark}
    assert marks == {"right.py": 1, "messy.ipynb": 1, "tried-out.ipynb": 1, "Bo/naive.py": 0.75}
    assert len(grades) == len(FILES)
    assert next(iter(grades.common_mistakes.items())) == ("a syntax error", 2)
    assert "essay.docx" in repr(grades)
    naive = next(row for row in grades if row.mark == 0.75)
    assert re.match(r"For guess .*, got \S+\. This matches a known mistake", naive.diagnosis)
    assert "Commonest mistakes" in grades._repr_html_()


def test_the_command_writes_names_as_text(tmp_path, capsys):
    (tmp_path / "=1+1.py").write_text(NAIVE)
    command = ["grade", str(tmp_path), "-o", str(tmp_path / "marks.csv")]
    assert main(command) == 0
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["name"], row["mark"]) == ("'=1+1.py", "0.75")
    assert main(command) == 1
    assert "--force" in capsys.readouterr().err


def test_nothing_to_grade(tmp_path):
    with pytest.raises(ValueError, match=r"no \.py or \.ipynb files"):
        ww.grade(tmp_path)
    with pytest.raises(FileNotFoundError):
        ww.grade(tmp_path / "nowhere")
