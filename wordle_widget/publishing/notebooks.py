"""The example notebooks, and a notebook as it is handed out."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from wordle_widget.display.text import counted, printable
from wordle_widget.grading.cells import read_cells
from wordle_widget.grading.lesson import EXAMPLES, lesson_path
from wordle_widget.grading.work_copy import files_beside
from wordle_widget.publishing.solutions import folded_code, without_solutions
from wordle_widget.publishing.teachers_work import (
    Cell,
    cell_name,
    is_tagged,
    numbered,
    source_of,
    work_left_in,
)

Notebook = dict[str, Any]

_REFUSAL = "These cells would give pupils the answer, so nothing was written."
_REMEDY = 'Leave only the starter. If a cell is a worked example, tag it "example".'


def files_to_hand_out(lesson: str | None) -> tuple[Path, list[Path]]:
    """A folder, and paths in it: the examples, or a lesson and the files that its code names."""
    if lesson is None:
        return EXAMPLES, [Path(path.name) for path in sorted(EXAMPLES.glob("*.ipynb"))]
    path = lesson_path(lesson)
    try:
        code = "\n".join(cell.source for cell in read_cells(path))
    except ValueError as fault:
        raise ValueError(f"{lesson} cannot be read: {fault}") from None
    return path.parent, [Path(path.name), *files_beside(path, code)]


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
                notebook, solutions = self._for_pupils(folder, name, content)
                content = json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
                lessons.append((name, notebook, solutions))
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(content)
        if self._keeps_solutions:
            return
        # A lesson may read the files beside it, so it is run only once they are all there.
        faults = [
            f"{name}, {fault}"
            for name, notebook, solutions in lessons
            for fault in work_left_in(target / name, notebook["cells"], solutions)
        ]
        if faults:
            raise ValueError(printable("\n  ".join([_REFUSAL, *faults]) + f"\n{_REMEDY}"))

    def _for_pupils(self, folder: Path, name: Path, content: bytes) -> tuple[Notebook, list[str]]:
        """A notebook as it is handed out, and the code of the solutions that were taken out."""
        try:
            notebook = json.loads(content)
            _clear_outputs(notebook)
            if self._keeps_solutions:
                return notebook, []
            self._put_back_starters(name, notebook["cells"])
            self._name_what_may_be_work(name, notebook["cells"])
            return notebook, self._take_out_solutions(notebook)
        except (ValueError, TypeError, KeyError, AttributeError):
            raise ValueError(f"{folder / name} is not a notebook that can be read") from None

    def _take_out_solutions(self, notebook: Notebook) -> list[str]:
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
        """Restore our lessons' starters. Each is in its cell's metadata, which editing keeps."""
        for number, cell in numbered(cells, "code"):
            starter = cell.get("metadata", {}).get("starter")
            if starter is not None and source_of(cell) != "".join(starter):
                cell["source"] = starter
                self._remarks.append(f"Put back the starter of {name}, {cell_name(number, cell)}.")

    def _name_what_may_be_work(self, name: Path, cells: list[Cell]) -> None:
        """Name a teacher's own starters. In a copy of our lesson, name every cell of theirs."""
        is_our_lesson = any("starter" in cell.get("metadata", {}) for cell in cells)
        for kind in ("code", "markdown", "raw"):
            for number, cell in numbered(cells, kind):
                if (is_our_lesson or is_tagged(cell, "starter")) and _has_their_text(cell):
                    where = f"{name}, {cell_name(number, cell)}"
                    self._remarks.append(f"Not replaced: {where}, is handed out as you saved it.")


def _has_their_text(cell: Cell) -> bool:
    """Whether a cell is none of ours, and has something left once its solutions are out."""
    text = source_of(cell)
    if text in _our_sources():
        return False
    if cell["cell_type"] == "markdown":
        text, _ = without_solutions(text)
    return bool(text.strip())


@cache
def _our_sources() -> frozenset[str]:
    """The text of each cell of the examples."""
    notebooks = (json.loads(path.read_bytes()) for path in EXAMPLES.glob("*.ipynb"))
    return frozenset(source_of(cell) for notebook in notebooks for cell in notebook["cells"])


def _clear_outputs(notebook: Notebook) -> None:
    """A saved board cannot be played, and a saved tick was not the pupil's."""
    metadata = notebook.setdefault("metadata", {})
    metadata.pop("widgets", None)
    # Without it, JupyterLite asks the pupil to choose a kernel.
    metadata.setdefault("language_info", {"name": "python"})
    for cell in notebook.get("cells", []):
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
