import re

from playwright.sync_api import expect

from scripts.notebook_host import Notebook
from tests.browser.drivers import busy

CLUE = "<img src=x onerror=alert(1)> costs $5 or $6"
RECORD_SOUNDS = """() => {
    window.waves = [];
    window.realStart ??= OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...times) {
        waves.push(this.type);
        realStart.apply(this, times);
    };
}"""
# Some sentences stay for only a moment, which a slow machine could miss.
RECORD_TEXT = """root => {
    window.texts = [root.textContent];
    new MutationObserver(() => texts.push(root.textContent))
        .observe(root, {subtree: true, childList: true, characterData: true});
}"""
ASK_FOR_A_HINT_ON_A_WIN = """hint => {
    const root = hint.closest(".ww-jumble");
    new MutationObserver((_, observer) => {
        if (!root.textContent.includes("You got it!")) return;
        observer.disconnect();
        hint.dispatchEvent(new MouseEvent("click", {bubbles: true}));
    }).observe(root, {subtree: true, childList: true, characterData: true});
}"""


def expect_was_shown(root, sentence):
    root.page.wait_for_function("(part) => texts.some((text) => text.includes(part))", arg=sentence)


def show_jumble(notebook, options="", then="j.guess('ottre')\nj"):
    make = f"j = ww.Jumble({{'otter': {CLUE!r}}}, {options})"
    notebook.page.evaluate(RECORD_SOUNDS)
    notebook.run(f"import ipywidgets, wordle_widget as ww\n{make}\n{then}", "")
    root = notebook.page.locator(".ww-jumble").first
    expect(root.locator(".ww-clue")).to_have_text(CLUE)
    root.evaluate(RECORD_TEXT)
    return root, root.locator(".ww-tile")


def test_clicking_swaps_and_solving_locks_and_moves_on(host):
    root, tiles = show_jumble(host)
    root.evaluate("root => root.onanimationstart = (e) => root.classList.add(e.animationName)")
    for pressed in ("true", "false"):
        tiles.nth(0).click()
        expect(tiles.nth(0)).to_have_attribute("aria-pressed", pressed)
    host.execute("j.guess('torte')")
    expect(root).to_contain_text("not the one")
    expect(root).to_contain_class("ww-slide")
    host.execute("j.guess('ottre')")
    expect(root.locator(".ww-rack")).to_have_text("OTTRE")
    expect(root.locator("[data-animation]")).to_have_count(0)  # sliding, it is over another place
    root.get_by_role("button", name="Hint").evaluate(ASK_FOR_A_HINT_ON_A_WIN)
    tiles.nth(3).click()
    tiles.nth(4).click()
    expect_was_shown(root, "You got it!")
    expect(root.locator(".ww-rack")).not_to_have_text("OTTER")
    assert host.value("j.score") == 10
    assert {"triangle", "sine"} == set(host.page.evaluate("waves"))


def test_clicks_during_a_slide_land_on_the_place_under_the_pointer(lab):
    root, tiles = show_jumble(lab)
    rack = root.locator(".ww-rack")
    lefts = tiles.evaluate_all("tiles => tiles.map((tile) => tile.offsetLeft)")
    for place in (0, 4, 4, 3, 3, 1):
        rack.click(position={"x": lefts[place] + 20, "y": 20})  # a tile would wait for its slide
    expect(rack).to_have_text("EOTTR")


def test_the_keyboard_alone_plays_and_never_reaches_the_notebook(host):
    root, tiles = show_jumble(host)
    cells = host.sources()
    root.get_by_role("button", name="Mute").focus()
    for key in ("Space", "Tab", "Tab", "End", "Enter", *"ddabx", "ArrowLeft", "Space"):
        host.page.keyboard.press(key)
    expect_was_shown(root, "You got it!")
    expect(root).to_contain_text("Pick two tiles")
    expect(tiles.first).to_be_focused()
    host.page.keyboard.type("ddabx")
    assert host.sources() == cells
    assert (host.value("j.sound"), host.page.evaluate("waves")) == (False, [])


def test_time_runs_out_once_for_two_views_and_then_the_clock_waits(host):
    root, tiles = show_jumble(host, "seconds=1", then="ipywidgets.VBox([j, j])")
    host.page.wait_for_timeout(1300)
    expect(root.get_by_role("timer")).to_have_text("1 s")
    tiles.first.click()
    expect_was_shown(root, "Time is up! It was OTTER")
    expect(root).to_contain_text("That starts the clock")
    host.page.wait_for_timeout(1300)
    expect(host.page.locator(".ww-score")).to_have_text(["Score -5"] * 2)
    assert host.page.evaluate("waves").count("sawtooth") == 1


def test_a_reload_keeps_the_time_and_the_score(own_lab):
    root, _ = show_jumble(own_lab, "seconds=600", then="j.guess('retto'); j.hint()\nj")
    own_lab.execute("j.game._deadline -= 300")  # as if five minutes had passed with no move
    own_lab.save_and_reload()
    expect(root.get_by_role("timer")).to_contain_text(re.compile(r"^2\d\d s"))
    expect(root.locator(".ww-score")).to_have_text("Score -2")


def test_touch_and_a_row_that_resizes(browser, server):
    with browser.new_page(has_touch=True) as page:
        notebook = Notebook(page, server, "notebook")
        notebook.run(
            "import wordle_widget as ww\n"
            "j = ww.Jumble({'cat': 'Purrs', 'ice cream': 'Cold'})\n"
            "if j.clue == 'Cold': j.skip()\n"
            "j.guess('cta')\nj"
        )
        tiles = page.locator(".ww-jumble .ww-tile")
        tiles.nth(1).tap()
        tiles.nth(2).tap()
        expect(tiles).to_have_count(8)
        expect(page.locator(".ww-rack > div")).to_have_count(2)


def test_the_keys_stay_on_the_tiles_after_a_click_elsewhere(lab):
    root, tiles = show_jumble(lab, then="j.guess('retto')\nj")
    tiles.nth(3).click()
    root.get_by_role("button", name="Hint").dblclick()
    expect(root.locator(".ww-rack")).to_have_text("OETTR")
    expect(root.locator(".ww-tile[aria-pressed=true]")).to_have_count(0)
    for key in ("ArrowRight", "Space"):
        lab.page.keyboard.press(key)
    expect(tiles.nth(4)).to_have_attribute("aria-pressed", "true")
    root.locator(".ww-clue").click()
    for key in ("ArrowLeft", "Space"):
        lab.page.keyboard.press(key)
    expect(root.locator(".ww-rack")).to_have_text("OETRT")
    assert lab.value("j.score") == -2


def test_a_win_in_time_counts_while_a_cell_runs_and_once_ends(lab):
    root, tiles = show_jumble(lab, "seconds=600, once=True")
    expect(root.locator(".ww-badge")).to_have_text("1 of 1")
    with busy(lab, then="j.game._deadline -= 600; j.game.check_clock()"):
        tiles.nth(3).click()
        tiles.nth(4).click()
    expect_was_shown(root, "You got it!")
    expect(root).to_contain_text("Final score: 10")
    expect(root.get_by_role("button", name="Hint")).to_be_hidden()
    assert "sawtooth" not in lab.page.evaluate("waves")


def test_a_long_word_keeps_to_one_line(lab):
    lab.run("import wordle_widget as ww\nww.Jumble({'photosynthesis': 'What leaves do'})")
    tiles = lab.page.locator(".ww-rack .ww-tile")
    expect(tiles).to_have_count(14)
    assert len(set(tiles.evaluate_all("tiles => tiles.map((tile) => tile.offsetTop)"))) == 1


def test_a_held_enter_buys_one_hint_and_a_last_skip_keeps_the_keys(lab):
    lab.run("import wordle_widget as ww\nj = ww.Jumble({'sunflower': 'A flower'}, once=True)\nj")
    root, keys = lab.page.locator(".ww-jumble"), lab.page.keyboard
    root.get_by_role("button", name="Hint").focus()
    keys.down("Enter")
    expect(root.locator(".ww-score b")).not_to_have_text("0")
    score = lab.value("j.score")
    for _ in range(3):
        keys.down("Enter")
        assert lab.value("j.score") == score
    keys.up("Enter")
    root.get_by_role("button", name="Skip").press("Enter")
    expect(root).to_contain_text("Final score")
    expect(root.locator(".ww-result")).to_be_focused()


def test_once_ends_with_each_word_and_share(lab):
    lab.run("import wordle_widget as ww\nww.Jumble({'otter': '<b>Swims', 'to': 'At'}, once=True)")
    root = lab.page.locator(".ww-jumble")
    tile = root.locator(".ww-tile").last
    expect(root.get_by_role("note")).to_have_text("Cannot be played: to (cannot be scrambled).")
    place = tile.bounding_box()
    root.locator(".ww-tile").first.click()
    assert lab.value("1") == 1  # so the kernel has answered the click
    assert tile.bounding_box() == place
    root.get_by_role("button", name="Skip").click()
    expect(root.locator(".ww-result li")).to_have_text("otter skipped <b>Swims")
    expect(root.get_by_role("note")).to_be_hidden()

    lab.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    try:
        root.get_by_role("button", name="Share").click()
        box = root.get_by_role("textbox")
        expect(box).to_have_value(re.compile("0 of 1 solved, score 0\n\notter skipped"))
        expect(box).to_be_focused()
    finally:
        lab.page.evaluate("delete navigator.clipboard.writeText")
