"""Standalone pictures for a slide or a blog: boards, a histogram of groups, and a tree."""

from collections.abc import Iterable, Sequence
from math import floor, log10
from typing import NamedTuple

from wordle_widget.display.html import Branch, Tile, pattern_of
from wordle_widget.display.picture import MUTED, UNDER_THE_HEADING, Picture, gap_after, width_of
from wordle_widget.display.text import counted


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
