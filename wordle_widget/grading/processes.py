"""Running a task on each pupil's file, in a process of its own, one for each core at a time."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple

from wordle_widget.display.progress import progress_bar
from wordle_widget.grading.cells import read_cells
from wordle_widget.grading.handed_in import HandedIn
from wordle_widget.grading.jobs import UNREADABLE, Fault, Job, Journal, Value, too_slow
from wordle_widget.grading.pupil_work import Work
from wordle_widget.grading.work_copy import WorkCopies
from wordle_widget.rules.errors import Refusal
from wordle_widget.support.arguments import checked_timeout
from wordle_widget.support.environment import IS_IN_A_BROWSER

_MOST_AT_ONCE = 8
_SECONDS_BETWEEN_LOOKS, _SECONDS_TO_START = 0.01, 5
_PACKAGE_HOME = str(Path(__file__).parents[2])
_SETTINGS = {
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONBREAKPOINT": "0",
    "PIP_NO_INDEX": "1",  # a script that calls pip installs nothing
    "PIP_DRY_RUN": "1",
    "MPLBACKEND": "agg",
    "SDL_VIDEODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",  # each would reserve memory
    "MALLOC_ARENA_MAX": "1",  # as would each of the time limit's
}


def require_a_name(function: object) -> None:
    if not (isinstance(function, str) and function.isidentifier()):
        raise TypeError(f"function must be a name such as 'my_score', not {function!r}")


def unreadable(reason: object) -> Fault:
    return Fault(UNREADABLE, f"The file cannot be read: {reason}.")


class Ending(NamedTuple, Generic[Value]):
    """How the running of one file ended."""

    result: Value | Fault  # the task's, or why there is none
    neighbours: Sequence[str] = ()  # the other handed-in files that it could see


class Processes:
    def __init__(self, timeout: float) -> None:
        if IS_IN_A_BROWSER:
            raise Refusal("Python in a browser has no processes: grade on a computer with Python")
        self._timeout = checked_timeout(timeout)
        self._is_stopped = threading.Event()

    def run(
        self,
        title: str,
        task: Callable[[Work], Value],
        files: Sequence[HandedIn],
        copies: WorkCopies,
    ) -> list[Ending[Value]]:
        """Call the task on each file's work. It and its result are pickled, to pass between."""
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        run_one = partial(self._ending, pickle.dumps(task), copies)
        self._is_stopped.clear()
        with (
            progress_bar(title, len(files), "file") as progress,
            ThreadPoolExecutor(min(cores or 1, _MOST_AT_ONCE)) as threads,
        ):
            try:
                endings = [threads.submit(run_one, file) for file in files]
                for _ in as_completed(endings):
                    progress.advance()
            finally:
                self._is_stopped.set()
                threads.shutdown(cancel_futures=True)
        return [ending.result() for ending in endings]

    def _ending(self, task: bytes, copies: WorkCopies, file: HandedIn) -> Ending[Any]:
        if file.fault:
            return Ending(unreadable(file.fault))
        try:
            cells = read_cells(file.path)
        except ValueError as fault:
            return Ending(unreadable(fault))
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            room = Path(folder)
            (room / "work").mkdir()
            neighbours = copies.make(file, "\n".join(x.source for x in cells), room / "work")
            job = Job(room / "work" / file.path.name, cells, self._timeout)
            (room / "job").write_bytes(task + pickle.dumps(job))
            journal = Journal(room / "journal")
            status = self._status(_pupil_process(room), journal)
            if status == 0 and (room / "result").exists():
                return Ending(pickle.loads((room / "result").read_bytes()), neighbours)
            return Ending(self._death(status, journal.last_line), neighbours)

    def _death(self, status: int | None, where: str) -> Fault:
        crash = Fault("a crash", f"Python crashed or was told to exit, with status {status}.")
        name, sentence = too_slow(self._timeout) if status is None else crash
        return Fault(name, f"{sentence} That was at {where}." if where else sentence)

    def _status(self, process: subprocess.Popen[bytes], journal: Journal) -> int | None:
        """Wait for the process to end. If its journal stops growing, kill it and return None.

        It stops a pupil's code by itself. Only one long call, such as `9**9**9`, prevents that.
        """
        silence, size = 0.0, 0
        with process, ending_the_group(process.pid):
            try:
                while process.poll() is None and silence < self._timeout + _SECONDS_TO_START:
                    if self._is_stopped.wait(_SECONDS_BETWEEN_LOOKS):
                        break
                    # Counting looks, and not seconds, is fair to a laptop that was asleep.
                    earlier, size = size, journal.size
                    silence = silence + _SECONDS_BETWEEN_LOOKS if size == earlier else 0
                return process.returncode
            finally:
                process.kill()


def _pupil_process(room: Path) -> subprocess.Popen[bytes]:
    paths = filter(None, [os.environ.get("PYTHONPATH"), _PACKAGE_HOME])
    places = {
        "PYTHONPATH": os.pathsep.join(paths),
        "PWD": str(room / "work"),
        "WORDLE_WIDGET_HOME": str(room),  # a pupil's games are not the teacher's
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "wordle_widget.grading.pupil_process", str(room)],
        stdin=subprocess.PIPE,  # it closes however this process ends
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=room / "work",
        env=os.environ | _SETTINGS | places,
        start_new_session=True,
    )


# Ending a pupil's process together with whatever it started.


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMITS, _KILL_ON_CLOSE, _SET_QUOTA_AND_TERMINATE = 9, 0x2000, 0x101

    class _BasicLimits(ctypes.Structure):
        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("priorities", wintypes.DWORD * 2),
        )

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

        _fields_ = (
            ("basic", _BasicLimits),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    @contextmanager
    def ending_the_group(pid: int) -> Iterator[None]:
        """A job's processes end when its handle is closed, so also if the grader is killed.

        If Windows refuses the job, the work is marked all the same.
        """
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        process = wintypes.HANDLE(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        limits = _Limits(_BasicLimits(flags=_KILL_ON_CLOSE))
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)
        try:
            yield
        finally:
            kernel.CloseHandle(job)

else:

    @contextmanager
    def ending_the_group(pid: int) -> Iterator[None]:
        try:
            yield
        finally:
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
