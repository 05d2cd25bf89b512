from unittest.mock import ANY, Mock

import nbformat
import pytest
from nbclient import NotebookClient

import wordle_widget as ww
from wordle_widget.widgets import base, static_copy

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


def test_the_static_copy_is_redrawn_only_when_it_changes_and_goes_with_its_widget(
    monkeypatch, connect
):
    shown = Mock()
    monkeypatch.setattr(base, "notebook_shell", object)
    monkeypatch.setattr(base, "display", shown.live)
    monkeypatch.setattr(static_copy, "display", shown.copy)
    monkeypatch.setattr(static_copy, "update_display", shown.update)
    w = ww.Wordle("those")
    connect(w)  # with no kernel, ipywidgets 7 sends nothing
    w.guess("crane")
    assert shown.mock_calls == []
    w._ipython_display_()
    w.theme = "dark"
    w.guess("those")
    w.close()
    name, (live, *copies) = w._static_copy_class, shown.mock_calls
    assert (live.args[0]["text/plain"], "text/html" in live.args[0]) == ("", False)
    assert live.kwargs == {"raw": True, "metadata": ANY}
    assert [(call[0], call.args[0]["text/plain"]) for call in copies] == [
        ("copy", "<Wordle: playing, 5 guesses left>"),
        ("update", "<Wordle: won in 2 guesses>"),
        ("update", ""),
    ]
    assert all(call.kwargs == {"raw": True, "display_id": name} for call in copies)
    assert copies[-1].args[0]["text/html"] == f'<div class="{name} ww-edition-2"></div>'
    assert w.get_state("_static_copy_class") == {"_static_copy_class": name}
    with pytest.raises(NotImplementedError):
        ww.Wordle._ipython_display_(w)  # ipywidgets 7 hides the method of a closed widget
