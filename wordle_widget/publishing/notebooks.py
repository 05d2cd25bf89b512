"""The example notebooks, and leaving their solutions out."""

import json
import re
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel has them inside the package, and a clone beside it.
EXAMPLES = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"

_SOLUTION = re.compile(r"(?is)<details>\s*<summary>[^\n]*solution.*?</details>")


def contents_of(path: Path, *, solutions: bool) -> bytes:
    """A solution is a folded block of Markdown with that word in its summary."""
    data = path.read_bytes()
    if solutions or path.suffix != ".ipynb":
        return data
    try:
        notebook = json.loads(data)
        notebook["cells"] = [cell for cell in notebook["cells"] if _strip_solutions(cell)]
    except (ValueError, TypeError, KeyError):
        raise ValueError(f"{path} is not a notebook that can be read") from None
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"


def _strip_solutions(cell: dict[str, str]) -> bool:
    """Returns whether the cell is still worth keeping."""
    text, found = _SOLUTION.subn("", "".join(cell["source"]))
    if cell["cell_type"] != "markdown" or not found:
        return True
    cell["source"] = text
    return bool(text.strip())
