"""The limits that a pupil's process puts on itself. Windows has few of them."""

import faulthandler
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

MAX_MEMORY_BYTES, MAX_WRITTEN_BYTES = 1 << 30, 100_000_000
_BY_A_SIGNAL = 128  # added to its number, as a shell does
OUT_OF_CPU_TIME = _BY_A_SIGNAL + getattr(signal, "SIGPROF", 27)
_CLOCK_FOR_CPU_TIME = 2  # seconds for each second, since the machine may be busy
_OVERDUE = "overdue"  # a file in the room, which is empty unless Windows' watchdog struck
_overdue_descriptor: int


def end_with_the_grader() -> None:
    """The grader holds the other end of our input, and never writes to it.

    Where it can, this process stays behind as a guard and a child goes on, since a pupil's code
    can keep every thread of its own process from running.
    """
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def guard() -> None:
        os.read(lifeline, 1)
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)

    child = os.fork() if sys.platform != "win32" else None
    if child != 0:
        threading.Thread(target=guard, daemon=True).start()
    if child:
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os._exit(status if status >= 0 else _BY_A_SIGNAL - status)


def limit_resources(room: Path) -> None:
    if sys.platform == "win32":
        global _overdue_descriptor
        _overdue_descriptor = os.open(room / _OVERDUE, os.O_WRONLY | os.O_CREAT)
        return
    import resource

    # A call that waits comes back to Python each second, where a time limit can stop it.
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    with suppress(ValueError):  # macOS has only some
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_WRITTEN_BYTES, MAX_WRITTEN_BYTES))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def allow_cpu_time(seconds: float) -> None:
    """From now on. The system then ends the process, whatever it is doing."""
    if sys.platform == "win32":
        # There is no timer of CPU time. This watchdog runs even while Python's threads cannot.
        by_the_clock = min(seconds * _CLOCK_FOR_CPU_TIME, 10**6)
        faulthandler.dump_traceback_later(by_the_clock, exit=True, file=_overdue_descriptor)
    else:
        signal.setitimer(signal.ITIMER_PROF, min(seconds, 10**8))


def was_ended_by_the_watchdog(room: Path) -> bool:
    """Its status is 1, which says nothing."""
    return (room / _OVERDUE).exists() and (room / _OVERDUE).stat().st_size > 0
