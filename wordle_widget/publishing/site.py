"""A static JupyterLite site, in which a notebook can import this package with no install."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import metadata, util
from importlib.util import find_spec
from pathlib import Path

from wordle_widget.publishing.notebooks import Handouts
from wordle_widget.publishing.site_files import files_to_publish

MARKER = "made-by-wordle-widget.txt"
_INSTALL = 'pip install "wordle-widget[site]"'

# What the kernel loads as it starts: these from the site, and those from Pyodide.
PACKED = (
    *("anywidget", "comm", "ipywidgets", "jinja2", "lazy_loader", "markupsafe", "packaging"),
    *("platformdirs", "psygnal", "tqdm", "typing_extensions", "webencodings", "wordle_widget"),
    *("et_xmlfile", "openpyxl", "pathvalidate", "polib"),
)
_FROM_PYODIDE = ("numpy", "regex")
_ESSENTIAL = ("ipython", "jedi", "micropip", "numpy")
_EXTENSIONS = (
    "@jupyter-widgets/jupyterlab-manager",
    "@jupyterlite/pyodide-kernel-extension",
    "anywidget",
)
_KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
_SITE_FROM_KERNEL = "../../../../"  # it runs in extensions/@jupyterlite/<its name>/static/


def build_site(
    target: Path, notebooks: Path, pyodide: Path | None, *, solutions: bool
) -> list[str]:
    """Build a site, and say what was left out. An old one is replaced once the new is whole."""
    if not all(
        map(find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyter_server"))
    ):
        raise RuntimeError(f"A site needs JupyterLite: {_INSTALL}")
    _require_ours(target, [notebooks, pyodide])
    offered = _FROM_PYODIDE if pyodide is None else _packages_in(pyodide)
    files, left_out = files_to_publish(notebooks, target)
    handouts = Handouts(solutions=solutions)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as temporary:
        source, built = Path(temporary) / "source", Path(temporary) / "site"
        handouts.write(notebooks, files, source / "files")
        wheels = Path(temporary) / "wheels"
        wheels.mkdir()
        packages = [f"{_SITE_FROM_KERNEL}wheels/{pack(name, wheels).name}" for name in PACKED]
        packages += [name for name in _FROM_PYODIDE if name in offered]
        kernel = {
            "loadPyodideOptions": {"packages": packages},
            "disablePyPIFallback": bool(pyodide),
        }
        settings = {"jupyter-config-data": {"litePluginSettings": {_KERNEL: kernel}}}
        (source / "jupyter-lite.json").write_text(json.dumps(settings), encoding="utf-8")
        _run_jupyterlite(source, built, pyodide)
        wheels.rename(built / "wheels")
        (built / MARKER).write_text(
            "`wordle-widget site` replaces this whole folder.\n", encoding="utf-8"
        )
        (built / ".nojekyll").touch()  # or GitHub Pages drops names that start with _
        if target.exists():
            target.rename(Path(temporary) / "old")
        built.rename(target)
    return left_out + handouts.remarks


def _require_ours(target: Path, sources: list[Path | None]) -> None:
    is_free = not target.exists() or (target.is_dir() and not any(target.iterdir()))
    if not (is_free or (target / MARKER).is_file()):
        raise ValueError(f"{target} exists, and is not a site that this made: choose another name")
    for source in sources:
        if source is not None and source.is_relative_to(target):
            raise ValueError(f"{source} is inside the site, which would be replaced: move it out")


def _packages_in(pyodide: Path) -> tuple[str, ...]:
    try:
        listed = json.loads((pyodide / "pyodide-lock.json").read_bytes())["packages"]
        present = tuple(name for name in listed if (pyodide / listed[name]["file_name"]).exists())
    except (OSError, ValueError, KeyError, TypeError):
        raise ValueError(
            f"{pyodide} is no Pyodide distribution: it needs a pyodide-lock.json"
        ) from None
    if missing := [name for name in _ESSENTIAL if name not in present]:
        raise ValueError(f"{pyodide} lacks {', '.join(missing)}: use Pyodide's full distribution")
    return present


def _run_jupyterlite(source: Path, built: Path, pyodide: Path | None) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--no-sourcemaps"]
    command += ["--output-dir", str(built), "--contents", "files"]
    build = {
        "ignore_sys_prefix": True,
        "federated_extensions": list(map(_installed, _EXTENSIONS)),
        "ignore_contents": [],  # by default it drops Untitled.ipynb, lib/, build/ and more
    }
    (source / "jupyter_lite_config.json").write_text(
        json.dumps({"LiteBuildConfig": build}), encoding="utf-8"
    )
    if pyodide is not None:
        shutil.copytree(pyodide, source / "static" / "pyodide")
    result = subprocess.run(command, cwd=source, capture_output=True, text=True, errors="replace")
    if result.returncode:
        raise RuntimeError(f"JupyterLite could not build the site: {result.stderr.strip()[-500:]}")


def _installed(extension: str) -> str:
    """Only these go into the site. The teacher's other extensions may need a server."""
    from jupyter_core.paths import jupyter_path

    for folder in jupyter_path("labextensions", extension):
        if Path(folder).is_dir():
            return folder
    raise RuntimeError(f"Jupyter has no extension {extension}: {_INSTALL}")


# Packing installed packages as pure-Python wheels, so that a site builds with no network.


# These packages have Python to fall back on, and our own notebooks have the lessons' solutions.
_LEFT_OUT = (".so", ".pyd", ".dylib", ".pyc", ".map", ".ipynb")


def pack(name: str, folder: Path) -> Path:
    """`name` is a package's, as it is imported, and its distribution must have the same."""
    installed = metadata.distribution(name)
    stem = f"{name.lower()}-{installed.version}"
    wheel = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, inner in _files(name):
            archive.write(path, inner)
        records = {
            "METADATA": installed.read_text("METADATA") or "",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "RECORD": "",
        }
        for file in installed.files or ():
            if file.parts[0].endswith(".dist-info") and re.search("(?i)licen[cs]e", str(file)):
                records["/".join(file.parts[1:])] = file.read_text()
        for inner_name, text in records.items():
            archive.writestr(f"{stem}.dist-info/{inner_name}", text)
    return wheel


def _files(module: str) -> Iterator[tuple[Path, Path]]:
    """Found by import, which also works for an editable install."""
    spec = util.find_spec(module)
    if spec is None or spec.origin is None:
        raise ValueError(f"{module} is not installed")
    top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
    for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
        if (
            path.is_file()
            and path.suffix not in _LEFT_OUT
            and "tests" not in path.relative_to(top).parts
        ):
            yield path, path.relative_to(top.parent)
