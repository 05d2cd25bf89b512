"""The standalone SVG of a game, a position, a guess's groups and a strategy."""

import re
from xml.etree import ElementTree

import pytest

import wordle_widget as ww
from wordle_widget.display.html import COLOURS
from wordle_widget.display.svg import Picture

SYMBOLS = {COLOURS[state][0]: symbol for state, symbol in zip(COLOURS, "GY-", strict=True)}
AFTER_CRANE = ww.Position().after("crane", "---G-")


def played(game, *words):
    for word in words:
        game.guess(word)
    return game


PICTURES = {
    "game": lambda: played(ww.Game("those"), "geese"),
    "boards": lambda: played(ww.MultiGame(boards=5, seed=1), "geese"),
    "empty position": ww.Position,
    "groups": lambda: ww.groups(ww.Position(), "crane"),
    "groups of two guesses": lambda: ww.groups(ww.Position(), ["crane", "moist"]),
    "no groups": lambda: ww.groups(AFTER_CRANE, "moist")[:0],
    "solution": lambda: ww.solve(AFTER_CRANE),
    "one answer's solution": lambda: ww.solve(AFTER_CRANE.after("moist", "GG---")),
}


def shapes(svg, tag):
    return ElementTree.fromstring(svg).findall(f"{{*}}g/{{*}}{tag}")


def texts(svg):
    return [text.text for text in shapes(svg, "text")]


def colours(svg):
    return "".join(SYMBOLS.get(box.get("fill"), ".") for box in shapes(svg, "rect"))


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_stands_alone_and_holds_its_shapes(name):
    svg = PICTURES[name]().to_svg()
    root = ElementTree.fromstring(svg)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert not re.search(r"var\(|url\(|href|<style|<script|@font|class=", svg)
    width, height = float(root.get("width")), float(root.get("height"))
    assert width < 1100
    assert height < 800
    for box in shapes(svg, "rect"):
        assert 0 <= float(box.get("x")) <= width - float(box.get("width")) - 16
        assert 0 <= float(box.get("y")) <= height - float(box.get("height")) - 16


def test_a_game_has_its_empty_rows_and_a_position_only_its_clues():
    game = played(ww.Game("those", max_guesses=3), "geese", "shoes")
    assert colours(game.to_svg()) == "---GGYGGY-....."
    assert colours(game.position.to_svg()) == "---GGYGGY-"
    assert "".join(texts(game.to_svg())) == "GEESESHOES"


def test_a_lost_games_picture_does_not_tell_the_answer():
    pictures = {played(ww.Game(x, max_guesses=1), "sound").to_svg() for x in ("mound", "hound")}
    assert len(pictures) == 1


def test_hebrew_runs_from_right_to_left():
    game = played(ww.Game("שלום", words=ww.WordList(["שלום", "מלכה"], language="he")), "מלכה")
    assert (texts(game.to_svg()), colours(game.position.to_svg())) == (list("הכלמ"), "--GY")


def test_a_histogram_has_a_bar_to_scale_over_each_pattern():
    groups = ww.groups(AFTER_CRANE, "moist")
    svg = groups.to_svg()
    assert colours(svg) == "".join(f".{group.pattern}" for group in groups)
    heights = [float(bar.get("height")) for bar in shapes(svg, "rect")[::6]]
    per_answer = heights[0] / groups[0].size
    assert heights == pytest.approx([per_answer * group.size for group in groups], abs=0.05)


def test_a_histogram_says_how_many_groups_it_leaves_out():
    groups = ww.groups(ww.Position(), ["crane", "moist"])
    assert f"{len(groups) - 243:,} less likely groups left out" in groups.to_svg()


def test_a_tree_goes_as_deep_as_asked_and_counts_what_it_leaves_out():
    solution = ww.solve(AFTER_CRANE)
    groups = ww.groups(AFTER_CRANE, solution.guess)
    top = solution.to_svg(depth=1)
    notes = [text for text in texts(top) if text.startswith("leaves")]
    assert [int(note.split()[1]) for note in notes] == [group.size for group in groups[:8]]
    assert notes[0].endswith(solution.after(groups[0].pattern).guess)
    assert texts(top)[-1] == f"{len(groups) - 8} more groups"
    assert len(colours(top)) < len(colours(solution.to_svg())) < len(colours(solution.to_svg(3)))
    with pytest.raises(ValueError, match="depth must be from 1"):
        solution.to_svg(depth=0)


def test_text_stays_text():
    picture = Picture("<b>&\x1b")
    picture.heading()
    assert texts(str(picture)) == ["<b>&\\x1b"]
