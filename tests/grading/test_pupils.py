"""From files to pupils: the roster, who owns what, and the table."""

import csv

import pandas
import pytest

from tests.grading.work import graded
from tests.showing import every_form
from wordle_widget.grading.grade_rows import grade_of
from wordle_widget.grading.grades_table import Grades
from wordle_widget.grading.jobs import Fault, MarkedWork
from wordle_widget.grading.roster import read_roster

CLASS = """ID,Name,Room no,Email
90417,Ann Lee,101,alee@school.example
90418,Mary Ann Lee,101,
90419,Zoë O'Hara-Ødegård,101,
90420,Sam Taylor,102,
90421,Sam Taylor,101,
7,Bo,101,
"""


@pytest.mark.parametrize(
    ("path", "owner"),
    [
        ("Ann Lee_5176644_assignsubmission_file_/teach.ipynb", "90417"),
        ("Ann Lee_5176644_assignsubmission_file_teach.ipynb", "90417"),
        ("leeann_1234_5678_teach.ipynb", "90417"),
        ("leeann_LATE_1234_5678_teach-7.ipynb", "90417"),
        ("submitted/alee/ps1/teach.ipynb", "90417"),
        ("Ann Lee - teach (1).ipynb", "90417"),
        ("AnnLeeWordle2.py", "90417"),
        ("LEE, ANN/work.py", "90417"),
        ("s90417.py", "90417"),
        ("Mary Ann Lee.py", "90418"),
        ("leemaryann_1_teach.py", "90418"),
        ("oharaodegardzoe_1_teach.py", "90419"),
        ("Zoe\u0308 O’Hara Ødegård.py", "90419"),
        ("Sam Taylor 90421.py", "90421"),
        ("7/teach.py", "7"),
        ("bo.py", "7"),
        ("Ann Lee/with help from Bo.py", "90417"),
        ("Sam Taylor/90420.py", "90420"),
        ("Sam Taylor/Bo.py", None),
        ("leeann_90417_90419_teach.py", "90417"),
        ("7/Ann Lee.py", "90417"),
        ("Anne Lee/7.py", None),
        ("Sam Taylor.py", None),
        ("Ann Lee and Bo.py", None),
        ("Ann Lee 90419.py", None),
        ("Joann Lee.py", None),
        ("Ann Leeson.py", None),
        ("robot 904170.py", None),
        ("room 102/teach (7).py", None),
    ],
)
def test_a_file_belongs_to_the_one_pupil_that_it_fits(roster, path, owner):
    pupils = graded(path).by_pupil(roster(CLASS))
    owners = [row.on_roster.details["ID"] for row in pupils if row.mark is not None]
    assert owners == ([owner] if owner else [])
    assert [file.name for file in pupils.unmatched] == ([] if owner else [path])


@pytest.mark.parametrize(
    ("paths", "pupils"),
    [
        (["submitted/alee/ps1/a.py", "submitted/alee/b.py", "submitted/bo/a.py"], ["alee", "bo"]),
        (["ann.py", "ann.ipynb", "bo/work.py"], ["ann", "bo"]),
        (["ann/work.py"], ["ann"]),
    ],
)
def test_with_no_roster_the_pupil_is_the_first_part_that_differs(paths, pupils):
    assert [row.pupil for row in graded(*paths).by_pupil()] == pupils


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann Lee\n\nBo Chan\n", ["Ann Lee", "Bo Chan"]),
        ("1. Ann Lee\n2. Mary-Jo Chan\n", ["Ann Lee", "Mary-Jo Chan"]),
        ("Ann-Marie Lee\nMary-Jo Chan\n", ["Ann-Marie Lee", "Mary-Jo Chan"]),
        ("Name\nLee, Ann\nChan, Bo\n", ["Lee, Ann", "Chan, Bo"]),
        ('"Lee, Ann"\n"Chan, Bo"\n', ["Lee, Ann", "Chan, Bo"]),
        ('Student,SIS User ID\n"Lee, Ann",1\n"Chan, Bo",2\n', ["Lee, Ann", "Chan, Bo"]),
        ("Class 7B\n\nSURNAME;FIRST_NAME\nLee;Ann\n;\nChan;Bo\n", ["Ann Lee", "Bo Chan"]),
        ("Students\nID\tFull name\n1\tAnn Lee\nID\tFull name\n2\tBo Chan", ["Ann Lee", "Bo Chan"]),
        ("Name,Surname,Set\nAnn,Lee,A\nBo,Chan,B\n", ["Ann Lee", "Bo Chan"]),
        ("Who,ID\nAnn Lee,101\nBo Chan,102\n", ["Ann Lee", "Bo Chan"]),
        ("OrgDefinedId,Name\n#101,Ann\u00a0Lee\n# left\n#102,Bo Chan\n", ["Ann Lee", "Bo Chan"]),
        ("Name,ID\nAnn Lee,\nBo Chan,2\nann lee,\nTotal,\n", ["Ann Lee", "Bo Chan"]),
        ("Username\nalee\nbchan\n", ["alee", "bchan"]),
        ("David\nAstrid\n", ["David", "Astrid"]),
        ("101,Ann Lee\n102,Bo Chan\n", ["Ann Lee", "Bo Chan"]),
        ("Ann Lee, 101\nBo Chan, 102\n", ["Ann Lee", "Bo Chan"]),
    ],
)
def test_a_roster_as_teachers_keep_it(roster, text, names):
    assert [pupil.name for pupil in read_roster(roster(text), None).pupils] == names


def test_a_roster_in_other_forms(roster):
    grades, table = graded("Zoë.py"), pandas.DataFrame({"Pupil": ["Zoë", "Bo"], "ID": [1, 2]})
    for given in ([" Zoë", "", "Bo"], table, table["Pupil"], str(roster("Zoë\nBo"))):
        assert [(row.pupil, row.mark) for row in grades.by_pupil(given)] == [
            ("Zoë", 1),
            ("Bo", None),
        ]
    assert grades.by_pupil(roster("Zoë", "cp1252"), encoding="cp1252")[0].ok


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("Ann Lee,Red\nBo Chan,Blue\n", "no heading that says where the names are"),
        ("Name\n", "no names"),
        ([], "no names"),
        ([1], "must be a string"),
        (5, "names or a file"),
        (["Ann"] * 5_001, "the limit is 5,000"),
    ],
    ids=range(6),
)
def test_a_roster_that_cannot_be_used(roster, given, words):
    with pytest.raises((ValueError, TypeError), match=words):
        graded("a.py").by_pupil(roster(given) if isinstance(given, str) else given)


# A roster, and a file for each of its pupils in turn.
SYSTEMS = {
    "Moodle": (
        'Identifier,"Full name",Grade\n"Participant 4101","Ann Lee",\n'
        '"Participant 42","Ann Lee",\n',
        ["Ann Lee_4101_assignsubmission_file/42.py", "Ann Lee_42_assignsubmission_file/a.py"],
    ),
    "Canvas": (
        "Student,ID,SIS Login ID,Wordle (9)\n,,,Manual Posting\n    Points Possible,,,10\n"
        '"Lee, Ann",4101,alee,\n"Lee, Ann",4102,alee2,\n',
        ["leeann_4101_777_teach.py", "leeann_LATE_4102_778_teach.py"],
    ),
    "GitHub Classroom": (
        "identifier,github_username,github_id,name\nann@school.example,annl,77,\n"
        "Ann Li,annl2,78,\nbo@school.example,bo-c,79,Bo Chen\n",
        ["wordle-annl/a.py", "wordle-annl2/a.py", "wordle-bo-c/a.py"],
    ),
    "Brightspace": (
        "Username,OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n"
        "#alee,#4101,Lee,Ann,#\n#bchen,#4102,Chen,Bo,#\n",
        ["88-99 - Ann Lee - Oct 3, 2026 1015 AM/a.py", "bchen.py"],
    ),
    "a folder around the class": (
        "Name,Number\nAnn,101\nBo,102\n",
        ["CS 101/Ann.py", "CS 101/Bo.py"],
    ),
    "a folder for each set": (
        "Mark\nAnn\nBo\n",
        ["done/Mark.py", "to mark/Ann.py", "to mark/Bo.py"],
    ),
    "a copy's number": ("Name,ID,SIS ID\nAnn,101,S1\nAnn,102,S2\n", ["ann_101.py", "ann_102-1.py"]),
    "pandas": ("Name,ID\nSam,1001.0\nSam,1002.0\n", ["1001.py", "Sam 1002.py"]),
    "vowel signs": ("सोनल\nसुनील\n", ["सोनल.py", "सुनील teach.py"]),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_pupil_vanishes_and_none_is_invented(roster, system):
    text, files = SYSTEMS[system]
    pupils = graded(*files).by_pupil(roster(text))
    assert [(row.name, row.needs_a_look) for row in pupils] == [(name, "") for name in files]


def test_a_file_that_is_not_surely_anyones_is_listed_with_those_whose_it_may_be(roster):
    pupils = graded("Sam.py", "Cy.py", "Untitled.py").by_pupil(
        roster("Name,Set\nSam,A\nSam,B\nBo,A\nCy,A")
    )
    tie = "Sam.py fits another pupil too."
    stray = "No file fits them. One of these may be theirs: Untitled.py."
    assert [row.needs_a_look for row in pupils] == [tie, tie, stray, ""]
    assert f"- Sam 12: {tie}" in repr(graded("Sam.py").by_pupil(roster("Name,ID\nSam,11\nSam,12")))


def test_a_namesake_from_another_class_is_not_taken_for_the_pupil(roster):
    files = ["Ann_4101_file/a.py", "Ann_5207_file/a.py", "Bo_4102_file/a.py", "Di_4104_file/a.py"]
    rows = (f"Participant {4101 + at},{name}" for at, name in enumerate(["Ann", "Bo", "Cy", "Di"]))
    pupils = graded(*files, "Cy.py").by_pupil(roster("\n".join(["Identifier,Name", *rows])))
    assert [row.name for row in pupils] == [files[0], files[2], "Cy.py", files[3]]
    assert [file.name for file in pupils.unmatched] == [files[1]]


def test_files_in_two_folders_with_different_marks_need_a_look():
    files = [grade_of("hard-ann/a.py", MarkedWork(0.5, None, "")), *graded("hard-ann-fan/a.py")]
    assert "in two folders" in Grades(files).by_pupil(["Ann"])[0].needs_a_look


def test_a_name_that_is_typed_twice_may_be_two_pupils_if_it_has_two_files():
    (once,) = graded("Sam.py").by_pupil(["Sam", "Sam"])
    (twice,) = graded("Sam.py", "Sam 2.py").by_pupil(["Sam", "Sam"])
    assert (once.mark, once.needs_a_look, "more than once" in once.note) == (1, "", True)
    assert "may be two pupils'" in twice.needs_a_look


def unmarked(mistake, sentence):
    return MarkedWork.unmarked(Fault(mistake, sentence))


GRADES = Grades(
    [
        grade_of("Ann Lee/a helper.py", unmarked("a missing function", "It has none.")),
        grade_of("Ann Lee/draft.py", MarkedWork(0.5, "no yellows", "Add them.")),
        grade_of("Ann Lee/final.py", unmarked("a syntax error", "It lacks a colon.")),
        grade_of("+Bo/1.py", MarkedWork(0.25, "one pass", "@home")),
        grade_of("+Bo/2.py", MarkedWork(0.75, "one pass", ' =1+1, "<b>"', notes=("It asked <i>",))),
        *graded("Bo and Zoë.py", "stray.py"),
    ],
    [grade_of("Cy.docx", unmarked("an unreadable file", "It is no code."))],
)
ROSTER = "ID,Name,Mark\n001,Ann Lee,=2\n002,Bo,\n003,Cy,\n004,Zoë,\n005,<Di>/..,\n"


@pytest.mark.parametrize("has_a_roster", [False, True])
def test_the_table_and_its_csv(tmp_path, snapshot, roster, has_a_roster):
    table = GRADES.by_pupil(roster(ROSTER)) if has_a_roster else GRADES
    table.to_csv(tmp_path / "marks.csv")
    assert f"{every_form(table)}\n\n{(tmp_path / 'marks.csv').read_text('utf-8')}" == snapshot


def test_the_rosters_columns_stay_in_the_csv(tmp_path, roster):
    pupils = graded("Ann Lee.py").by_pupil(roster("ID,Surname,Forename,Set,Set\n007,Lee,Ann,A,B"))
    pupils.to_csv(tmp_path / "marks.csv")
    header, row = csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert header[:7] == ["pupil", "ID", "Surname", "Forename", "Set", "Set (5)", "name"]
    assert row[:7] == ["Ann Lee", "007", "Lee", "Ann", "A", "B", "Ann Lee.py"]
