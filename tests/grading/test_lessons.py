import json
import re

import pytest

import wordle_widget as ww
from scripts.solved_lessons import LESSONS, solved
from tests.grading.work import hand_in

pytestmark = pytest.mark.slow


def with_cells(notebook, *sources):
    document = json.loads(notebook)
    document["cells"] += [{"cell_type": "code", "source": source} for source in sources]
    return json.dumps(document)


def test_each_exercise_has_a_column_and_the_pupils_own_tests_count_for_nothing(tmp_path):
    given = (LESSONS / "teach.ipynb").read_text("utf-8")
    files = {
        "ann.ipynb": with_cells(solved("teach"), "bits = bits([1, 1])"),
        "bo.ipynb": with_cells(solved("teach"), "def greens(a, b):\n    while True: pass"),
        "cy.ipynb": given.replace("ww.check(", "print('✅', "),
        "di.ipynb": "{",
    }
    grades = ww.grade(hand_in(tmp_path / "in", files), lesson="teach")
    failed = [[name for name, ok in row.exercises.items() if not ok] for row in grades]
    names = list(grades[0].exercises)
    assert (failed, len(names)) == ([[], ["greens"], names, names], 8)
    assert [row.mark for row in grades][:2] == [1, 1]

    pupils = grades.by_pupil(["Bo", "Ed"])
    assert pupils.to_pandas()["greens"].tolist() == [False, None]
    assert "is_valid  greens" in repr(pupils)
    pupils.write_feedback(tmp_path / "out")
    page = (tmp_path / "out/Bo.html").read_text("utf-8")
    assert re.search("greens: ❌ Not yet: <code>greens.* was still running", page)


def test_a_lesson_with_no_scorer_is_marked_by_its_exercises(tmp_path):
    files = {"a.ipynb": solved("bots"), "b.ipynb": with_cells(solved("bots"), "lazy = print")}
    whole, part = grades = ww.grade(hand_in(tmp_path, files), lesson="bots")
    for each in (ww.grade(hand_in(tmp_path / "first", {"a.py": ""})), grades, grades):
        each.write_feedback(tmp_path / "out")
    assert {x.stem for x in (tmp_path / "out").iterdir()} == {"a", "a (2)", "b"}
    assert (whole.ok, whole.mark, whole.note) == (True, 1, "")
    assert (part.ok, part.mark, part.diagnosis) == (False, 0.83, "Not yet: lazy.")
    with pytest.raises(ValueError, match="'teach' or 'bots'"):
        ww.grade(tmp_path, lesson="play")
