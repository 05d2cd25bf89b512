"""Copy the example notebooks into a folder, overwriting nothing."""

import argparse
from pathlib import Path

from wordle_widget.publishing.notebooks import EXAMPLES, Handouts


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    parser.add_argument(
        "--no-solutions", action="store_true", help="leave out the folded solutions"
    )


def run(options: argparse.Namespace) -> None:
    folder = options.folder.expanduser()
    if folder.is_file():
        raise ValueError(f"{folder} is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    handouts = Handouts(solutions=not options.no_solutions)
    for notebook in sorted(EXAMPLES.glob("*.ipynb")):
        target = folder / notebook.name
        try:
            with target.open("xb") as copy:
                copy.write(handouts.contents_of(notebook))
            print(f"Wrote {target}")
        except FileExistsError:
            print(f"Kept {target}, which exists")
    if handouts.remark:
        print(handouts.remark)
