"""Finding out where this Python is running: Windows, a browser, a web app or a notebook."""

import os
import sys
from importlib import import_module
from typing import Any

IS_IN_A_BROWSER = sys.platform == "emscripten"
IS_ON_WINDOWS = sys.platform == "win32"


def serves_visitors() -> bool:
    """Whether this process is a Voilà or marimo app, whose users do not own its files."""
    marimo = _if_loaded("marimo")
    return "VOILA_PREHEAT" in os.environ or (marimo is not None and marimo.app_meta().mode == "run")


def notebook_shell() -> Any:  # noqa: ANN401
    """IPython's shell if it is a notebook's kernel, or else None."""
    ipython = _if_loaded("IPython")
    shell = None if ipython is None else ipython.get_ipython()
    return shell if hasattr(shell, "kernel") else None


def _if_loaded(name: str) -> Any:  # noqa: ANN401
    """The named module if something else has imported it already, or else None.

    `import_module` is used because it waits if another thread is half-way through the import.
    """
    return import_module(name) if sys.modules.get(name) else None
