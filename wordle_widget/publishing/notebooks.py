"""The example notebooks, and a notebook as it is handed out."""

import json
from pathlib import Path
from typing import Any

from wordle_widget.publishing.solutions import without_solutions

_PACKAGE = Path(__file__).parent.parent
# A wheel has them inside the package, and a clone beside it.
EXAMPLES = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"


class Handouts:
    def __init__(self, *, solutions: bool) -> None:
        self._keeps_solutions, self._removed = solutions, 0

    @property
    def remark(self) -> str:
        """For the teacher, who alone knows how many there should have been."""
        count = f"{self._removed:,} folded solution{'s' * (self._removed != 1)}"
        return "" if self._keeps_solutions else f"Left out {count}."

    def contents_of(self, path: Path) -> bytes:
        if path.suffix.lower() != ".ipynb":
            return path.read_bytes()
        try:
            notebook = json.loads(path.read_bytes())
            # Without it, JupyterLite asks the pupil to choose a kernel.
            notebook.setdefault("metadata", {}).setdefault("language_info", {"name": "python"})
            if not self._keeps_solutions:
                notebook["cells"] = [cell for cell in notebook["cells"] if self._strip(cell)]
        except (ValueError, TypeError, KeyError, AttributeError):
            raise ValueError(f"{path} is not a notebook that can be read") from None
        return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"

    def _strip(self, cell: dict[str, Any]) -> bool:
        """Returns whether the cell is still worth keeping."""
        if cell["cell_type"] != "markdown":
            return True
        text, found = without_solutions("".join(cell["source"]))
        if found:
            cell["source"], self._removed = text, self._removed + found
        return not found or bool(text.strip())
