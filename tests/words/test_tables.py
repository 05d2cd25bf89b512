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
from wordle_widget.words.mixed_lists import lists_by_length

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# Written by LibreOffice Calc: soffice --convert-to xlsx, and to csv with three separators.
SHEETS = Path(__file__).with_name("sheets")
PAIR = ("otter", "heron")
CLUES = [("otter", "It swims"), ("heron", "It wades")]


@pytest.fixture
def file(tmp_path):
    def write(content, name="list.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return tmp_path / name

    return write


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


def test_labels_among_the_words_are_reported(file):
    words = ww.WordList.from_file(file("Word\notter\nBonus words\nheron"))
    assert words.skipped["row with no word"] == ("line 3: Bonus words",)


def test_a_word_that_is_also_a_heading_stays_in_a_list_of_counts(file):
    words = ww.WordList.from_file(file("about,9\nwords,8\nscore,7\nother,6\nthese,5\nscore,1"))
    assert words.answers == ("about", "words", "score", "other", "these")


@pytest.mark.parametrize(
    ("name", "content", "doubt", "answers"),
    [
        ("a.txt", "CRANE\n\nSlate\nthose", "'CRANE' was left out", ("slate", "those")),
        ("a.csv", "Birds\nheron\nsnipe", "pass column='Birds'", ("birds", "heron", "snipe")),
        (
            "a.txt",
            "Word\notter\nExtra tasks\nheron",
            "a label",
            ("otter", "extra", "tasks", "heron"),
        ),
        ("a.txt", "clue,word\n# of legs,otter\na bird,heron", "as a comment", ("heron",)),
    ],
)
def test_a_doubt_about_a_list_is_a_warning(file, name, content, doubt, answers):
    with pytest.warns(UserWarning, match=doubt):
        assert ww.WordList.from_file(file(content, name)).answers == answers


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
        ("Key term,What it means\nOtter,It swims\nHeron,It wades", ("Key term", 1)),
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


def test_a_first_line_is_not_dropped_or_refused_for_looking_like_a_title(file):
    assert ww.WordList.from_file(file("front\nfrost")).answers == ("front", "frost")
    phrase = ww.WordList.from_file(file("otter\nheron\nlong term\nstoat\nshrew"))
    assert phrase.answers == ("otter", "heron", "stoat", "shrew")
    for read in (ww.WordList.from_file, ww.Wordle.from_list):
        with pytest.raises(ValueError, match=r"line 1: .don't. is not a word"):
            read(file("don't\notter\nheron"))


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        ("because,,\nfriend,,tricky\nsaid,,", "line 2: 'friend tricky' was read as several words"),
        ("otter\nstoat\n\nBirds\nrobin\neagle", "line 4: 'Birds' is unlike the other rows"),
        ("Term: Autumn\nWeek: 3\n\nbecause\nfriend\nsaid", "line 2: 'Week 3' was left out"),
    ],
)
def test_a_note_or_a_heading_in_a_spelling_list_gets_a_warning(file, content, doubt):
    with pytest.warns(UserWarning, match=doubt):
        ww.Wordle.from_list(file(content, "list.csv"))


def test_two_words_on_every_line_of_a_spelling_list_get_a_warning(file):
    with pytest.warns(UserWarning, match="line 1: 'der Hund' was read as several words"):
        ww.Wordle.from_list(file("der Hund\ndie Katze\ndas Pferd"))


@pytest.mark.parametrize(
    ("content", "options", "answers"),
    [
        # A word that is also a heading or a label, wherever it stands
        ("Otter,It swims\nTerms,They bind\nHeron,It wades", {}, "otter terms heron"),
        ("otter,heron,stoat\nraven,marks", {}, "otter heron stoat raven marks"),
        ("1,otter,It swims\n2,vocab,\n3,heron,It wades", {}, "otter vocab heron"),
        ("Word\nVocab\notter\nheron", {}, "vocab otter heron"),
        ("Words\nEagle\n\notter\nheron", {}, "eagle otter heron"),
        ("guess otter\nheron stoat", {}, "guess otter heron stoat"),
        ("Entry - A way in\notter - It swims\nheron - It wades", {}, "entry otter heron"),
        ("answer,243\nrabbit,232\nbeaver,34", {"column": 0}, "answer rabbit beaver"),
        # Titles and headers
        ("River birds\nraven\nheron", {}, "raven heron"),
        ("Spellings\nWord\notter\nheron", {}, "otter heron"),
        ("#,Words\n1,otter\n2,heron", {}, "otter heron"),
        ("Words\n1,Otter\n2,Heron", {}, "otter heron"),
        ("ANIMALS\nMy word list\nOTTER\nHERON\nSTOAT", {}, "otter heron stoat"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_words_that_look_like_headings_and_titles_that_look_like_words(
    file, content, options, answers
):
    with warnings.catch_warnings(action="ignore"):
        assert ww.WordList.from_file(file(content), **options).answers == tuple(answers.split())


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        ("Week 3\nBeast: Habit\nOtter: It swims\nHeron: It wades", "2: 'Beast Habit' was kept"),
        ("River birds\n\nRaven,Heron\nRobin,Eagle\nSnipe,Crane", "1: 'River birds' was left out"),
        ("Beast,Habit\notter,It swims\nheron,It wades", "1: 'Beast Habit' was left out"),
        (
            "Front,What it means\nOtter,It swims\nHeron,It wades",
            "1: 'Front What it means' was kept",
        ),
    ],
)
def test_a_first_row_that_could_be_words_is_never_settled_silently(file, content, doubt):
    with pytest.warns(UserWarning, match=doubt):
        ww.WordList.from_file(file(content))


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
    ("content", "words"),
    [
        ("1. word\n2. work\n3. world", "word work world"),
        ("because - tricky\nfriend\nsaid", "because friend said"),
        ("Term: Autumn\nYear 3: Ms Lee\n\nbecause\nfriend\nsaid", "because friend said"),
    ],
)
def test_a_spelling_list_has_only_its_words(file, content, words):
    lists = lists_by_length(file(content), None, None, None)
    assert [word for each in lists for word in each.answers] == words.split()


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (";Words;Correct?\n1;Otter;\n2;Heron;", {}),
        ("animal,mark\notter,\nheron,", {"column": 0}),
    ],
)
def test_a_header_above_a_column_still_to_be_filled_in(file, content, options):
    with warnings.catch_warnings(action="ignore"):
        assert ww.WordList.from_file(file(content, "a.csv"), **options).answers == PAIR


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        (",lemma\n0,otter\n1,heron", "'lemma' was kept, but could be a heading"),
        ("guess: Try it\notter: Small, furry\nheron: Tall", "'guess Try it' was left out"),
        ("terms - rules\notter - It swims\nheron - It wades", "'terms rules' was left out"),
        ('[{"word": "otter", "n": 2}, {"word": "total", "n": 1}]', "'total 1' was kept"),
    ],
)
def test_a_row_that_could_be_a_word_or_a_label_gets_a_warning(file, content, doubt):
    with pytest.warns(UserWarning, match=doubt):
        ww.WordList.from_file(file(content))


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


def test_a_numbered_row_is_no_header_for_having_a_longer_clue(file):
    path = file("1,guess,Try it\n2,otter,Small\n3,heron,Tall")
    with warnings.catch_warnings(action="ignore"):
        with pytest.raises(ValueError, match="line 1: which column"):
            ww.WordList.from_file(path)
        assert ww.WordList.from_file(path, column=1).answers == ("guess", *PAIR)


def test_nested_json_is_refused(file):
    with pytest.raises(ValueError, match="nested too deeply"):
        ww.WordList.from_file(file('{"week": {"words": ["otter"]}}'))
