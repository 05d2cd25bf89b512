"""Choosing which of a teacher's files go on a site, and checking that a browser can open them."""

import json
import mimetypes
import re
from pathlib import Path

from wordle_widget.display.text import printable

_MIME_TYPES = mimetypes.MimeTypes()  # Python's own table, and not this machine's
_OTHER_TEXT_SUFFIXES = (".md", ".yaml", ".yml", ".toml")  # JupyterLite takes these for text too
_SPECIAL_IN_A_URL = re.compile(r"[#?%\\]")  # such as the # of "list #2.txt"


def files_to_publish(folder: Path, site: Path) -> tuple[list[Path], list[str]]:
    """The files to publish, relative to `folder`, and a sentence for each thing that is left out.

    The site's own folder is skipped. Raises ValueError if there is no notebook, or if a browser
    would garble a file or fail to open it.
    """
    files, left_out = _list_files(folder, site)
    if not any(name.suffix == ".ipynb" for name in files):
        raise ValueError(f"There are no notebooks in {folder}")
    faults = [f"{name}: {fault}" for name in files if (fault := _why_broken(name, folder / name))]
    if faults:
        raise ValueError(
            printable("\n  ".join(["These files would not work on the site.", *faults]))
        )
    return files, left_out


def _list_files(folder: Path, site: Path) -> tuple[list[Path], list[str]]:
    """Walk the folder in order of name, for its files and a sentence on each thing left out."""
    files = []
    left_out = []
    # A stack, with the next path at its end.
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
    return files, left_out


def _why_left_out(path: Path) -> str | None:
    """Why a file or folder is not published, such as "hidden", or None if it is published."""
    if path.name.startswith("."):
        return "hidden"
    if path.name == "__pycache__":
        return "Python's cache"
    if path.is_dir():
        return "a link to a folder" if path.is_symlink() else None
    return None if path.is_file() else "a link to nothing, or no ordinary file"


def _why_broken(name: Path, path: Path) -> str | None:
    """Why the file at `path` would not work on a site under this name, or None if it would.

    JupyterLite puts a name in a URL as it is, and reads whatever it takes for text as UTF-8.
    """
    if sign := _SPECIAL_IN_A_URL.search(name.as_posix()):
        return f"a browser cannot open a name with {sign[0]} in it. Rename it."
    mime_type, _ = _MIME_TYPES.guess_type(name.name)
    suffix = name.suffix.lower()
    is_json = "json" in suffix
    is_text = is_json or "text" in (mime_type or "") or suffix in _OTHER_TEXT_SUFFIXES
    if not is_text:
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
