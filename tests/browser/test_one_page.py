"""Widgets that share a page: their styles keep apart, and their settings go together."""

import pytest
from playwright.sync_api import expect

from tests.browser.drivers import IMPORT, MAKE, WINDOW, Board

WIDGETS = {
    "wordle": "w = ww.Wordle('those'); w.guess('crane'); w.guess('those'); w",
    "multi": "m = ww.MultiWordle(boards=8, seed=1); m.guess('crane'); m.game.give_up(); m",
    "helper": "ww.Helper('crane mound')",
    "jumble": MAKE["jumble"],
    "lesson": MAKE["lesson"],
}
# Each element's size and look, with some style sheets switched off and the others in this order.
STYLES = """(root, order) => {
    const all = [...document.querySelectorAll("style")];
    const sheets = all.filter((x) => x.textContent.includes(".ww-tile"));
    const of = (name) => sheets.find((x) => x.textContent.includes(`.ww-${name}`));
    if (!order.every(of)) throw new Error("A style sheet was not found");
    for (const sheet of sheets) sheet.remove();
    document.head.append(...order.map(of));
    for (const animation of document.getAnimations()) animation.finish();
    const styles = [root, ...root.querySelectorAll("*")].map((node) => {
        const style = getComputedStyle(node);
        const look = [style.display, style.margin, style.font, style.color, style.overflow];
        return `${node.className}: ${node.offsetWidth} by ${node.offsetHeight}, ${look}`;
    });
    document.head.append(...sheets);
    return styles;
}"""


def test_each_widget_is_laid_out_the_same_alone_and_with_the_others_in_either_order(still):
    still.run(IMPORT, *WIDGETS.values())
    for name in ("wordle", "helper"):
        still.page.locator(f".ww-{name}").get_by_role("button", name="Review").dispatch_event(
            "click"
        )
        expect(still.page.locator(f".ww-{name} .ww-review")).to_be_attached()
    for name in WIDGETS:
        root, others = still.page.locator(f".ww-{name}"), [x for x in WIDGETS if x != name]
        alone = root.evaluate(STYLES, [name])
        for order in ([name, *others], [*others[::-1], name]):
            assert root.evaluate(STYLES, order) == alone, name


def test_a_choice_on_one_board_reaches_the_daily_below_it(lab):
    lab.run(f"{IMPORT}\nww.Wordle()", "daily = ww.Wordle.daily('2024-03-15')\ndaily")
    first = Board(lab.page)
    first.button("Settings").click()
    first.root.get_by_role("radio", name="Hard").check()
    first.root.get_by_role("switch", name="High contrast").check()
    daily = Board(lab.page, 1)
    expect(daily.root).to_have_attribute("data-high-contrast", "")
    daily.type("swirl\n")
    expect(daily.result).to_be_visible()
    assert lab.value("daily.game.mode") == "hard"

    daily.button("Settings").click()
    daily.button("Start over").click()
    expect(daily.root.get_by_role("dialog")).to_contain_text("Your first attempt stays")
    daily.button("Start over").click()
    daily.expect_row(0, "", ".....")
    daily.button("Settings").click()
    daily.button("First attempt").click()
    expect(daily.root.get_by_role("dialog")).to_contain_text("won in 1 guess")
    daily.button("Review").click()
    expect(daily.root.get_by_role("listitem")).to_have_count(1)


def test_a_choice_made_after_python_has_stopped_is_refused(own_lab):
    own_lab.run(f"{IMPORT}\nww.Wordle()")
    board = Board(own_lab.page)
    own_lab.page.evaluate("void jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(board.root).to_contain_text("Python has stopped")
    board.button("Settings").click()
    contrast = board.root.get_by_role("switch", name="High contrast")
    contrast.click()
    expect(board.toasts).to_contain_text("Python has stopped")
    expect(contrast).not_to_be_checked()
    assert board.root.get_attribute("data-high-contrast") is None


@pytest.mark.parametrize(("width", "abreast"), [(930, 8), (270, 2)])
def test_eight_boards_with_the_coach_are_in_sight_and_match_their_pips(lab, width, abreast):
    box = f"ipywidgets.Box([m], layout={{'width': '{width}px', 'display': 'block'}})"
    lab.page.set_viewport_size({"width": 1500, "height": 900})
    try:
        lab.run(
            f"{IMPORT}\nm = ww.MultiWordle.daily(boards=8, coach=True); m.guess('crane'); {box}"
        )
        root = lab.page.locator(".ww-multi")
        lefts = "all => new Set(all.map((x) => x.offsetLeft)).size"
        expect(root).to_have_css("--ww-abreast", str(abreast))
        assert root.locator(".ww-board").evaluate_all(lefts) == abreast
        assert root.locator('[data-key="c"] i').evaluate_all(lefts) == abreast
        for part in (".ww-boards", ".ww-header"):
            overflow = "x => [x.scrollHeight - x.clientHeight, x.scrollWidth - x.clientWidth]"
            assert root.locator(part).evaluate(overflow) == [0, 0]
    finally:
        lab.page.set_viewport_size(WINDOW)
