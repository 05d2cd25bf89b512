import re
from pathlib import Path

import pytest

from wordle_widget.display import html, text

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
    tag = '<img src="x">'
    for page in (html.board([[html.Tile(tag, tag)]], tag), html.table([tag], [[tag]], tag)):
        assert "<img" not in page
        assert "&lt;img" in page


def test_small_pieces_of_english():
    numbers = (1, 2, 3, 4, 10, 11, 12, 13, 14, 21, 22, 23, 111, 113)
    assert " ".join(map(text.ordinal, numbers)) == (
        "1st 2nd 3rd 4th 10th 11th 12th 13th 14th 21st 22nd 23rd 111th 113th"
    )
    assert " ".join(map(text.spelt_out, range(9))) == "no one two three four five six 7 8"
    chances = (0, 0.009, 0.01, 0.5, 0.99, 0.991, 1)
    assert " ".join(map(text.percent, chances)) == "0% <1% 1% 50% 99% >99% 100%"
    assert [text.some_of("abcdef"[:n]) for n in (5, 6)] == ["a, b, c, d, e", "a, b, c, d, e, ..."]
    assert [text.listed("abc"[:n]) for n in (1, 2, 3)] == ["a", "a and b", "a, b and c"]


def test_a_column_in_hebrew_or_arabic_keeps_its_place():
    assert text.columns([["א", "ب", "a"]]) == "\u200eא\u200e  \u200eب\u200e  a"
