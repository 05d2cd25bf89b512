import nbformat
import pytest
from nbclient import NotebookClient

import wordle_widget as ww

WIDGETS = "ww.Jumble()", "ww.ScoringLesson()", "ww.Helper()"


def test_in_a_real_kernel_each_widget_has_a_static_copy_that_follows_it():
    sources = "import wordle_widget as ww\nw = ww.Wordle('those')\nw", "w.guess('those')", *WIDGETS
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(x) for x in sources])
    cells = NotebookClient(notebook, timeout=120).execute().cells
    for cell in (cells[0], *cells[2:]):
        live, static = cell.outputs
        assert "application/vnd.jupyter.widget-view+json" in live.data
        assert "ww-stand-in" in static.data["text/html"]
    assert "won in 1 guess" in cells[0].outputs[1].data["text/html"]


START = ww.Position(ww.WordList(["cat", "cot"]))


@pytest.mark.parametrize(
    "result",
    [
        START,
        START.words,
        ww.Game(),
        ww.score("cat", "cot"),
        ww.explain("cat", "cot"),
        ww.suggest(START),
        ww.solve(START),
    ],
    ids=lambda result: type(result).__name__,
)
def test_html_is_a_plain_string_which_marimo_needs(result):
    assert type(result._repr_html_()) is str
