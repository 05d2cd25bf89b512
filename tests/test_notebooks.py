import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parent.parent / "notebooks"
NOTEBOOKS = sorted(FOLDER.glob("*.ipynb"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_committed_clean_and_runs_from_top_to_bottom(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") for cell in notebook.cells)

    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("application/vnd.jupyter.widget-view+json" in o.get("data", {}) for o in outputs)
    assert not [output.text for output in outputs if output.get("name") == "stderr"]


@pytest.mark.parametrize("solved", [False, True], ids=["starters", "solutions"])
def test_every_solution_passes_and_no_starter_does(solved):
    notebook = nbformat.read(FOLDER / "teach.ipynb", as_version=4)
    cells = notebook.cells
    starters = [at for at, cell in enumerate(cells) if "starter" in cell.metadata.get("tags", [])]
    assert len(starters) == 8
    for at in starters:
        hidden = re.fullmatch(
            r"<details>.*```python\n(.*)```.*</details>", cells[at + 2].source, re.S
        )
        if solved:
            # Pasted under the starter, as a learner would.
            cells[at].source += f"\n{hidden[1]}"

    NotebookClient(notebook, timeout=120).execute()

    for at in starters:
        outputs = cells[at + 1].outputs
        verdict = "".join(output.get("text") or output.data["text/plain"] for output in outputs)
        assert ("✅" in verdict, "❌" in verdict) == (solved, not solved), verdict
