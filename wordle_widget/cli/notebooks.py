"""Copy the example notebooks into a folder, overwriting nothing."""

import argparse
import tempfile
from pathlib import Path

from wordle_widget.display.text import printable


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    parser.add_argument(
        "--no-solutions", action="store_true", help="hand out the starters, and no solutions"
    )


def run(options: argparse.Namespace) -> None:
    from wordle_widget.publishing.notebooks import EXAMPLES, Handouts

    folder = options.folder.expanduser()
    if folder.is_file():
        raise ValueError(f"{folder} is a file, not a folder")
    names = [Path(path.name) for path in sorted(EXAMPLES.glob("*.ipynb"))]
    handouts = Handouts(solutions=not options.no_solutions)
    with tempfile.TemporaryDirectory() as drafts:
        handouts.write(EXAMPLES, names, Path(drafts))
        folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            try:
                with (folder / name).open("xb") as copy:
                    copy.write((drafts / name).read_bytes())
                print(f"Wrote {folder / name}")
            except FileExistsError:
                caution = ", with any solutions that it has" if options.no_solutions else ""
                print(f"Kept {folder / name}, which exists{caution}")
    for remark in handouts.remarks:
        print(printable(remark))
