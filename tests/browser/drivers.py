"""Playing the three widgets as a user does, in any host."""

import uuid
from contextlib import contextmanager

from playwright.sync_api import expect

WINDOW = {"width": 1100, "height": 1900}
SYMBOLS = {"correct": "G", "present": "Y", "absent": "-", "unchecked": "?", "empty": "."}

# A cell for each widget. The answer is not spelt out, so that tests can search the page for it.
IMPORT = "import ipywidgets, wordle_widget as ww"
MAKE = {
    "wordle": 'ww.Wordle("esoht"[::-1])',
    "jumble": 'ww.Jumble({"otter": "A river mammal"}, seed=1)',
    "lesson": 'ww.ScoringLesson("geese", "those")',
}
# A pupil's scorer that lets pass 2 paint over a green.
WRONG_SCORER = """def my_score(guess, answer):
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if guess[i] in pool:
            marks[i] = "Y"  # <b>yellow</b>
            pool.remove(guess[i])
    return "".join(marks)
"""


def find_the_fault(page):
    """In the stepper for that scorer."""
    stepper = page.locator(".ww-lesson[data-scorer]")
    stepper.get_by_role("button", name="Go to where it goes wrong").click()
    expect(stepper.locator("mark")).to_contain_text('marks[i] = "Y"  # <b>yellow</b>')
    expect(stepper).to_contain_text("Line 10 changed it from G to Y")
    expect(stepper).to_contain_text("'y' in ['d', 'r', 'l', 'y'] is True")
    return stepper


class Board:
    """A Wordle on the page, clicked."""

    def __init__(self, page, index=0):
        self.page = page
        self.root = page.locator(".ww-wordle").nth(index)
        self.toasts = self.root.locator(".ww-toast")
        self.result = self.root.locator(".ww-result")
        self.root.locator(".ww-board").click()

    def type(self, keys):
        self.page.keyboard.type(keys)

    def key(self, name):
        return self.root.locator(f'button[data-key="{name}"]')

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def row(self, index):
        return self.root.locator(".ww-board .ww-row").nth(index)

    def expect_row(self, index, text, pattern):
        """In the pattern, `?` is a typed tile and `.` is an empty one."""
        states = {symbol: state for state, symbol in SYMBOLS.items()}
        expect(self.row(index).locator(".ww-tile")).to_have_text(
            [*text, *[""] * pattern.count(".")]
        )
        for tile, symbol in zip(self.row(index).locator(".ww-tile").all(), pattern, strict=True):
            expect(tile).to_have_attribute("data-state", states[symbol])


def export_games(board, folder):
    """With the statistics open."""
    with board.page.expect_download() as started:
        board.button("Export games").click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def import_games(board, path):
    with board.page.expect_file_chooser() as asking:
        board.button("Import games").click()
    asking.value.set_files(path)


def solve_jumble(page):
    """With the keyboard alone, once the rack has the focus."""
    rack = page.locator(".ww-rack")
    for place, letter in enumerate("OTTER"):
        shown = rack.text_content()
        if shown != "OTTER" and shown[place] != letter:
            steps = ["ArrowRight"] * (shown.index(letter, place) - place)
            for key in ["Home", *["ArrowRight"] * place, "Space", *steps, "Space"]:
                page.keyboard.press(key)
            expect(rack).not_to_have_text(shown)
        if rack.text_content() == "OTTER":
            break
    expect(page.locator(".ww-jumble")).to_contain_text("You got it!")


def play_all_three(page):
    board = Board(page)
    board.type("abddx\n")
    expect(board.toasts).to_have_text("Not in word list")
    for _ in range(5):
        page.keyboard.press("Backspace")
    board.type("geese\nthose\n")
    expect(board.result).to_contain_text("You found THOSE in 2 guesses")

    page.locator(".ww-rack .ww-tile").first.focus()
    solve_jumble(page)

    page.get_by_text("How a guess is scored").click()
    page.keyboard.press("End")
    expect(page.locator(".ww-lesson")).to_contain_text("step 8 of 8")


def expect_theme(page, theme):
    expect(page.locator(f'.ww[data-theme="{theme}"]')).to_have_count(3)
    paint = {"light": "rgb(255, 255, 255)", "dark": "rgb(18, 18, 19)"}[theme]
    for root in page.locator(".ww").all():
        expect(root).to_have_css("background-color", paint)


def use_helper(page):
    helper = page.locator(".ww-helper")
    helper.locator(".ww-title").click()
    page.keyboard.type("crane")
    for place in (1, 2):
        helper.locator(".ww-tile").nth(place).click()
    page.keyboard.type("moist1")
    expect(helper.get_by_role("button", name="RUMBA 27%")).to_be_visible()
    return helper


@contextmanager
def busy(notebook, then="pass"):
    """A cell that holds the lock, and so keeps every request waiting, until the block ends."""
    started, release = (notebook.path.with_suffix(f".{uuid.uuid4().hex}") for _ in range(2))
    notebook.execute(
        "import os, time\n"
        "from wordle_widget.support.lock import locked\n"
        "def hold():\n"
        f"    open({str(started)!r}, 'w').close()\n"
        f"    while not os.path.exists({str(release)!r}): time.sleep(0.02)\n"
        f"    {then}\n"
        "locked(hold)()",
        wait=False,
    )
    while not started.exists():
        notebook.page.wait_for_timeout(20)
    try:
        yield
    finally:
        release.touch()
