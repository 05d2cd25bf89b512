"""From files to pupils: the roster, who owns what, the gradebook and the pages."""

import csv

import pandas
import pytest

from tests.showing import every_form
from wordle_widget.grading.grade_rows import Example, Grade
from wordle_widget.grading.grades_table import Grades
from wordle_widget.grading.roster import read_roster


def graded(*names):
    return Grades(Grade(name, True, 1.0, None, "Correct") for name in names)


@pytest.fixture
def roster(tmp_path):
    def file(text, encoding="utf-8"):
        (path := tmp_path / "class.csv").write_text(text, encoding)
        return path

    return file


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


PAIR = Example("geese", "those", "---GG", "-YYGG")
GRADES = Grades(
    [
        Grade("Ann Lee/a helper.py", False, 0.0, "a missing function", "It has none"),
        Grade("Ann Lee/draft.py", False, 0.0, "no return", "Return it"),
        Grade("+Bo/1.py", False, 0.25, "one pass", "@home"),
        Grade("+Bo/2.py", False, 0.75, "one pass", ' =1+1, "<b>"', "It asked <i>", PAIR),
        Grade("Bo and Zoë.py", True, 1.0, None, "Correct"),
        Grade("stray.py", True, 1.0, None, "Correct"),
    ],
    [Grade("Cy.docx", False, 0.0, "an unreadable file", "It is no code")],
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


def test_a_page_for_each_pupil_with_nothing_about_anyone_else(tmp_path, roster):
    GRADES.by_pupil(roster(ROSTER)).write_feedback(folder := tmp_path / "new/pages")
    pages = {path.stem: path.read_text("utf-8") for path in folder.iterdir()}
    assert sorted(pages) == ["Ann Lee", "Bo", "Cy", "Di", "Zoë"]
    for words in ("0.75", "&#34;&lt;b&gt;&#34;", "It asked &lt;i&gt;", 'title="present"', "-YYGG"):
        assert words in pages["Bo"]
    assert not any(words in pages["Bo"] for words in ("Zoë", "Ann", "http", "<b>", "<script"))
    assert "Bo" not in pages["Zoë"]
    assert "&lt;Di&gt;" in pages["Di"]
    assert "Nothing was handed in" in pages["Di"]


def test_pages_replace_only_earlier_pages_and_tell_namesakes_apart(tmp_path, roster):
    (folder := tmp_path / "pages").mkdir()
    (folder / "Bo.html").write_text("An essay")
    for _ in range(2):
        graded("a.py").by_pupil(roster("ID,Name\n11,Sam\n12,Sam\n13,Bo")).write_feedback(folder)
        graded("cy/a.py", "Cy/a.py").write_feedback(folder)
    names = ["Bo (2)", "Bo", "Cy (2)", "Sam 11", "Sam 12", "cy"]
    assert [path.stem for path in sorted(folder.iterdir(), key=str)] == names
    assert (folder / "Bo.html").read_text() == "An essay"


def test_no_page_has_the_name_of_a_device_on_windows(tmp_path):
    graded("Con.py", "Connie.py").write_feedback(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"Con (2).html", "Connie.html"}
