"""The teacher's files that go on a site. Each arrives whole, or the build says why it cannot."""

import json
import mimetypes
import re
from pathlib import Path

from wordle_widget.display.text import printable

_KINDS = mimetypes.MimeTypes()  # Python's own table, and not this machine's


def files_to_publish(folder: Path, site: Path) -> tuple[list[Path], list[str]]:
    """The files, relative to the folder, and a sentence for each thing that is left out."""
    files, left_out = [], []
    waiting = sorted(folder.iterdir(), reverse=True) if folder.is_dir() else []
    while waiting:
        if (path := waiting.pop()) == site:
            continue
        if reason := _why_left_out(path):
            left_out.append(f"Not published: {path.relative_to(folder)}, which is {reason}.")
        elif path.is_dir():
            waiting += sorted(path.iterdir(), reverse=True)
        else:
            files.append(path.relative_to(folder))
    if not any(path.suffix == ".ipynb" for path in files):
        raise ValueError(f"There are no notebooks in {folder}")
    if faults := [f"{x}: {fault}" for x in files if (fault := _fault(x, folder / x))]:
        raise ValueError(printable("\n  ".join(["These files would not arrive whole.", *faults])))
    return files, left_out


def _why_left_out(path: Path) -> str | None:
    if path.name.startswith("."):
        return "hidden"
    if path.name == "__pycache__":
        return "Python's cache"
    if path.is_dir():
        return "a link to a folder" if path.is_symlink() else None
    return None if path.is_file() else "a link to nothing, or no ordinary file"


def _fault(name: Path, path: Path) -> str | None:
    """JupyterLite puts a name in a URL as it is, and reads whatever it takes for text as UTF-8."""
    if sign := re.search(r"[#?%\\]", name.as_posix()):
        return f"a browser cannot open a name with {sign[0]} in it. Rename it."
    kind = _KINDS.guess_type(name.name)[0] or ""
    is_json = "json" in name.suffix.lower()
    if not (is_json or "text" in kind or name.suffix.lower() in (".md", ".yaml", ".yml", ".toml")):
        return None
    try:
        text = path.read_bytes().decode("utf-8-sig")
        if is_json:
            json.loads(text)
    except UnicodeDecodeError:
        return "a browser would garble it, since it is not UTF-8. Save it as UTF-8."
    except ValueError:
        return "a browser would not open it, since it is not JSON. Mend it, or rename it."
    return None
