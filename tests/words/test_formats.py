"""Workbooks and Anki's exports are read as their own programs show them."""

import datetime
import tracemalloc
import zipfile

import openpyxl
import pytest

import wordle_widget as ww

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def puzzles(source):
    return [(row.word, row.clue) for row in ww.JumbleGame(source).puzzles]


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


def test_nested_json_is_refused_with_its_keys(file):
    with pytest.raises(ValueError, match="under 'week1', 'week2'"):
        ww.WordList.from_file(file('{"week1": {"words": ["otter"]}, "week2": {"words": []}}'))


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
    with pytest.raises(ValueError, match=r"Strict Open XML\. Save it as"):
        puzzles(tmp_path / "a.xlsx")


def test_a_far_cell_takes_no_memory_for_the_cells_between(workbook):
    path = workbook([("otter", "It swims")], lambda sheet: sheet.cell(2_000, 16_000, "x"))
    tracemalloc.start()
    try:
        assert ww.WordList.from_file(path, column="Word").answers == ("otter",)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
