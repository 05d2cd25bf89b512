"""Preparing notebooks to hand out: with no outputs and, if the teacher asks, no solutions.

A *starter* is the unfinished code that a pupil begins from. A *folded solution* is an answer
inside <details> in a Markdown cell.
"""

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
    """The folder to copy from, and the paths in it to copy.

    They are the lesson and the files that its code names, or with no lesson, the notebooks that
    come with this package. Raises ValueError if the lesson cannot be read.
    """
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
        self._keeps_solutions = solutions
        self._solutions_removed = 0
        self._remarks: list[str] = []

    @property
    def remarks(self) -> list[str]:
        """Sentences for the teacher on what was changed, and how many solutions were left out.

        Only the teacher knows how many there should have been.
        """
        if self._keeps_solutions:
            return self._remarks
        return [*self._remarks, f"Left out {counted(self._solutions_removed, 'folded solution')}."]

    def write(self, folder: Path, names: Iterable[Path], target: Path) -> None:
        """Copy the named files from `folder` to `target`, preparing each notebook for pupils.

        Unless solutions are kept, each notebook that has tests is then run, and ValueError is
        raised if one would give pupils an answer. The files are in `target` by then, so it should
        be a temporary folder. A notebook that cannot be read raises ValueError too.
        """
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
            self._remark_on_teachers_cells(name, notebook["cells"])
            return notebook, self._take_out_solutions(notebook)
        except (ValueError, TypeError, KeyError, AttributeError):
            raise ValueError(f"{folder / name} is not a notebook that can be read") from None

    def _take_out_solutions(self, notebook: Notebook) -> list[str]:
        """Remove the folded solutions, and return their code."""
        kept = []
        code = []
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                code += folded_code(source_of(cell))
                text, found = without_solutions(source_of(cell))
                if found:
                    cell["source"] = text
                    self._solutions_removed += found
                    if not text.strip():  # the cell held nothing else
                        continue
            kept.append(cell)
        notebook["cells"] = kept
        return code

    def _put_back_starters(self, name: Path, cells: list[Cell]) -> None:
        """Reset each edited starter to its original, which our lessons keep in its metadata."""
        for number, cell in numbered(cells, "code"):
            starter = cell.get("metadata", {}).get("starter")
            if starter is not None and source_of(cell) != "".join(starter):
                cell["source"] = starter
                self._remarks.append(f"Put back the starter of {name}, {cell_name(number, cell)}.")

    def _remark_on_teachers_cells(self, name: Path, cells: list[Cell]) -> None:
        """Add a remark for each cell that may hold the teacher's work, and goes out as it is.

        In a copy of one of our lessons, that is every cell that they wrote or changed. In a lesson
        of their own, it is each cell tagged "starter".
        """
        is_our_lesson = any("starter" in cell.get("metadata", {}) for cell in cells)
        for kind in ("code", "markdown", "raw"):
            for number, cell in numbered(cells, kind):
                if (is_our_lesson or is_tagged(cell, "starter")) and _has_teachers_text(cell):
                    where = f"{name}, {cell_name(number, cell)}"
                    self._remarks.append(f"Check for answers: {where}, is handed out as saved.")


def _has_teachers_text(cell: Cell) -> bool:
    """Whether a cell is in none of our own lessons, and has text besides its folded solutions."""
    text = source_of(cell)
    if text in _example_sources():
        return False
    if cell["cell_type"] == "markdown":
        text, _ = without_solutions(text)
    return bool(text.strip())


@cache
def _example_sources() -> frozenset[str]:
    """The text of each cell of the notebooks that come with this package."""
    notebooks = (json.loads(path.read_bytes()) for path in EXAMPLES.glob("*.ipynb"))
    return frozenset(source_of(cell) for notebook in notebooks for cell in notebook["cells"])


def _clear_outputs(notebook: Notebook) -> None:
    """Remove a notebook's outputs and widget state, and give it a language if it has none.

    A saved board cannot be played, and a saved tick from a check was not earned by the pupil.
    """
    metadata = notebook.setdefault("metadata", {})
    metadata.pop("widgets", None)
    # Without it, JupyterLite asks the pupil to choose a kernel.
    metadata.setdefault("language_info", {"name": "python"})
    for cell in notebook.get("cells", []):
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
