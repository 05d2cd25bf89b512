"""Copy the example notebooks, or a lesson of your own, into a folder, overwriting nothing."""

import argparse
import tempfile
from pathlib import Path

from wordle_widget.display.text import printable


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="made if it does not exist")
    add("--lesson", metavar="FILE", help="a notebook to copy in place of the examples")
    add("--no-solutions", action="store_true", help="hand out the starters, and no solutions")


def run(options: argparse.Namespace) -> None:
    """Copy the notebooks and their files to the folder, if it lacks them, and print what was done.

    Raises ValueError if the folder is a file, or is the one that the notebooks come from.
    """
    from wordle_widget.publishing.notebooks import Handouts, files_to_hand_out

    folder = options.folder.expanduser()
    if folder.is_file():
        raise ValueError(f"{folder} is a file, not a folder")
    source, names = files_to_hand_out(options.lesson)
    if folder.resolve() == source:
        raise ValueError(f"The lesson itself is in {folder}: choose another folder for the copy")
    handouts = Handouts(solutions=not options.no_solutions)
    # Drafts come first, so that nothing reaches the folder if a handout is refused.
    with tempfile.TemporaryDirectory() as drafts:
        handouts.write(source, names, Path(drafts))
        for name in names:
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                with target.open("xb") as copy:  # "x" refuses a file that exists
                    copy.write(Path(drafts, name).read_bytes())
                print(f"Wrote {target}")
            except FileExistsError:
                caution = ", with any solutions that it has" if options.no_solutions else ""
                print(f"Kept {target}, which exists{caution}")
    for remark in handouts.remarks:
        print(printable(remark))
