import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.drivers import (
    IMPORT,
    WRONG_SCORER,
    Board,
    find_the_fault,
    solve_jumble,
    use_helper,
)

AXE = Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js"
LOOKS = [(theme, is_on) for theme in ("light", "dark") for is_on in (False, True)]
AUDIT = """async ([selector, looks]) => {
    const root = document.querySelector(selector), faults = [];
    for (const [theme, isHighContrast] of looks) {
        root.dataset.theme = theme;
        root.toggleAttribute("data-high-contrast", isHighContrast);
        const {violations} = await axe.run(root, {resultTypes: ["violations"]});
        for (const {id, nodes} of violations)
            faults.push([theme, isHighContrast, id, nodes[0].html]);
    }
    return faults;
}"""


@pytest.fixture
def audit(still):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs axe-core: run npm ci in js/")
    if not still.page.evaluate("'axe' in window"):
        still.page.evaluate(AXE.read_text())
        # JupyterLab's body has no height, so axe would skip all text as clipped.
        still.page.add_style_tag(content="body { height: 100vh }")

    def in_every_look(selector):
        assert still.page.evaluate(AUDIT, [selector, LOOKS]) == []

    return in_every_look


def test_the_audit_can_fail(still, show_board, audit):
    board = show_board(still, show="w.guess('stone')\nw")
    board.root.evaluate("root => root.style.setProperty('--ww-muted', '#bbb')")
    board.page.keyboard.press("Escape")
    with pytest.raises(AssertionError, match="color-contrast"):
        audit(".ww-wordle")


def test_axe_on_the_board_and_each_panel(still, show_board, audit):
    board = show_board(still, '"those", coach=True')
    board.type("stone\nab")
    board.row(0).locator(".ww-tile").first.hover()
    audit(".ww-wordle")
    still.execute("w.game.give_up()")
    expect(board.result).to_be_visible()
    audit(".ww-wordle")
    board.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    panels = {"Help": "p", "Settings": "input", "Statistics": "b", "Review": "li", "Share": "p"}
    for name, content in panels.items():
        board.button(name).click()
        expect(board.root.get_by_role("dialog").locator(content).first).to_be_visible()
        audit(".ww-wordle")
        board.page.keyboard.press("Escape")
    board.page.evaluate("delete navigator.clipboard.writeText")
    board.button("Review").click()
    board.button("Try again from here").click()
    audit(".ww-wordle")
    board.type("crane\n")
    expect(board.result).to_contain_text("You tried")
    audit(".ww-wordle")


def test_axe_on_the_jumble_and_the_lesson(still, audit):
    still.run(
        IMPORT,
        'j = ww.Jumble({"otter": "Swims"}, seconds=99, seed=1)\nj',
        "ww.ScoringLesson(naive=True)",
    )
    page = still.page
    still.execute("j.hint()")
    page.locator(".ww-rack .ww-tile").last.click()
    audit(".ww-jumble")
    page.get_by_role("button", name="Settings").click()
    audit(".ww-jumble")
    page.keyboard.press("Escape")
    still.execute("j.guess('otter')")
    audit(".ww-jumble")
    page.get_by_text("How a guess is scored").click()
    audit(".ww-lesson")
    page.keyboard.press("End")
    audit(".ww-lesson")
    page.get_by_role("switch", name="Quiz").click()
    expect(page.get_by_role("button", name="Check", exact=True)).to_be_visible()
    audit(".ww-lesson")
    page.get_by_role("button", name="Check", exact=True).click()
    audit(".ww-lesson")


def test_axe_on_a_pupils_own_function(still, audit):
    still.run(WRONG_SCORER, f"{IMPORT}\nww.ScoringLesson(scorer=my_score)")
    find_the_fault(still.page)
    audit(".ww-lesson")
    still.page.keyboard.press("ArrowRight")
    audit(".ww-lesson")


FOCUS = """() => {
    const focused = document.activeElement, root = focused.closest(".ww");
    if (!root) return null;
    const hasOutline = getComputedStyle(focused).outlineStyle !== "none";
    const frameShowsIt =
        focused.matches(".ww, .ww-input") && getComputedStyle(root).boxShadow !== "none";
    const name = focused.ariaLabel || focused.closest("label")?.textContent || focused.textContent;
    return {name, isVisible: hasOutline || frameShowsIt};
}"""


def test_axe_on_several_boards_and_a_lists_ending(still, audit):
    make = 'w = ww.MultiWordle(["those", "crane"], coach=True)\nw.guess("crane")\nw'
    still.run(
        f"import wordle_widget as ww\n{make}",
        'v = ww.Wordle.from_list(["said"])\nv.guess("said")\nv',
    )
    expect(still.page.locator(".ww-result ul")).to_be_visible()
    audit(".ww-wordle")
    audit(".ww-multi")
    still.execute("w.game.give_up()")
    expect(still.page.locator(".ww-multi .ww-result")).to_be_visible()
    audit(".ww-multi")


def tab_to(page, name):
    for _ in range(40):
        page.keyboard.press("Tab")
        focus = page.evaluate(FOCUS)
        assert focus is None or focus["isVisible"], focus
        if focus and focus["name"].startswith(name):
            return
    pytest.fail(f"Tab never reached {name}")


def test_all_three_can_be_played_with_no_mouse(still, show_all):
    page = show_all(still)
    expect(page.locator(".ww-click-first:visible")).to_have_count(3)
    page.locator(".jp-Cell").nth(1).focus()
    tab_to(page, "Type your guess")
    expect(page.locator(".ww-click-first:visible")).to_have_count(2)
    tab_to(page, "Settings")
    page.keyboard.press("Enter")
    tab_to(page, "High contrast")
    page.keyboard.press("Space")
    page.keyboard.press("Escape")
    expect(page.locator(".ww-dialog")).to_have_count(0)
    page.keyboard.type("those\n")
    expect(page.get_by_role("group", name="Result")).to_be_focused()
    tab_to(page, "Play again")

    page.keyboard.press("Escape")
    expect(page.locator(".jp-Cell").nth(1)).to_be_focused()
    page.keyboard.press("ArrowDown")
    tab_to(page, "Mute")
    tab_to(page, "Settings")
    page.keyboard.press("Tab")
    solve_jumble(page)

    page.keyboard.press("Escape")
    page.keyboard.press("ArrowDown")
    tab_to(page, "Scoring lesson")
    page.keyboard.press("ArrowRight")
    tab_to(page, "Score these")
    page.keyboard.press("Tab")
    assert page.evaluate(FOCUS) is None
    state = "[wordle.status, wordle.high_contrast, jumble.score, lesson.step]"
    assert still.value(state) == ["won", True, 10, 1]


def test_a_screen_reader_hears_each_row_refusal_and_ending(still, show_all):
    page = show_all(still)
    page.evaluate("""() => {
        window.heard = [];
        const listener = new MutationObserver((changes) => {
            for (const {addedNodes} of changes)
                for (const node of addedNodes) heard.push(node.textContent);
        });
        for (const region of document.querySelectorAll(".ww :is([aria-live], [role=status])"))
            listener.observe(region, {childList: true});
    }""")

    def expect_heard(text):
        page.wait_for_function("text => heard.some((said) => said.includes(text))", arg=text)

    board = Board(page)
    board.type("stone\n")
    expect_heard("Row 1: S present, T present, O correct, N absent, E correct")
    expect(board.row(0).get_by_role("img").first).to_have_accessible_name("S, present")
    expect(board.key("n")).to_have_accessible_name("N, absent")
    board.type("tho\n")
    expect_heard("Not enough letters")
    board.type("se\n")
    expect_heard("You found THOSE in 2 guesses")
    still.execute("jumble.guess('torte'); lesson.step = 4")
    expect_heard("Letters: T, O, R, T, E")
    expect_heard("so this S is green")
    still.execute("jumble.skip()")
    expect_heard("It was OTTER")


SHAPES = """tiles => tiles.map((tile) => {
    const {content, borderRadius} = getComputedStyle(tile, "::after");
    return content === "none" ? "none" : borderRadius;
})"""


@pytest.mark.parametrize("how", ["high contrast", "forced colours"])
def test_marks_differ_by_shape(still, show_board, how):
    board = show_board(still, show="w.guess('stone')\nw")
    marked = [
        board.row(0).locator(".ww-tile:nth-child(-n+4)"),
        board.root.locator("[data-key][data-state]"),
    ]
    assert set(marked[0].evaluate_all(SHAPES)) == {"none"}
    if how == "high contrast":
        still.execute("w.high_contrast = True")
        expect(board.root).to_have_attribute("data-high-contrast", "")
    else:
        still.page.emulate_media(forced_colors="active")
        expect(board.key("o")).not_to_have_css("background-color", "rgb(70, 131, 63)")
        expect(board.key("q")).to_have_css("border-top-width", "1px")
    assert marked[0].evaluate_all(SHAPES) == ["50%", "50%", "0px", "none"]
    assert set(marked[1].evaluate_all(SHAPES)) == {"50%", "0px", "none"}


def test_with_reduced_motion_nothing_moves(still, show_all):
    page = show_all(still)
    page.evaluate("""() => {
        window.moved = new Set();
        document.onanimationstart = (e) => e.target.closest(".ww") && moved.add(e.animationName);
    }""")
    board = Board(page)
    board.type("tho\nse\n")
    still.execute("jumble.guess('otter'); lesson.step = 4")
    expect(board.result).to_be_visible()
    expect(page.locator(".ww-lesson")).to_contain_text("step 4")
    board.button("Help").click()
    assert page.evaluate("[...moved]") == ["ww-toast"]  # which only fades


OVERFLOWING = """root => {
    const frame = root.getBoundingClientRect();
    return [root, ...root.querySelectorAll("*")].filter((part) => {
        const {left, right, width} = part.getBoundingClientRect();
        const scrolls =
            getComputedStyle(part).overflowX === "auto" && part.scrollWidth > part.clientWidth;
        const sticksOut = width && (left < frame.left || right > frame.right);
        return scrolls || sticksOut || frame.width > 320;
    }).map((part) => part.className);
}"""


def test_twelve_letters_fit_320_pixels_and_a_double_tap_is_two_presses(still):
    words = 'ww.WordList(["hippopotamus", "refrigerator"], language="de")'
    still.run(
        f"{IMPORT}\nw = ww.Wordle('hippopotamus', words={words}, coach=True)\n"
        "w.guess('refrigerator')\n"
        "j = ww.Jumble({'hippopotamus': 'x' * 80}, seconds=60)\n"
        "lesson = ww.ScoringLesson('refrigerator', 'hippopotamus', naive=True)\n"
        "ipywidgets.VBox([w, j, lesson], layout={'width': '320px'})"
    )
    board = Board(still.page)
    board.key("h").dblclick()
    board.expect_row(1, "HH", "??" + "." * 10)
    expect(board.key("h")).to_have_css("touch-action", "manipulation")
    still.execute("w.game.give_up(); lesson.step = 20")
    expect(board.result).to_be_visible()
    for root in still.page.locator(".ww").all():
        assert root.evaluate(OVERFLOWING) == []
    for name, content in {
        "Help": "p",
        "Settings": "input",
        "Statistics": "b",
        "Review": "li",
    }.items():
        board.button(name).click()
        expect(board.root.get_by_role("dialog").locator(content).first).to_be_visible()
        assert board.root.evaluate(OVERFLOWING) == [], name
        still.page.keyboard.press("Escape")


def test_twenty_letters_are_legible_in_320_pixels(still, audit):
    words = {"uncharacteristically": "x" * 80, "y" * 40: ""}
    still.run(
        f"{IMPORT}\nw = ww.Wordle.from_list({words})\nj = ww.Jumble({words}, once=True)\n"
        "ipywidgets.VBox([w, j], layout={'width': '320px'})"
    )
    board = Board(still.page)
    board.key("w").click()
    board.expect_row(0, "W", "?" + "." * 19)
    tile = board.row(0).locator(".ww-tile").first
    assert tile.evaluate("tile => parseFloat(getComputedStyle(tile).fontSize)") >= 12
    for ending in ("", "w.game.give_up(); j.skip()"):
        still.execute(ending)
        expect(still.page.locator(".ww-word-results")).to_have_count(2 if ending else 0)
        for name in (".ww-wordle", ".ww-jumble"):
            assert still.page.locator(name).evaluate(OVERFLOWING) == []
            audit(name)


def test_axe_on_the_helper_which_also_fits_320_pixels(still, audit):
    still.run(f"{IMPORT}\nipywidgets.VBox([ww.Helper()], layout={{'width': '320px'}})")
    helper = use_helper(still.page)
    audit(".ww-helper")
    assert helper.evaluate(OVERFLOWING) == []
    still.page.keyboard.type("rumba")
    expect(helper.locator(".ww-problem")).to_contain_text("no R")
    audit(".ww-helper")
    still.page.keyboard.type("1122334455")
    for name, content in {"Help": "p", "Settings": "input", "Review": "li"}.items():
        helper.get_by_role("button", name=name).click()
        expect(helper.get_by_role("dialog").locator(content).first).to_be_visible()
        audit(".ww-helper")
        assert helper.evaluate(OVERFLOWING) == [], name
        still.page.keyboard.press("Escape")
