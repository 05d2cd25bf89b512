"""Building a static JupyterLite site, whose notebooks can import this package with no install.

The site's Python is Pyodide, which runs in the browser. This package and most of what it needs are
packed from the local installation as wheels, which the site's kernel loads as it starts.
"""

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

MARKER = "made-by-wordle-widget.txt"  # a folder with this file is ours, and may be replaced
_INSTALL = 'pip install "wordle-widget[site]"'
_BUILD_TOOLS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyter_server")

# The packages that the kernel loads from the site's own wheels.
PACKED = (
    "anywidget",
    "comm",
    "ipywidgets",
    "jinja2",
    "lazy_loader",
    "markupsafe",
    "packaging",
    "platformdirs",
    "psygnal",
    "tqdm",
    "typing_extensions",
    "webencodings",
    "wordle_widget",
    "et_xmlfile",
    "openpyxl",
    "pathvalidate",
    "polib",
)
_FROM_PYODIDE = ("numpy", "regex")  # the kernel loads these from Pyodide, if it has them
_REQUIRED_IN_PYODIDE = ("ipython", "jedi", "micropip", "numpy")
# Only these go into the site, since the teacher's other extensions may need a server.
_EXTENSIONS = (
    "@jupyter-widgets/jupyterlab-manager",
    "@jupyterlite/pyodide-kernel-extension",
    "anywidget",
)
_KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
# The way up to the site's root from the kernel, in extensions/@jupyterlite/<its name>/static/.
_SITE_FROM_KERNEL = "../../../../"
_ERROR_TAIL = 500  # how many characters to quote from the end of JupyterLite's errors


def build_site(
    target: Path, notebooks: Path, pyodide: Path | None, *, solutions: bool
) -> list[str]:
    """Build a site in `target` from a folder of notebooks. Returns remarks for the teacher.

    `pyodide` is a distribution to serve from the site, or None to use the CDN's. An old site is
    replaced only once the new one is whole. Raises ValueError if `target`, the notebooks or
    `pyodide` will not do, and RuntimeError if JupyterLite is missing or fails.
    """
    if not all(find_spec(tool) for tool in _BUILD_TOOLS):
        raise RuntimeError(f"A site needs JupyterLite: {_INSTALL}")
    _require_replaceable(target, [notebooks, pyodide])
    in_pyodide = _FROM_PYODIDE if pyodide is None else _packages_in(pyodide)
    files, left_out = files_to_publish(notebooks, target)
    handouts = Handouts(solutions=solutions)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as temporary:
        source = Path(temporary, "source")
        wheels = Path(temporary, "wheels")
        built = Path(temporary, "site")
        handouts.write(notebooks, files, source / "files")
        wheels.mkdir()
        packages = [f"{_SITE_FROM_KERNEL}wheels/{pack(name, wheels).name}" for name in PACKED]
        packages += [name for name in _FROM_PYODIDE if name in in_pyodide]
        _write_kernel_settings(source, packages, is_offline=pyodide is not None)
        _run_jupyterlite(source, built, pyodide)
        wheels.rename(built / "wheels")
        _add_marker_files(built)
        if target.exists():
            target.rename(Path(temporary, "old"))  # to be deleted with the temporary folder
        built.rename(target)
    return left_out + handouts.remarks


def _write_kernel_settings(source: Path, packages: list[str], *, is_offline: bool) -> None:
    """Tell the site's kernel which packages to load, and if it is offline, never to ask PyPI."""
    kernel = {"loadPyodideOptions": {"packages": packages}, "disablePyPIFallback": is_offline}
    settings = {"jupyter-config-data": {"litePluginSettings": {_KERNEL_PLUGIN: kernel}}}
    (source / "jupyter-lite.json").write_text(json.dumps(settings), encoding="utf-8")


def _add_marker_files(site: Path) -> None:
    """Mark a site as made by us, and as ready for GitHub Pages to serve as it is."""
    (site / MARKER).write_text(
        "`wordle-widget site` replaces this whole folder.\n", encoding="utf-8"
    )
    (site / ".nojekyll").touch()  # or GitHub Pages drops names that start with _


def _require_replaceable(target: Path, sources: list[Path | None]) -> None:
    """Raise ValueError unless `target` is new, empty or our site, and holds none of the sources."""
    is_free = not target.exists() or (target.is_dir() and not any(target.iterdir()))
    if not (is_free or (target / MARKER).is_file()):
        raise ValueError(f"{target} exists, and is not a site that this made: choose another name")
    for source in sources:
        if source is not None and source.is_relative_to(target):
            raise ValueError(f"{source} is inside the site, which would be replaced: move it out")


def _packages_in(pyodide: Path) -> tuple[str, ...]:
    """The packages whose files are in a Pyodide distribution. Raises if it lacks one we need."""
    try:
        listed = json.loads((pyodide / "pyodide-lock.json").read_bytes())["packages"]
        present = tuple(name for name in listed if (pyodide / listed[name]["file_name"]).exists())
    except (OSError, ValueError, KeyError, TypeError):
        raise ValueError(
            f"{pyodide} is no Pyodide distribution: it needs a pyodide-lock.json"
        ) from None
    if missing := [name for name in _REQUIRED_IN_PYODIDE if name not in present]:
        raise ValueError(f"{pyodide} lacks {', '.join(missing)}: use Pyodide's full distribution")
    return present


def _run_jupyterlite(source: Path, built: Path, pyodide: Path | None) -> None:
    """Run JupyterLite's build on the folder `source`, to make a site in `built`."""
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--no-sourcemaps"]
    command += ["--output-dir", str(built), "--contents", "files"]
    build = {
        "ignore_sys_prefix": True,
        "federated_extensions": list(map(_extension_folder, _EXTENSIONS)),
        "ignore_contents": [],  # by default it drops Untitled.ipynb, lib/, build/ and more
    }
    (source / "jupyter_lite_config.json").write_text(
        json.dumps({"LiteBuildConfig": build}), encoding="utf-8"
    )
    if pyodide is not None:
        shutil.copytree(pyodide, source / "static" / "pyodide")
    result = subprocess.run(command, cwd=source, capture_output=True, text=True, errors="replace")
    if result.returncode:
        reason = result.stderr.strip()[-_ERROR_TAIL:]
        raise RuntimeError(f"JupyterLite could not build the site: {reason}")


def _extension_folder(extension: str) -> str:
    """The folder in which a JupyterLab extension is installed."""
    from jupyter_core.paths import jupyter_path

    for folder in jupyter_path("labextensions", extension):
        if Path(folder).is_dir():
            return folder
    raise RuntimeError(f"Jupyter has no extension {extension}: {_INSTALL}")


# Packing installed packages as pure-Python wheels, so that a site builds with no network.


# Compiled code can go, since each packed package has Python to fall back on. Our own notebooks
# must go, since they have the lessons' solutions.
_SUFFIXES_LEFT_OUT = (".so", ".pyd", ".dylib", ".pyc", ".map", ".ipynb")
_LICENCE = re.compile("licen[cs]e", re.IGNORECASE)  # in a path such as "LICENSE.txt"


def pack(name: str, folder: Path) -> Path:
    """Pack an installed package as a pure-Python wheel in `folder`, and return the wheel's path.

    `name` is the name that is imported. The package's distribution must have the same name. Its
    tests, notebooks and compiled code are left out.
    """
    installed = metadata.distribution(name)
    stem = f"{name.lower()}-{installed.version}"
    wheel = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, path_in_wheel in _package_files(name):
            archive.write(path, path_in_wheel)
        for file_name, text in _dist_info_files(installed).items():
            archive.writestr(f"{stem}.dist-info/{file_name}", text)
    return wheel


def _dist_info_files(installed: metadata.Distribution) -> dict[str, str]:
    """The text of each file for a wheel's .dist-info folder, by name: metadata and licences."""
    texts = {
        "METADATA": installed.read_text("METADATA") or "",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    for file in installed.files or ():
        top_folder, *inner_path = file.parts
        if top_folder.endswith(".dist-info") and _LICENCE.search(str(file)):
            texts["/".join(inner_path)] = file.read_text()
    return texts


def _package_files(module: str) -> Iterator[tuple[Path, Path]]:
    """Each file of a package to pack, without its tests: its path here, and its path in a wheel.

    The package is found as `import` would find it, which also works for an editable install.
    """
    spec = util.find_spec(module)
    if spec is None or spec.origin is None:
        raise ValueError(f"{module} is not installed")
    # A package is a folder, and a lone module is one file.
    top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
    paths = sorted(top.rglob("*")) if top.is_dir() else [top]
    for path in paths:
        if (
            path.is_file()
            and path.suffix not in _SUFFIXES_LEFT_OUT
            and "tests" not in path.relative_to(top).parts
        ):
            yield path, path.relative_to(top.parent)
