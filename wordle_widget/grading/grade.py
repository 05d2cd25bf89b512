"""Finding a class's files, and running several pupils' processes at once."""

import errno
import json
import math
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path

from wordle_widget.display.progress import progress_bar
from wordle_widget.display.text import printable, some_of
from wordle_widget.grading.grades_table import Grade, Grades
from wordle_widget.grading.pupil_mark import kinds_of
from wordle_widget.rules.errors import Refusal
from wordle_widget.support.arguments import checked_timeout
from wordle_widget.support.environment import IS_IN_A_BROWSER
from wordle_widget.teaching.cases import all_cases
from wordle_widget.words.reading.files import FilePath

MAX_FILES = 2_000
_MOST_AT_ONCE = 8
_PACKAGE_HOME = str(Path(__file__).parents[2])


def grade(
    folder_or_paths: FilePath | Iterable[FilePath],
    function: str = "my_score",
    *,
    timeout: float = 30,
) -> Grades:
    """Check the scorer in each `.py` and `.ipynb` file. This runs their code, and is no sandbox."""
    if IS_IN_A_BROWSER:
        raise Refusal("Python in a browser has no processes: grade on a computer with Python")
    if not (isinstance(function, str) and function.isidentifier()):
        raise TypeError(f"function must be a name such as 'my_score', not {function!r}")
    timeout = checked_timeout(timeout)
    files, others = _files_in(folder_or_paths)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        progress_bar("Grading", len(files), "file") as progress,
        ThreadPoolExecutor(min(cores or 1, _MOST_AT_ONCE)) as threads,
    ):
        marker = _Marker(Path(folder), function, timeout)
        try:
            jobs = [threads.submit(marker.grade, name, path) for name, path in files]
            for _ in as_completed(jobs):
                progress.advance()
        finally:
            marker.is_stopped.set()
    rows = [job.result() for job in jobs]
    note = f"Passed over, as neither .py nor .ipynb: {printable(some_of(others))}" if others else ""
    return Grades(rows, f"{sum(row.ok for row in rows)} of {len(rows)} correct", note)


def _files_in(source: FilePath | Iterable[FilePath]) -> tuple[list[tuple[str, Path]], list[str]]:
    """The files to grade, by name, and the names of any others."""
    found: list[Path] = []
    folders = []
    for given in [source] if isinstance(source, str | os.PathLike) else source:
        path = Path(given).expanduser().resolve()
        if not path.exists():
            raise FileNotFoundError(errno.ENOENT, "There is no such file or folder", str(given))
        folders.append(path if path.is_dir() else path.parent)
        found += _walk(path) if path.is_dir() else [path]
    named = [
        (x.relative_to(os.path.commonpath(folders)).as_posix(), x) for x in dict.fromkeys(found)
    ]
    files = [(name, path) for name, path in named if path.suffix.lower() in (".py", ".ipynb")]
    if not files:
        raise ValueError("There are no .py or .ipynb files to grade")
    if len(files) > MAX_FILES:
        raise ValueError(f"There are {len(files):,} files to grade, and the limit is {MAX_FILES:,}")
    return files, [name for name, path in named if (name, path) not in files]


def _walk(folder: Path) -> list[Path]:
    """Hidden folders have such things as Jupyter's checkpoints, which would be graded twice."""
    found = []
    for path in sorted(folder.iterdir(), key=lambda each: each.name.casefold()):
        if not path.name.startswith((".", "__MACOSX", "__pycache__")):
            found += _walk(path) if path.is_dir() and not path.is_symlink() else [path]
    return found


class _Marker:
    def __init__(self, folder: Path, function: str, timeout: float) -> None:
        self._folder, self._function, self._timeout = folder, function, timeout
        self.is_stopped = threading.Event()
        self._cases = pickle.dumps((all_cases(), kinds_of(all_cases())))  # made once, for all

    def grade(self, name: str, path: Path) -> Grade:
        name = printable(name).encode(errors="replace").decode()
        room = Path(tempfile.mkdtemp(dir=self._folder))
        (room / "work").mkdir()
        status = None if self.is_stopped.is_set() else self._run(path, room)
        with suppress(OSError, ValueError, TypeError):
            ok, mark, mistake, diagnosis = json.loads((room / "result").read_bytes())
            return Grade(
                name, ok, mark, mistake, printable(diagnosis).encode(errors="replace").decode()
            )
        if status is None:
            sentence = f"It timed out: it was still running after {self._timeout:g} seconds."
            return Grade(name, False, 0.0, "too slow", sentence)
        sentence = f"Python crashed or was told to exit, with status {status}."
        return Grade(name, False, 0.0, "a crash", sentence)

    def _run(self, path: Path, room: Path) -> int | None:
        """The exit status, or None if time ran out."""
        (room / "cases").write_bytes(self._cases)
        arguments = path, self._function, room / "result", 2 * math.ceil(self._timeout)
        settings = {
            "PYTHONPATH": os.pathsep.join(
                filter(None, [os.environ.get("PYTHONPATH"), _PACKAGE_HOME])
            ),
            "PYTHONDONTWRITEBYTECODE": "1",
            "WORDLE_WIDGET_HOME": str(room),  # a pupil's games are not the teacher's
            "MPLBACKEND": "agg",
            "OPENBLAS_NUM_THREADS": "1",  # each would reserve memory
        }
        with (room / "cases").open("rb") as cases:
            process = subprocess.Popen(
                [sys.executable, "-m", "wordle_widget.grading.pupil_process", *map(str, arguments)],
                stdin=cases,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=room / "work",
                env=os.environ | settings,
                start_new_session=True,
            )
        deadline = time.monotonic() + self._timeout
        try:
            while process.poll() is None and time.monotonic() < deadline:
                if self.is_stopped.wait(0.01):
                    break
            return process.returncode
        finally:
            with suppress(OSError, AttributeError):  # Windows has no groups
                os.killpg(process.pid, signal.SIGKILL)  # and whatever it started
            process.kill()
            process.wait()
            (room / "cases").unlink(missing_ok=True)
