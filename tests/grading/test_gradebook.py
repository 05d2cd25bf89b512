"""Writing the roster back as it came, with one column filled."""

import random

import openpyxl
import pandas
import pytest

from tests.grading.work import graded
from wordle_widget.grading.grade_rows import grade_of
from wordle_widget.grading.grades_table import Grades
from wordle_widget.grading.jobs import MarkedWork

GRADES = Grades([grade_of("Ann Lee.py", MarkedWork(0.75, None, "")), *graded("Zoë.py")])


@pytest.fixture
def filled(tmp_path):
    def write(roster, **reading):
        GRADES.by_pupil(roster, **reading).to_csv(tmp_path / "out.csv", into="grade", out_of=10)
        return (tmp_path / "out.csv").read_bytes()

    return write


@pytest.mark.parametrize(
    ("given", "back"),
    [
        (
            '\ufeffIdentifier,"Full name",Grade,"Last modified"\r\n'
            '"Participant 41","Ann Lee",,-\r\n"Participant 42",Bo,3,-\r\n',
            '\ufeffIdentifier,"Full name",Grade,"Last modified"\r\n'
            '"Participant 41","Ann Lee",7.5,-\r\n"Participant 42",Bo,3,-\r\n',
        ),
        (
            'Student,ID,Grade\n    Points Possible,,10.00\n"Lee, Ann",41,"7.50"\n',
            'Student,ID,Grade\n    Points Possible,,10.00\n"Lee, Ann",41,7.5\n',
        ),
        (
            "7B\n\n# term 2\nName,Set,Grade\n1. Zoë\n2. Ann Lee,A\nZoë\n",
            "7B\n\n# term 2\nName,Set,Grade\n1. Zoë,,10\n2. Ann Lee,A,7.5\nZoë,,10\n",
        ),
        ("Grade;Name\n;Ann Lee\n=1;Bo", "Grade;Name\n7,5;Ann Lee\n=1;Bo"),
    ],
    ids=["Moodle", "Canvas", "typed", "semicolons"],
)
def test_only_the_marks_cells_change(roster, filled, given, back):
    assert filled(roster(given)) == back.encode()


@pytest.mark.parametrize("seed", range(60))
def test_whatever_the_other_cells_hold_they_keep_their_bytes(roster, filled, seed):
    rng = random.Random(seed)
    separator, newline = rng.choice(",\t"), rng.choice(["\n", "\r\n", "\r"])
    cells = [
        "",
        "-",
        "=A1",
        " 007 ",
        f'"a ""b""{separator}c"',
        f'"a{separator}b"',
        f'"a{newline}b"',
        "é",
        '5"',
    ]
    rows = [["Name", "Grade", "Set", "Remark"]]
    rows += [[name, "{}", *rng.choices(cells, k=2)] for name in ("Ann Lee", "Bo", '"Zoë"')]
    order = rng.sample(range(4), 4)
    given = newline.join(separator.join(row[at] for at in order) for row in rows)
    given, back = given.format("-", "EX", ""), given.format("7.5", "EX", "10")
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    named = "cp1252" if encoding == "cp1252" else None
    assert filled(roster(given, encoding), encoding=named) == back.encode(encoding)


def test_a_workbook_or_a_data_frame_comes_back_as_csv(tmp_path, filled):
    rows = [["Name", "Remark", "Grade"], ["Ann Lee", "-", None], ["Bo", "@home", "EX"]]
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    back = "Name,Remark,Grade\nAnn Lee,-,7.5\nBo,'@home,EX\n".encode("utf-8-sig")
    assert filled(tmp_path / "class.xlsx") == back
    assert filled(pandas.DataFrame(rows[1:], columns=rows[0])) == back


def test_a_roster_that_changes_after_it_was_read_misplaces_no_mark(tmp_path, roster):
    pupils = GRADES.by_pupil(roster("Name,Grade\nZoë,\nBo,"))
    roster("Name,Grade\nBo,\nZoë,")
    pupils.to_csv(tmp_path / "out.csv", into="Grade")
    assert (tmp_path / "out.csv").read_text("utf-8") == "Name,Grade\nZoë,1\nBo,"


@pytest.mark.parametrize(
    ("given", "words"),
    [("Ann Lee\nBo", "must be a table"), ("Name,Grade,GRADE\nBo,,", "more than one column")],
)
def test_a_roster_with_no_one_such_column_is_refused(tmp_path, roster, filled, given, words):
    with pytest.raises(ValueError, match=words):
        filled(roster(given))
    assert not (tmp_path / "out.csv").exists()


def test_what_a_mark_replaces_is_named(roster, filled):
    with pytest.warns(UserWarning, match=r"had for Ann Lee \(EX\) and Zoë \(9\)$"):
        assert filled(roster("Name,Grade\nAnn Lee,EX\nZoë,9\nBo,4")).endswith(b",10\nBo,4")
