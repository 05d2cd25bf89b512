"""Write par and the best opener for the default list, in each mode, as the judge finds them."""

from wordle_widget.advice.judge import appraise_by_search
from wordle_widget.advice.pars import PARS
from wordle_widget.rules.modes import Mode
from wordle_widget.rules.position import Position

HEADING = "# Written by scripts/build_pars.py. A total is the guesses taken over all the answers.\n"


def pars_text() -> str:
    return HEADING + "".join(_entry(Position(mode=mode)) for mode in Mode)


def _entry(start: Position) -> str:
    best = appraise_by_search(start, None)
    if best.is_exact or not best.is_safe:
        raise SystemExit(f"The judge takes a shipped par for an estimate and a sure win: {best}")
    total = round(best.expected * len(start.candidates))
    return f'{start.mode.value} = {{ opener = "{best.guess}", total = {total} }}\n'


if __name__ == "__main__":
    PARS.write_text(pars_text(), encoding="utf-8")
