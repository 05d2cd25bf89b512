"""Running a task on each pupil's file, in a process of its own, one for each core at a time."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from wordle_widget.display.progress import progress_bar
from wordle_widget.grading.cells import read_cells
from wordle_widget.grading.handed_in import HandedIn
from wordle_widget.grading.jobs import OUT_OF_TIME, Fault, Job, Journal, Result
from wordle_widget.grading.process_groups import ending_the_group
from wordle_widget.grading.pupil_work import Work
from wordle_widget.grading.work_copy import copy_work
from wordle_widget.rules.errors import Refusal
from wordle_widget.support.arguments import checked_timeout
from wordle_widget.support.environment import IS_IN_A_BROWSER

# A task gives a result whenever it has a better one. It is pickled, to run in the pupil's process.
Task = Callable[[Work], Iterator[Result]]

_MOST_AT_ONCE = 8
_MOST_STARTS = 4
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


def unreadable(reason: object) -> Fault:
    return Fault("an unreadable file", f"The file cannot be read: {reason}.")


class Processes:
    def __init__(self, function: str, timeout: float) -> None:
        if IS_IN_A_BROWSER:
            raise Refusal("Python in a browser has no processes: grade on a computer with Python")
        if not (isinstance(function, str) and function.isidentifier()):
            raise TypeError(f"function must be a name such as 'my_score', not {function!r}")
        self._function, self._timeout = function, checked_timeout(timeout)
        self._is_stopped = threading.Event()

    def run(self, title: str, task: Task, files: Sequence[HandedIn]) -> list[Result | Fault]:
        """For each file, the task's last result, or why there is none."""
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        pickled = pickle.dumps(task)
        self._is_stopped.clear()
        with (
            progress_bar(title, len(files), "file") as progress,
            ThreadPoolExecutor(min(cores or 1, _MOST_AT_ONCE)) as threads,
        ):
            try:
                outcomes = [threads.submit(self._outcome, pickled, file) for file in files]
                for _ in as_completed(outcomes):
                    progress.advance()
            finally:
                self._is_stopped.set()
                threads.shutdown(cancel_futures=True)
        return [outcome.result() for outcome in outcomes]

    def _outcome(self, task: bytes, file: HandedIn) -> Result | Fault:
        """A statement that ends the process is left out, and the file is started again."""
        if file.fault:
            return unreadable(file.fault)
        try:
            cells = read_cells(file.path)
        except ValueError as fault:
            return unreadable(fault)
        job, found = Job(file.path, cells, self._function, self._timeout, {}), None
        for _ in range(_MOST_STARTS):
            status, result, running = self._start(task, job)
            found, ending = result or found, self._ending(status)
            if running is None or self._is_stopped.is_set():
                break
            job = job._replace(fatal={**job.fatal, running: ending})
        return found or ending

    def _ending(self, status: int) -> Fault:
        if status == OUT_OF_TIME:
            sentence = f"It timed out: it was still running after {self._timeout:g} seconds."
            return Fault("too slow", sentence)
        return Fault("a crash", f"Python crashed or was told to exit, with status {status}.")

    def _start(self, task: bytes, job: Job) -> tuple[int, Result | None, str | None]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            room = Path(folder)
            (room / "work").mkdir()
            copy = copy_work(job.path, "\n".join(x.source for x in job.cells), room / "work")
            (room / "job").write_bytes(task + pickle.dumps(job._replace(path=copy)))
            journal = Journal(room / "journal")
            return self._status(_pupil_process(room), journal), *journal.read()

    def _status(self, process: subprocess.Popen[bytes], journal: Journal) -> int:
        """Wait for the process to end, and kill it if its journal stops growing.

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
                return OUT_OF_TIME if process.returncode is None else process.returncode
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
