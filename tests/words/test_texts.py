import tracemalloc

import pytest

import wordle_widget as ww
from wordle_widget.tables import files

BOOK = """The Project Gutenberg eBook of Rivers. Legal terms apply.

*** START OF THE PROJECT GUTENBERG EBOOK RIVERS ***

CHAPTER XVIII

Never had Alice known an otter—quick, sleek--that doesn’t dive; it couldn't.
‘Hello,’ said the _heron_ to Mr. Smith, ‘the river’s topsy-turvy, the otter is ill-timed.’
Dinah saw the queen's geese and a won-
derful otter at https://books.example/pages in 1865, on the 112th day, a-comin’ home.

*** END OF THE PROJECT GUTENBERG EBOOK RIVERS ***

Donations are legal in every state.
"""
KEPT = ("otter", "never", "known", "quick", "sleek", "hello", "heron", "river", "timed", "queen")


@pytest.fixture
def build(tmp_path):
    def from_text(text=BOOK, **options):
        (tmp_path / "book.txt").write_text(text, encoding="utf-8")
        return ww.WordList.from_texts(tmp_path / "book.txt", **options)

    return from_text


def test_a_book_gives_its_real_words_commonest_first_and_an_account_of_the_rest(build):
    words = build()
    assert set(words.answers) == {*KEPT, "geese"}
    assert words.answers[:2] == ("otter", "never")
    assert dict(words.skipped) == {
        "Roman numeral": ("xviii",),
        "proper name": ("alice", "smith"),
        "never in lower case, so maybe a name": ("dinah",),
        "maybe only part of a word": ("topsy", "turvy", "comin"),
        "Project Gutenberg's boilerplate": ("ebook", "legal", "terms", "apply", "every", "state"),
    }


@pytest.mark.parametrize(
    ("option", "added", "removed"),
    [
        ({"skip_names": False}, {"alice", "smith", "dinah"}, set()),
        ({"skip_roman_numerals": False}, {"xviii"}, set()),
        (
            {"skip_boilerplate": False},
            {"legal", "terms", "apply", "every", "state", "ebook", "start"},
            set(),
        ),
        (
            {"skip_repeated_letters": True},
            set(),
            {"otter", "never", "known", "sleek", "hello", "river", "queen", "geese"},
        ),
        ({"min_count": 2}, set(), {*KEPT[1:], "geese"}),
        ({"dictionary": ["Otter", "heron", "zebra"]}, set(), {*KEPT, "geese"} - {"otter", "heron"}),
    ],
)
def test_each_option(build, option, added, removed):
    assert set(build(**option).answers) == {*KEPT, "geese"} - removed | added


def test_a_dictionary_may_be_a_mixed_file(build, tmp_path):
    (tmp_path / "dictionary").write_text("a\nheron\nherons\n")
    assert build(dictionary=tmp_path / "dictionary").answers == ("heron",)


@pytest.mark.parametrize("hyphen", ["-", "\u00ad"])
def test_a_word_broken_over_two_lines_is_one_word(build, hyphen):
    text = f"an otter is beau{hyphen}\ntiful, inter{hyphen}\nnational and doesn´t dive"
    assert build(text).answers == ("otter",)
    assert build(text, length=9).answers == ("beautiful",)


def test_a_dash_parts_words_but_a_stammer_makes_none(build):
    assert build("silver—golden, beauti--ful", length=6).answers == ("silver", "golden")
    assert build("la mujer—libro").answers == ("mujer", "libro")


def test_the_start_of_a_line_of_verse_is_no_name(build):
    assert build("Otter\nHeron\nZebra").answers == ("otter", "heron", "zebra")


def test_other_languages(build):
    assert build("L’arbre et le cœur", language="fr").answers == ("arbre", "coeur")
    assert build("Die große Katze", language="de").answers == ("große", "katze")
    assert build("un a\u0301rbol, un árbol, un arbol", language="es").answers == ("arbol",)


@pytest.mark.parametrize("size", [1, 7, 64])
def test_the_result_does_not_depend_on_where_the_stream_is_cut(build, monkeypatch, size):
    whole = build(BOOK * 2)
    monkeypatch.setattr(files, "_CHUNK_BYTES", size)
    cut = build(BOOK * 2)
    assert (cut, dict(cut.skipped)) == (whole, dict(whole.skipped))


@pytest.mark.parametrize("gap", ["\n", " ", ""], ids=["lines", "one line", "one word"])
def test_memory_does_not_grow_with_the_text(tmp_path, monkeypatch, gap):
    monkeypatch.setattr(files, "_CHUNK_BYTES", 20_000)

    def peak(copies):
        (tmp_path / "book.txt").write_text("otter " + f"riverbanks{gap}" * copies)
        tracemalloc.start()
        ww.WordList.from_texts(tmp_path / "book.txt")
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)  # imports and the bundled list
    # Python's own table of names may happen to grow during one reading, by a megabyte or more.
    assert min(peak(150_000), peak(150_000)) < 1.5 * peak(15_000)


def test_a_folder(tmp_path):
    (tmp_path / ".ipynb_checkpoints").mkdir()
    (tmp_path / "part two").mkdir()
    contents = {
        "a.TXT": "otter",
        "part two/b.md": "heron",
        ".ipynb_checkpoints/a.txt": "stoat",
        "cover.png": "\0",
        "notes.txt": "\n",
    }
    for name, text in contents.items():
        (tmp_path / name).write_text(text)
    words = ww.WordList.from_texts(tmp_path)
    assert words.answers == ("otter", "heron")
    assert list(words.skipped) == ["file that is not .txt or .md", "empty file"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "is empty"),
        ("otter\0", {}, "is binary"),
        ("to be, said Alice", {}, r"no words of 5 letters. Skipped 1, proper name: alice"),
        ("otter", {"length": 2}, "3 to 12 letters"),
        ("otter", {"min_count": 0}, "min_count"),
    ],
)
def test_refusals(build, text, options, message):
    with pytest.raises(ValueError, match=message):
        build(text, **options)


def test_every_reason_for_leaving_a_word_out(build):
    text = "otter otter geese geese heron trout trout señor señor"
    options = {"min_count": 2, "skip_repeated_letters": True, "dictionary": ww.WordList(["heron"])}
    words = build(f"{text} shrew shrew", language="en", **options | {"dictionary": ["shrew"]})
    assert dict(words.skipped) == {
        "repeated letter": ("otter", "geese", "trout"),
        "outside the alphabet": ("señor",),
        "seen fewer than 2 times": ("heron",),
    }
    skipped = build("heron shrew", dictionary=options["dictionary"]).skipped
    assert dict(skipped) == {"not in the dictionary": ("shrew",)}


def test_numerals_in_lower_case_and_words_that_look_like_them(build):
    assert build("mix xiv MCM Mix", length=3).answers == ("mix",)


def test_encoding_and_the_guesses(tmp_path):
    (book := tmp_path / "book.txt").write_text("el árbol, la señal", encoding="cp1252")
    (known := tmp_path / "known").write_text("ÁRBOL\n", encoding="cp1252")
    options = {"encoding": "cp1252", "language": "es"}
    words = ww.WordList.from_texts([book], dictionary=known, bundled_guesses=True, **options)
    assert (words.answers, "perro" in words, "zzzzz" in words) == (("arbol",), True, False)
    assert "zzzzz" in ww.WordList.from_texts(str(book), any_letters=True, **options)


def test_what_one_book_shows_of_a_word_holds_for_the_next(tmp_path):
    books = {"a.text": "we saw Robin. a-xyzzy. Árbol", "b.md": "Xyzzy, la árbol", "c.txt": "arbol"}
    for name, text in books.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    words = ww.WordList.from_texts(tmp_path, language="es")
    assert (words.answers, words.spelling("arbol")) == (("arbol", "xyzzy"), "árbol")
    assert dict(words.skipped) == {"proper name": ("robin",)}


def test_two_gutenberg_books_in_one_file_and_an_older_ending(build):
    start = "*** START OF THIS PROJECT GUTENBERG EBOOK A ***"
    text = f"legal {start} otter End of the Project Gutenberg terms {start} heron"
    assert build(text).answers == ("otter", "heron")
