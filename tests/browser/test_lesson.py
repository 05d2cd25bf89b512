import pytest
from playwright.sync_api import expect

from tests.browser.drivers import IMPORT, WRONG_SCORER, find_the_fault


def show_lesson(notebook, arguments='"geese", "those"', show="lesson"):
    notebook.run(
        f"import ipywidgets, wordle_widget as ww\nlesson = ww.ScoringLesson({arguments})\n{show}",
        "",
    )
    root = notebook.page.locator(".ww-lesson")
    root.get_by_text("How a guess is scored").click()
    return root


def states(root, line):
    tiles = root.locator(f'[data-line="{line}"] .ww-tile')
    return "".join(tiles.evaluate_all("tiles => tiles.map((tile) => tile.dataset.state[0])"))


def test_stepping_by_keys_and_mouse(host):
    root = show_lesson(host)
    cells = host.sources()
    for key in ["ArrowRight"] * 8 + ["ArrowLeft", *"abddxm"]:
        host.page.keyboard.press(key)
    expect(root).to_contain_text("The answer's only E is already matched by the guess's tile 5")
    expect(root.locator("mark")).to_contain_text("letter in pool")
    assert states(root, "Guess") == "aaucc"
    assert root.locator('[data-link="4-4"]').count() == 1
    root.get_by_role("button", name="Back").click()
    expect(root).to_contain_text("The answer has no G")
    assert host.value("lesson.step") == 6
    root.get_by_role("button", name="Reset").click()
    host.page.keyboard.type("abddxm")
    assert (states(root, "Guess"), root.locator("[data-link]").count()) == ("uuuuu", 0)
    assert host.sources() == cells


def test_play_runs_to_the_end_and_stops(lab):
    root = show_lesson(lab, '"ab", "ab"')
    root.get_by_role("button", name="Play").click()
    expect(root.get_by_role("button", name="Pause")).to_be_visible()
    expect(root).to_contain_text("step 2 of 2")
    expect(root.get_by_role("button", name="Play")).to_be_visible()


def test_a_slider_moves_it(lab):
    link = "s = ipywidgets.IntSlider(); ipywidgets.link((s, 'value'), (lesson, 'step'))"
    root = show_lesson(lab, show=f"{link}; ipywidgets.VBox([s, lesson])")
    lab.page.get_by_role("slider").press("ArrowRight")
    expect(root).to_contain_text("step 1 of 8")


def test_own_words_beside_the_naive_scorer(lab):
    root = show_lesson(lab)
    root.get_by_role("textbox", name="Guess").fill("speed")
    root.get_by_role("textbox", name="Answer").fill("abid")
    lab.page.keyboard.press("Enter")
    expect(root.locator(".ww-words")).to_contain_text("differ in length")
    lab.page.keyboard.type("e\n")
    expect(root.locator('[data-line="Guess"] .ww-row')).to_have_text("SPEED")
    expect(root).to_be_focused()
    lab.page.keyboard.press("ArrowRight")
    expect(root).to_contain_text("step 1 of")
    root.get_by_role("switch", name="Naive scorer").check()
    assert states(root, "Naive") == "aappp"
    expect(root.locator("[data-differs]")).to_have_attribute(
        "aria-label", "E, present, should be absent"
    )


def test_the_quiz_asks_first_and_then_explains(lab):
    root = show_lesson(lab, '"speed", "abide", quiz=True, naive=True')
    expect(root.locator('[data-line="Guess"]')).to_be_hidden()
    expect(root.locator('[data-line="Naive"]')).to_be_hidden()
    for place in (2, 3, 4):
        root.locator("button.ww-tile").nth(place).click()
    root.get_by_role("button", name="Check").click()
    expect(root).to_contain_text("4 of 5 right")
    expect(root).to_contain_text(
        "Tile 4: The answer's only E is already matched by the guess's tile 3"
    )
    assert states(root, "Guess") == "aapap"
    expect(root.locator(".ww-narration p")).to_have_count(1)
    root.get_by_role("button", name="Try again").click()
    assert states(root, "Yours") == "aaaaa"
    root.get_by_role("button", name="Check").click()
    root.get_by_role("button", name="Another").click()
    expect(root.get_by_role("button", name="Check")).to_be_focused()
    assert lab.value("lesson.guess") != "speed"
    root.get_by_role("switch", name="Quiz").click()
    expect(root.locator('[data-line="Guess"] .ww-row')).to_have_text("SPEED")


def test_the_lesson_fits_a_laptop(own_lab):
    own_lab.page.set_viewport_size({"width": 1366, "height": 768})
    assert show_lesson(own_lab, '"speed", "abide"').bounding_box()["height"] < 560


def test_the_quiz_keeps_the_words_and_after_a_reload_the_colouring(own_lab):
    root = show_lesson(own_lab, '"speed", "abide"')
    root.get_by_role("switch", name="Quiz").click()
    root.locator("button.ww-tile").nth(2).click()
    assert own_lab.value("[lesson.guess, lesson._attempt['marks'][2]]") == ["speed", "present"]
    own_lab.save_and_reload()
    expect(root.locator("button.ww-tile").nth(2)).to_have_attribute("data-state", "present")


def test_without_code_the_animation_still_steps(lab):
    root = show_lesson(lab, "show_code=False")
    lab.page.keyboard.press("End")
    expect(root).to_contain_text("step 8 of 8")
    assert (states(root, "Guess"), "pool.remove" in lab.page.content()) == ("aaacc", False)


def test_a_pupil_steps_through_their_own_function(own_lab):
    page = own_lab.page
    own_lab.run(WRONG_SCORER, f"{IMPORT}\nlesson = ww.ScoringLesson(scorer=my_score)\nlesson", "")
    root = find_the_fault(page)
    assert (states(root, "Right"), states(root, "Yours")) == ("aaaac", "aaaap")
    expect(root.locator("[data-differs]")).to_have_attribute(
        "aria-label", "Y, present, should be correct"
    )
    expect(root.locator('[data-line="Index"] b')).to_have_text("i = 4")
    expect(root.locator(".ww-variables ins")).to_have_text("'Y'")
    page.keyboard.press("ArrowRight")
    expect(root.locator(".ww-variables del")).to_have_text("'y'")
    for _ in range(2):
        page.keyboard.press("ArrowLeft")
    expect(root.locator("mark")).to_contain_text("if guess[i] in pool:")
    assert (states(root, "Yours"), root.locator("[data-differs]").count()) == ("aaaac", 0)

    own_lab.save_and_reload()
    expect(root.locator("mark")).to_contain_text("if guess[i] in pool:")
    own_lab.execute(WRONG_SCORER.replace("if guess[i] in", 'if marks[i] != "G" and guess[i] in'))
    root.get_by_role("button", name="Score these").click()
    expect(root.get_by_role("button", name="Go to where it goes wrong")).to_be_hidden()
    page.keyboard.press("End")
    expect(root).to_contain_text("your function gets every tile right")


@pytest.mark.parametrize("width", [1280, 1024])
def test_a_long_function_keeps_its_current_line_in_sight(own_lab, width):
    own_lab.page.set_viewport_size({"width": width, "height": 650})
    long = WRONG_SCORER.replace("    return", "    # and so on\n" * 30 + "    return")
    own_lab.execute(long)
    own_lab.run(f"{IMPORT}\nww.ScoringLesson(scorer=my_score)", "")
    root = find_the_fault(own_lab.page)
    for key in ("End", "Home"):
        own_lab.page.keyboard.press(key)
        box, line = (root.locator(each).bounding_box() for each in (".ww-listings", "mark"))
        assert box["y"] <= line["y"] <= box["y"] + box["height"] - line["height"] + 1
        assert root.bounding_box()["height"] < 530


def test_a_scored_tile_says_why_on_hover_tap_and_focus(lab, show_board):
    board = show_board(lab, show="w.guess('geese')\nw")
    reason, tiles = board.root.locator(".ww-reason"), board.row(0).locator(".ww-tile")
    tiles.nth(1).hover()
    expect(reason).to_have_text("The answer has only one E, and tile 5 already stands for it.")
    board.row(3).hover()
    expect(reason).to_be_hidden()
    tiles.nth(3).dispatch_event("click")  # a tap comes with no hover
    expect(reason).to_have_text("S is in the answer, in this place.")
    board.button("Settings").focus()
    board.page.keyboard.press("Tab")
    expect(reason).to_have_text("The answer has no G.")
    board.page.keyboard.press("ArrowRight")
    expect(reason).to_contain_text("only one E")
    board.type("dd")
    board.expect_row(1, "DD", "??...")
    expect(reason).to_be_hidden()
