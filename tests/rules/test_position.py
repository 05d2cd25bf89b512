import pytest

import wordle_widget as ww
from wordle_widget.rules.written_clues import read_marks


@pytest.mark.parametrize(
    "clues",
    [
        "--Y-G",
        "bbybg",
        "00102",
        " B B Y B G\n",
        "0,0,1,0,2",
        "..y_g",
        "⬜⬜🟨⬜🟩",
        "⬛\ufe0f⬛\ufe0f🟨⬛\ufe0f🟩",
        "⬛⬛🟦⬛🟧",
        [0, 0, 1, 0, 2],
        ["absent", "ABSENT", ww.Mark.PRESENT, "grey", "green"],
        ww.score("crane", "abide"),
    ],
)
def test_clues_as_people_write_them(clues):
    position = ww.Position().after("CRANE", clues)
    assert position.history == (ww.score("crane", "abide"),)
    assert "abide" in position.candidates


def test_a_position_is_an_immutable_value():
    start = ww.Position()
    game = ww.Game("mound")
    game.guess("crane")
    assert {start.after("crane", "---G-")} == {game.position}
    assert start.history == ()
    assert start != ww.Position(mode="hard")
    with pytest.raises(AttributeError):
        start.mode = "hard"


def test_a_guess_from_another_wordle_need_not_be_listed():
    assert not ww.Position().allows("tarse")
    assert "mound" in ww.Position().after("tarse", "-----").candidates


@pytest.mark.parametrize(
    ("guess", "clues", "error", "message"),
    [
        ("moist", "GG--", ValueError, "Row 2: moist has 5 letters, but its clues have 4 marks"),
        ("moist", "GG--?", ValueError, r"'\?' is not a mark"),
        ("moist", ww.score("month", "mound"), ValueError, "the clues are for month"),
        ("moist", 22000, TypeError, "must be a string"),
        ("moi", "GG-", ww.InvalidGuess, "Not enough letters"),
        ("crane", "G----", ValueError, r"Row 2 \(CRANE G----\) leaves no .* No other word"),
        ("towns", "GGGG-", ValueError, r"Row 2 .* 1 word outside the answers would fit \(towny\)"),
        ("guess", "GGGGG", ValueError, "Row 2 .* Row 1 says that the 4th letter is N"),
    ],
)
def test_bad_rows(guess, clues, error, message):
    with pytest.raises(error, match=message):
        ww.Position().after("crane", "---G-").after(guess, clues)


def test_no_row_follows_the_end():
    for ended in (
        ww.Position().after("crane", "GGGGG"),
        ww.Position(max_guesses=1).after("crane", "-----"),
    ):
        assert not ended.allows("moist")
        with pytest.raises(ww.GameOver):
            ended.after("moist", "-----")


@pytest.mark.parametrize(
    ("mark", "notations"),
    [
        ("correct", [*"Gg2🟩🟧", "Correct", "green"]),
        ("present", [*"Yy1🟨🟦", "present", "YELLOW"]),
        ("absent", [*"-–Bb0Xx._⬜⬛", "absent", "grey", "gray", "black"]),
    ],
)
def test_every_notation_for_a_mark(mark, notations):
    assert read_marks(notations) == (mark,) * len(notations)


def test_positions_differ_by_their_rows_and_each_rule():
    start = ww.Position()
    others = [start.after("crane", "-----"), ww.Position(max_guesses=5), "start"]
    others += [ww.Position(mode="hard"), ww.Position(ww.WordList.likely())]
    assert len({start, ww.Position(), *others}) == 6
    assert len({hash(each) for each in others}) == 5
    assert (start.mode, start.max_guesses, start.guesses_left) == ("normal", 6, 6)


def test_no_guess_is_legal_after_the_end_and_only_the_winner_is_left():
    won = ww.Position(mode="hard").after("crane", "GGGGG")
    assert (won.legal_guesses, won.probabilities) == ((), {"crane": 1})
    assert won.history[0].positions("correct") == (0, 1, 2, 3, 4)


def test_the_text_of_a_position_is_read_back_whatever_the_words():
    words = ww.WordList(["ggg", "gyg", "xxx", "byb"], any_letters=True)
    position = ww.Position(words).after("bbb", "---").after("ggg", "G-G")
    assert position.to_text() == "bbb ---\nggg G-G"
    assert ww.Position.from_text(position.to_text(), words) == position
    assert ww.Position().to_text() == ""


@pytest.mark.parametrize("word", ["crnae", "cat", "moist", "cr4ne"])
def test_a_refusal_is_the_games_own_sentence(word):
    game = ww.Game("mound", mode="hard")
    game.guess("crane")
    with pytest.raises(ww.InvalidGuess) as refusal:
        game.guess(word)
    assert game.position.refusal(word) == str(refusal.value)
    assert game.position.refusal(" MOUND") is None
    game.guess("mound")
    assert "over" in game.position.refusal("mound")


def test_a_row_can_be_made_from_its_pattern():
    assert ww.Feedback("geese", "---gG") == ww.score("geese", "those")
    assert ww.Feedback("cat", ["correct"] * 3).solved
    for marks in ("---G", "---G?"):
        with pytest.raises(ValueError, match="for each letter"):
            ww.Feedback("geese", marks)
