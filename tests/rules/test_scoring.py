import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_widget as ww

# Few letters, so that most pairs have repeats.
pairs = st.integers(1, 8).flatmap(
    lambda n: st.tuples(*[st.text("abcd", min_size=n, max_size=n)] * 2)
)


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("mumms", "scram", "Y---Y"),
        ("mumms", "gummy", "-GGG-"),
        ("geese", "those", "---GG"),
        ("added", "dread", "YY-YG"),
        ("mamma", "maxim", "GGY--"),
        ("speed", "abide", "--Y-Y"),
        ("alarm", "drama", "Y-GYY"),
        ("drama", "alarm", "-YGYY"),
        ("risks", "books", "---GG"),
        ("steer", "terse", "YYYYY"),
        ("adore", "award", "GY-G-"),
        ("error", "heron", "Y-GG-"),
    ],
)
def test_known_patterns(guess, answer, pattern):
    assert ww.score(guess, answer).pattern == pattern


@given(pairs)
def test_a_tile_is_correct_exactly_where_the_letters_match(pair):
    guess, answer = pair
    feedback = ww.score(guess, answer)
    matches = tuple(i for i in range(len(guess)) if guess[i] == answer[i])
    assert feedback.positions(ww.Mark.CORRECT) == matches
    assert feedback.solved == (guess == answer)


@given(pairs)
def test_a_letter_is_coloured_as_often_as_both_words_have_it_and_leftmost_first(pair):
    guess, answer = pair
    pattern = ww.score(guess, answer).pattern
    for letter in set(guess):
        marks = "".join(mark for own, mark in zip(guess, pattern, strict=True) if own == letter)
        assert len(marks.replace("-", "")) == min(guess.count(letter), answer.count(letter))
        assert "-Y" not in marks.replace("G", "")


def test_feedback_in_each_form():
    feedback = ww.score(" Geese ", "THOSE")
    assert (feedback.word, feedback.emoji, feedback.solved) == ("geese", "⬜⬜⬜🟩🟩", False)
    assert feedback.marks == (ww.Mark.ABSENT,) * 3 + (ww.Mark.CORRECT,) * 2
    assert str(feedback) == "GEESE ---GG"
    assert feedback._repr_html_().count('title="correct"') == 2


def test_a_tile_is_one_letter_however_it_is_stored():
    assert ww.score("n\u0303u", "ñu").pattern == "GG"
    assert ww.score("किताब", "बताकि").pattern == "YGY"
    assert str(ww.score("maße", "maße")) == "MAßE GGGG"


@pytest.mark.parametrize(
    "marks", [(ww.Mark.CORRECT,), (), (ww.Mark.CORRECT,) * 6, (ww.Mark.CORRECT, *"????")]
)
def test_a_row_needs_a_mark_for_each_letter(marks):
    with pytest.raises(ValueError, match="for each letter"):
        ww.Feedback("crane", marks)
