"""Prove par and the best opener for the default list in each mode, and write them in the package.

It takes about ten minutes.
"""

from wordle_widget.advice.pars import PARS
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position
from wordle_widget.solver.rank_openers import rank_openers

HEADING = "# Written by scripts/build_pars.py. A total is the guesses taken over all the answers.\n"


def _entry(mode: Mode) -> str:
    (best,) = rank_openers(Position(mode=mode), top=1)
    if not best.proven:
        raise SystemExit(f"The judge takes a shipped par as proven: {best}")
    return f'{mode.value} = {{ opener = "{best.word}", total = {best.total} }}\n'


if __name__ == "__main__":
    PARS.write_text(HEADING + "".join(map(_entry, Mode)), encoding="utf-8")
