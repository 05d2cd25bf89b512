"""Check a class's scorers. This runs the pupils' code, and is no sandbox."""

import argparse
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wordle_widget.cli.class_options import add_paths, ending_tidily, require_a_name
from wordle_widget.cli.option_types import number_or_text
from wordle_widget.cli.output import require_writable


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_paths(parser)
    add("-o", "--output", type=Path, metavar="FILE", help="a CSV file for the marks and diagnoses")
    add("--force", action="store_true", help="replace FILE if it exists")
    add("--roster", metavar="FILE", help="the class's names, for one row for each pupil")
    add("--encoding", help="of the roster (default: UTF-8)")
    add("--sheet", type=number_or_text, help="of the roster (default: the first that is filled)")
    add("--feedback", type=Path, metavar="FOLDER", help="for a page to hand back to each pupil")
    add("--lesson", choices=("teach", "bots"), help="test each of its exercises too")
    add("--function", default="my_score", metavar="NAME", help="to check (default: my_score)")
    add("--timeout", type=float, default=30, metavar="SECONDS", help="for each check (default: 30)")


def run(options: argparse.Namespace) -> None:
    from wordle_widget.grading.grade import grade
    from wordle_widget.grading.roster import read_roster

    # Whatever can be refused is refused before the long job.
    if options.output:
        require_writable(options.output.expanduser(), force=options.force)
    if options.feedback and options.feedback.expanduser().is_file():
        raise ValueError(f"{options.feedback} is a file, and the pages need a folder")
    if options.roster:
        read_roster(options.roster, options.encoding, options.sheet)
    require_a_name(options.function)

    with ending_tidily():
        files = grade(
            options.paths, options.function, timeout=options.timeout, lesson=options.lesson
        )
    reading = {"encoding": options.encoding, "sheet": options.sheet}
    grades = files.by_pupil(options.roster, **reading) if options.roster else files
    trouble = _save(grades.to_csv, options.output) if options.output else None
    try:
        print(grades)
    finally:  # also if nobody reads the table to its end
        if options.feedback:
            grades.write_feedback(options.feedback)
    if trouble:
        raise ValueError(trouble)


def _save(to_csv: Callable[[Path], None], output: Path) -> str | None:
    """Where the file cannot be written, as when Excel has it open, the marks go to another."""
    try:
        to_csv(output)
    except OSError as fault:
        trouble = f"{output} could not be written ({fault.strerror})"
        for folder in (output.expanduser().parent, None):  # None is the system's temporary folder
            with suppress(OSError):
                descriptor, spare = tempfile.mkstemp(".csv", f"{output.stem}-", folder)
                os.close(descriptor)
                to_csv(Path(spare))
                return f"{trouble}, so the marks are in {spare}"
        return f"{trouble}, so the marks are only in the table above"
    return None
