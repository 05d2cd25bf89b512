import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from scripts.notebook_host import NoBrowser, Notebook, open_browser, run_server
from tests.browser.drivers import IMPORT, MAKE, WINDOW, Board

expect.set_options(timeout=60_000)  # only a failing test waits so long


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


@pytest.fixture(autouse=True)
def _forget_games_and_settings(server):
    shutil.rmtree(server.folder.parent / "games", ignore_errors=True)


@pytest.fixture(scope="package")
def open_notebook(browser, server):
    """Opening a host takes seconds, so the tests share one page for each."""
    opened = {}

    def in_host(host):
        if host not in opened:
            page = browser.new_page(viewport=WINDOW)
            opened[host] = Notebook(page, server, host)
        return opened[host]

    return in_host


@pytest.fixture
def lab(open_notebook):
    return open_notebook("lab")


@pytest.fixture
def own_lab(browser, server):
    """A page with a kernel of its own, which a test that reloads must have.

    A reload fetches every widget that the kernel has ever shown. Jupyter looks for each one for
    two seconds, and if they arrive just as that ends, it says "model not found" for good. The
    shared kernel holds those of all earlier tests, which can take that long.
    """
    with browser.new_page(viewport=WINDOW) as page:
        yield Notebook(page, server, "lab")


@pytest.fixture(params=["lab", "notebook"])
def host(request, open_notebook):
    return open_notebook(request.param)


@pytest.fixture
def show_board():
    def show_above_a_spare_cell(notebook, arguments='"those"', *, show="w"):
        code = f"import ipywidgets, wordle_widget as ww\nw = ww.Wordle({arguments})\n{show}"
        notebook.run(code, "spare = 1")
        return Board(notebook.page)

    return show_above_a_spare_cell


@pytest.fixture
def show_all():
    def show_in_three_cells(notebook):
        notebook.run(IMPORT, *(f"{name} = {make}\n{name}" for name, make in MAKE.items()))
        expect(notebook.page.locator(".ww")).to_have_count(3)
        return notebook.page

    return show_in_three_cells


@pytest.fixture
def still(lab):
    """JupyterLab for someone who asked for reduced motion."""
    lab.page.emulate_media(reduced_motion="reduce")
    yield lab
    lab.page.emulate_media(reduced_motion="no-preference", forced_colors="none")
