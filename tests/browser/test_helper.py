from playwright.sync_api import expect

from tests.browser.drivers import IMPORT, use_helper

PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true});
    document.activeElement.dispatchEvent(event);
}"""


def rows(notebook):
    return notebook.value("[f'{row.word} {row.pattern}' for row in h.position.history]")


def test_a_game_is_entered_changed_and_reviewed(host):
    host.run(f"{IMPORT}\nh = ww.Helper()\nh", "spare = 1")
    helper, keys = use_helper(host.page), host.page.keyboard
    helper.get_by_role("button", name="RUMBA 27%").dblclick()
    expect(helper.locator("[data-problem]")).to_have_text("RUMBA")
    expect(helper.locator(".ww-problem")).to_contain_text("the word has no R, but row 1 shows one")
    assert rows(host) == ["crane -YY--", "moist Y----"]
    for place in range(10, 15):
        helper.locator(".ww-tile").nth(place).dblclick()
    expect(helper).to_contain_text("Solved in 3")

    helper.get_by_role("button", name="Change row 2").click()
    keys.type("1midst333")
    helper.get_by_role("button", name="Remove row 1").click()
    expect(helper).to_contain_text("Solved in 2")
    assert rows(host) == ["midst Y----", "rumba GGGGG"]
    helper.get_by_role("button", name="Review").click()
    expect(helper.get_by_role("listitem")).to_have_count(2)
    assert len(host.sources()) == 2


def test_the_keyboard_alone_and_pasting(lab):
    lab.run(f"{IMPORT}\nh = ww.Helper(show_advice=False)\nh")
    helper, keys = lab.page.locator(".ww-helper"), lab.page.keyboard
    helper.locator(".ww-input").focus()
    keys.type("crank")
    keys.press("Backspace")
    keys.type("e\n")
    for key in ["Tab"] * 4 + ["ArrowRight", "Space", "ArrowRight", "Enter", "Enter"]:
        keys.press(key)
    keys.type("spark")
    expect(helper.locator(".ww-row").nth(1)).to_have_text("SPARK")
    expect(helper.locator("[data-problem]")).to_have_text("SPARK")
    assert rows(lab) == ["crane -YG--"]

    lab.page.evaluate(PASTE, "salet 🟨🟩")
    expect(helper.locator(".ww-toast")).to_contain_text("Row 1: salet has 5 letters")
    lab.page.evaluate(PASTE, "Wordle 1,000 X/6*\n🟨🟩🟩⬛⬛ >!SALET!<")
    helper.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    assert rows(lab) == ["crane -YG--"]
    lab.page.evaluate(PASTE, "Wordle 1,000 X/6*\n🟨🟩🟩⬛⬛ >!SALET!<")
    helper.get_by_role("dialog").get_by_role("button", name="Paste").click()
    expect(helper.locator(".ww-badge")).to_have_text("hard")
    assert "BALSA" not in helper.text_content()
    helper.get_by_role("button", name="Show advice").click()
    expect(helper.get_by_role("button", name="BALSA 49%")).to_be_visible()


def test_backspace_a_plain_grid_and_a_new_game(lab):
    lab.run(f"{IMPORT}\nh = ww.Helper(show_advice=False)\nh")
    helper, keys = lab.page.locator(".ww-helper"), lab.page.keyboard
    helper.locator(".ww-input").focus()
    keys.type("crant44")
    expect(helper.locator(".ww-problem")).to_contain_text("CRANT is not a word")
    keys.press("Backspace")
    keys.type("e")
    expect(helper.locator(".ww-problem")).to_have_text("")
    expect(helper.get_by_role("button", name="Show advice")).to_be_enabled()
    assert rows(lab) == ["crane ---G-"]

    helper.get_by_role("button", name="New game").click()
    helper.get_by_role("dialog").get_by_role("button", name="New game").click()
    expect(helper.locator(".ww-row").first).to_have_text("")
    lab.page.evaluate(PASTE, "Wordle 1,000 2/6*\n⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩")
    expect(helper.locator(".ww-problem")).to_contain_text("Type the word of row 1")
    keys.type("cranemound")
    expect(helper).to_contain_text("Solved in 2")
    helper.locator(".ww-advice").get_by_role("button", name="New game").dblclick()
    expect(helper.locator(".ww-badge")).to_have_text("")
    assert rows(lab) == []
