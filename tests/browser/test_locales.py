"""The board in the player's language."""

import re

from playwright.sync_api import expect

from tests.browser.drivers import IMPORT, Board

# German becomes a language with no Latin letters, and the games have digits for words.
NO_LATIN = r"""
import re
from wordle_widget.locales.catalogue import catalogue_of
for forms in catalogue_of("de").messages.values():
    forms[:] = [re.sub(r"(\{\w+\})|[^\W\d]", lambda x: x[1] or "ж", form) for form in forms]
digits = ww.WordList(["123", "113", "311"], language=ww.Alphabet(["123"]))
"""
ALL_TEXT = """root => {
    const parts = [root, ...root.querySelectorAll(":not(option)")];
    const names = ["aria-label", "aria-description", "title"];
    const texts = parts.flatMap(part => [...part.childNodes].filter(node => node.nodeType === 3));
    const labels = parts.flatMap(part => names.map(name => part.getAttribute(name)));
    return [...texts.map(node => node.data), ...labels].join(" ");
}"""


def latin_in(root):
    return set(re.findall("[A-Za-z]+", root.evaluate(ALL_TEXT))) - {"Wordle", "Dordle", "Jumble"}


def test_choosing_a_language_keeps_the_gear_the_keys_and_the_half_typed_word(host, show_board):
    board = show_board(host, '"cobra", language="es"')
    cells = host.sources()
    board.type("arbol\nco")
    board.expect_row(0, "ARBOL", "YYGY-")
    board.button("Settings").click()
    board.root.get_by_label("Language").select_option("es")
    expect(board.root.get_by_role("dialog", name="Ajustes")).to_contain_text("un modelo de IA")
    expect(board.root.get_by_label("Idioma")).to_be_focused()
    expect(board.root).to_have_attribute("lang", "es")
    board.page.keyboard.press("Escape")
    board.type("bra\n")
    expect(board.result).to_contain_text("Has encontrado COBRA en 2 intentos.")
    expect(board.row(0).locator(".ww-tile").last).to_have_attribute(
        "aria-description", "La respuesta no tiene ninguna L."
    )
    assert (host.sources(), host.value("ww.Jumble().locale")) == (cells, "es")


def test_a_language_that_a_cell_sets_does_not_hand_the_keys_to_the_notebook(lab, show_board):
    board = show_board(lab)
    lab.execute("w.locale = 'fr'")
    expect(board.key("Enter")).to_have_text("Entrée")
    board.type("dd")
    board.expect_row(0, "DD", "??...")


def test_nothing_that_is_read_or_heard_is_left_in_english(own_lab):
    page, left = own_lab.page, set()
    page.emulate_media(reduced_motion="reduce")
    own_lab.execute(IMPORT + NO_LATIN)

    def open_each(root, buttons):
        for button in buttons.all():
            button.click()
            expect(root.get_by_role("dialog")).to_be_visible()
            own_lab.execute("pass")  # by when Python has answered
            left.update(latin_in(root))
            page.keyboard.press("Escape")

    panels = ".ww-header > :first-child button, .ww-header > :last-child > :last-child"
    for call, words in [
        ('Wordle.daily("2024-03-15", mode="hard", max_guesses=2', "1\n123\n113\n"),
        ('MultiWordle(["123", "311"], max_guesses=2', "123\n113\n"),
    ]:
        own_lab.run(f'w = ww.{call}, words=digits, coach=True, locale="de")\nw')
        root = page.locator(".ww")
        root.locator(".ww-title").first.click()
        page.keyboard.type(words)
        expect(root.locator(".ww-result")).to_be_visible()
        left.update(latin_in(root))
        open_each(root, root.locator(panels))

    own_lab.run('w = ww.Wordle("123", words=digits, locale="de")\nw.guess("311")\nw')
    own_lab.execute("w.game.give_up()")
    board = Board(page)
    board.result.get_by_role("button").last.click()
    expect(board.root.locator(".ww-try")).to_be_visible()
    left.update(latin_in(board.root))
    board.root.locator(".ww-try").click()
    board.type("113\n")
    expect(board.root.locator(".ww-choices")).to_be_visible()
    left.update(latin_in(board.root))

    own_lab.run('j = ww.Jumble({"αβγ": "1", "4": "2"}, seconds=99, once=True, locale="de")\nj')
    root = page.locator(".ww")
    left.update(latin_in(root))
    open_each(root, root.locator(".ww-header button").last)
    own_lab.execute("j.skip()")
    expect(root.locator(".ww-result")).to_be_visible()
    left.update(latin_in(root))
    assert left == set()
