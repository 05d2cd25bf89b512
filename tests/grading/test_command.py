"""From the download to the gradebook, in one command."""

import csv
import shutil
from pathlib import Path

import pytest

from tests.grading.work import NAIVE, WHOLE, hand_in
from wordle_widget.cli.main import main

pytestmark = pytest.mark.slow

COMMAND = "grade submissions.zip --roster class.csv -o marks.csv --feedback feedback/"


@pytest.fixture(autouse=True)
def download(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"Ann Lee_51_file_/a.py": NAIVE, "Ann Lee_51_file_/b.py": WHOLE, "=1+1.py": NAIVE}
    shutil.make_archive("submissions", "zip", hand_in(tmp_path / "class", files))
    Path("class.csv").write_text("ID,Name,Grade\n01,Ann Lee,\n02,Bo Chan,-\n")


def marks(path, *columns):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return [[row[column] for column in columns] for row in csv.DictReader(file)]


def pages():
    return sorted(x.relative_to("feedback").as_posix() for x in Path("feedback").rglob("*.html"))


def test_a_zip_and_a_roster_give_a_gradebook_and_pages(capsys):
    assert main(COMMAND.split()) == 0
    assert marks("marks.csv", "ID", "mark") == [["01", "1.0"], ["02", ""]]
    assert pages() == ["Ann Lee_51_file_/Ann Lee.html", "Bo Chan.html"]
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "2 need a look:",
        "- Bo Chan: No file fits them. One of these may be theirs: =1+1.py.",
        "- =1+1.py: It fits nobody, so its mark of 0.75 is not counted.",
    ]
    assert main(COMMAND.split()) == 1
    assert "--force" in capsys.readouterr().err


def test_the_roster_comes_back_with_one_column_filled():
    assert main([*COMMAND.split(), "--into", "Grade", "--out-of", "20"]) == 0
    assert Path("marks.csv").read_text() == "ID,Name,Grade\n01,Ann Lee,20\n02,Bo Chan,-\n"
    assert "Grade: 20 out of 20" in Path("feedback", pages()[0]).read_text("utf-8")


def test_no_page_is_replaced_without_force(capsys):
    command = ["grade", "class", "--feedback", "feedback"]
    assert (main(command), main(command)) == (0, 1)
    assert capsys.readouterr().err.endswith("or pass --force\n")
    assert main([*command, "--force"]) == 0


def test_with_no_roster_there_is_a_row_for_each_file_and_names_stay_text():
    assert main(["grade", "class", "-o", "marks.csv"]) == 0
    assert marks("marks.csv", "name", "mark")[0] == ["'=1+1.py", "0.75"]
    assert len(marks("marks.csv")) == 3


def test_the_marks_are_not_lost_when_the_csv_cannot_be_written(capsys):
    Path("marks.csv").mkdir()
    assert main([*COMMAND.split(), "--force"]) == 1
    printed, error = capsys.readouterr()
    (spare,) = Path().glob("marks-*.csv")
    assert marks(spare, "pupil", "mark")[0] == ["Ann Lee", "1.0"]
    assert ("Ann Lee" in printed, spare.name in error) == (True, True)
    assert len(pages()) == 2


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--roster gone.csv", "missing"),
        ("--feedback class.csv", "is a file"),
        ("--into Grade -o a.csv", "needs a --roster"),
        ("--out-of 10", "needs --into"),
        ("--roster class.csv -o a.csv --into Grade --out-of 0", "above 0"),
        ("--roster class.csv -o a.csv --into Mark", "no column headed 'Mark'. It has 'ID', 'Name'"),
        ("--roster class.csv -o a.csv --into name", "says who the pupils are"),
        ("--roster class.csv -o a.xlsx --into Grade", "written as CSV"),
    ],
)
def test_what_can_be_refused_is_refused_before_any_file_is_run(monkeypatch, capsys, flags, words):
    monkeypatch.setattr("wordle_widget.grading.grade.grade", None)
    assert main(["grade", "class", *flags.split()]) == 1
    assert words in capsys.readouterr().err
