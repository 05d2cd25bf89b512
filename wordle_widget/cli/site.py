"""Build a web site on which the notebooks run with no install."""

import argparse
from pathlib import Path

from wordle_widget.publishing.notebooks import EXAMPLES


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=_folder, metavar="DIR", help="a new folder, or a site that this made")
    add(
        "--notebooks",
        type=_folder,
        default=EXAMPLES,
        metavar="DIR",
        help="in place of the examples",
    )
    add(
        "--pyodide",
        type=_folder,
        metavar="DIR",
        help="a distribution to serve, in place of the CDN",
    )
    add("--no-solutions", action="store_true", help="leave out the folded solutions")


def run(options: argparse.Namespace) -> None:
    from wordle_widget.publishing.site import build_site

    folder, solutions = options.folder, not options.no_solutions
    left_out = build_site(folder, options.notebooks, options.pyodide, solutions=solutions)
    if not solutions:
        print(left_out)
    megabytes = sum(path.stat().st_size for path in folder.rglob("*")) / 1e6
    print(f"Wrote {folder} ({megabytes:.0f} MB). Put it on any static host that has HTTPS.")
    print(f'To try it: python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def _folder(text: str) -> Path:
    return Path(text).expanduser().resolve()
