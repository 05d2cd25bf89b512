"""Small charts made of styled boxes, since an untrusted notebook or an export drops SVG."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from wordle_widget.display.html import render

_BLOCKS = "▁▂▃▄▅▆▇█"


class Series(NamedTuple):
    """One chart's data: a column for each value, drawn up or down from `base`.

    The scale runs from `low` to `high`.
    """

    title: str
    values: Sequence[float]
    low: float
    base: float
    high: float


def distribution(counts: Mapping[str, int]) -> Markup:
    """A small column chart of counts, for a table's cell. The last column is for the games lost."""
    return render("distribution.html", counts=counts, most=max([1, *counts.values()]))


def over_time(series: Sequence[Series], labels: Sequence[str], caption: str) -> str:
    """HTML with a column chart for each series, one above another.

    `labels` names each column. Only the first and last are drawn, and the rest are tooltips.
    """
    return str(render("over_time.html", series=series, labels=labels, caption=caption))


def as_text(series: Series) -> str:
    """A series as one line of block characters, followed by its title and scale.

    >>> as_text(Series("Skill", [0, 50, 99], low=0, base=0, high=99))
    '▁▅█  Skill, from 0 to 99'
    """

    def block_for(value: float) -> str:
        share = (value - series.low) / (series.high - series.low)
        return _BLOCKS[min(int(share * len(_BLOCKS)), len(_BLOCKS) - 1)]

    line = "".join(map(block_for, series.values))
    return f"{line}  {series.title}, from {series.low:g} to {series.high:g}"
