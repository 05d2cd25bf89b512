"""Static HTML for tiles, boards, tables and reports, made from the files in templates/.

It needs no kernel. Styles are inline, since untrusted notebooks drop style sheets.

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
_IN_BACKTICKS = re.compile(r"`([^`]+)`")  # such as `my_score`
_TILE_SIZE_ON_ONE_BOARD = 38  # pixels
_TILE_SIZE_ON_SEVERAL_BOARDS = 26


class Tile(NamedTuple):
    """One square of a board: its letter, and its state, which chooses among `COLOURS`."""

    label: str = ""
    state: str = "empty"


class Branch(NamedTuple):
    """One branch of a strategy's tree: a row of tiles, its pattern, a note, and what follows."""

    row: Sequence[Tile]
    pattern: str
    note: str
    branches: Sequence["Branch"] = ()


def tiles(row: Iterable[Tile], *, size: int = 24) -> Markup:
    """One row of tiles, small enough by default to sit in a table or a sentence."""
    row = list(row)
    # The pattern, such as "GY--G", is hidden by a style. It shows if an export drops the colours.
    return render("tiles.html", row=row, size=size, pattern=pattern_of(row))


def pattern_of(row: Iterable[Tile]) -> str:
    """A row's colours as text, such as "GY--G". A tile with no colour is left out."""
    return "".join(_SYMBOLS.get(tile.state, "") for tile in row)


def board(rows: Iterable[Iterable[Tile]], caption: str = "") -> str:
    """One board: its rows of tiles, with a caption under them."""
    drawn = [tiles(row, size=_TILE_SIZE_ON_ONE_BOARD) for row in rows]
    return str(render("board.html", rows=drawn, caption=caption))


def boards(grids: Iterable[Iterable[Iterable[Tile]]], caption: str) -> str:
    """Several boards side by side, as many to a line as fit, with one caption under them."""
    drawn = [[tiles(row, size=_TILE_SIZE_ON_SEVERAL_BOARDS) for row in grid] for grid in grids]
    caption_alone = board([], caption)
    return str(render("boards.html", grids=drawn)) + caption_alone


def table(
    header: Sequence[str], rows: Iterable[Sequence[object]], caption: str = "", note: str = ""
) -> str:
    """A table, with a caption above it and a note below. Cells are escaped, unless `Markup`."""
    return str(render("table.html", header=header, rows=rows, caption=caption, note=note))


def bar(value: float, longest: float, label: str, state: str = "absent") -> Markup:
    """One labelled bar of a chart, for a table's cell. A value of `longest` has the full width."""
    return render("bar.html", share=value / longest if longest else 0, label=label, state=state)


def tree(branches: Sequence[Branch], caption: str) -> str:
    """A tree of nested branches, which open on a click with no script."""
    return str(render("tree.html", branches=branches, caption=caption))


def feedback_page(**values: object) -> str:
    """The whole HTML page of feedback for one pupil. `values` go to templates/feedback.html."""
    return str(render("feedback.html", with_code=with_code, **values))


def with_code(text: str) -> Markup:
    """Text as HTML, with whatever is between backticks drawn as code.

    >>> with_code("Is `i < 5`?")
    Markup('Is <code>i &lt; 5</code>?')
    """
    parts = []
    for index, part in enumerate(_IN_BACKTICKS.split(text)):
        is_code = index % 2 == 1  # `split` gives text, code, text, and so on
        parts.append(Markup("<code>{}</code>").format(part) if is_code else part)
    return Markup().join(parts)


def paragraph(text: str) -> Markup:
    """Sentences for a table's cell, with a minimum width so that they are not squeezed."""
    if not text:
        return Markup()
    return Markup('<div style="min-width:30em">{}</div>').format(with_code(text))


def traced_line(source: str, indentation: int, note: str) -> Markup:
    """A line of code for a table's cell, with a note under it."""
    return render("traced_line.html", source=source, indentation=indentation, note=with_code(note))


def value(text: str, *, is_marked: bool = False) -> Markup:
    """A variable's value for a table's cell, with its spaces kept. `is_marked` highlights it."""
    return render("value.html", text=text, is_marked=is_marked)


def remark(sentence: str, printed: str) -> str:
    """One sentence about a pupil's code, followed by anything that the code printed."""
    return str(render("remark.html", sentence=with_code(sentence), printed=printed))


def report(pair: str, sentences: Iterable[str], printed: str, trace: str, footnote: str) -> str:
    """The report of a scorer that failed its check.

    `pair` shows the guess and answer on which it failed, and `trace` how it ran on them. Both are
    HTML that this module made, and are not escaped.
    """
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
    """The parts on a line each, for a table's cell."""
    line = Markup('<div style="line-height:1">{}</div>')
    return Markup().join(line.format(part) for part in parts)


def stack(*blocks: str) -> str:
    """Blocks of HTML, one under another."""
    return "".join(blocks)


def render(template: str, **values: object) -> Markup:
    """Fill the named file of templates/ with these values, and with `COLOURS` as `colours`."""
    return Markup(_templates().get_template(template).render(colours=COLOURS, **values))


@cache
def _templates() -> "Environment":
    """The Jinja environment that loads our templates, made on first use."""
    import jinja2  # slow to import, and most scripts draw nothing

    return jinja2.Environment(
        loader=jinja2.PackageLoader("wordle_widget.display"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
