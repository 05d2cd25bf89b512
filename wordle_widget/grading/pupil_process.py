"""One pupil's process. It reads the cases from its input, and writes its row to a file."""

import json
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path

from wordle_widget.grading.pupil_mark import mark_for
from wordle_widget.grading.submissions import Unusable, load_function
from wordle_widget.support.muted_console import muted
from wordle_widget.teaching.checker import Check

MAX_MEMORY_BYTES, MAX_FILE_BYTES = 1 << 30, 100_000_000


def _limit_resources(seconds: int) -> None:
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS only some
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))  # if the teacher's process dies
        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_FILE_BYTES, MAX_FILE_BYTES))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def main(path: str, name: str, result: str, seconds: str) -> None:
    cases, kinds = pickle.load(sys.stdin.buffer)
    _limit_resources(int(seconds))
    sys.path.append(str(Path(path).parent))  # last, so that a pupil's random.py harms nobody
    with muted():
        try:
            check = Check(load_function(Path(path), name), cases)
        except Unusable as fault:
            row = [False, 0.0, *fault.args]
        else:
            report = check.report()
            diagnosis = report.summary if report.ok else f"{report.example}. {report.diagnosis}"
            row = [report.ok, mark_for(check, kinds), report.mistake, diagnosis]
    Path(result).write_text(json.dumps(row), encoding="ascii")
    os._exit(0)  # without waiting for a pupil's threads


if __name__ == "__main__":
    main(*sys.argv[1:])
