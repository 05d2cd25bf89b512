"""No word is lost unseen: every filled cell of the words' column is played, or is in `skipped`."""

import csv
import io
import warnings

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

import wordle_widget as ww
from wordle_widget.words.spelling_words import read_spelling_words

# Words that look like headings, labels or totals, and entries that cannot be played.
ENTRIES = [
    *("otter", "heron", "because", "to", "a", "word", "words", "answer", "front", "back", "clue"),
    *("total", "average", "name", "date", "mark", "score", "english", "café", "accommodation"),
    *("ice cream", "Bonus words", "Week 2", "don't", "t-shirt", "her0n", "4.5", "#tag", "and/or"),
]
BESIDE = ["", "It swims", "Small, furry", "9/10", "7", "hint", "Sum", "a: b", 'Say "hi"', "term"]
TITLES = [[], [["Week 3"]], [["Rivers", "Mrs Oak"], []], [["Spelling words"]], [["# a comment"]]]

cases = st.sampled_from([str, str.capitalize, str.upper])
entries = st.builds(lambda text, case: case(text), st.sampled_from(ENTRIES), cases)


@st.composite
def sheets(draw):
    """The rows of a file, the number of its words' column, and that column's entries."""
    width, words = draw(st.integers(1, 3)), draw(st.lists(entries, min_size=2, max_size=12))
    column = draw(st.integers(0, width - 1))

    def row(word, others):
        return [*others[:column], word, *others[column : width - 1]]

    beside = st.lists(st.sampled_from(BESIDE), min_size=2, max_size=2)
    header = [row(draw(st.sampled_from(["Word", "Beast"])), ["Clue", "No"])]
    top = draw(st.sampled_from(TITLES)) + draw(st.sampled_from([[], header]))
    return top + [row(word, draw(beside)) for word in words], column, words


def saved(rows, form, folder):
    if form == "xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(folder / "promise.xlsx")
        return folder / "promise.xlsx"
    text = io.StringIO()
    csv.writer(text, delimiter=form).writerows(rows)
    (folder / "promise.csv").write_bytes(text.getvalue().encode())
    return folder / "promise.csv"


def spelling_list(path):
    read = read_spelling_words(path)
    return read.written, read.skipped


def word_list(path):
    words = ww.WordList.from_file(path, length=5)
    return words.answers, words.skipped


def jumble(path):
    game = ww.JumbleGame(path)
    return [row.word for row in game.puzzles], game.skipped


def names_another_column(reading, rows, column):
    of_words = reading.partition(", with clues")[0]
    headings = [f"column {row[column]!r}" for row in rows if row[column:]]
    names = [f"the {['1st', '2nd', '3rd'][column]} column", *headings]
    return "column" in of_words and not any(name in of_words for name in names)


@settings(max_examples=500)
@given(
    sheets(),
    st.sampled_from([",", ";", "\t", "|", "xlsx"]),
    st.sampled_from([spelling_list, word_list, jumble]),
)
def test_no_word_is_lost_unseen(tmp_path_factory, sheet, form, read):
    rows, column, words = sheet
    path = saved(rows, form, tmp_path_factory.getbasetemp())
    with warnings.catch_warnings(record=True, action="always") as told:
        try:
            played, skipped = read(path)
        except ValueError as refusal:
            assert " has no " in str(refusal)  # noqa: PT017
            return
    if any("split at its spaces" in str(each.message) for each in told):
        return
    left_out = [f" {entry.replace(form, ' ')} " for each in skipped.values() for entry in each]

    def is_seen(entry):
        return entry.lower() in played or any(f" {entry} " in each for each in left_out)

    # A single line of words may have only spaces between them.
    lost = [x for x in words if not is_seen(x) and not all(map(is_seen, x.split()))]
    assert not lost or names_another_column(skipped.reading, rows, column)
