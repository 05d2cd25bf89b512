"""Check a class's scorers. This runs the pupils' code, and is no sandbox."""

import argparse
from pathlib import Path

from wordle_widget.cli.output import require_writable


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="DIR", help="folders of .py and .ipynb files, or such files")
    add("-o", "--output", type=Path, metavar="FILE", help="a CSV file for the marks and diagnoses")
    add("--force", action="store_true", help="replace FILE if it exists")
    add("--function", default="my_score", metavar="NAME", help="to check (default: my_score)")
    add("--timeout", type=float, default=30, metavar="SECONDS", help="for each file (default: 30)")


def run(options: argparse.Namespace) -> None:
    from wordle_widget.grading.grade import grade

    if options.output:
        require_writable(options.output.expanduser(), force=options.force)
    if not options.function.isidentifier():
        raise ValueError(f"{options.function!r} is not the name of a function")
    grades = grade(options.paths, options.function, timeout=options.timeout)
    if options.output:
        grades.to_csv(options.output)
    print(grades)
