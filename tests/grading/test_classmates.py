"""A pupil's process sees that pupil's files and the teacher's, and no classmate's."""

import shutil

import pytest

import wordle_widget as ww
from tests.grading.work import RIGHT, WHOLE, hand_in, notebook

pytestmark = pytest.mark.slow

ANNS = {"ann.py": WHOLE, "ann.txt": WHOLE, "cy/work.py": f"{WHOLE}# Cy's"}
COPYING = {
    "imports.py": "from ann import my_score",
    "opens.py": "exec(open('ann.py').read())",
    "opens text.py": "exec(open('ann.txt').read())",
    "runs.ipynb": notebook("%run cy/work.py"),
}


@pytest.mark.parametrize("source", ["folder", "zip", "one file", "beside the lesson"])
def test_a_classmates_file_is_not_there(tmp_path, source):
    folder, lesson = hand_in(tmp_path / "download/class", ANNS | COPYING), None
    if source == "zip":
        folder = shutil.make_archive(str(tmp_path / "class"), "zip", tmp_path / "download")
    elif source == "one file":
        folder = folder / "imports.py"
    elif source == "beside the lesson":
        cells = ("starter", "def my_score(g, a): ..."), ("check", "ww.check_scorer(my_score)")
        lesson = hand_in(folder, {"mine.ipynb": notebook(*cells)}) / "mine.ipynb"
    rows = [row for row in ww.grade(folder, lesson=lesson) if row.name.endswith(tuple(COPYING))]
    assert {(row.mark, bool(row.needs_a_look)) for row in rows} == {(0, True)}


def test_data_that_is_nobodys_and_the_teachers_modules_are_there(tmp_path):
    cells = ("starter", "def my_score(g, a): ..."), ("check", "ww.check_scorer(my_score)")
    files = {
        "mine.ipynb": notebook(*cells),
        "colours.py": "YELLOW = 'Y'",
        "in/ann.py": f"from colours import YELLOW{RIGHT}",
        "in/bo.py": f"YELLOW = open('yellow.txt').read(){RIGHT}",
        "in/yellow.txt": "Y",
    }
    grades = ww.grade(hand_in(tmp_path, files) / "in", lesson=tmp_path / "mine.ipynb")
    assert [(row.pupil, row.mark) for row in grades.by_pupil()] == [("ann", 1), ("bo", 1)]
    assert repr(grades).endswith("Nothing needs a look.")


def test_where_only_the_roster_shows_that_a_folder_was_shared_the_teacher_is_told(tmp_path):
    files = {"7A/ann.py": WHOLE, "7A/bo.py": "from ann import my_score", "7B/cy.py": ""}
    pupils = ww.grade(hand_in(tmp_path / "in", files)).by_pupil(["Ann", "Bo", "Cy"])
    assert pupils[1].needs_a_look == "It names a classmate's file, and could read it: 7A/ann.py."
    pupils.write_feedback(tmp_path / "out")
    shown = ["pool" in (tmp_path / f"out/{x}.html").read_text("utf-8") for x in ("Ann", "Bo")]
    assert shown == [True, False]
