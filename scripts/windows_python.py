"""Runs Windows' own Python under Wine, with these arguments. It is set up in .venv/ if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_PROJECT = Path(__file__).parent.parent
_HOME = _PROJECT / ".venv/windows"
_PYTHON, _VERSION = _HOME / "python", "3.12"
_WINE = {
    "WINEPREFIX": str(_HOME / "wine"),
    "WINEDEBUG": "-all",
    # Wine's C library lacks what NumPy needs, so take Microsoft's, which comes with Python.
    # The others would fetch .NET and a browser, add to the desktop's menus, and hold a crash open.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
}
# `platform` and `shutil` have other ways.
_WITHOUT_WHAT_WINE_LACKS = """
import _winapi, sys
sys.modules["_wmi"] = None
del _winapi.CopyFile2
"""


def main(arguments: list[str]) -> int:
    if missing := [tool for tool in ("wine", "wineserver", "micromamba") if not shutil.which(tool)]:
        sys.exit(f"This needs {' and '.join(missing)} on PATH: see docs/development.md")
    os.environ.update(_WINE)
    stamp = _HOME / "installed"
    if not stamp.exists() or stamp.stat().st_mtime < (_PROJECT / "pyproject.toml").stat().st_mtime:
        _set_up()
        stamp.touch()
    # Under Wine, Python cannot start if its output is a file.
    with subprocess.Popen(
        ["wine", _PYTHON / "python.exe", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as python:
        for line in python.stdout or ():
            print(line.decode(errors="replace").rstrip("\r\n"), flush=True)
    return python.returncode


def _set_up() -> None:
    shutil.rmtree(_HOME, ignore_errors=True)
    create = [
        "micromamba",
        "create",
        "--yes",
        "--quiet",
        "--platform=win-64",
        f"--prefix={_PYTHON}",
    ]
    subprocess.run([*create, "--channel=conda-forge", f"python={_VERSION}"], check=True)
    packages = _PYTHON / "Lib/site-packages"
    # Unlike pip, uv reads the dependencies' markers as Windows would.
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", f"--target={packages}"]
    install += ["--python-platform=windows", f"--python-version={_VERSION}"]
    install += ["rpds-py<0.18.1"]  # later ones need bcryptprimitives.dll, which Wine 8 lacks
    subprocess.run([*install, "--editable", f"{_PROJECT}[test]"], check=True)
    shutil.move(packages / "share/jupyter", _PYTHON / "share/jupyter")  # where Jupyter looks
    # The editable install names the project by a path with no drive.
    (packages / "project.pth").write_text(os.path.relpath(_PROJECT, packages))
    (packages / "sitecustomize.py").write_text(_WITHOUT_WHAT_WINE_LACKS)
    subprocess.run(["wine", "winecfg", "-v", "win10"], check=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
