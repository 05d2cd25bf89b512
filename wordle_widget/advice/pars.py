"""Par and the best opener for the default word list, read from a file that ships in the package.

Par is the number of guesses that best play takes from an empty board, on average. It takes minutes
to find and never changes, so `scripts/build_pars.py` proves it for each mode and writes the file.
"""

import tomllib
from pathlib import Path

from wordle_widget.rules.position import Position
from wordle_widget.rules.rules import Rules

PARS = Path(__file__).with_name("pars.toml")


def shipped_par(position: Position) -> tuple[str, float] | None:
    """The best opener and par in this position's mode.

    None unless the board is empty, and has the default word list and guess limit.
    """
    if position.history or position.rules != Rules(mode=position.mode):
        return None
    entry = tomllib.loads(PARS.read_text(encoding="utf-8"))[position.mode.value]
    return entry["opener"], entry["total"] / len(position.candidates)
