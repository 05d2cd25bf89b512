"""Standalone pictures for a slide or a blog: boards, a histogram of groups, and a tree."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from markupsafe import Markup

from wordle_widget.display.html import COLOURS, Branch, Tile, pattern_of
from wordle_widget.display.text import counted, direction_of, printable

MUTED = "#5f6366"
UNDER_THE_HEADING = 40

_INK, _LINE, _PAPER = "#1a1a1b", "#d3d6da", "#ffffff"
_MARGIN = 16
# In ems: a little over a sans-serif letter's average width, and half a capital's height.
_LETTER_WIDTH, _MIDDLE_TO_BASELINE = 0.58, 0.36


class Picture:
    """Shapes on white paper, which grows to hold them."""

    def __init__(self, title: str) -> None:
        self._title = printable(title)
        self._shapes: list[Markup] = []
        self._width = self._height = 0.0

    def box(self, x: float, y: float, width: float, height: float, **look: object) -> None:
        self._add("rect", "", x=x, y=y, width=width, height=height, **look)
        self._reach(x + width, y + height)

    def line(self, *corners: tuple[float, float]) -> None:
        points = " ".join(f"{x:g},{y:g}" for x, y in corners)
        self._add("polyline", "", points=points, fill="none", stroke=_LINE, stroke_width=1.5)

    def text(
        self, x: float, y: float, words: str, size: float, anchor: str = "start", **look: object
    ) -> None:
        """Write a line of text, with its middle at the height `y`."""
        look = {"fill": _INK, "font_size": size, "text_anchor": anchor, **look}
        self._add("text", printable(words), x=x, y=y + _MIDDLE_TO_BASELINE * size, **look)
        share_to_the_right = {"start": 1, "middle": 0.5, "end": 0}[anchor]
        self._reach(x + share_to_the_right * width_of(words, size), y + size / 2)

    def tiles(self, x: float, y: float, row: Sequence[Tile], size: float) -> float:
        """Draw a row of tiles. Returns where it ends."""
        step = size + gap_after(size)
        is_reversed = direction_of(tile.label for tile in row if tile.label) == "rtl"
        for place, tile in enumerate(row[::-1] if is_reversed else row):
            left = x + place * step
            fill, ink = COLOURS.get(tile.state, (_PAPER, _INK))
            border = {} if tile.state in COLOURS else {"stroke": _LINE, "stroke_width": 2}
            self.box(left, y, size, size, rx=size / 12, fill=fill, **border)
            if tile.label:
                middle = left + size / 2, y + size / 2
                self.text(*middle, tile.label, 0.56 * size, "middle", fill=ink, font_weight="bold")
        return x + len(row) * step - gap_after(size)

    def heading(self) -> None:
        self.text(0, 10, self._title, 16, font_weight="bold")

    def __str__(self) -> str:
        width, height = (ceil(side) + 2 * _MARGIN for side in (self._width, self._height))
        return str(
            Markup(
                '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" '
                'viewBox="0 0 {0} {1}" role="img" font-family="Helvetica, Arial, sans-serif">\n'
                "<title>{2}</title>\n"
                '<rect width="{0}" height="{1}" rx="10" fill="{3}"/>\n'
                '<g transform="translate({4} {4})">\n{5}\n</g>\n</svg>\n'
            ).format(width, height, self._title, _PAPER, _MARGIN, Markup("\n").join(self._shapes))
        )

    def _add(self, tag: str, content: str, **attributes: object) -> None:
        written = Markup().join(
            Markup(' {}="{}"').format(name.replace("_", "-"), _rounded(value))
            for name, value in attributes.items()
        )
        self._shapes.append(Markup("<{0}{1}>{2}</{0}>").format(tag, written, content))

    def _reach(self, x: float, y: float) -> None:
        self._width, self._height = max(self._width, x), max(self._height, y)


def _rounded(value: object) -> object:
    return f"{round(value, 2):g}" if isinstance(value, float) else value


def gap_after(size: float) -> int:
    return max(1, round(size / 10))


def width_of(words: str, size: float) -> float:
    """About how wide a line of text is. The reader's font is not known."""
    return len(words) * size * _LETTER_WIDTH


def boards(grids: Sequence[Sequence[Sequence[Tile]]]) -> str:
    """One board, or several, four abreast."""
    title = "; ".join(map(_in_words, grids))
    picture, size = Picture(title), 52 if len(grids) == 1 else 32
    step = size + gap_after(size)
    across, down = len(grids[0][0]) * step + size / 2, max(map(len, grids)) * step + size / 2
    for at, grid in enumerate(grids):
        for number, row in enumerate(grid):
            picture.tiles(at % 4 * across, at // 4 * down + number * step, row, size)
    return str(picture)


def _in_words(grid: Iterable[Sequence[Tile]]) -> str:
    """What a screen reader says of a board. It tells nothing that the picture does not show."""
    played = [row for row in grid if row[0].label]
    rows = [f"{''.join(tile.label for tile in row)} {pattern_of(row)}" for row in played]
    return ", ".join(rows) or "An empty board"


class Column(NamedTuple):
    chance: float
    size: int  # the answers that give this pattern
    rows: Sequence[Sequence[Tile]]


_MOST_COLUMNS = 243  # every pattern of five letters
_CHART_WIDTH, _CHART_HEIGHT, _AXIS_WIDTH = 900, 200, 44
_NARROWEST_COLUMN, _WIDEST_COLUMN = 4, 28
_CHART_FLOOR = UNDER_THE_HEADING + 8 + _CHART_HEIGHT


def histogram(columns: Sequence[Column], title: str, note: str) -> str:
    """A bar for each pattern, which stands under it with its first tile on top."""
    picture, shown = Picture(title), columns[:_MOST_COLUMNS]
    step = min(max(_CHART_WIDTH // max(len(shown), 1), _NARROWEST_COLUMN), _WIDEST_COLUMN)
    width = step - gap_after(step)
    highest = max((column.chance for column in shown), default=0) or 1
    picture.heading()
    _draw_axis(picture, highest, len(shown) * step)
    has_room_for_sizes = all(width_of(str(column.size), 11) <= step for column in shown)
    bottom: float = _CHART_FLOOR
    for at, column in enumerate(shown):
        x, height = _AXIS_WIDTH + at * step, _CHART_HEIGHT * column.chance / highest
        top = _CHART_FLOOR - height
        picture.box(x, top, width, height, fill=MUTED)
        if has_room_for_sizes:
            picture.text(x + width / 2, top - 8, str(column.size), 11, "middle")
        bottom = max(bottom, _stack(picture, x, _CHART_FLOOR + 6, column.rows, width))
    if has_room_for_sizes:
        note = f"Over each bar are its answers. {note}"
    if hidden := len(columns) - len(shown):
        note = f"{counted(hidden, 'less likely group')} left out. {note}"
    picture.text(0, bottom + 12, note, 12, fill=MUTED)
    return str(picture)


def _draw_axis(picture: Picture, highest: float, width: float) -> None:
    """Draw a line across the chart at each round percentage."""
    for tick in _ticks(highest):
        y = _CHART_FLOOR - _CHART_HEIGHT * tick / highest
        picture.line((_AXIS_WIDTH - 4, y), (_AXIS_WIDTH + width, y))
        picture.text(_AXIS_WIDTH - 8, y, f"{100 * tick:.3g}%", 12, "end", fill=MUTED)


def _ticks(highest: float) -> list[float]:
    """Round numbers from 0, no more than six."""
    power = 10.0 ** floor(log10(highest / 5))
    step = next(power * times for times in (1, 2, 5, 10) if highest / (power * times) < 6)
    return [step * number for number in range(floor(highest / step + 1e-9) + 1)]


def _stack(
    picture: Picture, x: float, y: float, rows: Iterable[Sequence[Tile]], size: int
) -> float:
    """Draw rows of tiles downwards, with letters if there is room. Returns where they end."""
    for row in rows:
        for tile in row:
            picture.tiles(x, y, [tile if size >= 14 else tile._replace(label="")], size)
            y += size + gap_after(size)
        y += 6
    return y


_TREE_TILE, _TREE_LINE, _ELBOW = 20, 24, 28
_FIRST_BRANCHES, _LATER_BRANCHES = 8, 2


def tree(root: Sequence[Tile], branches: Sequence[Branch], title: str) -> str:
    """From left to right, with the first few branches of each guess and a count of the others."""
    picture = Picture(title)
    picture.heading()
    right = picture.tiles(0, UNDER_THE_HEADING, root, _TREE_TILE)
    _fan_out(picture, right, UNDER_THE_HEADING, branches, _FIRST_BRANCHES)
    return str(picture)


def _fan_out(picture: Picture, x: float, y: float, branches: Sequence[Branch], most: int) -> float:
    """Draw branches from the point where their guess ends. Returns the top of the next line."""
    shown = branches[:most]
    left, middle = x + _ELBOW, _TREE_TILE / 2
    trunk = [(x + 4, y + middle), (x + _ELBOW / 2, y + middle)]
    note_width = max(width_of(branch.note, 13) for branch in shown)
    for branch in shown:
        picture.line(*trunk, (x + _ELBOW / 2, y + middle), (left - 4, y + middle))
        note_at = picture.tiles(left, y, branch.row, _TREE_TILE) + 8
        picture.text(note_at, y + middle, branch.note, 13)
        if branch.branches:
            y = _fan_out(picture, note_at + note_width, y, branch.branches, _LATER_BRANCHES)
        else:
            y += _TREE_LINE
    if hidden := len(branches) - len(shown):
        picture.line(*trunk, (x + _ELBOW / 2, y + middle - 3), (left - 4, y + middle - 3))
        picture.text(left, y + middle - 3, counted(hidden, "more group"), 12, fill=MUTED)
        y += _TREE_LINE
    return y
