"""The pages that pupils get back."""

import html
import re

import pytest

import wordle_widget as ww
from tests.grading.work import NAIVE, graded, hand_in, notebook


def text_of(path):
    return html.unescape(re.sub(r"<[^>]*>", "", path.read_text("utf-8")))


def pages_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.html"))


@pytest.mark.slow
def test_a_page_has_the_function_its_report_and_the_marks_parts(tmp_path):
    wrapped = NAIVE.replace("my_score", "helper") + "def my_score(g, a): return helper(g, a)  # <b>"
    files = {"Ann.py": wrapped, "Bo.py": wrapped, "Cy.py": "def my_score(g, a)\n    pass"}
    pupils = ww.grade(hand_in(tmp_path / "in", files)).by_pupil(["Ann", "Bo", "Cy", "<Di>/.."])
    pupils.write_feedback(folder := tmp_path / "new/pages", out_of=100)
    assert pages_in(folder) == ["Ann.html", "Bo.html", "Cy.html", "Di.html"]
    page = text_of(folder / "Ann.html")
    for words in (
        "Grade: 75 out of 100",
        "  4  def my_score(g, a): return helper(g, a)  # <b>\n\n  2  def helper(",
        "should be grey, but your function makes it yellow",
        "Every line, as it ran on this pair",
    ):
        assert words in page
    assert re.search(r"Rows with no yellow([\d,]+) of \1(?=25\n)", page)
    assert re.search(r"Spare copies that must stay grey0 of [\d,]+0\n", page)
    assert not re.search("Bo|http|<b>|<script", (folder / "Ann.html").read_text("utf-8"))
    assert "  1  def my_score(g, a)\n" in text_of(folder / "Cy.html")
    assert "<Di>/..\nNothing was handed in" in text_of(folder / "Di.html")


@pytest.mark.slow
def test_a_page_for_exercises_has_each_function_and_what_its_check_said(tmp_path):
    lesson = notebook(
        *[("starter", "def double(x): ..."), ("check", "ww.check(double, [(2, 4)])")],
        *[("starter", "count = 0"), ("check", "print('Count again.')\ncount == 5")],
        *[("starter", "def half(x): ..."), ("check", "half(2) == 1")],
    )
    work = "import wordle_widget as ww\ndef double(x): return 3\ncount = 4\nhalf = lambda x: x / 2"
    hand_in(tmp_path, {"mine.ipynb": lesson, "in/a.py": work})
    ww.grade(tmp_path / "in", lesson=tmp_path / "mine.ipynb").write_feedback(tmp_path)
    page = " ".join(text_of(tmp_path / "a.html").split())
    assert "you passed 1 of 3. double: ❌ Not yet: double(2) should give 4, but gave 3." in page
    assert (
        "2 def double(x): return 3 count: Count again. count = 4 half: passed 4 half = lambda"
        in page
    )


def test_a_page_is_in_a_folder_named_as_the_pupils_was(tmp_path):
    files = ["Ann_41_file/ps1/a.py", "7A/Bo/a.py", "7A/Cy.py", "Di.zip/a.py", "सुनील.py"]
    pupils = graded(*(f"all/{name}" for name in files)).by_pupil(["Ann", "Bo", "Cy", "Di", "सुनील"])
    pupils.write_feedback(tmp_path)
    pages = ["Ann_41_file/Ann.html", "Bo/Bo.html", "Cy.html", "Di.html", "सुनील.html"]
    assert pages_in(tmp_path) == pages


def test_a_second_class_replaces_no_page_without_force(tmp_path):
    graded("Sam.py").write_feedback(tmp_path)
    second = graded("Ann.py", "Sam B.py").by_pupil(["Ann", "Sam"])
    with pytest.raises(FileExistsError, match="force=True"):
        second.write_feedback(tmp_path)
    assert (pages_in(tmp_path), "Sam.py" in text_of(tmp_path / "Sam.html")) == (["Sam.html"], True)
    second.write_feedback(tmp_path, force=True)
    assert "Sam B.py" in text_of(tmp_path / "Sam.html")


def test_a_late_hand_in_takes_away_the_page_that_said_there_was_none(tmp_path):
    graded("Ann_1/a.py", "Cy.py").by_pupil(["Ann", "Bo", "Cy"]).write_feedback(tmp_path)
    later = graded("Ann_1/a.py", "Bo_2/a.py", "Cy_3/a.py").by_pupil(["Ann", "Bo", "Cy"])
    later.write_feedback(tmp_path, force=True)
    assert pages_in(tmp_path) == ["Ann_1/Ann.html", "Bo_2/Bo.html", "Cy.html", "Cy_3/Cy.html"]


def test_namesakes_are_told_apart_and_other_files_are_never_replaced(tmp_path, roster):
    (tmp_path / "Bo.html").write_text("An essay")
    pupils = graded("a.py").by_pupil(roster("ID,Name\n11,Sam\n12,Sam\n13,Bo"))
    pupils.write_feedback(tmp_path, force=True)
    graded("cy.py", "Cy.py").write_feedback(tmp_path)
    names = ["Bo (2)", "Bo", "Cy (2)", "Sam 11", "Sam 12", "cy"]
    assert pages_in(tmp_path) == [f"{name}.html" for name in names]
    assert (tmp_path / "Bo.html").read_text() == "An essay"


def test_no_page_has_the_name_of_a_device_on_windows(tmp_path):
    graded("Con.py", "Connie.py").write_feedback(tmp_path)
    assert pages_in(tmp_path) == ["Con (2).html", "Connie.html"]
