"""The example notebooks, and a notebook as it is handed out."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wordle_widget.display.text import counted, printable
from wordle_widget.publishing.solutions import folded_code, without_solutions
from wordle_widget.publishing.teachers_work import Cell, cell_name, source_of, work_left_in

_PACKAGE = Path(__file__).parent.parent
# A wheel has them inside the package, and a clone beside it.
EXAMPLES = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"

_REFUSAL = "These cells would give pupils the answer, so nothing was written."
_REMEDY = 'Put the starter back. If a cell is a worked example, tag it "example".'


class Handouts:
    """Writes files for pupils, and keeps an account of what it changed for the teacher."""

    def __init__(self, *, solutions: bool) -> None:
        self._keeps_solutions, self._removed = solutions, 0
        self._remarks: list[str] = []

    @property
    def remarks(self) -> list[str]:
        """For the teacher, who alone knows how many solutions there should have been."""
        count = f"Left out {counted(self._removed, 'folded solution')}."
        return self._remarks if self._keeps_solutions else [*self._remarks, count]

    def write(self, folder: Path, names: Iterable[Path], target: Path) -> None:
        """Copy a folder's files. Raises ValueError if a solution would be handed out."""
        lessons = []
        for name in names:
            content = (folder / name).read_bytes()
            if name.suffix.lower() == ".ipynb":
                try:
                    notebook = json.loads(content)
                    _clear_outputs(notebook)
                    if not self._keeps_solutions:
                        solutions = self._take_out_solutions(notebook)
                        self._put_back_starters(name, notebook["cells"])
                        lessons.append((name, notebook["cells"], solutions))
                except (ValueError, TypeError, KeyError, AttributeError):
                    raise ValueError(
                        f"{folder / name} is not a notebook that can be read"
                    ) from None
                content = json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(content)
        faults = [
            f"{name}, {fault}"
            for name, cells, solutions in lessons
            for fault in work_left_in(target / name, cells, solutions)
        ]
        if faults:
            raise ValueError(printable("\n  ".join([_REFUSAL, *faults]) + f"\n{_REMEDY}"))

    def _take_out_solutions(self, notebook: dict[str, Any]) -> list[str]:
        """Remove the folded solutions, and return their code."""
        kept, code = [], []
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                code += folded_code(source_of(cell))
                text, found = without_solutions(source_of(cell))
                if found:
                    cell["source"], self._removed = text, self._removed + found
                    if not text.strip():
                        continue
            kept.append(cell)
        notebook["cells"] = kept
        return code

    def _put_back_starters(self, name: Path, cells: list[Cell]) -> None:
        """Our lessons keep each starter in its cell's metadata, where saved work leaves it be."""
        for number, cell in enumerate((x for x in cells if x["cell_type"] == "code"), 1):
            metadata = cell.get("metadata", {})
            if "starter" not in metadata:
                if "starter" in metadata.get("tags", []):
                    where = f"{name}, {cell_name(number, cell)}"
                    self._remarks.append(f"Not replaced: {where}, is handed out as you saved it.")
            elif source_of(cell) != "".join(metadata["starter"]):
                cell["source"] = metadata["starter"]
                self._remarks.append(f"Put back the starter of {name}, {cell_name(number, cell)}.")


def _clear_outputs(notebook: dict[str, Any]) -> None:
    """A saved board cannot be played, and a saved tick was not the pupil's."""
    metadata = notebook.setdefault("metadata", {})
    metadata.pop("widgets", None)
    # Without it, JupyterLite asks the pupil to choose a kernel.
    metadata.setdefault("language_info", {"name": "python"})
    for cell in notebook.get("cells", []):
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
