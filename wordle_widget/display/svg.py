"""Standalone SVG pictures for a slide or a blog: boards, a histogram of groups, and a tree.

Each is drawn on a `Picture`. Lengths are in pixels, and y grows downwards from the top left.
"""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from markupsafe import Markup

from wordle_widget.display.html import COLOURS, Branch, Tile, pattern_of
from wordle_widget.display.text import counted, direction_of, printable

_INK = "#1a1a1b"
_GREY = "#5f6366"
_LINE = "#d3d6da"
_PAPER = "#ffffff"
_MARGIN = 16
_HEADING_HEIGHT = 40
_LETTER_WIDTH = 0.58  # in ems: a little over a sans-serif letter's average width
_MIDDLE_TO_BASELINE = 0.36  # in ems: half a capital's height
_LETTER_TO_TILE = 0.56  # a letter's font size, as a share of its tile's side


class Picture:
    """An SVG drawing on white paper, which grows to hold its shapes. `str()` gives the SVG.

    A method's `style` keywords are SVG attributes, with _ in place of -.
    """

    def __init__(self, title: str) -> None:
        self._title = printable(title)
        self._shapes: list[Markup] = []
        self._width = self._height = 0.0

    def box(self, x: float, y: float, width: float, height: float, **style: object) -> None:
        """Draw a rectangle, with its top left corner at (x, y)."""
        self._add("rect", "", x=x, y=y, width=width, height=height, **style)
        self._grow_to(x + width, y + height)

    def line(self, *corners: tuple[float, float]) -> None:
        """Draw a thin grey line through these points. The paper does not grow to hold it."""
        points = " ".join(f"{x:g},{y:g}" for x, y in corners)
        self._add("polyline", "", points=points, fill="none", stroke=_LINE, stroke_width=1.5)

    def text(
        self, x: float, y: float, words: str, size: float, anchor: str = "start", **style: object
    ) -> None:
        """Write a line of text, centred on the height `y`, with its start, middle or end at `x`."""
        style = {"fill": _INK, "font_size": size, "text_anchor": anchor, **style}
        self._add("text", printable(words), x=x, y=y + _MIDDLE_TO_BASELINE * size, **style)
        share_to_the_right = {"start": 1, "middle": 0.5, "end": 0}[anchor]
        self._grow_to(x + share_to_the_right * _text_width(words, size), y + size / 2)

    def tiles(self, x: float, y: float, row: Sequence[Tile], size: float) -> float:
        """Draw a row of tiles, with its top left corner at (x, y). Returns its right edge."""
        step = size + _gap_after(size)
        is_right_to_left = direction_of(tile.label for tile in row if tile.label) == "rtl"
        for place, tile in enumerate(row[::-1] if is_right_to_left else row):
            left = x + place * step
            fill, ink = COLOURS.get(tile.state, (_PAPER, _INK))
            border = {} if tile.state in COLOURS else {"stroke": _LINE, "stroke_width": 2}
            self.box(left, y, size, size, rx=size / 12, fill=fill, **border)
            if tile.label:
                middle = left + size / 2, y + size / 2
                font_size = _LETTER_TO_TILE * size
                self.text(*middle, tile.label, font_size, "middle", fill=ink, font_weight="bold")
        return x + len(row) * step - _gap_after(size)

    def heading(self) -> None:
        """Write the picture's title at the top."""
        self.text(0, 10, self._title, size=16, font_weight="bold")

    def __str__(self) -> str:
        document = Markup(
            '<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            'viewBox="0 0 {width} {height}" role="img" '
            'font-family="Helvetica, Arial, sans-serif">\n'
            "<title>{title}</title>\n"
            '<rect width="{width}" height="{height}" rx="10" fill="{paper}"/>\n'
            '<g transform="translate({margin} {margin})">\n{shapes}\n</g>\n</svg>\n'
        ).format(
            width=ceil(self._width) + 2 * _MARGIN,
            height=ceil(self._height) + 2 * _MARGIN,
            title=self._title,
            paper=_PAPER,
            margin=_MARGIN,
            shapes=Markup("\n").join(self._shapes),
        )
        return str(document)

    def _add(self, tag: str, content: str, **attributes: object) -> None:
        """Add one SVG element, with its content and attributes escaped."""
        written = Markup().join(
            Markup(' {}="{}"').format(name.replace("_", "-"), _rounded(value))
            for name, value in attributes.items()
        )
        self._shapes.append(Markup("<{0}{1}>{2}</{0}>").format(tag, written, content))

    def _grow_to(self, x: float, y: float) -> None:
        """Enlarge the paper, if need be, to include this point."""
        self._width, self._height = max(self._width, x), max(self._height, y)


def _rounded(value: object) -> object:
    """A float as text with at most two decimals. Any other value is left as it is."""
    return f"{round(value, 2):g}" if isinstance(value, float) else value


def _gap_after(size: float) -> int:
    """The space between tiles or bars of this size."""
    return max(1, round(size / 10))


def _text_width(words: str, size: float) -> float:
    """An estimate of a line of text's width, since the reader's font is not known."""
    return len(words) * size * _LETTER_WIDTH


# Boards

_BOARDS_ABREAST = 4
_TILE_SIZE_ON_ONE_BOARD = 52
_TILE_SIZE_ON_SEVERAL_BOARDS = 32


def boards(grids: Sequence[Sequence[Sequence[Tile]]]) -> str:
    """An SVG of one board, or of several, four abreast. Each grid is a board's rows of tiles."""
    picture = Picture(title="; ".join(map(_description, grids)))
    size = _TILE_SIZE_ON_ONE_BOARD if len(grids) == 1 else _TILE_SIZE_ON_SEVERAL_BOARDS
    step = size + _gap_after(size)
    word_length = len(grids[0][0])
    most_rows = max(map(len, grids))
    board_width = word_length * step + size / 2  # with half a tile between boards
    board_height = most_rows * step + size / 2
    for board_number, grid in enumerate(grids):
        down, across = divmod(board_number, _BOARDS_ABREAST)
        for row_number, row in enumerate(grid):
            picture.tiles(across * board_width, down * board_height + row_number * step, row, size)
    return str(picture)


def _description(grid: Iterable[Sequence[Tile]]) -> str:
    """What a screen reader says of a board. It tells nothing that the picture does not show."""
    played = [row for row in grid if row[0].label]
    rows = [f"{''.join(tile.label for tile in row)} {pattern_of(row)}" for row in played]
    return ", ".join(rows) or "An empty board"


# The histogram of groups


class Column(NamedTuple):
    """One bar of the histogram: a pattern, and the group of answers that give it."""

    chance: float
    size: int  # how many answers give this pattern
    rows: Sequence[Sequence[Tile]]  # the pattern, as a row of tiles for each guess


_MOST_COLUMNS = 243  # every pattern of five letters
_CHART_WIDTH, _CHART_HEIGHT = 900, 200
_AXIS_WIDTH = 44
_NARROWEST_COLUMN, _WIDEST_COLUMN = 4, 28
_CHART_FLOOR = _HEADING_HEIGHT + 8 + _CHART_HEIGHT  # the y on which the bars stand
_COUNT_FONT_SIZE = 11
_SMALLEST_TILE_WITH_A_LETTER = 14


def histogram(columns: Sequence[Column], title: str, note: str) -> str:
    """An SVG bar chart of each pattern's chance. Under each bar, its tiles run downwards.

    Give the likeliest first: columns past `_MOST_COLUMNS` are only counted, in the note below.
    """
    picture = Picture(title)
    shown = columns[:_MOST_COLUMNS]
    even_share = _CHART_WIDTH // max(len(shown), 1)
    step = min(max(even_share, _NARROWEST_COLUMN), _WIDEST_COLUMN)
    width = step - _gap_after(step)
    highest = max((column.chance for column in shown), default=0) or 1
    picture.heading()
    _draw_axis(picture, highest, len(shown) * step)
    has_room_for_sizes = all(
        _text_width(str(column.size), _COUNT_FONT_SIZE) <= step for column in shown
    )
    bottom: float = _CHART_FLOOR
    for index, column in enumerate(shown):
        x = _AXIS_WIDTH + index * step
        height = _CHART_HEIGHT * column.chance / highest
        top = _CHART_FLOOR - height
        picture.box(x, top, width, height, fill=_GREY)
        if has_room_for_sizes:
            picture.text(x + width / 2, top - 8, str(column.size), _COUNT_FONT_SIZE, "middle")
        tiles_end = _draw_tiles_downwards(picture, x, _CHART_FLOOR + 6, column.rows, width)
        bottom = max(bottom, tiles_end)
    if has_room_for_sizes:
        note = f"The number over a bar counts its answers. {note}"
    if hidden := len(columns) - len(shown):
        note = f"{counted(hidden, 'less likely group')} left out. {note}"
    picture.text(0, bottom + 12, note, size=12, fill=_GREY)
    return str(picture)


def _draw_axis(picture: Picture, highest: float, width: float) -> None:
    """Draw a line across the chart at each round percentage."""
    for tick in _ticks(highest):
        y = _CHART_FLOOR - _CHART_HEIGHT * tick / highest
        picture.line((_AXIS_WIDTH - 4, y), (_AXIS_WIDTH + width, y))
        picture.text(_AXIS_WIDTH - 8, y, f"{100 * tick:.3g}%", size=12, anchor="end", fill=_GREY)


def _ticks(highest: float) -> list[float]:
    """Up to six evenly spaced round numbers for the axis, from 0 to at most `highest`."""
    power_of_ten = 10.0 ** floor(log10(highest / 5))
    round_steps = [power_of_ten * times for times in (1, 2, 5, 10)]
    step = next(step for step in round_steps if highest / step < 6)
    last = floor(highest / step + 1e-9)  # the 1e-9 makes up for floating-point error
    return [step * number for number in range(last + 1)]


def _draw_tiles_downwards(
    picture: Picture, x: float, y: float, rows: Iterable[Sequence[Tile]], size: int
) -> float:
    """Draw rows of tiles downwards, with letters if there is room. Returns where they end."""
    for row in rows:
        for tile in row:
            label = tile.label if size >= _SMALLEST_TILE_WITH_A_LETTER else ""
            picture.tiles(x, y, [Tile(label, tile.state)], size)
            y += size + _gap_after(size)
        y += 6
    return y


# The tree

_TREE_TILE_SIZE = 20
_TREE_LINE_HEIGHT = 24
_TREE_FONT_SIZE = 13
_CONNECTOR_WIDTH = 28  # of the bent line from a guess to each of its branches
_MOST_FIRST_BRANCHES, _MOST_LATER_BRANCHES = 8, 2  # drawn from the root, and from other guesses


def tree(root: Sequence[Tile], branches: Sequence[Branch], title: str) -> str:
    """An SVG of a strategy's tree, which grows from left to right.

    Each guess shows its first few branches, and a count of the others.
    """
    picture = Picture(title)
    picture.heading()
    right = picture.tiles(0, _HEADING_HEIGHT, root, _TREE_TILE_SIZE)
    _draw_branches(picture, right, _HEADING_HEIGHT, branches, _MOST_FIRST_BRANCHES)
    return str(picture)


def _draw_branches(
    picture: Picture, x: float, y: float, branches: Sequence[Branch], most: int
) -> float:
    """Draw up to `most` branches of a guess whose top right is (x, y). Returns the next free y."""
    shown = branches[:most]
    left = x + _CONNECTOR_WIDTH
    half_a_tile = _TREE_TILE_SIZE / 2
    guess_middle = y + half_a_tile
    bend = x + _CONNECTOR_WIDTH / 2

    def connect(height: float) -> None:
        """Draw a line from the guess: to the right, down to this height, and right again."""
        picture.line(
            (x + 4, guess_middle), (bend, guess_middle), (bend, height), (left - 4, height)
        )

    note_width = max(_text_width(branch.note, _TREE_FONT_SIZE) for branch in shown)
    for branch in shown:
        connect(y + half_a_tile)
        note_left = picture.tiles(left, y, branch.row, _TREE_TILE_SIZE) + 8
        picture.text(note_left, y + half_a_tile, branch.note, _TREE_FONT_SIZE)
        if branch.branches:
            note_right = note_left + note_width
            y = _draw_branches(picture, note_right, y, branch.branches, _MOST_LATER_BRANCHES)
        else:
            y += _TREE_LINE_HEIGHT
    if hidden := len(branches) - len(shown):
        middle = y + half_a_tile - 3
        connect(middle)
        picture.text(left, middle, counted(hidden, "more group"), size=12, fill=_GREY)
        y += _TREE_LINE_HEIGHT
    return y
