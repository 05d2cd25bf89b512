"""The program that runs in each pupil's process. `processes` starts it, and names a folder.

It reads the task and the job from that folder, and writes the journal and the result there.
"""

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

MAX_MEMORY_BYTES = 2**30
MAX_WRITTEN_BYTES = 100_000_000  # in any one file
_KILLED_BY_A_SIGNAL = 128  # the exit status is this plus the signal's number, as in a shell
_STDIN = 0
_OWN_PROCESS_GROUP = 0


def end_with_the_grader() -> None:
    """Arrange for this process to end as soon as the grader does.

    The grader holds the other end of our input, and never writes to it. So a guard thread reads
    from it, and that read returns only when the grader has gone. The guard then kills the whole
    process group, which `processes` made for this pupil alone. The pupil's own input is empty.

    A pupil's code can keep every thread of its own process from running. So, except on Windows,
    this forks and returns only in the child. The parent stays behind with the guard, and exits
    with the child's status.
    """
    from_the_grader = os.dup(_STDIN)
    os.dup2(os.open(os.devnull, os.O_RDONLY), _STDIN)  # the pupil's code finds its input empty

    def guard() -> None:
        os.read(from_the_grader, 1)
        if sys.platform != "win32":
            os.killpg(_OWN_PROCESS_GROUP, signal.SIGKILL)
        os._exit(1)

    if sys.platform == "win32":
        threading.Thread(target=guard, daemon=True).start()
        return
    child = os.fork()
    if child == 0:  # this is the child
        return
    threading.Thread(target=guard, daemon=True).start()
    _, wait_status = os.waitpid(child, 0)
    status = os.waitstatus_to_exitcode(wait_status)  # below 0 for a signal
    os._exit(status if status >= 0 else _KILLED_BY_A_SIGNAL + abs(status))


def limit_resources() -> None:
    """Limit this process's memory and the size of its files, and forbid core dumps, if we can."""
    if sys.platform == "win32":
        return
    import resource

    with suppress(ValueError):  # macOS allows only some of these limits
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_WRITTEN_BYTES, MAX_WRITTEN_BYTES))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def main(folder: Path) -> None:
    """Run the task in this folder on the pupil's file, write its result there, and exit."""
    end_with_the_grader()
    with (folder / "job").open("rb") as file:
        task = pickle.load(file)
        job = pickle.load(file)
    limit_resources()
    stand_ins.install()
    sys.argv = [job.path.name]
    sys.path.append(str(job.path.parent))  # last, so that a file named random.py hides nothing
    with muted(), silenced():
        result = task(Work(job, Journal(folder / "journal")))
    (folder / "result").write_bytes(pickle.dumps(result))
    os._exit(0)  # without waiting for a pupil's threads


if __name__ == "__main__":
    main(Path(sys.argv[1]))
