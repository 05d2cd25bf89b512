"""Stopping a pupil's code, which Windows does with neither signals nor process groups."""

import subprocess
import sys
import time

import pytest

import wordle_widget as ww
from tests.grading.work import WHOLE, hand_in

pytestmark = pytest.mark.slow


def test_a_statement_that_never_returns_is_named(tmp_path):
    files = {"sleeps.py": "import time; time.sleep(600)", "sums.py": "sum(range(10**13))"}
    folder = hand_in(tmp_path, {name: f"{line}\n{WHOLE}" for name, line in files.items()})
    sleeps, sums = ww.grade(folder, timeout=2)
    assert (sleeps.mark, sleeps.needs_a_look) == (1, "")
    assert "only waiting at line 1" in sleeps.note
    assert "still running after 2 seconds. That was at line 1" in sums.needs_a_look


@pytest.mark.parametrize("is_killed", [False, True])
def test_what_a_pupil_started_ends_with_the_grader(tmp_path, is_killed):
    beats, stop = tmp_path / "beats", tmp_path / "stop"
    heart = f"""
import os, time
while not os.path.exists({str(stop)!r}):
    open({str(beats)!r}, "a").write(".")
    time.sleep(0.05)
"""
    source = f"""
import os, subprocess, sys
subprocess.Popen([sys.executable, "-c", {heart!r}])
def my_score(guess, answer):
    while not os.path.exists({str(beats)!r}): pass
    return sum(range({10**13 if is_killed else 0}))
"""
    folder = hand_in(tmp_path / "class", {"Ann.py": source})
    with subprocess.Popen([sys.executable, "-m", "wordle_widget", "grade", folder]) as grader:
        while is_killed and not beats.exists() and grader.poll() is None:
            time.sleep(0.02)
        if is_killed:
            grader.kill()
    try:
        assert any(stays_the_same(beats) for _ in range(60))
    finally:
        stop.touch()


def stays_the_same(file):
    before = file.read_text()
    time.sleep(1)
    return file.read_text() == before
