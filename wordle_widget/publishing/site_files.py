"""The teacher's files that go on a site. Each arrives whole, or the build says why it cannot."""

import json
import mimetypes
import re
from pathlib import Path

from wordle_widget.display.text import printable

_KINDS = mimetypes.MimeTypes()  # Python's own table, and not this machine's


def files_to_publish(folder: Path, site: Path) -> list[Path]:
    """Relative to the folder. Hidden files and Python's caches are not meant for anyone."""
    files = [
        path.relative_to(folder)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.is_relative_to(site)
    ]
    files = [x for x in files if not any(part.startswith((".", "__pycache__")) for part in x.parts)]
    if not any(path.suffix == ".ipynb" for path in files):
        raise ValueError(f"There are no notebooks in {folder}")
    if faults := [f"{x}: {fault}" for x in files if (fault := _fault(x, folder / x))]:
        raise ValueError(printable("\n  ".join(["These files would not arrive whole.", *faults])))
    return files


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
