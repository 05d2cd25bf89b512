"""Small charts made of styled boxes, since an untrusted notebook or an export drops SVG."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from wordle_widget.display.html import render

_BLOCKS = "▁▂▃▄▅▆▇█"


class Series(NamedTuple):
    """Columns that rise or fall from `base`, on a scale from `low` to `high`."""

    title: str
    values: Sequence[float]
    low: float
    base: float
    high: float


def distribution(counts: Mapping[str, int]) -> Markup:
    """A column for each label, for a table's cell. The last is for the games lost."""
    return render("distribution.html", counts=counts, most=max([1, *counts.values()]))


def over_time(series: Sequence[Series], labels: Sequence[str], caption: str) -> str:
    """One chart above another. `labels` names each column, and the first and last are drawn."""
    return str(render("over_time.html", series=series, labels=labels, caption=caption))


def as_text(series: Series) -> str:
    steps = ((x - series.low) / (series.high - series.low) * len(_BLOCKS) for x in series.values)
    line = "".join(_BLOCKS[min(int(step), len(_BLOCKS) - 1)] for step in steps)
    return f"{line}  {series.title}, from {series.low:g} to {series.high:g}"
