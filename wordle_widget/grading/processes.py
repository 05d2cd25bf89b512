"""Running a task on each pupil's file, in a process of its own, one for each core at a time.

Each process gets a temporary folder, which `pupil_process` reads at the other end:

    work/    its current folder, with a copy of the pupil's file and of what that needs
    job      the task and the `Job`, pickled one after the other
    journal  which the process adds to as long as it is alive
    result   what the task returned, pickled

A process whose journal stops growing is killed, and so is whatever it started.
"""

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

_MOST_AT_ONCE = 8  # processes, however many cores there are
_SECONDS_BETWEEN_POLLS = 0.01
_SECONDS_TO_START = 5  # that a process may be silent for, on top of the timeout
_PACKAGE_HOME = str(Path(__file__).parents[2])  # the folder that holds wordle_widget/
_ENVIRONMENT = {
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONBREAKPOINT": "0",
    "PIP_NO_INDEX": "1",  # a script that calls pip installs nothing
    "PIP_DRY_RUN": "1",
    "MPLBACKEND": "agg",  # matplotlib opens no window
    "SDL_VIDEODRIVER": "dummy",  # nor does pygame
    "OPENBLAS_NUM_THREADS": "1",  # each thread would reserve some of the limited memory
    "MALLOC_ARENA_MAX": "1",  # as would each thread that a time limit starts
}


def require_a_name(function: object) -> None:
    """Raise TypeError unless the `function` argument is text that could be a function's name."""
    if not (isinstance(function, str) and function.isidentifier()):
        raise TypeError(f"function must be a name such as 'my_score', not {function!r}")


def unreadable(reason: object) -> Fault:
    """The fault of a file that cannot be read, for this reason."""
    return Fault(UNREADABLE, f"The file cannot be read: {reason}.")


class FileRun(NamedTuple, Generic[Value]):
    """What came of running a task on one file."""

    result: Value | Fault  # what the task returned, or why it returned nothing
    neighbours: Sequence[str] = ()  # the other handed-in files that it could see


class Processes:
    """Runs a task on pupils' files, each in a new process.

    `timeout` is the seconds for each call that the task makes by `Work.in_time`, and not for the
    whole task. Making one raises Refusal in a browser, which has no processes.
    """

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
    ) -> list[FileRun[Value]]:
        """Call the task on each file's `Work`, under a progress bar with this title.

        The results are in the files' order. The task and its result must be fit to pickle, since
        they pass between processes.
        """
        run_file = partial(self._run_file, pickle.dumps(task), copies)
        self._is_stopped.clear()
        with (
            progress_bar(title, len(files), "file") as progress,
            ThreadPoolExecutor(min(_usable_cores(), _MOST_AT_ONCE)) as threads,
        ):
            try:
                futures = [threads.submit(run_file, file) for file in files]
                for _ in as_completed(futures):
                    progress.advance()
            finally:
                self._is_stopped.set()  # after an interrupt, this ends those that are running
                threads.shutdown(cancel_futures=True)
        return [future.result() for future in futures]

    def _run_file(self, pickled_task: bytes, copies: WorkCopies, file: HandedIn) -> FileRun[Any]:
        """Run the task on one file, in a new process with a temporary folder, and wait for it."""
        if file.fault:
            return FileRun(unreadable(file.fault))
        try:
            cells = read_cells(file.path)
        except ValueError as fault:
            return FileRun(unreadable(fault))
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
            folder = Path(temporary)
            (folder / "work").mkdir()
            source = "\n".join(cell.source for cell in cells)
            neighbours = copies.make(file, source, folder / "work")
            job = Job(folder / "work" / file.path.name, cells, self._timeout)
            (folder / "job").write_bytes(pickled_task + pickle.dumps(job))
            journal = Journal(folder / "journal")
            status = self._wait_for(_start_process(folder), journal)
            if status == 0 and (folder / "result").exists():
                return FileRun(pickle.loads((folder / "result").read_bytes()), neighbours)
            return FileRun(self._why_no_result(status, journal.last_line), neighbours)

    def _why_no_result(self, status: int | None, where: str) -> Fault:
        """The fault of a process that left no result. `status` is None if it had to be killed.

        `where` names the statement that was running, if any was.
        """
        if status is None:
            fault = too_slow(self._timeout)
        else:
            fault = Fault("a crash", f"Python crashed or was told to exit, with status {status}.")
        if where:
            return Fault(fault.name, f"{fault.sentence} That was at {where}.")
        return fault

    def _wait_for(self, process: subprocess.Popen[bytes], journal: Journal) -> int | None:
        """Wait for a process's exit status. If its journal stops growing, kill it and return None.

        A process stops a pupil's slow code by itself. Only one long call, such as `9**9**9`,
        prevents that. The process is also killed, with None returned, if the grader is interrupted.
        """
        longest_silence = self._timeout + _SECONDS_TO_START
        silence = 0.0  # the seconds since the journal last grew
        last_size = 0
        with process, _killing_descendants_afterwards(process.pid):
            try:
                while process.poll() is None and silence < longest_silence:
                    if self._is_stopped.wait(_SECONDS_BETWEEN_POLLS):
                        break
                    size = journal.size
                    if size == last_size:
                        # Counting polls, and not the clock, is fair to a laptop that was asleep.
                        silence += _SECONDS_BETWEEN_POLLS
                    else:
                        silence = 0.0
                    last_size = size
                return process.returncode
            finally:
                process.kill()


def _usable_cores() -> int:
    """How many cores this process may use, which can be fewer than the machine has."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def _start_process(folder: Path) -> subprocess.Popen[bytes]:
    """Start `pupil_process` on the job in this folder, with its output thrown away."""
    import_paths = filter(None, [os.environ.get("PYTHONPATH"), _PACKAGE_HOME])
    locations = {
        "PYTHONPATH": os.pathsep.join(import_paths),
        "PWD": str(folder / "work"),
        "WORDLE_WIDGET_HOME": str(folder),  # a pupil's games are not the teacher's
    }
    return subprocess.Popen(
        # -P keeps the pupil's files from the front of sys.path, where they would hide our imports.
        [sys.executable, "-P", "-m", "wordle_widget.grading.pupil_process", str(folder)],
        stdin=subprocess.PIPE,  # it closes however the grader ends, which tells the process to end
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=folder / "work",
        env=os.environ | _ENVIRONMENT | locations,
        start_new_session=True,  # so that it and all that it starts can be killed as a group
    )


# Ending a pupil's process together with whatever it started.


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
    _KILL_ON_CLOSE = 0x2000  # JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
    _SET_QUOTA_AND_TERMINATE = 0x101  # PROCESS_SET_QUOTA | PROCESS_TERMINATE

    class _BasicLimits(ctypes.Structure):
        """Windows' JOBOBJECT_BASIC_LIMIT_INFORMATION. Only its flags are used."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("priorities", wintypes.DWORD * 2),
        )

    class _Limits(ctypes.Structure):
        """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION. Only its basic limits are used."""

        _fields_ = (
            ("basic", _BasicLimits),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    @contextmanager
    def _killing_descendants_afterwards(pid: int) -> Iterator[None]:
        """Kill a process, and all that it started, when the block ends.

        They are put in a Windows job object, whose processes end when its handle is closed, so
        also if the grader is killed. If Windows refuses the job, the work is marked all the same.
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
    def _killing_descendants_afterwards(pid: int) -> Iterator[None]:
        """Kill a process, and all that it started in its process group, when the block ends."""
        try:
            yield
        finally:
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
