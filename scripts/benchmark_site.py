"""From opening a site's link to a playable board, and a check of a scorer there."""

import inspect
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser

from scripts import benchmark_grading
from scripts.notebook_host import Notebook, expose_app, open_browser
from scripts.small_pyodide import make_distribution
from scripts.static_host import serving
from wordle_widget.grading.lesson import EXAMPLES
from wordle_widget.publishing.site import build_site

FIRST_CHECK = """
import time, wordle_widget as ww
check, began = ww.check_scorer, time.perf_counter()
assert check(my_score)
print(time.perf_counter() - began)
"""


def make_empty(site: Path, empty: Path) -> None:
    """The same site, loading only `comm`, which any kernel needs, and with `1 + 1` to run."""
    shutil.copytree(site, empty)
    settings = json.loads((empty / "jupyter-lite.json").read_bytes())
    for plugin in settings["jupyter-config-data"]["litePluginSettings"].values():
        options = plugin["loadPyodideOptions"]
        options["packages"] = [name for name in options["packages"] if "/comm-" in name]
    (empty / "jupyter-lite.json").write_text(json.dumps(settings))
    notebook = json.loads((empty / "files/play.ipynb").read_bytes())
    notebook["cells"] = [notebook["cells"][1] | {"source": "1 + 1"}]
    (empty / "files/play.ipynb").write_text(json.dumps(notebook))


def seconds_until(browser: Browser, url: str, selector: str) -> float:
    with browser.new_context() as context:
        page, began = context.new_page(), time.perf_counter()
        page.goto(f"{url}/lab/index.html?path=play.ipynb")
        # JupyterLite ignores Shift+Enter until it has chosen a kernel.
        page.locator(".jp-Toolbar-kernelName", has_text="Pyodide").wait_for()
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Shift+Enter")
        page.locator(selector).wait_for(timeout=120_000)
        return time.perf_counter() - began


def time_a_check(browser: Browser, url: str) -> None:
    """The first check of a right scorer, in a new kernel there and in a new process here."""
    code = inspect.getsource(benchmark_grading.my_score) + FIRST_CHECK
    with browser.new_context() as context:
        notebook = Notebook.on_site(context.new_page(), f"{url}/lab/index.html?path=play.ipynb")
        there = float(notebook.execute(code))
    here = float(subprocess.check_output([sys.executable, "-c", code], stderr=subprocess.DEVNULL))
    print(f"A check in {there:.1f} s on the site, and {here:.1f} s here: {there / here:.1f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, open_browser() as browser:
        root = Path(temporary)
        make_distribution(root / "pyodide")
        for name, pyodide in {"ours": root / "pyodide", "cdn": None}.items():
            build_site(root / name, EXAMPLES, pyodide, solutions=True)
            print(f"{name}: {sum(x.stat().st_size for x in (root / name).rglob('*')) / 1e6:.0f} MB")
        make_empty(root / "ours", root / "empty")
        ends = {"ours": ".ww-board", "empty": ".jp-OutputArea-executeResult"}
        expose_app(root / "ours")
        with serving(root) as url:
            for _ in range(3):
                time_a_check(browser, f"{url}ours")
            runs = [[seconds_until(browser, url + x, ends[x]) for x in ends] for _ in range(3)]
        ours, empty = map(statistics.median, zip(*runs, strict=True))
        print(f"A board in {ours:.1f} s, an empty notebook in {empty:.1f} s: {ours / empty:.2f}")


if __name__ == "__main__":
    main()
