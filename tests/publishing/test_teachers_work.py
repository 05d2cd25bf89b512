"""A handout has none of the work that the teacher did in the lesson."""

import json
from pathlib import Path

import pytest

from scripts.solved_lessons import LESSONS, solved
from wordle_widget.cli.main import main
from wordle_widget.publishing import notebooks
from wordle_widget.publishing.notebooks import Handouts

pytestmark = pytest.mark.slow

STARTER, WORK = "def double(x):\n    return x", "def double(x):\n    return x + x"
SOLUTION = "def double(x):\n    return 2 * x"
TEST = "import wordle_widget as ww\nww.check(double, [(2, 4)])"
FOLDED = f"<details><summary>Solution</summary>\n\n```python\n{SOLUTION}\n```\n</details>"


def code(source, *tags):
    return {"cell_type": "code", "source": source, "metadata": {"tags": tags}}


def code_of(text):
    return ["".join(x["source"]) for x in json.loads(text)["cells"] if x["cell_type"] == "code"]


@pytest.fixture
def hand_out(tmp_path):
    def write(*cells, solutions=False, **metadata):
        cells = [*cells, {"cell_type": "markdown", "source": FOLDED}]
        (tmp_path / "mine.ipynb").write_text(json.dumps({"cells": cells, "metadata": metadata}))
        handouts = Handouts(solutions=solutions)
        handouts.write(tmp_path, [Path("mine.ipynb")], tmp_path / "out")
        return (tmp_path / "out/mine.ipynb").read_text(), handouts.remarks

    return write


@pytest.mark.parametrize("lesson", ["teach", "bots"])
def test_a_lesson_that_was_worked_through_gets_its_starters_back(
    lesson, tmp_path, monkeypatch, capsys
):
    name = f"{lesson}.ipynb"
    (tmp_path / name).write_text(solved(lesson))
    monkeypatch.setattr(notebooks, "EXAMPLES", tmp_path)
    assert main(["notebooks", str(tmp_path / "out"), "--no-solutions"]) == 0
    assert code_of((tmp_path / "out" / name).read_bytes()) == code_of((LESSONS / name).read_bytes())
    assert f"Put back the starter of {name}, code cell 2, `" in capsys.readouterr().out


def test_a_solved_lesson_that_has_no_starters_on_record_is_refused(tmp_path, monkeypatch, capsys):
    lesson = json.loads(solved("teach"))
    for cell in lesson["cells"]:
        cell["metadata"] = {}
    (tmp_path / "teach.ipynb").write_text(json.dumps(lesson))
    monkeypatch.setattr(notebooks, "EXAMPLES", tmp_path)
    assert main(["notebooks", str(tmp_path / "out"), "--no-solutions"]) == 1
    assert "`ww.check_scorer(my_score)`: my_score passes" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("cells", "fault"),
    [
        ([code(WORK), code(TEST)], r"code cell 2, `ww.check\(double.*: double passes this test"),
        ([code(SOLUTION)], r"code cell 1, `def double\(x\):`: it holds a folded"),
        ([code(WORK), code(f"%%time\n{TEST}")], "a %%time cell: double passes this test"),
    ],
)
def test_work_in_a_teachers_own_lesson_is_refused_by_its_cell(hand_out, cells, fault):
    with pytest.raises(ValueError, match=f"mine.ipynb, {fault}"):
        hand_out(*cells)


def test_a_true_starter_and_a_worked_example_are_handed_out(hand_out):
    cells = code(WORK), code(TEST, "example"), code(STARTER, "starter"), code(TEST)
    text, remarks = hand_out(*cells)
    assert code_of(text) == [WORK, TEST, STARTER, TEST]
    assert remarks[0].startswith("Not replaced: mine.ipynb, code cell 3, `def double(x):`")


@pytest.mark.parametrize("solutions", [True, False])
def test_no_saved_output_is_published(hand_out, solutions):
    cell = code("1") | {"execution_count": 4, "outputs": [{"text": "a saved tick"}]}
    text, _ = hand_out(cell, solutions=solutions, widgets={"state": "a saved board"})
    assert "saved" not in text
    assert json.loads(text)["cells"][0]["execution_count"] is None
