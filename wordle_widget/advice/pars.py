"""Par and the best opener on the default list. They are the same in every game, and dear to find.

`scripts/build_pars.py` proves them, and writes the file.
"""

import tomllib
from pathlib import Path

from wordle_widget.rules.position import Position
from wordle_widget.rules.rules import Rules

PARS = Path(__file__).with_name("pars.toml")


def shipped_par(position: Position) -> tuple[str, float] | None:
    """The best opener and par, if this is an empty board under the default rules, in any mode."""
    if position.history or position.rules != Rules(mode=position.mode):
        return None
    entry = tomllib.loads(PARS.read_text(encoding="utf-8"))[position.mode.value]
    return entry["opener"], entry["total"] / len(position.candidates)
