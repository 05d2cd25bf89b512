"""Run a module in the site's Python, under Node. It is set up in .venv/ if need be."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from scripts.small_pyodide import KERNEL_PACKAGES, download_wheels
from wordle_widget.publishing.site import PACKED, pack

_PROJECT = Path(__file__).parent.parent
_PACKAGES = _PROJECT / ".venv/pyodide"


def main(arguments: list[str]) -> int:
    stamp = _PACKAGES / "installed"
    sources = _PROJECT / "pyproject.toml", _PROJECT / "js/package-lock.json"
    if not stamp.exists() or any(stamp.stat().st_mtime < x.stat().st_mtime for x in sources):
        _set_up()
        stamp.touch()
    return subprocess.run(["node", _PROJECT / "js/python.mjs", _PACKAGES, *arguments]).returncode


def _set_up() -> None:
    """Unpack the wheels that a site has, and those that the tests need."""
    shutil.rmtree(_PACKAGES, ignore_errors=True)
    with tempfile.TemporaryDirectory() as temporary:
        wheels = Path(temporary)
        download_wheels(wheels, "pytest", "hypothesis", "syrupy")
        download_wheels(wheels, "--no-deps", *KERNEL_PACKAGES)
        for name in set(PACKED) - {"wordle_widget"}:  # which comes from the checkout
            pack(name, wheels)
        for wheel in sorted(wheels.iterdir()):
            with ZipFile(wheel) as archive:
                archive.extractall(_PACKAGES)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
