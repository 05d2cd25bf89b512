"""The one reader, on files of every kind, for lists and for puzzles."""

import pickle
import warnings
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell

import wordle_widget as ww

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# Written by LibreOffice Calc: soffice --convert-to xlsx, and to csv with three separators.
SHEETS = Path(__file__).with_name("sheets")
PAIR = ("otter", "heron")
CLUES = [("otter", "It swims"), ("heron", "It wades")]


def puzzles(source, **options):
    return [(row.word, row.clue) for row in ww.JumbleGame(source, **options).puzzles]


@pytest.mark.parametrize(
    "content",
    [
        "2\notter/SM\nheron/m\n",
        "otter/SM\nheron\n",
        "otter*\nheron**\n",
        "clue,word\n#1 swimmer,otter\na bird,heron",
        "clue;word\nsmall, furry;otter\ntall, grey;heron",
        "sep=;\nclue;word\nsmall, furry;otter\ntall, grey;heron",
        "Word\notter\nBonus words\nheron",
        "No,Word,Mark\n1,otter,\n2,heron,\n,Score,/20",
        "Spelling,Look,Cover,Write,Check\notter,,,,\nheron,,,,",
        "Monday,Look,Cover,Write,Check\notter\nheron",
        "export const PETS = [\n  'otter', // it swims\n  'heron',\n]",
        'const pets: string[] = ["otter",\n  "heron",\n];',
        'PETS = (\n    "otter",\n    "heron",\n)\n',
        '{"title": "Week 3", "words": ["otter", "heron"]}',
        '{"words": [{"word": "otter"}, {"word": "heron"}]}',
        '{"otter": 0.2, "heron": 0.1}',
        "otter" + " " * 400_000 + "heron",
        "Front,Back\notter,It swims\nheron,It wades",
        "otter:it swims\nheron:it wades",
        "| Word | Clue |\n|---|---|\n| otter | It swims |\n| heron | It wades |",
        "Root word,Word\nswim,otter\nwade,heron",
        "- [ ] otter\n- [ ] heron",
        "☐ otter\n☐ heron",
        "1. **otter**\n2. **heron**",
        "Year 3 Spellings - Autumn Term\notter\nheron",
        "Class 4B | Spellings\notter\nheron",
        "Term,Autumn\n\nPupil,Word\nAlice,otter\nJames,heron",
        "Word,Mark\notter,1\n\nWord,Mark\nheron,0",
        'Week 3\n\n# from the river\n["otter", "heron"]',
        "WORD LIST\nWords\notter\nheron",
        "My words:\n\nWords\notter\nheron",
    ],
    ids=lambda content: repr(content[:30]),
)
@pytest.mark.parametrize("length", [None, 5])
def test_a_list(file, content, length):
    assert ww.WordList.from_file(file(content), length=length).answers == PAIR


@pytest.mark.parametrize(
    "content", ['a = ["otter"]\nb = ["heron"]', '{"answers": ["otter"], "guesses": ["heron"]}']
)
def test_two_arrays_are_not_guessed_between(file, content):
    with pytest.raises(ValueError, match=r"more words after its array|which column"):
        ww.WordList.from_file(file(content))


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8-sig", "utf-16-le", "cp850", "mac_roman"])
def test_pythons_names_for_encodings(file, encoding):
    path = file("señor,Él\n", encoding=encoding)
    assert puzzles(path, encoding=encoding) == [("señor", "Él")]


@pytest.mark.parametrize(
    "header",
    [
        *("Words,Meanings", "Keyword,Definition", "Word,Sentence", "Animal,Clue", "Palabra,Pista"),
        *("Word,French", "Spelling words,Week 3\nWord,Clue", "Name:,Date:\n\nWord,Clue,"),
        "Term,Autumn\n\nWord,Clue",
    ],
)
def test_a_header_is_no_puzzle(file, header):
    assert puzzles(file(f"{header}\notter,It swims\nheron,It wades")) == CLUES


@pytest.mark.parametrize(
    "content",
    [
        "Questions,Answers\nIt swims,otter\nIt wades,heron",
        "Scrambled word,Hint,Answer\ntotre,It swims,otter\nnoreh,It wades,heron",
        "Question,Word,Clue\n1,otter,It swims\n2,heron,It wades",
        "Root word,Word,Definition\nswim,otter,It swims\nwade,heron,It wades",
        "#,Word,Clue\n1,otter,It swims\n2,heron,It wades",
        "1,otter,It swims\n2,heron,It wades",
        "Year 4, autumn\n,Word,Clue\n,otter,It swims\n,heron,It wades",
        "Word,Clue,\notter,It swims,3\nheron,It wades,",
        "1. otter - It swims\n2. heron - It wades",
        "```text\notter: It swims\nheron: It wades\n```",
        '{"otter": "It swims", "heron": "It wades"}',
    ],
)
def test_puzzles(file, content):
    assert puzzles(file(content)) == CLUES


def test_a_puzzle_may_be_about_a_heading(file):
    assert puzzles(file("term: A part of the school year\notter: It swims"))[0][0] == "term"
    with pytest.warns(UserWarning, match="could be a header"):
        assert puzzles(file("word: palabra\notter: It swims"))[0] == ("word", "palabra")


def test_a_clue_keeps_its_punctuation(file):
    assert puzzles(file("Clue;Word\nSmall, furry;otter")) == [("otter", "Small, furry")]
    assert puzzles(file('otter\t"Playful" fits it')) == [("otter", '"Playful" fits it')]


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("Creature,Habit\notter,It swims\nheron,It wades", ("creature", "habit")),
        ("word,what it does\notter,It swims\nheron,It wades", ("Word", 1)),
        ("Key term,What it does\nOtter,It swims\nHeron,It wades", ("Key term", 1)),
        ("Jumbled word,Clue,Correct\ntotre,It swims,otter\nnoreh,It wades,heron", (2, 1)),
        ("otter,It swims,3\nheron,It wades,", (0, 1)),
        ("Word,Kind,Habit\notter,beast,It swims\nheron,bird,It wades", (0, 2)),
    ],
)
def test_columns_settle_a_doubt(file, content, columns):
    with pytest.raises((UserWarning, ValueError), match=r"columns=\(word, clue\)"):
        puzzles(file(content))
    assert puzzles(file(content), columns=columns) == CLUES


def test_clues_before_their_words_get_a_warning(file):
    with pytest.warns(UserWarning, match="could be a clue and then its word"):
        puzzles(file("it swims well,otter\nit wades well,heron"))


@pytest.mark.parametrize("path", sorted(SHEETS.iterdir()), ids=lambda path: path.name)
def test_what_a_spreadsheet_program_wrote(path):
    assert ww.WordList.from_file(path).answers == ("otter", "señor", "false")
    assert puzzles(path) == [
        ("otter", 'Small, "furry"; it swims'),
        ("señor", "A title in Spain"),
        ("false", "Not true"),
    ]


@pytest.mark.parametrize("cells", [("1. otter", "2. heron"), ("otter", "heron*")])
def test_a_workbooks_cells_are_trimmed_as_typed_lines_are(tmp_path, cells):
    book = openpyxl.Workbook()
    for cell in cells:
        book.active.append([cell])
    book.save(tmp_path / "a.xlsx")
    assert ww.WordList.from_file(tmp_path / "a.xlsx").answers == PAIR


@pytest.mark.parametrize(
    "guesses", ["Root,Form\nhunts,stoat,rare", "Week 3,Autumn\nRoot,Form\nhunts,stoat"]
)
def test_the_header_of_the_guesses_need_not_be_their_widest_row(file, guesses):
    answers = file("Root,Form\nswims,otter\nwades,heron", "a.csv")
    words = ww.WordList.from_file(answers, file(guesses, "g.csv"), column="Form")
    assert set(words.guesses) == {*PAIR, "stoat"}


def test_a_workbook_that_is_damaged_or_swells(file, tmp_path):
    with pytest.raises(ValueError, match=r"a\.xlsx cannot be read as a workbook"):
        ww.WordList.from_file(file("otter", "a.xlsx"))
    with zipfile.ZipFile(tmp_path / "b.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("sheet", " " * 10_000_001)
    with pytest.raises(ValueError, match="over the limit of 10 MB"):
        puzzles(tmp_path / "b.xlsx")


def test_pandas():
    frame = pd.DataFrame(
        {"Meaning": ["It swims", None, "It wades"], "words": ["otter", None, "heron"]}
    )
    for source in (frame, frame[["words"]], frame["words"]):
        assert ww.WordList(source).answers == ww.WordList.from_file(source).answers == PAIR
    assert puzzles(frame) == puzzles(pd.Series(dict(CLUES))) == CLUES
    assert ww.WordList(pd.DataFrame(list(PAIR))).answers == PAIR
    with pytest.raises(ValueError, match="which column"):
        ww.WordList(pd.DataFrame({"beast": ["otter"], "bird": ["heron"]}))


def test_the_puzzles_draw_as_a_table_of_text():
    table = ww.Jumble({"otter": "<b>It swims"}).puzzles
    assert "&lt;b&gt;It swims" in table._repr_html_()
    assert table.to_pandas().to_dict("records") == [{"word": "otter", "clue": "<b>It swims"}]


@pytest.mark.parametrize("read", ["WordList.from_file", "Jumble", "Wordle.from_list"])
def test_a_notebook_shows_only_the_sentence(file, capsys, read):
    shell = InteractiveShell(user_ns={"ww": ww, "path": file("otter\nher0n\nstoat")})
    with warnings.catch_warnings(action="ignore"):
        error = shell.run_cell(f"ww.{read}(path)").error_in_exec
    assert capsys.readouterr().out.splitlines() == [f"ValueError: {error}"]
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize("columns", [None, (0, 1)])
def test_an_unknown_header_is_questioned_even_when_the_columns_are_numbered(file, columns):
    with pytest.warns(UserWarning, match="'Creature Habit' was read as a puzzle"):
        puzzles(file("Creature,Habit\notter,It swims\nheron,It wades"), columns=columns)


@pytest.mark.parametrize("read", [ww.WordList.from_file, puzzles])
def test_a_table_with_no_columns(file, read):
    for source in (pd.DataFrame(), file("[{}]")):
        with pytest.raises(ValueError, match=r"has no words|no puzzles"):
            read(source)


@pytest.mark.parametrize(
    ("content", "first"),
    [
        ("Clue | Word\nSmall - and furry | otter", ("otter", "Small - and furry")),
        (",answer,reply\n,otter,It swims\n,heron,It wades", ("answer", "reply")),
        ("otter, Small, furry,\nheron, It wades,", ("otter", "Small, furry")),
        ("Word,Clue,\notter,Small, furry,\nheron,It wades,", ("otter", "Small, furry")),
    ],
)
def test_puzzles_with_margins_or_separators_in_their_clues(file, content, first):
    with warnings.catch_warnings(action="ignore"):
        assert puzzles(file(content))[0] == first


def test_clues_are_not_cut_short_to_fit_their_header(file):
    with pytest.raises(ValueError, match="line 2: there are 3 columns"):
        puzzles(file("Word,Clue\notter,Small, furry\nheron,Tall, grey"))


def test_nested_json_is_refused(file):
    with pytest.raises(ValueError, match="nested too deeply"):
        ww.WordList.from_file(file('{"week": {"words": ["otter"]}}'))
