"""Where this Python is running."""

import os
import sys
from importlib import import_module
from typing import Any

IS_IN_A_BROWSER = sys.platform == "emscripten"


def serves_visitors() -> bool:
    """Whether people reach this process through an app, and so do not own its files."""
    marimo = _if_loaded("marimo")
    return "VOILA_PREHEAT" in os.environ or (marimo is not None and marimo.app_meta().mode == "run")


def notebook_shell() -> Any:  # noqa: ANN401
    """IPython's shell if it is a notebook's kernel, or else None."""
    ipython = _if_loaded("IPython")
    shell = ipython and ipython.get_ipython()
    return shell if hasattr(shell, "kernel") else None


def _if_loaded(name: str) -> Any:  # noqa: ANN401
    """A module that something else has imported, or None.

    Importing it again waits for another thread that is only half-way through it.
    """
    return import_module(name) if sys.modules.get(name) else None
