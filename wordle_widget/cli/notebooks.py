"""Copy the example notebooks into a folder, overwriting nothing."""

import argparse
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")


def run(options: argparse.Namespace) -> None:
    folder = options.folder.expanduser()
    if folder.is_file():
        raise ValueError(f"{folder} is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    # A wheel has them inside the package, and a clone beside it.
    home = _PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent
    for notebook in sorted(home.glob("notebooks/*.ipynb")):
        target = folder / notebook.name
        try:
            with target.open("xb") as copy:
                copy.write(notebook.read_bytes())
            print(f"Wrote {target}")
        except FileExistsError:
            print(f"Kept {target}, which exists")
