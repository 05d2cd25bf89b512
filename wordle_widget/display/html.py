"""HTML that needs no kernel. Styles are inline, since untrusted notebooks drop style sheets.

A piece for a table's cell is `Markup`, so that it is not escaped. A whole block is a plain string,
which is all that marimo takes from `_repr_html_`.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

if TYPE_CHECKING:
    from jinja2 import Environment

# Background and letter colour, as in the live board's light theme.
COLOURS = {
    "correct": ("#46833f", "#ffffff"),
    "present": ("#dcc14f", "#1a1a1b"),
    "absent": ("#6e7274", "#ffffff"),
}
_SYMBOLS = {"correct": "G", "present": "Y", "absent": "-"}


class Tile(NamedTuple):
    label: str = ""
    state: str = "empty"


class Branch(NamedTuple):
    row: Sequence[Tile]
    pattern: str
    note: str
    branches: Sequence["Branch"] = ()


def tiles(row: Iterable[Tile], *, size: int = 24) -> Markup:
    """One row of tiles, small enough by default to sit in a table or a sentence."""
    row = list(row)
    # The pattern is hidden by its style, so it shows just where an export has dropped the colours.
    return render("tiles.html", row=row, size=size, pattern=pattern_of(row))


def pattern_of(row: Iterable[Tile]) -> str:
    return "".join(_SYMBOLS.get(tile.state, "") for tile in row)


def board(rows: Iterable[Iterable[Tile]], caption: str = "") -> str:
    return str(render("board.html", rows=[tiles(row, size=38) for row in rows], caption=caption))


def boards(grids: Iterable[Iterable[Iterable[Tile]]], caption: str) -> str:
    """Side by side, as many as fit."""
    drawn = [[tiles(row, size=26) for row in grid] for grid in grids]
    return str(render("boards.html", grids=drawn)) + board([], caption)


def table(
    header: Sequence[str], rows: Iterable[Sequence[object]], caption: str = "", note: str = ""
) -> str:
    """Cells are escaped, unless they were made by a function of this module."""
    return str(render("table.html", header=header, rows=rows, caption=caption, note=note))


def bar(value: float, longest: float, label: str, state: str = "absent") -> Markup:
    """One bar of a chart, for a table's cell."""
    return render("bar.html", share=value / longest if longest else 0, label=label, state=state)


def tree(branches: Sequence[Branch], caption: str) -> str:
    """Nested branches that open on a click, with no script."""
    return str(render("tree.html", branches=branches, caption=caption))


def feedback_page(**values: object) -> str:
    """A whole document, for one pupil."""
    return str(render("feedback.html", with_code=with_code, **values))


def with_code(text: str) -> Markup:
    """What stands between backticks is drawn as code."""
    parts = enumerate(re.split(r"`([^`]+)`", text))
    return Markup().join(Markup("<code>{}</code>").format(x) if at % 2 else x for at, x in parts)


def paragraph(text: str) -> Markup:
    """Sentences for a table's cell. Many other columns cannot squeeze them to a word a line."""
    return (
        Markup('<div style="min-width:30em">{}</div>').format(with_code(text)) if text else Markup()
    )


def traced_line(source: str, indentation: int, note: str) -> Markup:
    """A line of code for a table's cell, with a note under it."""
    return render("traced_line.html", source=source, indentation=indentation, note=with_code(note))


def value(text: str, *, is_marked: bool = False) -> Markup:
    """A value for a table's cell, with its spaces kept."""
    return render("value.html", text=text, is_marked=is_marked)


def remark(sentence: str, printed: str) -> str:
    return str(render("remark.html", sentence=with_code(sentence), printed=printed))


def report(pair: str, sentences: Iterable[str], printed: str, trace: str, footnote: str) -> str:
    """A failed check. `pair` and `trace` are blocks that this module made."""
    return str(
        render(
            "report.html",
            pair=Markup(pair),
            sentences=map(with_code, sentences),
            printed=printed,
            trace=Markup(trace),
            footnote=with_code(footnote),
        )
    )


def lines(parts: Iterable[str]) -> Markup:
    return Markup().join(Markup('<div style="line-height:1">{}</div>').format(x) for x in parts)


def stack(*blocks: str) -> str:
    return "".join(blocks)


def render(template: str, **values: object) -> Markup:
    return Markup(_templates().get_template(template).render(colours=COLOURS, **values))


@cache
def _templates() -> "Environment":
    import jinja2  # slow to import, and most scripts draw nothing

    return jinja2.Environment(
        loader=jinja2.PackageLoader("wordle_widget.display"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
