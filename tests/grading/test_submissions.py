"""Which of a pupil's statements are run, and the process that they are run in."""

import json
import os
import pickle
import sys
from pathlib import Path

import pytest

import wordle_widget as ww
from tests.grading.test_grading import NAIVE, WHOLE, notebook
from tests.showing import every_form
from wordle_widget.grading import submissions
from wordle_widget.grading.grades_table import Grade, Grades
from wordle_widget.grading.submissions import Unusable, load_function

USES_X = "def f(): return X"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pupil", None)

    def from_text(text, name="work.ipynb"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_function(tmp_path / name, "f")

    return from_text


@pytest.mark.parametrize(
    "cells",
    [
        ["X = 0", "X = 1", USES_X, "X = 2"],
        [USES_X, "X = 1"],
        ["def f(): return 0", "def f(): return 1"],
        ["def f(): return g()", "def g(): return 0", "def g(): return 1"],
        ["import os.path", "def f(): return int(os.sep in '/\\\\')"],
        ["from math import floor as X", "def f(): return X(1.5)"],
        ["from math import *", "def f(): return floor(1.5)"],
        ["class X: one = 1", "def f(): return X.one"],
        ["class X: pass", "X.one = 1", "def f(): return X.one"],
        ["X = {}", "X[0] = 1", "def f(): return X[0]"],
        ["X = []", "X.append(1)", "def f(): return len(X)"],
        ["X = []", "X.extend([1])", "def f(): return len(X)"],
        ["X = set()", "X.add(1)", "def f(): return len(X)"],
        ["X = {}", "X.update(a=1)", "def f(): return len(X)"],
        ["X = []", "X.append(1)", "X.append(2) if 0 else print(X.pop())", "def f(): return X[0]"],
        ["A = 1", "B = A", "X = B", "def f(): return [X for _ in 'a'][0]"],
        ["X = 1 / 0", "X = 1", USES_X],
        ["X = 1", "f = lambda: X", "f = f()"],
        ["X = (3\n% 2)", USES_X],
        ["if True:\n    !ls\n    files = !ls\n    len?\n    ?len\n    X = 1", USES_X],
        ["%%capture\nX = 1", "%%bash\nX=2", USES_X],
        ["def f(:", "X = 1", USES_X, "f == ("],
        ["X = 1", USES_X, "await nothing()"],
    ],
    ids=" / ".join,
)
def test_of_a_notebook_what_the_function_needs_is_run(load, cells):
    assert load(notebook(*cells))() == 1


def test_nothing_else_is_run(load, capsys):
    cells = [
        {"cell_type": "markdown", "source": "X = 2"},
        {"cell_type": "code", "source": ["unused = print('no')\n", "print('no')\n", "X = 1"]},
        {"cell_type": "code", "source": "def chat(): print('no')\nchat()"},
        {"cell_type": "code", "source": USES_X},
        {"cell_type": "raw", "source": "def f(): return 2"},
    ]
    assert load(json.dumps({"cells": cells}), "WORK.IPYNB")() == 1
    assert capsys.readouterr().out == ""


def test_a_script_is_a_module_in_its_own_encoding(load, tmp_path):
    text = "# coding: cp1252\nimport sys\ndef f(): return 'ñ', __file__, sys.modules[__name__].f"
    function = load(text.encode("cp1252"), "work.py")
    assert function() == ("ñ", str(tmp_path / "work.py"), function)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "x = 1"),
        ("a.py", "f = 1\n" + "".join(f"def {name}(): pass\n" for name in "abcdeg")),
        ("a.py", "x = 1\n\nimport nowhere"),
        ("a.py", "raise SystemExit"),
        ("a.py", "while True: pass"),
        ("a.py", f"x = 1\nreturn {'x' * 250}"),
        ("a.py", "x" * 1_001),
        ("a.ipynb", "{}"),
        ("a.ipynb", notebook("x = 1", "f = (1, 2))")),
        ("a.ipynb", notebook("def f(): pass", "x = 1\ndef f(a=1 / 0): pass")),
    ],
    ids=range(10),
)
def test_why_a_file_cannot_be_used(load, monkeypatch, snapshot, name, text):
    monkeypatch.setattr(submissions, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(submissions, "MAX_BYTES", 1_000)
    with pytest.raises(Unusable) as fault:
        load(text, name)
    assert fault.value.args == snapshot


@pytest.mark.parametrize("count", [1, 4])
def test_the_table_and_its_csv(tmp_path, snapshot, count):
    rows = [
        Grade("Zoë.py", True, 1.0, None, "Correct"),
        Grade("+a.py", False, 0.5, "a crash", ' =1+1, "so"'),
        Grade("-b.py", False, 0.25, "one pass", "@home"),
        Grade("c.py", False, 0.0, "one pass", "Try again"),
    ]
    grades = Grades(rows[:count], "A caption", "A note")
    grades.to_csv(tmp_path / "marks.csv")
    assert (every_form(grades), (tmp_path / "marks.csv").read_bytes()) == snapshot


SPY = """
import json, os, pickle, resource, subprocess, sys
import beside, further
child = subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=-1)
names = ["WORDLE_WIDGET_HOME", "MPLBACKEND", "OPENBLAS_NUM_THREADS", "MINE"]
limits = [resource.RLIMIT_AS, resource.RLIMIT_CPU, resource.RLIMIT_FSIZE, resource.RLIMIT_CORE]
seen = {
    "folder": os.listdir(),
    "settings": [os.environ[name] for name in names],
    "limits": [resource.getrlimit(limit) for limit in limits],
    "is_apart": os.getpgid(child.pid) == os.getpid(),
}
print("noise"), print("noise", file=sys.stderr), sys.stderr.flush()
pickle.dump(seen, open(os.environ["MINE"], "wb"))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the limits are Linux's")
def test_function_and_the_room_that_a_pupil_gets(tmp_path, monkeypatch, capfd, home):
    files = {"class/Ann.py": SPY + WHOLE.replace("my_score", "colour") + NAIVE}
    files |= {"class/beside.py": "", "library/further.py": "", "class/Bo.PY": NAIVE}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("MINE", mine := str(tmp_path / "seen"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "library"))
    paths = [tmp_path / "class/Ann.py", tmp_path / "class/Bo.PY", tmp_path / "class/Ann.py"]
    grades = ww.grade(paths, "colour", timeout=40.5)
    assert [(row.name, row.mark) for row in grades] == [("Ann.py", 1), ("Bo.PY", 0)]
    assert (grades.as_text().caption, grades.as_text().note) == ("1 of 2 correct", "")
    seen = pickle.loads(Path(mine).read_bytes())
    assert (seen["folder"], seen["settings"][1:], seen["is_apart"]) == (
        [],
        ["agg", "1", mine],
        True,
    )
    assert seen["settings"][0] not in (str(home), "None")
    assert seen["limits"] == [(x, x) for x in (2**30, 82, 100_000_000, 0)]
    assert "noise" not in "".join(capfd.readouterr())
    assert sorted(os.listdir(tmp_path / "class")) == ["Ann.py", "Bo.PY", "beside.py"]  # noqa: PTH208


def test_which_files_are_graded_and_in_what_order(tmp_path, monkeypatch):
    def unrun(_marker, name, _path):
        return Grade(name, False, 0, None, "")

    monkeypatch.setattr("wordle_widget.grading.grade._Marker.grade", unrun)
    names = ["b/Zed.py", "b/ann.ipynb", "a/x/y.py", "a/notes.txt", "a/.hidden.py", "a/z.doc"]
    for name in [*names, "a/__MACOSX/y.py", "a/__pycache__/y.py"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    grades = ww.grade([tmp_path / "b", str(tmp_path / "a")])
    assert [row.name for row in grades] == ["b/ann.ipynb", "b/Zed.py", "a/x/y.py"]
    assert grades.as_text().note == "Passed over, as neither .py nor .ipynb: a/notes.txt, a/z.doc"


@pytest.mark.parametrize(
    ("module", "call", "sentence"),
    [
        ("grading.grade", lambda: ww.grade("x"), "no processes: grade on a computer with Python"),
        (
            "solver.rank_openers",
            lambda: ww.rank_openers(ww.Position(), executor=object()),
            "no threads or processes: leave out executor=",
        ),
    ],
)
def test_what_a_browser_cannot_do_is_refused(monkeypatch, module, call, sentence):
    monkeypatch.setattr(f"wordle_widget.{module}.IS_IN_A_BROWSER", True)
    with pytest.raises(ValueError, match=f"^Python in a browser has {sentence}$"):
        call()


def test_a_process_that_dies_while_it_writes_its_row_is_a_crash(tmp_path):
    half_written = "import os\nopen('../result', 'w').write('[true, 1')\nos._exit(3)\n"
    (tmp_path / "Ann.py").write_text(f"def my_score(guess, answer):\n    exec({half_written!r})\n")
    (row,) = ww.grade(tmp_path)
    assert (row.ok, row.mark, row.mistake) == (False, 0, "a crash")
