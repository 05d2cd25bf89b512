"""A right function gets full marks whatever else is in the file, or the teacher is told to look."""

import json

import pytest

import wordle_widget as ww
from tests.grading.work import HELPER, NAIVE, RIGHT, WHOLE, hand_in, inside, notebook

pytestmark = pytest.mark.slow

LOOP = "while True: pass"
CALLS_HELPER = "def my_score(guess, answer): return helper(guess, answer)"
INDENTED = "".join(f"    {line}\n" for line in WHOLE.splitlines())
PROMPTED = "".join(f"{'...' if x[0] == ' ' else '>>>'} {x}\n" for x in WHOLE.splitlines())
BUSY = "import time\nend = time.process_time() + 600\nwhile time.process_time() < end: pass"

# Each with what its note must say, or None if it must have no note.
SCRIPTS = {
    "asks": (WHOLE + "name = input()", "input() at line 10 of asks.py, `name = input()`"),
    "asks first": ("g = input()" + f"\n{WHOLE}".replace("answer):", "answer=g):"), "input()"),
    "plays": (f"while input() != 'quit': pass\n{WHOLE}", "input()"),
    "guarded": (WHOLE + "if __name__ == '__main__': input()", "input()"),
    "all guarded": (f"if __name__ == '__main__':\n{INDENTED}", None),
    "opens": (WHOLE + "open('words.txt')", "FileNotFoundError at line 10"),
    "exits": (WHOLE + "import sys; sys.exit(0)", "asked to exit at line 10"),
    "checks": (WHOLE + "import wordle_widget as ww\nprint(ww.check_scorer(my_score).ok)", None),
    "keeps a result of ours": (
        "import wordle_widget as ww\nkept = []\nkept.append(ww.check(len, [('a', 1)]))\n"
        + inside("assert kept"),
        None,
    ),
    "counts down": (WHOLE + "import time\nfor _ in range(3): time.sleep(1)", None),
    "pauses": ("import os, time\n" + inside("time.sleep(0.5); os.system('clear')"), None),
    "waits": (f"import threading\nthreading.Event().wait()\n{WHOLE}", "only waiting at line 2"),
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
    "a worse one below": ([WHOLE, NAIVE], "An earlier my_score did better"),
    "broke it": ([WHOLE, "def my_score(g, a:"], "SyntaxError at line 1 of cell 2"),
    "awaits": (["import asyncio\nYELLOW = await asyncio.sleep(0, 'Y')", RIGHT], None),
    "reused": ([WHOLE, "my_score = my_score('crane', 'those')"], None),
    "set below": (["YELLOW = '?'", RIGHT, "YELLOW = 'Y'"], None),
    "mended below": ([NAIVE.replace("my_score", "helper"), CALLS_HELPER, HELPER], None),
    "a tournament": (
        ["import wordle_widget as ww\ndef bot(_):\n    " + LOOP, "ww.benchmark(bot)", WHOLE],
        None,
    ),
}
# One run cannot tell that these are right. Each has what its row must tell the teacher.
FREAKS = {
    "dies.py": (WHOLE + "import os; os._exit(3)", "with status 3. That was at line 10 of dies.py"),
    "slow table.py": (
        f"def made():\n    exec({BUSY!r})\n    return 'Y'\nYELLOW = made(){RIGHT}",
        "line 4 of slow table.py, `YELLOW = made()` was stopped",
    ),
    "no module.py": (f"from gone import YELLOW{RIGHT}", "uses `YELLOW`, which has no value"),
    "name reused.ipynb": (
        notebook(HELPER, CALLS_HELPER, "YELLOW = '-'"),
        "helper uses `YELLOW`, which the file sets more than once",
    ),
    "last has a typo.ipynb": (
        notebook(NAIVE, WHOLE.replace("answer):", "answer)")),
        "A definition of my_score could not be run. SyntaxError at line 2 of cell 2",
    ),
    "last prints.ipynb": (notebook(NAIVE, inside("return print(marks)")), "could not be judged"),
    "second try.ipynb": (notebook(NAIVE, HELPER), "function helper seems to be a right scorer"),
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
    files |= {name: text for name, (text, _) in FREAKS.items()}
    folder = hand_in(tmp_path_factory.mktemp("class"), files | OTHERS)
    return {row.name: row for row in ww.grade(folder)}


@pytest.mark.parametrize(("name", "note"), NOTES.items())
def test_a_fault_elsewhere_is_noted_and_costs_nothing(rows, name, note):
    row = rows[name]
    assert (row.ok, row.mark, row.mistake) == (True, 1, None), row
    assert note in row.note if note else row.note == ""
    assert row.needs_a_look == ""


@pytest.mark.parametrize("name", FREAKS)
def test_right_work_that_one_run_does_not_reach_needs_a_look(rows, name):
    assert FREAKS[name][1] in rows[name].needs_a_look


def test_drafts_that_loop_do_not_use_up_the_time(tmp_path):
    (row,) = ww.grade(hand_in(tmp_path, {"a.ipynb": notebook(LOOP, LOOP, WHOLE)}), timeout=1.5)
    assert row.ok


def test_a_file_is_run_once(tmp_path):
    count = f"open({str(tmp_path / 'runs')!r}, 'a').write('.')\n"
    ww.grade(hand_in(tmp_path / "in", {"a.py": count + NAIVE + count}), lesson="teach")
    assert (tmp_path / "runs").read_text() == ".."
