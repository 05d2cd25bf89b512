"""A real Jupyter server and browser, for the browser tests, the benchmark and the screenshots."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

_QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
_SETTINGS = {
    "notification": {"fetchNews": "false", "checkForUpdates": False},
    "themes": {"adaptive-theme": False},
}
_EMPTY_NOTEBOOK = {
    "cells": [],
    "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    "nbformat": 4,
    "nbformat_minor": 5,
}
_PANEL = "window.jupyterapp?.shell.currentWidget"


class NoBrowser(Exception):
    def __init__(self) -> None:
        super().__init__(
            "No browser found: put chromium on PATH (apt-get install chromium), "
            "or run .venv/bin/playwright install chromium"
        )


@contextmanager
def open_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome")
        found = filter(None, map(shutil.which, (*names, playwright.chromium.executable_path)))
        if (path := next(found, None)) is None:
            raise NoBrowser
        with playwright.chromium.launch(executable_path=path, args=_QUIET_BROWSER) as browser:
            yield browser


@dataclass
class Server:
    """One server on loopback gives JupyterLab, Notebook 7 and Voilà."""

    url: str
    token: str
    folder: Path


@contextmanager
def run_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as temporary:
        home = Path(temporary)
        (home / "notebooks").mkdir()
        settings = home / "config/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True)
        for name, values in _SETTINGS.items():
            (settings / f"{name}.jupyterlab-settings").write_text(json.dumps(values))
        folders = {
            f"JUPYTER_{kind.upper()}_DIR": home / kind for kind in ("config", "data", "runtime")
        } | {"IPYTHONDIR": home / "ipython", "WORDLE_WIDGET_HOME": home / "games"}
        token = secrets.token_hex()
        command = [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
            *("--ip=127.0.0.1", f"--port={_free_port()}", f"--IdentityProvider.token={token}"),
            "--LabApp.expose_app_in_browser=True",
            "--JupyterNotebookApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
        ]
        with running(command, home / "notebooks", folders) as log:
            yield Server(_wait_for_url(home / "runtime", log), token, home / "notebooks")


@contextmanager
def running(command: list[str], folder: Path, settings: Mapping[str, object]) -> Iterator[Path]:
    """A server's process, with further environment variables. Yields the path of its log."""
    log = folder.parent / "server.log"
    environment = os.environ | {name: str(value) for name, value in settings.items()}
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=output
        )
    try:
        yield log
    finally:
        process.terminate()
        try:
            process.wait(timeout=30)
        except subprocess.TimeoutExpired:  # it is still stopping its many kernels
            process.kill()
            process.wait()


def _free_port() -> int:
    """A free port on loopback. An old Jupyter server, given port 0, does not say which it took."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _wait_for_url(runtime: Path, log: Path) -> str:
    for _ in range(600):
        for record in runtime.glob("jpserver-*.json"):
            with suppress(json.JSONDecodeError):  # it may be half written
                return str(json.loads(record.read_text())["url"])
        time.sleep(0.1)
    raise TimeoutError(f"Jupyter did not start:\n{log.read_text()}")


class Notebook:
    """A notebook open in `host`, which is "lab" or "notebook"."""

    def __init__(self, page: Page, server: Server, host: str, name: str | None = None) -> None:
        self.page = page
        self.path = server.folder / (name or f"{secrets.token_hex(4)}.ipynb")
        if not self.path.exists():
            self.path.write_text(json.dumps(_EMPTY_NOTEBOOK))
        route = f"lab/workspaces/{secrets.token_hex(4)}/tree" if host == "lab" else "notebooks"
        page.goto(f"{server.url}{route}/{self.path.name}?token={server.token}")
        self.wait_for_kernel()

    @staticmethod
    def on_site(page: Page, url: str) -> "Notebook":
        """A notebook of a JupyterLite site that was passed through `expose_app`."""
        notebook = Notebook.__new__(Notebook)
        notebook.page = page
        page.goto(url)
        notebook.wait_for_kernel()
        return notebook

    def wait_for_kernel(self) -> None:
        idle = f"{_PANEL}?.sessionContext?.session?.kernel?.status === 'idle'"
        self.page.wait_for_function(idle, timeout=120_000)

    def wait_until_cells_run(self) -> None:
        """Wait out the moment after an error, in which a kernel aborts whatever it is sent."""
        script = f"""async () => {{
            const kernel = {_PANEL}.sessionContext.session.kernel;
            while ((await kernel.requestExecute({{code: "pass"}}).done).content.status !== "ok");
        }}"""
        self.page.evaluate(script)

    def save_and_reload(self) -> None:
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()

    def command(self, name: str, **arguments: object) -> None:
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run(self, *sources: str, wait: bool = True) -> None:
        """Replace the notebook's cells, and run them all."""
        script = f"""(sources) => {{
            const cells = {_PANEL}.content.model.sharedModel;
            const old = cells.cells.length;
            cells.insertCells(old, sources.map((source) => ({{cell_type: "code", source}})));
            cells.deleteCellRange(0, old);
        }}"""
        self.page.evaluate(script, list(sources))
        if wait:
            self.command("notebook:run-all-cells")
        else:
            self.page.evaluate("void window.jupyterapp.commands.execute('notebook:run-all-cells')")

    def sources(self) -> list[str]:
        """Each cell's type and text."""
        cells = f"{_PANEL}.content.model.sharedModel.cells"
        return list(self.page.evaluate(f"{cells}.map((c) => `${{c.cell_type}}: ${{c.source}}`)"))

    def execute(self, code: str, *, wait: bool = True) -> str:
        """Run code in the kernel, as another cell would, and return what it printed."""
        script = f"""async ([code, wait]) => {{
            const future = {_PANEL}.sessionContext.session.kernel.requestExecute({{code}});
            let printed = "";
            future.onIOPub = (message) => {{ printed += message.content.text ?? "" }};
            if (!wait) return "";
            const {{content}} = await future.done;
            if (content.status !== "ok") throw new Error(`${{content.ename}}: ${{content.evalue}}`);
            return printed;
        }}"""
        return str(self.page.evaluate(script, [code, wait]))

    def value(self, expression: str) -> Any:  # noqa: ANN401
        """The value of a Python expression, by way of JSON."""
        return json.loads(self.execute(f"print(__import__('json').dumps({expression}))"))


def expose_app(site: Path) -> None:
    path = site / "jupyter-lite.json"
    settings = json.loads(path.read_bytes())
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    path.write_text(json.dumps(settings))
