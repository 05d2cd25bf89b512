"""One pupil's process. Its folder has the task and the job, and takes the journal and result."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

from wordle_widget.display.progress import silenced
from wordle_widget.grading import stand_ins
from wordle_widget.grading.jobs import Journal
from wordle_widget.grading.pupil_work import Work
from wordle_widget.support.muted_console import muted

MAX_MEMORY_BYTES, MAX_WRITTEN_BYTES = 1 << 30, 100_000_000
_BY_A_SIGNAL = 128  # added to its number, as a shell does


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


def limit_resources() -> None:
    if sys.platform == "win32":
        return
    import resource

    with suppress(ValueError):  # macOS has only some
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_WRITTEN_BYTES, MAX_WRITTEN_BYTES))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def main(room: Path) -> None:
    end_with_the_grader()
    with (room / "job").open("rb") as file:
        task, job = pickle.load(file), pickle.load(file)
    limit_resources()
    stand_ins.install()
    sys.argv = [job.path.name]
    sys.path.append(str(job.path.parent))  # last, so that a file named random.py hides nothing
    with muted(), silenced():
        result = task(Work(job, Journal(room / "journal")))
    (room / "result").write_bytes(pickle.dumps(result))
    os._exit(0)  # without waiting for a pupil's threads


if __name__ == "__main__":
    main(Path(sys.argv[1]))
