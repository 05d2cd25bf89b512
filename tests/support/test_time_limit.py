"""The time limit, which Pyodide runs too, since it has no threads and goes another way."""

import _thread
import signal
import subprocess
import sys
import threading
import time
import traceback
from functools import partial

import pytest

import wordle_widget as ww
from wordle_widget.support.time_limit import Overdue, Stalled, time_limit


def loop():
    while True:
        pass


def stubborn_loop():
    while True:
        try:  # noqa: SIM105
            "crane".upper()
        except:  # noqa: E722
            pass


def busy(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


@pytest.fixture(autouse=True)
def _nothing_is_left_running():
    before = set(threading.enumerate())
    yield
    for thread in set(threading.enumerate()) - before:
        thread.join(120)
    assert set(threading.enumerate()) <= before


@pytest.fixture
def heeding_interrupts():
    """A shell tells a job in the background to ignore them."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_a_result_and_an_error_come_through():
    assert time_limit(lambda: "done", 20) == "done"
    with pytest.raises(ZeroDivisionError):
        time_limit(lambda: 1 / 0, 20)


def test_work_that_keeps_moving_is_let_be():
    steps = []
    time_limit(lambda: [steps.append(busy(0.01)) for _ in range(100)], 0.5, steps.__len__)
    assert len(steps) == 100


@pytest.mark.parametrize("work", [loop, stubborn_loop])
def test_a_loop_is_stopped_and_the_traceback_says_where(work):
    with pytest.raises(Overdue) as late:
        time_limit(work, 0.2)
    assert work.__name__ in [frame.name for frame in traceback.extract_tb(late.tb)]


def test_an_outer_limit_is_not_taken_for_the_inner_one():
    def inner():
        with pytest.raises(Overdue):
            time_limit(loop, 60)

    with pytest.raises(Overdue):
        time_limit(inner, 0.2)


@pytest.mark.desktop
def test_a_sleeper_is_not_waited_for_and_stops_when_it_wakes():
    alarm = threading.Event()
    with pytest.raises(Stalled):
        time_limit(lambda: (alarm.wait(), loop()), 0.2)
    alarm.set()


@pytest.mark.parametrize("depth", [1, 3])
def test_a_loop_that_sleeps_inside_a_bare_except_is_stopped(depth):
    def retry(attempt):
        while True:
            try:  # noqa: SIM105
                attempt()
            except:  # noqa: E722
                pass

    work = partial(time.sleep, 0.02)
    for _ in range(depth):
        work = partial(retry, work)
    with pytest.raises(Overdue):
        time_limit(work, 0.1)


@pytest.mark.desktop
def test_a_sleeper_does_not_hang_a_debugger():
    code = """
import sys, threading
from wordle_widget.support.time_limit import Overdue, time_limit
sys.settrace(lambda *_: None)
try:
    time_limit(threading.Event().wait, 0.1)
except Overdue:
    (lambda: None)()
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)


@pytest.mark.desktop
@pytest.mark.parametrize(
    "call",
    [
        lambda function: ww.check(function, [("crane", 5)] * 200_000),
        ww.check_scorer,
        partial(ww.benchmark, timeout=60),
    ],
    ids=["check", "check_scorer", "benchmark"],
)
def test_an_interrupt_stops_the_work_and_leaves_nothing(call, heeding_interrupts):
    def interrupted(*_):
        _thread.interrupt_main()
        loop()

    stdout = sys.stdout
    with pytest.raises(KeyboardInterrupt):
        call(interrupted)
    assert sys.stdout is stdout


def test_a_pupils_own_timeout_error_is_an_ordinary_error():
    def gives_up(*_):
        raise TimeoutError("no reply")

    assert "raised TimeoutError at line" in ww.check(gives_up, [("crane", 5)]).summary
    assert "raised TimeoutError at line" in ww.check_scorer(gives_up).diagnosis


def test_a_check_names_the_test_and_the_line_that_loop():
    def counts(word):
        while word == "cat":
            pass
        return len(word)

    summary = ww.check(counts, [("crane", 5), ("cat", 3), ("those", 5)]).summary
    assert "`counts('cat')` was still running after 2 seconds at line" in summary
