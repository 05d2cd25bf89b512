"""Each doubt names an argument, and that argument settles it."""

import warnings

import pandas as pd
import pytest

import wordle_widget as ww
from wordle_widget.words.reading.spelling_words import read_spelling_words

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

PAIR = ("otter", "heron")
NOTES = ("a small river beast", "a large water bird", "lives under the earth")


def spellings(path, **options):
    return " ".join(read_spelling_words(path, **options).written)


def puzzle_words(path, **options):
    return " ".join(row.word for row in ww.Jumble(path, **options).puzzles)


def with_notes(mark):
    return "\n".join(map(mark.join, zip([*PAIR, "badger"], NOTES, strict=True)))


@pytest.mark.parametrize("mark", ["- ", "/////", " ///// ", " (n.) ", " = ", " => ", " … ", "—"])
def test_any_mark_between_words_and_their_notes(file, mark):
    path = file(with_notes(mark))
    assert ww.WordList.from_file(path, length=5).answers == PAIR
    assert spellings(path) == puzzle_words(path) == "otter heron badger"


@pytest.mark.parametrize("content", [with_notes(" "), "otter,small,river beast\nheron,wader"])
def test_notes_with_no_mark_of_their_own(file, content):
    with pytest.warns(UserWarning, match="pass column=0"):
        ww.WordList.from_file(file(content), length=5)
    assert ww.WordList.from_file(file(content), length=5, column=0).answers == PAIR


@pytest.mark.parametrize(
    "content",
    [
        "rank,beast,sex,habit\n1,otter,,it swims\n2,heron,f,it wades\n3,stoat,,it hunts",
        "english,spanish,spanish2\notter,nutria,\nheron,garza,garza real\nstoat,armiño,",
    ],
)
def test_a_table_with_empty_cells_is_no_grid_of_words(file, content):
    with pytest.raises(ValueError, match="which column"):
        spellings(file(content))


def test_a_table_with_empty_cells_and_no_header_is_not_read_whole_in_silence(file):
    content = "1,otter,,it swims\n2,heron,f,it wades\n3,stoat,,it hunts\n4,shrew,m,it digs"
    with pytest.warns(UserWarning, match="was read as several words"):
        ww.WordList.from_file(file(f"{content}\n5,raven,,it croaks"), length=5)


def test_column_0_takes_the_first_word_whatever_follows(file):
    path = file(
        "otter- a beast\nheron (n.) a bird\nstoat\tquick\nshrew: tiny, shy\nraven it croaks"
    )
    assert spellings(path, column=0) == "otter heron stoat shrew raven"


def test_a_grid_whose_first_row_has_the_words_of_a_header(file):
    path = file("question, sentence, answer\nappear, arrive, believe\nbreath, build, busy")
    with pytest.warns(UserWarning, match="header=False"):
        spellings(path)
    words = "question sentence answer appear arrive believe breath build busy"
    assert spellings(path, header=False) == words


@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
def test_a_list_may_begin_with_the_word_word(file, case):
    with warnings.catch_warnings(action="ignore"):
        assert spellings(file(case("word\nwork\nworm\nworld\nworth"))).startswith("word work")


@pytest.mark.parametrize(
    ("read", "content", "rest"),
    [
        (spellings, "Answer\nappear\narrive", "appear arrive"),
        (spellings, "beast\notter\nheron", "otter heron"),
        (spellings, '["beast", "otter", "heron"]', "otter heron"),
        (puzzle_words, "Spanish,English\nperro,dog", "perro"),
        (puzzle_words, "beast: habit\notter: swims\nheron: wades", "otter heron"),
        (puzzle_words, "Week 3\nbeast,habit\notter,swims\nheron,wades", "otter heron"),
        (puzzle_words, "word,clue\notter,swims\nheron,wades", "otter heron"),
    ],
)
def test_header_decides_and_nothing_is_left_to_doubt(file, read, content, rest):
    assert read(file(content), header=True) == rest
    assert read(file(content), header=False).split()[1:] == rest.split()


@pytest.mark.parametrize("first", ["words", "guess"])
def test_header_settles_a_first_word_that_is_a_toss_up(file, first):
    path = file(f"{first}\n\notter\nheron")
    with pytest.raises(ValueError, match=r"header=True .* header=False"):
        ww.WordList.from_file(path)
    assert ww.WordList.from_file(path, header=True).answers == PAIR
    assert ww.WordList.from_file(path, header=False).answers == (first.lower(), *PAIR)


def test_a_teachers_name_above_a_line_of_words(file):
    assert ww.WordList.from_file(file("Spring term\nMs Lee\nOtter Heron")).answers == PAIR


def test_a_header_on_the_answers_costs_the_guesses_no_word(file):
    words = ww.WordList.from_file(file("beast\notter"), file("stoat\nshrew", "g.txt"), header=True)
    assert set(words.guesses) == {"otter", "stoat", "shrew"}


def test_two_languages_could_be_a_puzzle(file):
    with pytest.warns(UserWarning, match="header=True"):
        assert puzzle_words(file("Spanish,English\nperro,dog")) == "perro"


def test_a_last_puzzle_that_could_be_a_note(file):
    with pytest.warns(UserWarning, match="line 3: 'Note test on Friday' was kept"):
        puzzle_words(file("otter: It swims\nheron: It wades\nNote: test on Friday"))


@pytest.mark.parametrize("headings", ["Word | What it means", "French | English"])
@pytest.mark.parametrize("mark", [" | ", ",", "\t"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_puzzles_under_a_title_with_a_colon(file, headings, mark, gap):
    table = f"{headings}\nrain | Water that falls\ncloud | It floats\nriver | It flows"
    path = file(f"Year 4 Science: the water cycle{gap}{table.replace(' | ', mark)}")
    with warnings.catch_warnings(action="ignore"):
        assert puzzle_words(path) == "rain cloud river"
    assert puzzle_words(path, header=True) == "rain cloud river"


@pytest.mark.parametrize("read", [ww.WordList.from_file, ww.Wordle.from_list, ww.JumbleGame])
def test_header_is_true_false_or_none(file, read):
    with pytest.raises(TypeError, match="header must be True, False or None, not 0"):
        read(file("otter,It swims"), header=0)


def test_header_needs_a_table_and_a_heading_needs_a_header(file):
    with pytest.raises(TypeError, match="header= needs a file"):
        ww.Wordle.from_list(["otter"], header=True)
    with pytest.raises(TypeError, match="header= needs a file"):
        ww.Jumble({"otter": "It swims"}, header=True)
    with pytest.raises(ValueError, match="choose it by its number"):
        spellings(file("Word,Clue\notter,It swims"), header=False, column="Word")
    assert spellings(pd.DataFrame({"beast": PAIR}), header=True) == "otter heron"
