import re

import pytest
from playwright.sync_api import expect


def show_multi(notebook, arguments='["those", "crane", "mound", "pixel"]'):
    notebook.run(f"import wordle_widget as ww\nw = ww.MultiWordle({arguments})\nw", "")
    root = notebook.page.locator(".ww-multi")
    root.locator(".ww-typing").click()
    return root


def test_a_game_from_the_keyboard(host):
    root, keys = show_multi(host), host.page.keyboard
    keys.type("xxxxx\n")
    expect(root.locator(".ww-toast")).to_have_text("Not in word list")
    for _ in range(5):
        keys.press("Backspace")
    keys.type("crane\nmo")
    key = root.locator('[data-key="n"]')
    expect(key).to_have_attribute(
        "aria-label", "N, board 1 absent, board 3 correct, board 4 absent"
    )
    expect(root.locator(".ww-spoken")).to_contain_text("E correct, solved.")
    expect(root.locator(".ww-typing")).to_have_text("MO")
    keys.type("und\nthose\npixel\n")
    expect(root.locator(".ww-result")).to_contain_text("All 4 in 4 guesses!")
    expect(root.locator(".ww-board").nth(1).locator(".ww-row:visible")).to_have_count(1)
    root.get_by_role("button", name="Play again").click()
    expect(root.locator(".ww-badge")).to_have_text("0/9")
    expect(key).not_to_have_attribute("data-state", "correct")


def test_four_boards_fit_a_laptop_and_eight_a_phone(still):
    root = show_multi(still)
    assert root.bounding_box()["height"] <= 500
    assert len({board.bounding_box()["y"] for board in root.locator(".ww-board").all()}) == 1
    root = show_multi(still, "boards=8, seed=1")
    root.evaluate("root => { root.style.width = '316px' }")
    for name in (*"crane", "Enter"):
        root.locator(f'[data-key="{name}"]').click()
    expect(root.locator(".ww-badge")).to_have_text("1/13")
    area = root.locator(".ww-boards")
    assert area.evaluate("area => area.scrollWidth <= area.clientWidth")
    assert area.locator(".ww-tile").first.bounding_box()["width"] >= 16


NEWEST_ROWS_ARE_IN_SIGHT = """area => [...area.children].every(board => {
    const row = [...board.querySelectorAll(".ww-row:has([data-state=absent])")].at(-1);
    const { top, bottom } = row.getBoundingClientRect();
    const boxes = [board, area].map(each => each.getBoundingClientRect());
    return boxes.every(box => top >= box.top - 1 && bottom <= box.bottom + 1);
})"""


@pytest.mark.parametrize(
    ("arguments", "width", "moves"),
    [
        ("boards=8, coach=True", 830, 12),
        ("boards=8, coach=True", 700, 12),
        ("boards=8, hide_letters=True", 316, 12),
        ("max_guesses=None", 830, 25),
    ],
)
def test_every_boards_newest_row_is_in_sight(still, arguments, width, moves):
    root = show_multi(still, f"{arguments}, seed=1, layout=dict(width='{width}px')")
    still.execute(f"for _ in range({moves - 1}): w.guess('fuzzy')")
    still.page.keyboard.type("jumbo\n")
    expect(root.locator(".ww-spoken")).to_contain_text(f"Guess {moves}.")
    area = root.locator(".ww-boards").element_handle()
    still.page.wait_for_function(NEWEST_ROWS_ARE_IN_SIGHT, arg=area)
    still.run("w")  # as after a reload
    area = root.locator(".ww-boards").element_handle()
    still.page.wait_for_function(NEWEST_ROWS_ARE_IN_SIGHT, arg=area)


def test_in_high_contrast_a_small_tile_is_its_own_shape_and_has_no_marker(still):
    root = show_multi(still, '["those", "crane"], high_contrast=True')
    still.page.keyboard.type("shoes\n")
    for state, radius in [("correct", "0px"), ("present", re.compile(r"^1\d"))]:
        tile = root.locator(f".ww-tile[data-state={state}]").first
        expect(tile).to_have_css("border-radius", radius)
        assert tile.evaluate("tile => getComputedStyle(tile, '::after').content") == "none"
