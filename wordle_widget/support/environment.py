"""Where this Python is running."""

import os
import sys
from typing import Any

IS_IN_A_BROWSER = sys.platform == "emscripten"


def serves_visitors() -> bool:
    """Whether people reach this process through an app, and so do not own its files."""
    marimo = sys.modules.get("marimo")
    return "VOILA_PREHEAT" in os.environ or (marimo is not None and marimo.app_meta().mode == "run")


def notebook_shell() -> Any:  # noqa: ANN401
    """IPython's shell if it is a notebook's kernel, or else None."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None
