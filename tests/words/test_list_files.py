import codecs
import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_widget as ww
from wordle_widget.words import list_files

WORDS = ("otter", "heron", "stoat", "trout")


@pytest.fixture
def read(tmp_path):
    def from_content(content, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return ww.WordList.from_file(path, **options)

    return from_content


@pytest.mark.parametrize(
    "content",
    [
        "otter\nheron\nstoat\ntrout",
        "otter\r\nHERON\r\n\r\n stoat \r\ntrout\r\notter\r\n",
        "otter\rheron\rstoat\rtrout\r",
        *(gap.join(WORDS) for gap in [",", ", ", ";", "\t", " ", "  ", ",\n", " | ", "\u00a0"]),
        "otter,heron\nstoat,trout\n",
        "otter, heron, stoat\ntrout\n",
        '"otter", "heron", "stoat", "trout"',
        json.dumps(WORDS),
        "# animals\n" + json.dumps(WORDS, indent=2),
        "// animals\n" + json.dumps(WORDS),
        "River animals, week 3\n\n" + json.dumps(WORDS, indent=2),
        f"```json\n{json.dumps(WORDS)}\n```\n",
        "```\notter\nheron\n// the rest\nstoat\ntrout\n```",
        json.dumps([{"word": word, "legs": 4} for word in WORDS]),
        *(
            f"{title}\n{gap.join(WORDS)}\n"
            for gap in ["\n", ", ", " "]
            for title in [
                "# river animals, week 3",
                "Animals",
                "Words",
                "word",
                "spelling words",
                "Class Words",
                "Week 3, class B",
                "animals:",
                "[Week 3]",
                "Week 3: animals",
                "Vocab",
                "Animals\n-------",
            ]
        ),
        "1. otter, heron\n2.stoat, trout.\n",
        "1.\totter\t2.\theron\n3.\tstoat\t4.\ttrout\n",
        "otter # swims\nheron\nstoat\ntrout\n",
        "otter - a small swimmer\nheron - a wader\nstoat - a small hunter\ntrout - a fish\n",
        "otter: a small swimmer\nheron: a wader\nstoat: a small hunter\ntrout: a fish\n",
        "1. otter\n2. heron\n3. stoat\n4. trout\n",
        "My list\n- otter\n- heron\n- stoat\n- trout\n",
        "otter,4\nheron,2\nstoat,4\ntrout,0\n",
        "animal,legs\notter,4\nheron,2\nstoat,4\ntrout,0\n",
        "Word,Kind\notter,mammal\nheron,bird\nstoat,mammal\ntrout,fish\n",
        "Week 3;;\n;;\n#;Kind;Word\n1;mammal;otter\n2;bird;heron\n;;\n3;mammal;stoat\n4;fish;trout",
        "sep=;\nword;clue\notter;swims, dives\nheron;wades\nstoat;hunts\ntrout;leaps\n",
        'clue,word\n"Swims,\nand dives",otter\nWades,heron\nHunts,stoat\nLeaps,trout\n',
        ",word\n0,otter\n1,heron\n2,stoat\n3,trout\n",
        "word,note\notter\nheron\nstoat\ntrout\n",
        "Animal\tWhat it does\notter\tit swims\nheron\tit wades\nstoat\tit hunts\ntrout\tit leaps",
        "otter,it swims\nheron,it wades\nstoat,it hunts\ntrout,it leaps\n",
    ],
)
@pytest.mark.parametrize("length", [None, 5])
@pytest.mark.filterwarnings("error::UserWarning")
def test_a_list_as_people_save_it_is_the_clean_list(read, content, length):
    assert read(content, length=length) == ww.WordList(WORDS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_encodings_and_decomposed_accents(read, encoding, form):
    content = unicodedata.normalize(form, "Palabra\nSEÑOR\nárbol\n").encode(encoding)
    assert read(content).answers == ("señor", "árbol")
    assert read(content, language="es").answers == ("señor", "arbol")


def test_a_legacy_code_page_must_be_named(read):
    content = "señor\n".encode("cp1252")
    with pytest.raises(ValueError, match=r"list.txt is not UTF-8 text \(after 'se'\).*encoding="):
        read(content)
    assert read(content, encoding="windows-1252").answers == ("señor",)


def test_column_chooses_between_columns_of_words(read):
    content = "English,Spanish\nhouse,casas\nhorse,yegua\n"
    assert read(content, column="SPANISH").answers[0] == "casas"
    assert read(content, column=0).answers[0] == "house"
    with pytest.raises(ValueError, match="no column is named 'French'"):
        read(content, column="French")
    with pytest.raises(ValueError, match="nothing in column 2"):
        read(content, column=2)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("otter\n\nbeaver\nheron\n", "line 3: 'beaver' has 6 letters, but most words have 5"),
        ("beaver\notter\nheron\n", "line 1: 'beaver' has 6 letters"),
        ("otter,heron\nstoat,beaver\n", "line 2: 'beaver'"),
        ("otter\nher0n\nstoat\n", "line 2: 'her0n' is not a word: '0' is not a letter"),
        ("otter\nsea horse\nstoat\nheron\n", "line 2: 'sea horse' is not a word"),
        ("ottr,4\nheron,2\nstoat,4\n", "line 1: 'ottr' has 4 letters"),
        ('otter,1\n"heron\nstoat\n', "line 2: a quotation mark is not closed"),
        ('["otter",\n"heron"', "line 2: not valid JSON"),
        ('Animals\n["otter",\n"heron"', "line 3: not valid JSON"),
        ('["otter", 5]', "item 2: '5' is not a word"),
        ("[" * 100_000, "nested too deeply"),
        ("to\nbe\n", "line 1: Words must have 3 to 12 letters"),
        ("a" * 200_000, "line 1: Words must have 3 to 12"),
        ("word,definition\n", "has no words"),
        ("{\\rtf1 otter}", "is rich text"),
        ("# nothing yet\n", "has no words"),
        (b"", "is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is binary"),
        (b"PK\3\4\0\0", "is binary"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_fault_is_named_with_its_line(read, content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


def test_a_phrase_in_a_numbered_list_costs_only_itself(read):
    entries = [*ww.WordList.builtin().answers[:19]]
    lines = enumerate([*entries[:14], "polar bear", *entries[14:]], 1)
    words = read("".join(f"{number}. {entry}\n" for number, entry in lines), length=5)
    assert list(words.answers) == entries
    assert dict(words.skipped) == {"not 5 letters long": ("polar bear",)}


def test_a_missing_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"missing.*nowhere"):
        ww.WordList.from_file(tmp_path / "nowhere.txt")


def test_length_picks_words_from_a_mixed_file_and_accounts_for_the_rest(read):
    content = "Animals of 2024\nant\notter\nant's\nsea horse\nOtter\nñandu\nheron\n"
    words = read(content, length=5, language="en")
    assert words.answers == ("otter", "heron")
    assert dict(words.skipped) == {
        "title or header": ("Animals of 2024",),
        "not 5 letters long": ("ant", "sea horse"),
        "not only letters": ("ant's",),
        "listed twice": ("Otter",),
        "outside the alphabet": ("ñandu",),
    }
    assert "not 5 letters long (2)" in repr(words)
    assert "ant, sea horse" in words._repr_html_()
    with pytest.raises(ValueError, match=r"no words of 8 letters.*not 8 letters long"):
        read(content, length=8)


def test_a_second_file_adds_guesses(read, tmp_path):
    (tmp_path / "more.txt").write_text("crane slate")
    words = read("otter\n", guesses_path=tmp_path / "more.txt")
    assert words == ww.WordList(["otter"], ["crane", "slate"])
    table = "beast,bird\notter,heron\n"
    assert read(table, column="bird", guesses_path=tmp_path / "more.txt").guesses[0] == "crane"
    assert read(table, column="bird", guesses_path=tmp_path / "list.txt").guesses == ("heron",)
    (tmp_path / "more.txt").write_text("cranes\n")
    with pytest.raises(ValueError, match=r"more\.txt, line 1: 'cranes' has 6 letters"):
        read("otter\n", guesses_path=tmp_path / "more.txt")


def test_limits(read, monkeypatch):
    with pytest.raises(ValueError, match="3 to 12 letters, not 13"):
        read("otter", length=13)
    monkeypatch.setattr(list_files, "MAX_WORDS", 3)
    with pytest.raises(ValueError, match="too many words"):
        read("\n".join(WORDS))


SWEDISH = ww.Alphabet(["qwertyuiopå", "asdfghjklöä", "zxcvbnm"], folds={"é": "e"})
some_words = st.lists(st.sampled_from([*WORDS, "words", "guess", "terms"]))


@given(some_words.filter(bool), some_words, st.sampled_from([None, "es", SWEDISH]), st.booleans())
def test_from_file_reads_what_save_wrote(tmp_path_factory, answers, guesses, language, is_open):
    path = tmp_path_factory.getbasetemp() / "saved.txt"
    words = ww.WordList(answers, guesses, language=language, any_letters=is_open)
    words.save(path)
    assert ww.WordList.from_file(path) == words


def test_a_plain_list_is_saved_as_one_word_a_line(tmp_path):
    ww.WordList(WORDS).save(tmp_path / "list.txt")
    assert (tmp_path / "list.txt").read_text() == "otter\nheron\nstoat\ntrout\n"


@pytest.mark.parametrize("first", ["front", "back", "english", "spelling", "total"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_release_saved_a_list_that_starts_with_a_heading_as_bare_lines(read, first):
    assert read(f"{first}\n{'z' * len(first)}\n").answers[0] == first


def test_a_list_saved_by_a_release_still_opens(read):
    saved = '# wordle-widget list: {"language": "es", "any_letters": true, "guesses": ["señor"]}'
    words = read(f"{saved}\narbol\nadded\n")
    assert words == ww.WordList(["arbol", "added"], ["señor"], language="es", any_letters=True)


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("otter\nher0n\n", {}),
        ("otter\nheron\nox\n", {}),
        ("ox\n", {}),
        ("ox\n", {"length": 5}),
        ("# nothing\n", {}),
        ("a,a\notter,heron\n", {"column": "a"}),
        ("a,b\notter,heron\n", {"column": "c"}),
        ("a,b\notter,heron\n", {"column": -1}),
        ('otter\n"heron\nstoat\n', {}),
        ("otter\n", {"encoding": "klingon"}),
        (b"a long run of plain text \xf1", {"encoding": "ascii-x"}),
        (b"a long run of plain text \xf1", {}),
        (b"\xff\0", {}),
        ("{\\rtf1 otter}", {}),
        ('["otter", 5]', {}),
        ('a = ["otter"]\nb = ["heron"]', {}),
        ('{"week": {"words": ["otter"]}}', {}),
        ('[{"word": "otter"}, {"word": "ox"}, {"word": "heron"}]', {}),
        ('{"words": ["otter", "ox", "heron"]}', {}),
        ('{"otter": 1, "ox": 2, "heron": 3}', {}),
        ('[["otter", 1], ["ox", 2], ["heron", 3]]', {}),
        ('# wordle-widget list: {"guesses": ["ox"]}\notter', {}),
        ("# wordle-widget list: {}\notter\n# a note\n\n heron\nox", {}),
        ('# wordle-widget list: {"guesses": 5}\notter', {}),
        ("word,n\notter,0,5\nheron,1\n", {"weights": "n"}),
        ('word,n\notter,"1,250"\nheron,1\n', {"weights": "n"}),
        ("word,n\notter,many\nheron,1\n", {"weights": 1}),
    ],
    ids=range(27),
)
def test_the_whole_sentence_for_a_fault(read, tmp_path, snapshot, content, options):
    with pytest.raises((ValueError, LookupError)) as fault:
        read(content, **options)
    assert str(fault.value).replace(str(tmp_path / "list.txt"), "list.txt") == snapshot


def test_from_file_hands_on_its_options_and_finds_the_home_folder(read, tmp_path, monkeypatch):
    assert "crane" in read("otter", bundled_guesses=True)
    assert "zzzzz" in read("otter", any_letters=True)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))  # the same, on Windows
    ww.WordList(["words", "señor"], language="es").save("~/list.txt")
    assert ww.WordList.from_file("~/list.txt", language="fr").answers == ("words", "senor")
    assert "señor" in (tmp_path / "list.txt").read_text(encoding="utf-8")
