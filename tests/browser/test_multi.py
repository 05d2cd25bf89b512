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
