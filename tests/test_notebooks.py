import re
from io import StringIO
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from scripts.solved_lessons import solved

FOLDER = Path(__file__).parent.parent / "notebooks"
NOTEBOOKS = sorted(FOLDER.glob("*.ipynb"))

pytestmark = pytest.mark.slow


def read(path):
    notebook = nbformat.read(path, as_version=4)
    cells = notebook.cells
    return notebook, [
        at for at, cell in enumerate(cells) if "starter" in cell.metadata.get("tags", [])
    ]


def verdict(cell):
    text = "".join(output.get("text") or output.data["text/plain"] for output in cell.outputs)
    return {sign for sign in "✅❌" if sign in text}


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_committed_clean_and_runs_from_top_to_bottom(path, tmp_path):
    notebook, starters = read(path)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") for cell in notebook.cells)
    for cell in (notebook.cells[at] for at in starters):
        assert cell.metadata.starter == cell.source, "A handout gets the copy in the metadata"

    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    drawing = "image/png" if path.stem == "studies" else "application/vnd.jupyter.widget-view+json"
    assert any(drawing in output.get("data", {}) for output in outputs)
    assert not [output.text for output in outputs if output.get("name") == "stderr"]
    assert [verdict(notebook.cells[at + 1]) for at in starters] == [{"❌"}] * len(starters)


@pytest.mark.parametrize(("lesson", "exercises"), [("teach", 8), ("bots", 6)])
def test_every_solution_passes(lesson, exercises):
    notebook, starters = read(StringIO(solved(lesson)))
    cells = notebook.cells

    NotebookClient(notebook, timeout=120).execute()

    assert [verdict(cells[at + 1]) for at in starters] == [{"✅"}] * exercises
    assert "❌" not in str([cell.get("outputs") for cell in cells])
    if lesson == "bots":
        table = [x for x in cells if x.cell_type == "code"][-1].outputs[-1].data["text/plain"]
        order = re.findall(r"(?m)^\d +(?:the )?(\w+)", table)
        assert order == ["champion", "curious", "lazy", "butterfingers"]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_cell_that_shows_a_widget_runs_alone(path):
    """After a restart, a widget says to run its cell again."""
    sources = [cell.source for cell in read(path)[0].cells if cell.cell_type == "code"]
    showing = [
        code for code in sources if re.search(r"ww\.(\w*Wordle|Jumble|Scoring|Helper)", code)
    ]
    assert showing or path.stem == "studies"
    for code in showing:
        exec(code, dict.fromkeys(["naive", "my_score"], lambda g, a: "-----"))  # the pupil's work
