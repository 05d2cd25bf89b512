"""Build a web site on which the notebooks run with no install."""

import argparse
from pathlib import Path

from wordle_widget.display.text import printable


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=_absolute_path, metavar="DIR", help="a new folder, or a site that this made")
    add(
        "--notebooks",
        type=_absolute_path,
        metavar="DIR",
        help="in place of the examples",
    )
    add(
        "--pyodide",
        type=_absolute_path,
        metavar="DIR",
        help="a distribution to serve, in place of the CDN",
    )
    add("--no-solutions", action="store_true", help="hand out the starters, and no solutions")


def run(options: argparse.Namespace) -> None:
    """Build the site, and print what was left out of it and how to try it."""
    from wordle_widget.grading.lesson import EXAMPLES
    from wordle_widget.publishing.site import build_site

    notebooks = options.notebooks or EXAMPLES
    folder = options.folder
    remarks = build_site(folder, notebooks, options.pyodide, solutions=not options.no_solutions)
    for remark in remarks:
        print(printable(remark))
    if options.notebooks is None:
        print("The examples are as they ship. For notebooks that you changed, pass --notebooks.")
    megabytes = sum(path.stat().st_size for path in folder.rglob("*")) / 1e6
    print(f"Wrote {folder} ({megabytes:.0f} MB). Put it on any static host that has HTTPS.")
    print(f'To try it: python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def _absolute_path(text: str) -> Path:
    return Path(text).expanduser().resolve()
