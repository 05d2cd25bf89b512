"""A Pyodide distribution from package registries alone, for testing a site with no network."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

CORE = Path(__file__).parent.parent / "js/node_modules/pyodide"
_NEEDS = {
    "ipython": [
        *("asttokens", "executing", "ipython-pygments-lexers", "matplotlib-inline"),
        *("prompt-toolkit", "pure-eval", "pygments", "stack-data", "traitlets", "wcwidth"),
    ],
    "jedi": ["parso"],
    "micropip": [],
    "numpy": [],
}
KERNEL_PACKAGES = [name for top, needs in _NEEDS.items() for name in (top, *needs)]


def download_wheels(folder: Path, *arguments: str) -> None:
    """Run `pip download` for Pyodide's platform. NumPy is always among the wheels."""
    info = json.loads((CORE / "pyodide-lock.json").read_bytes())["info"]
    download = [sys.executable, "-m", "pip", "download", "--quiet", f"--dest={folder}"]
    download += ["--only-binary=:all:", f"--python-version={info['python']}"]
    download += [f"--platform=pyemscripten_{info['abi_version']}_wasm32"]
    # NumPy's only wheel for the browser on PyPI is a pre-release.
    subprocess.run([*download, *arguments, "numpy>=2.6.0rc1"], check=True)


def make_distribution(folder: Path) -> None:
    shutil.copytree(CORE, folder, ignore=shutil.ignore_patterns("*.map", "node_modules"))
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    download_wheels(folder, "--no-deps", *KERNEL_PACKAGES)
    lock["packages"] = {}
    for wheel in folder.glob("*.whl"):
        name, version, *_ = wheel.name.lower().split("-")
        name = name.replace("_", "-")
        lock["packages"][name] = {
            "name": name,
            "version": version,
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
            "imports": [],
            "depends": _NEEDS.get(name, []),
        }
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
