"""A sheet to draw on, which becomes an SVG that needs no style sheet, font file or script."""

from collections.abc import Sequence
from math import ceil

from markupsafe import Markup

from wordle_widget.display.html import COLOURS, Tile
from wordle_widget.display.text import direction_of, printable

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
