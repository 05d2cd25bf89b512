"""Telling a list's words from its titles, headers and labels, and saying so when in doubt."""

import warnings

import pytest

import wordle_widget as ww
from wordle_widget.words.reading.spelling_words import read_spelling_words

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

PAIR = ("otter", "heron")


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
        (
            "a.csv",
            "Birds\nheron\nsnipe",
            "Pass header=True if it is one",
            ("birds", "heron", "snipe"),
        ),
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


@pytest.mark.parametrize("title", ["", "Week 3\n"])
def test_a_known_heading_over_two_kinds_of_word_is_a_header_in_any_case(file, title):
    sheet = file(f"{title}Word,Kind\nOtter,mammal\nHeron,bird\nBeaver,mammal", "a.csv")
    with pytest.warns(UserWarning, match="'Word Kind' was left out as a header"):
        assert list(read_spelling_words(sheet).written) == ["otter", "heron", "beaver"]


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
        ("word,Habit\nwho,a small hunter\nsaid,It swims\nfriend,Rare", "'word Habit' was left out"),
        ("otter\nstoat\n\nBirds\nrobin\neagle", "line 4: 'Birds' is unlike the other rows"),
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
    ("content", "words"),
    [
        ("1. word\n2. work\n3. world", "word work world"),
        ("Term: Autumn\nWeek: 3\n\nbecause\nfriend\nsaid", "because friend said"),
        ("because - tricky\nfriend\nsaid", "because friend said"),
        ("Term: Autumn\nYear 3: Ms Lee\n\nbecause\nfriend\nsaid", "because friend said"),
    ],
)
def test_a_spelling_list_has_only_its_words(file, content, words):
    assert list(read_spelling_words(file(content)).written) == words.split()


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
        ("Week 3\nBeast: Habit\nOtter: It swims\nHeron: It wades", "2: 'Beast Habit' was kept"),
        ("River birds\n\nRaven,Heron\nRobin,Eagle\nSnipe,Crane", "1: 'River birds' was left out"),
        ("Beast,Habit\notter,It swims\nheron,It wades", "1: 'Beast Habit' was left out"),
        (
            "Front,What it does\nOtter,It swims\nHeron,It wades",
            "1: 'Front What it does' was kept",
        ),
        (",lemma\n0,otter\n1,heron", "'lemma' was kept, but could be a heading"),
        ("guess: Try it\notter: Small, furry\nheron: Tall", "'guess Try it' was left out"),
        ("terms - rules\notter - It swims\nheron - It wades", "'terms rules' was left out"),
        ('[{"word": "otter", "n": 2}, {"word": "total", "n": 1}]', "'total 1' was kept"),
    ],
)
def test_a_row_that_could_be_a_word_or_a_label_gets_a_warning(file, content, doubt):
    with pytest.warns(UserWarning, match=doubt):
        ww.WordList.from_file(file(content))


def test_a_numbered_row_is_no_header_for_having_a_longer_clue(file):
    path = file("1,guess,Try it\n2,otter,Small\n3,heron,Tall")
    with warnings.catch_warnings(action="ignore"):
        with pytest.raises(ValueError, match="line 1: which column"):
            ww.WordList.from_file(path)
        assert ww.WordList.from_file(path, column=1).answers == ("guess", *PAIR)
