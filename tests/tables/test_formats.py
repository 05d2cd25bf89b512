"""Workbooks, JSON, pandas and Anki's exports are read as their own programs show them."""

import datetime
import json
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import wordle_widget as ww
from wordle_widget.grading.grades_table import Grades

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# Written by LibreOffice Calc: soffice --convert-to xlsx, and to csv with three separators.
SHEETS = Path(__file__).with_name("sheets")
PAIR = ("otter", "heron")
CLUES = [("otter", "It swims"), ("heron", "It wades")]
OTTER, HERON = ({"word": word, "clue": clue} for word, clue in CLUES)


def puzzles(source, **options):
    return [(row.word, row.clue) for row in ww.JumbleGame(source, **options).puzzles]


@pytest.fixture
def workbook(tmp_path):
    def write(rows, change=lambda _sheet: None):
        book = openpyxl.Workbook()
        for row in [("Word", "Clue"), *rows]:
            book.active.append(row)
        change(book.active)
        book.save(tmp_path / "a.xlsx")
        return tmp_path / "a.xlsx"

    return write


@pytest.mark.parametrize(
    "content",
    [
        "#html:true\notter\t<div>It swims&nbsp;well</div>[sound:otter.mp3]",
        "#separator:Semicolon\n#html:true\n<b>otter</b>;It swims<br>well<style>b {}</style>",
        "#separator:tab\n#html:false\n#tags column:3\notter\tIt swims well\triver",
        "#separator:tab\n#deck column:1\n#tags column:4\nBeasts\totter\tIt swims well\triver",
        "#separator:Pipe\n#columns:Back|Front\nIt swims well|otter",
    ],
)
def test_anki(file, content):
    assert puzzles(file(content)) == [("otter", "It swims well")]
    assert ww.WordList.from_file(file(content)).answers == ("otter",)


def test_anki_without_html_keeps_what_looks_like_markup(file):
    assert puzzles(file("#html:false\nbold\tThe tag <b>")) == [("bold", "The tag <b>")]


@pytest.mark.parametrize(
    "content",
    [
        "export const PETS = [\n  'otter', // it swims\n  'heron',\n]",
        'import x from "y";\n\nconst pets: string[] = ["otter",\n  "heron",\n];',
        'PETS = (\n    "otter",\n    "heron",\n)\n',
        "pets = [{word: 'otter', clue: 'It\\'s wet'}, {word: 'heron'}]",
        'Week 3\n\n# from the river\n["otter", "heron"]',
        '{"title": "Week 3", "words": ["otter", "heron"]}',
        '{"words": [{"word": "otter"}, {"word": "heron"}]}',
        '{"answers": ["otter", "heron"], "guesses": ["stoat"]}',
        '{"otter": 0.2, "heron": 0.1}',
        '[["otter", 1], ["heron", 2]]',
        '[{"label": "Week 1", "words": ["otter"]}, {"label": "Week 2", "words": ["heron"]}]',
        '[{"name": "easy", "items": ["otter", "heron"]}]',
    ],
)
def test_json_and_arrays(file, content):
    words = ww.WordList.from_file(file(content))
    assert (words.answers, words.skipped.keys() - {"comment"}) == (PAIR, set())


@pytest.mark.parametrize(
    "data",
    [
        {"easy": [OTTER], "hard": [HERON]},
        [{"label": "Week 1", "words": [OTTER]}, {"label": "Week 2", "words": [HERON]}],
        {"description": "Ours", "terms": [{"weeks": [{"words": [OTTER]}, {"words": [HERON]}]}]},
        [{**OTTER, "seen": [{"year": 2020}]}, HERON],
    ],
)
def test_objects_in_lists_are_rows_at_any_depth(file, data):
    path = file(json.dumps(data))
    assert ww.WordList.from_file(path).answers == PAIR
    assert puzzles(path) == CLUES


def test_a_list_may_hold_both_words_and_objects(file):
    assert ww.WordList.from_file(file('{"word": ["otter", {"word": "heron"}]}')).answers == PAIR


def test_a_word_above_an_array_is_accounted_for(file):
    assert ww.WordList.from_file(file('stoat\n["otter"]')).skipped["comment"] == ("stoat",)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"week1": {"words": ["otter"]}, "week2": {"words": []}}', "under 'week1', 'week2'"),
        ('a = ["otter"]\nb = ["heron"]', "more after its first array"),
        ("[{}]", "has no words"),
    ],
)
def test_json_that_is_no_table(file, content, message):
    with pytest.raises(ValueError, match=message):
        ww.WordList.from_file(file(content))


def test_clues_come_from_pandas_and_go_back_to_it():
    frame = pd.DataFrame({"Beast": ["otter"], "Habit": ["It swims"]})
    board, columns = ww.Wordle.from_list(frame, clues="Habit"), ["word", "status", "guesses"]
    assert board._list["clue"] == "It swims"
    assert list(board.results.to_pandas()) == [*columns, "clue"]
    assert list(ww.Wordle.from_list(frame).results.to_pandas()) == columns


def test_pandas():
    frame = pd.DataFrame(
        {"Meaning": ["It swims", None, "It wades"], "words": ["otter", None, "heron"]}
    )
    for source in (frame, frame[["words"]], frame["words"], pd.DataFrame(list(PAIR))):
        assert ww.WordList(source).answers == ww.WordList.from_file(source).answers == PAIR
        assert ww.Wordle.from_list(source)._list["count"] == "1 of 2"
    assert ww.Wordle.from_list(pd.Series({"Alice": "otter"})).guess("otter").solved
    assert puzzles(frame) == puzzles(pd.Series(dict(CLUES))) == CLUES
    with pytest.raises(ValueError, match="has no puzzles"):
        puzzles(pd.DataFrame())


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8-sig", "utf-16-le", "cp850", "mac_roman"])
def test_pythons_names_for_encodings(file, encoding):
    path = file("señor,Él\n", encoding=encoding)
    assert puzzles(path, encoding=encoding) == [("señor", "Él")]


@pytest.mark.parametrize("path", sorted(SHEETS.iterdir()), ids=lambda path: path.name)
def test_what_a_spreadsheet_program_wrote(path):
    assert ww.WordList.from_file(path).answers == ("otter", "señor", "false")
    assert puzzles(path) == [
        ("otter", 'Small, "furry"; it swims'),
        ("señor", "A title in Spain"),
        ("false", "Not true"),
    ]


@pytest.fixture
def weeks(tmp_path):
    book = openpyxl.Workbook()
    book.create_sheet("Hidden").append(["Word"])
    book["Hidden"].sheet_state = "hidden"
    for title, (word, clue) in zip(["Week 1", "Week 2"], CLUES, strict=True):
        book.create_sheet(title).append(["Word", "Clue", "Name"])
        book[title].append([word, clue, f"Ann {word}"])
    book.save(tmp_path / "weeks.xlsx")
    return tmp_path / "weeks.xlsx"


def test_the_first_filled_sheet_is_read_and_the_others_are_named(weeks):
    for read in (ww.WordList.from_file, ww.Wordle.from_list, ww.Jumble):
        assert "Read the sheet 'Week 1', the column 'Word'" in repr(read(weeks))
        assert "Other sheets, which sheet= can choose: 'Week 2'." in repr(read(weeks))
    pupils = Grades([]).by_pupil(weeks)
    assert (
        "The roster is the sheet 'Week 1'. Other sheets, which sheet= can choose: 'Week 2'."
        in str(pupils)
    )


@pytest.mark.parametrize("sheet", ["week 2", 2])
def test_sheet_chooses_wherever_a_workbook_is_read(weeks, sheet):
    assert ww.WordList.from_file(weeks, sheet=sheet).answers == ("heron",)
    assert ww.Wordle.from_list(weeks, sheet=sheet).guess("heron").solved
    assert ww.Jumble(weeks, sheet=sheet).clue == "It wades"
    assert Grades([]).by_pupil(weeks, sheet=sheet)[0].pupil == "Ann heron"


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("Week 9", "has no sheet 'Week 9'. It has 'Sheet', 'Week 1', 'Week 2'"),
        (-1, "has no sheet -1"),
        (0, "has no words. Read the sheet 'Sheet'.*'Week 1', 'Week 2'"),
        (True, "sheet must be a name"),
    ],
)
def test_a_sheet_that_cannot_be_read(weeks, sheet, message):
    with pytest.raises((ValueError, TypeError), match=message):
        ww.WordList.from_file(weeks, sheet=sheet)


def test_a_workbooks_list_marks_comments_and_weights(workbook):
    def as_percentage(sheet):
        sheet["B2"].number_format = "0%"

    path = workbook([("1. otter", 0.125), ("# Total", 1), ("heron*", 0.875)], as_percentage)
    assert ww.WordList.from_file(path, weights=1).weights == {"otter": 0.125, "heron": 0.875}


def test_a_workbook_that_is_damaged_or_swells(file, tmp_path):
    with pytest.raises(ValueError, match=r"a\.xlsx cannot be read as a workbook"):
        ww.WordList.from_file(file("otter", "a.xlsx"))
    with zipfile.ZipFile(tmp_path / "b.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("sheet", " " * 10_000_001)
    with pytest.raises(ValueError, match="the limit is 10 MB"):
        puzzles(tmp_path / "b.xlsx")


def test_a_formula_with_no_stored_value(workbook):
    path = workbook([("otter", "It swims"), ('=LOWER("HERON")', None), ("stoat", "It hunts")])
    with pytest.warns(UserWarning, match="no value stored for the formula in A3"):
        assert ww.WordList.from_file(path).answers == ("otter", "stoat")


def test_codes_and_percentages_are_read_as_shown(workbook):
    def as_percentage(sheet):
        sheet["B3"].number_format = "0%"

    path = workbook([("otter", "It swims_x000D_\nwell"), ("half", 0.5)], as_percentage)
    assert puzzles(path) == [("otter", "It swims well"), ("half", "50%")]


def test_a_date_as_a_clue_gets_a_warning(workbook):
    path = workbook([("otter", "It swims"), ("hastings", datetime.date(2066, 10, 14))])
    with pytest.warns(UserWarning, match="row 3: .* in the format 'yyyy-mm-dd'"):
        assert puzzles(path)[1] == ("hastings", "2066-10-14")


def test_a_merged_clue_belongs_to_each_of_its_rows(workbook):
    rows = [("otter", "It swims"), ("trout", None), ("heron", "It wades")]
    path = workbook(rows, lambda sheet: sheet.merge_cells("B2:B3"))
    assert [clue for _, clue in puzzles(path)] == ["It swims", "It swims", "It wades"]


def test_strict_xml_is_refused_by_name(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as book:
        root = '<workbook xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"/>'
        book.writestr("xl/workbook.xml", root)
    with pytest.raises(ValueError, match="Strict Open XML, save it as"):
        puzzles(tmp_path / "a.xlsx")


def test_a_far_cell_takes_no_memory_for_the_cells_between(workbook):
    path = workbook([("otter", "It swims")], lambda sheet: sheet.cell(2_000, 16_000, "x"))
    tracemalloc.start()
    try:
        assert ww.WordList.from_file(path, column="Word").answers == ("otter",)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
