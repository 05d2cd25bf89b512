import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from scripts.notebook_host import NoBrowser, Notebook, open_browser, run_server

expect.set_options(timeout=20_000)

SYMBOLS = {"correct": "G", "present": "Y", "absent": "-", "unchecked": "?", "empty": "."}


@pytest.fixture(scope="package")
def browser():
    with ExitStack() as stack:
        try:
            yield stack.enter_context(open_browser())
        except NoBrowser as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))


@pytest.fixture(scope="package")
def server(browser):
    with run_server() as running:
        yield running


@pytest.fixture(scope="package")
def open_notebook(browser, server):
    """Opening a host takes seconds, so the tests share one page for each."""
    opened = {}

    def in_host(host):
        if host not in opened:
            page = browser.new_page(viewport={"width": 1100, "height": 1300})
            opened[host] = Notebook(page, server, host)
        return opened[host]

    return in_host


@pytest.fixture
def lab(open_notebook):
    return open_notebook("lab")


@pytest.fixture(params=["lab", "notebook"])
def host(request, open_notebook):
    return open_notebook(request.param)


class Board:
    """A Wordle named `w`, shown above a spare cell and clicked."""

    def __init__(self, notebook, arguments='"those"', *, show="w"):
        self.page = notebook.page
        code = f"import ipywidgets, wordle_widget as ww\nw = ww.Wordle({arguments})\n{show}"
        notebook.run(code, "spare = 1")
        self.root = self.page.locator(".ww-wordle").first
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


@pytest.fixture
def show_board():
    return Board
