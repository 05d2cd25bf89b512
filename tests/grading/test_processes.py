"""The room that a pupil's code gets, and that nothing of it is left."""

import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import wordle_widget as ww
from tests.grading.work import HELPER, NAIVE, WHOLE, hand_in, notebook

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the limits are Linux's"),
]

SPY = """
import os, pickle, resource, sys
import beside, further
names = ["WORDLE_WIDGET_HOME", "MPLBACKEND", "PIP_NO_INDEX", "MINE"]
limits = [resource.RLIMIT_AS, resource.RLIMIT_FSIZE, resource.RLIMIT_CORE]
seen = {
    "folder": sorted(os.listdir()),
    "argv": sys.argv,
    "typed": sys.stdin.read(),
    "settings": [os.environ[name] for name in names],
    "limits": [resource.getrlimit(limit)[0] for limit in limits],
}
print("noise"), print("noise", file=sys.stderr), sys.stderr.flush()
with open(os.environ["MINE"], "wb") as file: pickle.dump(seen, file)
"""


def test_the_room_that_a_pupil_gets(tmp_path, monkeypatch, capfd, home):
    files = {"class/Ann/Ann.py": SPY + WHOLE.replace("my_score", "colour") + NAIVE}
    hand_in(
        tmp_path, files | {"class/Ann/beside.py": "", "library/further.py": "", "class/Bo.PY": ""}
    )
    monkeypatch.setenv("MINE", mine := str(tmp_path / "seen"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "library"))
    paths = [tmp_path / "class/Ann/Ann.py", tmp_path / "class/Bo.PY", tmp_path / "class/Ann/Ann.py"]
    assert [(x.name, x.mark) for x in ww.grade(paths, "colour")] == [
        ("Ann/Ann.py", 1),
        ("Bo.PY", 0),
    ]
    seen = pickle.loads(Path(mine).read_bytes())
    assert seen["settings"].pop(0) != str(home)
    assert seen == {
        "folder": ["Ann.py", "beside.py"],
        "argv": ["Ann.py"],
        "typed": "",
        "settings": ["agg", "1", mine],
        "limits": [2**30, 100_000_000, 0],
    }
    assert "noise" not in "".join(capfd.readouterr())


def test_nothing_in_the_teachers_folder_changes(tmp_path):
    spoils = "import sys, os\n" + "".join(
        f"open({target}, 'w').write('lost')\n"
        for target in ("sys.argv[1]", "sys.argv[0]", "__file__", "'Bo.py'", "__file__ + '.log'")
    )
    ran = tmp_path / "ran"
    shell = notebook(f"!touch {ran}", f"%%bash\ntouch {ran}", f"%%writefile {ran}\nx", WHOLE)
    files = {"Ann.py": spoils + WHOLE, "Bo.py": WHOLE, "Cy.ipynb": shell}
    assert all(row.ok for row in ww.grade(hand_in(tmp_path, files)))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_a_mark_does_not_depend_on_how_busy_the_machine_is(tmp_path):
    """The scorer works for 0.6 s, on a core that it shares with seven others."""
    slow_start = """
import time
def my_score(guess, answer, end=[]):
    end += [] if end else [time.process_time() + 0.6]
    while time.process_time() < end[0]: pass
    return helper(guess, answer)
"""
    hand_in(tmp_path, {"Ann.py": HELPER + slow_start})
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    busy = [sys.executable, "-c", "while True: pass"]
    others = [subprocess.Popen(busy, start_new_session=True) for _ in range(7)]
    try:
        (row,) = ww.grade(tmp_path, timeout=2)
    finally:
        os.sched_setaffinity(0, cores)
        for other in others:
            other.kill()
            other.wait()
    assert (row.mark, row.note) == (1, "")


def test_a_process_that_gives_no_sign_of_life_is_killed(tmp_path):
    frozen = "import os, signal\nos.kill(os.getpid(), signal.SIGSTOP)"
    (row,) = ww.grade(hand_in(tmp_path, {"Ann.py": frozen}), timeout=0.1)
    assert (row.mistake, row.diagnosis[:12]) == ("too slow", "It timed out")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def heed_signals():
    """A job in the background may have been told to ignore them."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT", "SIGKILL"])
def test_no_pupils_process_outlives_the_grader(tmp_path, ending):
    pids, temporary = tmp_path / "pids", tmp_path / "temporary"
    temporary.mkdir()
    holds_every_thread = f"""
import os, pathlib, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
pathlib.Path({str(pids)!r}).write_text(f"{{os.getpid()}} {{child.pid}}")
def my_score(guess, answer): sum(range(10**13))
"""
    folder = hand_in(tmp_path / "class", {"Ann.py": holds_every_thread})
    grader = subprocess.Popen(
        [sys.executable, "-m", "wordle_widget", "grade", folder, "--timeout", "600"],
        env=os.environ | {"TMPDIR": str(temporary)},
        preexec_fn=heed_signals,
    )
    try:
        wait_until(lambda: pids.exists() and pids.read_text())
        assert all(map(is_running, pids.read_text().split()))
        grader.send_signal(getattr(signal, ending))
        grader.wait(120)
    finally:
        grader.kill()
    wait_until(lambda: not any(map(is_running, pids.read_text().split())))
    assert ending == "SIGKILL" or not list(temporary.iterdir())


@pytest.mark.parametrize(
    ("module", "call", "sentence"),
    [
        (
            "grading.processes",
            lambda: ww.grade("x"),
            "no processes: grade on a computer with Python",
        ),
        (
            "support.arguments",
            lambda: ww.rank_openers(ww.Position(), executor=object()),
            "no threads or processes: leave out executor=",
        ),
    ],
)
def test_what_a_browser_cannot_do_is_refused(monkeypatch, module, call, sentence):
    monkeypatch.setattr(f"wordle_widget.{module}.IS_IN_A_BROWSER", True)
    with pytest.raises(ValueError, match=f"^Python in a browser has {sentence}$"):
        call()
