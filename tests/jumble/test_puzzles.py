import pytest

from wordle_widget.jumble import puzzles
from wordle_widget.jumble.puzzles import load_puzzles

EXPECTED = [("otter", "Swims, dives: plays"), ("ice cream", "Cold"), ("piñata", 'Say "hit it"')]
CSV = 'otter,"Swims, dives: plays"\nice cream,Cold\npiñata,"Say ""hit it"""\n'
COLONS = 'otter:Swims, dives: plays\nice cream:Cold\npiñata:Say "hit it"\n'


@pytest.fixture
def load(tmp_path):
    def from_text(text, saved_as="utf-8", **options):
        path = tmp_path / "quiz.txt"
        path.write_bytes(text.encode(saved_as))
        return [(puzzle.word, puzzle.clue) for puzzle in load_puzzles(path, **options)[0]]

    return from_text


@pytest.mark.parametrize(
    "text",
    [
        COLONS,
        '\n# A\n OTTER : Swims, dives: plays \n\n \nIce Cream: Cold\npin\u0303ata: Say "hit it"',
        COLONS.replace("\n", "\r\n"),
        COLONS.replace("\n", "\r"),
        COLONS + "otter:Swims, dives: plays",
        CSV,
        "sep=,\nVocabulary word,Definition\n" + CSV,
        "".join(f",{line}" for line in CSV.splitlines(keepends=True)),
        'Question\tAnswer\nSwims, dives: plays\totter\nCold\tice cream\nSay "hit it"\tpiñata',
        CSV.replace(',"', ', "'),
        CSV.replace("dives: ", "dives:\n"),
        CSV.replace("\n", ",,\n,,,\n"),
        "Class 4: animals\n\nWord,Clue\n" + CSV,
        'otter,Swims, dives: plays\nice cream,Cold\npiñata,Say "hit it"',
        'otter;Swims, dives: plays\nice cream;Cold\npiñata;Say "hit it"',
        'otter\tSwims, dives: plays\nice cream\tCold\npiñata\tSay "hit it"',
        'No;Hint;Word\n1;Swims, dives: plays;otter\n2;Cold;ice cream\n3;Say "hit it";piñata',
    ],
    ids=range(17),
)
@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_people_save_them(load, text, saved_as):
    assert load(text, saved_as) == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("otter:Swims\n\nheron\n", "line 3: 'heron' has no clue"),
        ("otter:Swims\naaa:Battery\n", "line 2: 'aaa' cannot be scrambled"),
        ("to:Towards", "line 1: 'to' cannot be scrambled"),
        ("otter:It swims\nr2d2:A robot\nheron:It wades", "line 2: 'r2d2' has '2' in it"),
        ("otter:Swims\nOtter:Dives", "line 2: 'otter' is listed twice"),
        ('otter,"Swims\nheron,Wades\nstoat,Hunts\n', "line 1: a quotation mark is not closed"),
        ('otter,"Swims\nheron,"Wades\n', "line 1: a quotation mark is not closed"),
        ("ab" * 13 + ":Long", "limit is 24 letters"),
        ("otter:" + "x" * 501, "limit is 500 characters"),
        ("word,clue\n", "no puzzles"),
        (" \n", "is empty"),
        ("PK\0\0", "is binary"),
    ],
    ids=range(12),
)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_bad_file_is_reported_with_its_line(load, text, message):
    with pytest.raises(ValueError, match=message):
        load(text, skip_unplayable=False)


def test_a_legacy_encoding_must_be_named(load):
    with pytest.raises(ValueError, match=r"quiz.txt is not UTF-8.*encoding="):
        load(COLONS, "cp1252")
    assert load(COLONS, "cp1252", encoding="windows-1252") == EXPECTED


def test_other_sources_that_cannot_be_used(load, monkeypatch):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        load_puzzles("nowhere.txt")
    with pytest.raises(TypeError, match="mapping or a path, not list"):
        load_puzzles(["otter"])
    with pytest.raises(ValueError, match=r"no puzzles.*cannot be scrambled: aaa"):
        load_puzzles({"aaa": "A battery"})
    monkeypatch.setattr(puzzles, "MAX_FILE_BYTES", 10)
    with pytest.raises(ValueError, match="too large"):
        load(COLONS)


def test_the_puzzles_draw_as_a_table_of_text():
    table, _ = load_puzzles({"otter": "<b>It swims"})
    assert "&lt;b&gt;It swims" in table._repr_html_()
    assert table.to_pandas().to_dict("records") == [{"word": "otter", "clue": "<b>It swims"}]


def test_the_bundled_puzzles():
    puzzles, _ = load_puzzles(None)
    assert len(puzzles) == 232
    assert {len(puzzle.letters) for puzzle in puzzles} == set(range(4, 10))
    assert [puzzle.word for puzzle in puzzles if puzzle.word in puzzle.clue.lower()] == []
