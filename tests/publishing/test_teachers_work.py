"""A handout has none of the work that the teacher did in the lesson."""

import json
from pathlib import Path

import pytest

from scripts.solved_lessons import LESSONS, solved
from wordle_widget.cli.main import main
from wordle_widget.grading.lesson import EXAMPLES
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


def test_the_examples_are_not_the_files_that_a_teacher_works_in():
    assert not LESSONS.samefile(EXAMPLES)
    ours, clones = (
        {x.name: x.read_bytes() for x in y.glob("*.ipynb")} for y in (EXAMPLES, LESSONS)
    )
    assert ours == clones, "If you meant to change the notebooks, run: make examples"


@pytest.mark.parametrize("lesson", ["teach", "bots"])
def test_a_lesson_that_was_worked_through_gets_its_starters_back(hand_out, lesson):
    text, remarks = hand_out(*json.loads(solved(lesson))["cells"])
    assert code_of(text) == code_of((LESSONS / f"{lesson}.ipynb").read_bytes())
    assert remarks[0].startswith("Put back the starter of mine.ipynb, code cell 2, `")
    assert not any(remark.startswith("Check for answers") for remark in remarks)


def test_each_cell_that_was_added_to_our_lesson_or_changed_is_named(hand_out):
    cells = json.loads((LESSONS / "teach.ipynb").read_bytes())["cells"]
    cells[0]["source"] = "Mine is:\n\n    return pattern"
    cells[4]["cell_type"] = "markdown"  # the first starter
    cells[4]["source"] = "return word in WORDS"
    _, remarks = hand_out(code("# def score2(guess, answer):"), code(""), *cells)
    assert [remark.split(", ", 1)[1] for remark in remarks[:-1]] == [
        "code cell 1, `# def score2(guess, answer):`, is handed out as saved.",
        "markdown cell 1, `Mine is:`, is handed out as saved.",
        "markdown cell 4, `return word in WORDS`, is handed out as saved.",
    ]


def test_a_solved_lesson_that_has_no_starters_on_record_is_refused(tmp_path, capsys):
    lesson = json.loads(solved("teach"))
    for cell in lesson["cells"]:
        cell["metadata"] = {}
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/teach.ipynb").write_text(json.dumps(lesson))
    options = ["--notebooks", str(tmp_path / "mine"), "--no-solutions"]
    assert main(["site", str(tmp_path / "out"), *options]) == 1
    assert "`ww.check_scorer(my_score)`: my_score passes" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("cells", "fault"),
    [
        ([code(WORK), code(TEST)], r"code cell 2, `ww.check\(double.*: double passes this test"),
        (
            [code(WORK), code("double(2) == 4", "check")],
            "code cell 2, .*: the work passes this test",
        ),
        ([code(SOLUTION)], r"code cell 1, `def double\(x\):`: it holds a folded"),
        ([code(WORK), code(f"%%time\n{TEST}")], "a %%time cell: double passes this test"),
        ([code(WORK), code(STARTER, "starter"), code(TEST)], "code cell 1, .* defines double too"),
        ([code(STARTER, "starter"), code(TEST), code(WORK)], "code cell 3, .* defines double too"),
        ([code(STARTER), code(f"{TEST}\n{WORK}")], "code cell 2, .* defines double too"),
    ],
)
def test_work_in_a_teachers_own_lesson_is_refused_by_its_cell(hand_out, cells, fault):
    with pytest.raises(ValueError, match=f"mine.ipynb, {fault}"):
        hand_out(*cells)


def test_a_true_starter_and_a_worked_example_are_handed_out(hand_out):
    cells = code(WORK, "example"), code(TEST, "example"), code(STARTER, "starter"), code(TEST)
    text, remarks = hand_out(*cells)
    assert code_of(text) == [WORK, TEST, STARTER, TEST]
    assert remarks[0].startswith("Check for answers: mine.ipynb, code cell 3, `def double(x):`")


@pytest.mark.parametrize("solutions", [True, False])
def test_no_saved_output_is_published(hand_out, solutions):
    cell = code("1") | {"execution_count": 4, "outputs": [{"text": "a saved tick"}]}
    text, _ = hand_out(cell, solutions=solutions, widgets={"state": "a saved board"})
    assert "saved" not in text
    assert json.loads(text)["cells"][0]["execution_count"] is None


def test_a_teachers_lesson_is_handed_out_with_the_files_that_it_names(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    cells = [
        code("import tools\nanswers = 1  # a double, in csv"),
        code(STARTER, "starter"),
        code(TEST, "check"),
    ]
    folded = {"cell_type": "markdown", "source": FOLDED}
    Path("mine.ipynb").write_text(json.dumps({"cells": [*cells, folded]}))
    for name in ("tools.py", "answers.py", "double.csv"):
        Path(name).touch()
    assert main(["notebooks", "out", "--lesson", "mine.ipynb", "--no-solutions"]) == 0
    assert sorted(path.name for path in Path("out").iterdir()) == ["mine.ipynb", "tools.py"]
    assert json.loads(Path("out/mine.ipynb").read_text())["cells"][-1]["source"] == TEST
    assert main(["notebooks", ".", "--lesson", "mine.ipynb"]) == 1
    assert "choose another folder" in capsys.readouterr().err
