import re
from pathlib import Path

import pytest

from wordle_widget.display import html
from wordle_widget.display.text import ordinal

THEME_CSS = Path(__file__).parents[2] / "js/ui/theme.css"


def palette(*selectors):
    """The custom properties of the base rule, overridden by those of the given attributes."""
    rules = dict(re.findall(r":where\(\.ww(\S*)\) \{(.*?)\}", THEME_CSS.read_text(), re.DOTALL))
    blocks = "".join(rules[selector] for selector in ("", *selectors))
    return dict(re.findall(r"--ww-([\w-]+): (#\w{6})", blocks))


def luminance(colour):
    channels = [value / 255 for value in bytes.fromhex(colour[1:])]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("dark", [(), ('[data-theme="dark"]',)])
@pytest.mark.parametrize("high_contrast", [(), ("[data-high-contrast]",)])
def test_every_letter_meets_wcag_aa(dark, high_contrast):
    colours = palette(*dark, *high_contrast)
    pairs = [(mark, f"{mark}-text") for mark in html.COLOURS]
    pairs += [("key", "text"), ("background", "muted"), ("panel", "muted"), ("panel", "text")]
    for pair in pairs:
        darker, lighter = sorted(luminance(colours[name]) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_static_tiles_have_the_live_boards_colours():
    live = palette()
    assert {mark: (live[mark], live[f"{mark}-text"]) for mark in html.COLOURS} == html.COLOURS


def test_text_stays_text():
    text = '<img src="x">'
    for page in (html.board([[html.Tile(text, text)]], text), html.table([text], [[text]], text)):
        assert "<img" not in page
        assert "&lt;img" in page


def test_ordinals():
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 12))) == "1st 2nd 3rd 4th 11th 12th"
