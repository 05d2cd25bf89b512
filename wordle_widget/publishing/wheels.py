"""Packing installed packages as pure-Python wheels, so that a site builds with no network."""

import re
import zipfile
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path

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
