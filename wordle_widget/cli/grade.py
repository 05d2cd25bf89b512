"""Mark a class's work. This runs the pupils' code, and is no sandbox."""

import argparse
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from wordle_widget.cli.options import (
    add_paths,
    exiting_cleanly_on_signals,
    number_or_text,
    require_function_name,
    require_writable,
)
from wordle_widget.display.text import printable


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_paths(parser)
    add(
        "--lesson",
        metavar="FILE",
        help="a notebook whose check cells mark the work, or teach or bots for ours",
    )
    add("-o", "--output", type=Path, metavar="FILE", help="a CSV file for the marks and diagnoses")
    add("--feedback", type=Path, metavar="FOLDER", help="for a page to hand back to each pupil")
    add("--force", action="store_true", help="replace the CSV file and the pages if they exist")
    add("--roster", metavar="FILE", help="the class's names, for one row for each pupil")
    add("--encoding", help="of the roster (default: UTF-8)")
    add("--sheet", type=number_or_text, help="of the roster (default: the first that is filled)")
    add(
        "--into",
        metavar="COLUMN",
        help="write the roster as it came, with the marks in this column",
    )
    add("--out-of", type=float, default=1, metavar="N", help="with --into (default: 1)")
    add("--function", default="my_score", metavar="NAME", help="the scorer (default: my_score)")
    add("--timeout", type=float, default=30, metavar="SECONDS", help="for each check (default: 30)")


def run(options: argparse.Namespace) -> None:
    """Mark the files, print the table, and write the CSV file and feedback pages if asked.

    If the CSV file cannot be written, the rest is still done, and then ValueError is raised.
    """
    from wordle_widget.grading.grade import grade

    _check_options(options)
    with exiting_cleanly_on_signals():
        by_file = grade(
            options.paths, options.function, timeout=options.timeout, lesson=options.lesson
        )
    grades = (
        by_file.by_pupil(options.roster, encoding=options.encoding, sheet=options.sheet)
        if options.roster
        else by_file
    )
    save_error = None  # raised last, so that the table and the pages are not lost with the file
    if options.output:
        into_roster = {"into": options.into, "out_of": options.out_of} if options.into else {}
        save_error = _save_marks(partial(grades.to_csv, **into_roster), options.output)
    try:
        if options.into and not save_error:
            column = f"{options.into!r} out of {options.out_of:g}"
            print(printable(f"{options.output} is the roster, with {column}.\n"))
        print(grades)
    finally:  # even if printing fails, as when it is piped to `head`
        if options.feedback:
            grades.write_feedback(options.feedback, out_of=options.out_of, force=options.force)
    if save_error:
        raise ValueError(save_error)


def _check_options(options: argparse.Namespace) -> None:
    """Raise ValueError for a bad option, output or roster, before any work is marked."""
    from wordle_widget.grading.grade_rows import checked_out_of
    from wordle_widget.grading.roster import read_roster

    if options.into and not (options.roster and options.output):
        raise ValueError("--into needs a --roster to fill, and -o for the file to write")
    if checked_out_of(options.out_of) != 1 and not options.into:
        raise ValueError("--out-of needs --into, since the table's marks are out of 1")
    if options.output:
        require_writable(options.output.expanduser(), force=options.force)
    if options.feedback and options.feedback.expanduser().is_file():
        raise ValueError(f"{options.feedback} is a file, and the pages need a folder")
    if options.roster:
        roster = read_roster(options.roster, options.encoding, options.sheet)
        if options.into:
            roster.gradebook_for(options.into, options.output)  # raises if it cannot be filled
    require_function_name(options.function)


def _save_marks(to_csv: Callable[[Path], None], output: Path) -> str | None:
    """Write the marks to `output`. Returns None, or on failure a sentence on where they are.

    If the file cannot be written, as when Excel has it open, they go to a new file beside it, or
    failing that to one in the system's temporary folder.
    """
    try:
        to_csv(output)
    except OSError as fault:
        trouble = f"{output} could not be written ({fault.strerror})"
        for folder in (output.expanduser().parent, None):  # None is the system's temporary folder
            with suppress(OSError):
                descriptor, spare = tempfile.mkstemp(
                    suffix=".csv", prefix=f"{output.stem}-", dir=folder
                )
                os.close(descriptor)
                to_csv(Path(spare))
                return f"{trouble}, so the marks are in {spare}"
        return f"{trouble}, so the marks are only in the table above"
    return None
