"""One pupil's process. Its folder has the task and the job, and takes the journal and result."""

import os
import pickle
import sys
from pathlib import Path

from wordle_widget.display.progress import silenced
from wordle_widget.grading import stand_ins
from wordle_widget.grading.jobs import Journal
from wordle_widget.grading.process_limits import end_with_the_grader, limit_resources
from wordle_widget.grading.pupil_work import Work
from wordle_widget.support.muted_console import muted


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
