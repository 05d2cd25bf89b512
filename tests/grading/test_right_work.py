"""If the function is right when the pupil runs their own file, it gets full marks."""

import json

import pytest

import wordle_widget as ww
from scripts.solved_lessons import LESSONS, solved
from tests.grading.work import HELPER, NAIVE, RIGHT, WHOLE, hand_in, inside, notebook

pytestmark = pytest.mark.slow

LOOP = "while True: pass"
CALLS_HELPER = "def my_score(guess, answer): return helper(guess, answer)"
INDENTED = "".join(f"    {line}\n" for line in WHOLE.splitlines())
PROMPTED = "".join(f"{'...' if x[0] == ' ' else '>>>'} {x}\n" for x in WHOLE.splitlines())
BUSY = "import time\nend = time.process_time() + 2.6\nwhile time.process_time() < end: pass"

# Each with what its note must say, or None if it must have no note.
SCRIPTS = {
    "asks": (WHOLE + "name = input()", "input() at line 10 of asks.py, `name = input()`"),
    "asks first": ("g = input()" + f"\n{WHOLE}".replace("answer):", "answer=g):"), "input()"),
    "plays": (f"while input() != 'quit': pass\n{WHOLE}", "input()"),
    "guarded": (WHOLE + "if __name__ == '__main__': input()", None),
    "all guarded": (f"if __name__ == '__main__':\n{INDENTED}", None),
    "opens": (WHOLE + "open('words.txt')", "FileNotFoundError at line 10"),
    "exits": (WHOLE + "import sys; sys.exit(0)", "asked to exit at line 10"),
    "dies": (WHOLE + "import os; os._exit(3)", "with status 3. That was at line 10"),
    "checks": (WHOLE + "import wordle_widget as ww\nprint(ww.check_scorer(my_score).ok)", None),
    "counts down": (WHOLE + "import time\nfor _ in range(3): time.sleep(1)", None),
    "pauses": ("import os, time\n" + inside("time.sleep(0.5); os.system('clear')"), None),
    "waits": (f"import threading\nthreading.Event().wait()\n{WHOLE}", "only waiting at line 2"),
    "slow table": (
        f"def made():\n    exec({BUSY!r})\n    return 'Y'\nYELLOW = made(){RIGHT}",
        None,
    ),
    "window": (f"import tkinter\ntkinter.Tk().mainloop()\n{WHOLE}", "No window was opened"),
    "exported": ("get_ipython().system('ls')\n" + inside("display(marks)"), None),
    "from colab": (f"!pip install nothing\n{WHOLE}", None),
    "future": (
        "from __future__ import annotations\n" + WHOLE.replace("answer):", "answer) -> Row:"),
        None,
    ),
    "comment": (f"# Zoë\n{WHOLE}".encode("cp1252"), None),
    "coded": (f"# coding: cp1252\nñ = 'Y'\nYELLOW = ñ{RIGHT}".encode("cp1252"), None),
    "marked": (WHOLE.encode("utf-8-sig"), None),
    "module": (f"import sys\nsys.modules[__name__].YELLOW = 'Y'{RIGHT}", None),
    "helper below": (f"{CALLS_HELPER}\n{HELPER}", None),
}
NOTEBOOKS = {
    "table": (["T = {}\ndef add(x): T.setdefault(1, x)", "add('Y')", "YELLOW = T[1]", RIGHT], None),
    "shell": (["! pip install x\nfiles = !ls\nlen??\n%pip install y\nYELLOW = 'Y'", RIGHT], None),
    "timed": (["%time import math", "%%time\n!ls\nYELLOW = 'Y' * math.ceil(0.5)", RIGHT], None),
    "captured": ([NAIVE, f"%%capture\n{WHOLE}", "%%bash\nYELLOW=2"], None),
    "indented": ([INDENTED], None),
    "prompted": ([PROMPTED], None),
    "timeit": ([WHOLE, f"%%timeit{NAIVE}", f"%%writefile old.py{NAIVE}"], None),
    "written": ([f"%%writefile mine.py\n{WHOLE}", "from mine import *"], None),
    "run": ([f"%%writefile mine.py\n{WHOLE}", "%run -i mine"], None),
    "displays": ([inside("display(marks)")], None),
    "errors": (["import missing\nYELLOW = 'Y'", "def (", "1 / 0", RIGHT], "Cell 3 raised Zero"),
    "drafts": ([LOOP, NAIVE, LOOP, WHOLE, "1 / 0"], "Cell 1 was still running"),
    "restarts": (["import os\nos.kill(os.getpid(), 9)", WHOLE], "line 2 of cell 1"),
    "broke it": ([WHOLE, "def my_score(g, a:"], "SyntaxError at line 1 of cell 2"),
    "awaits": (["import asyncio\nYELLOW = await asyncio.sleep(0, 'Y')", RIGHT], None),
    "reused": ([WHOLE, "for YELLOW in 'ab': pass", "my_score = my_score('crane', 'those')"], None),
    "set below": (["YELLOW = '?'", RIGHT, "YELLOW = 'Y'"], None),
    "mended below": ([NAIVE.replace("my_score", "helper"), CALLS_HELPER, HELPER], None),
    "reused above a helper": (
        ["YELLOW = 'Y'", CALLS_HELPER, "YELLOW = 0", RIGHT.replace("my_score", "helper")],
        None,
    ),
    "a tournament": (
        ["import wordle_widget as ww\ndef bot(_):\n    " + LOOP, "ww.benchmark(bot)", WHOLE],
        None,
    ),
}
OTHERS = {
    "beside/main.py": "from tools import YELLOW" + RIGHT,
    "beside/tools.py": "import json\nYELLOW = json.load(open('data/colours.json'))[0]",
    "beside/data/colours.json": '["Y"]',
    "random.py": "raise RuntimeError",
    "text.IPYNB": json.dumps(
        {
            "cells": [
                {"cell_type": "code", "source": WHOLE.splitlines(keepends=True)},
                *({"cell_type": kind, "source": NAIVE} for kind in ("raw", "markdown")),
            ]
        }
    ),
}
NOTES = {f"{name}.py": note for name, (_, note) in SCRIPTS.items()}
NOTES |= {f"{name}.ipynb": note for name, (_, note) in NOTEBOOKS.items()}
NOTES |= {"beside/main.py": None, "text.IPYNB": None}


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    files = {f"{name}.py": text for name, (text, _) in SCRIPTS.items()}
    files |= {f"{name}.ipynb": notebook(*cells) for name, (cells, _) in NOTEBOOKS.items()}
    folder = hand_in(tmp_path_factory.mktemp("class"), files | OTHERS)
    return {row.name: row for row in ww.grade(folder)}


@pytest.mark.parametrize(("name", "note"), NOTES.items())
def test_a_fault_elsewhere_is_noted_and_costs_nothing(rows, name, note):
    row = rows[name]
    assert (row.ok, row.mark, row.mistake) == (True, 1, None), row
    assert note in row.note if note else row.note == ""


def test_drafts_that_loop_do_not_use_up_the_time(tmp_path):
    (row,) = ww.grade(hand_in(tmp_path, {"a.ipynb": notebook(LOOP, LOOP, WHOLE)}), timeout=1.5)
    assert row.ok


def test_the_lesson_itself_as_it_is_given_and_as_it_is_solved(tmp_path):
    lesson = (LESSONS / "teach.ipynb").read_text("utf-8")
    given, done = ww.grade(hand_in(tmp_path, {"a.ipynb": lesson, "b.ipynb": solved("teach")}))
    assert (given.mistake, given.note) == ("no yellows", "")
    assert (done.mark, done.note) == (1, "")
