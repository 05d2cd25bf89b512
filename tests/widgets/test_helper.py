import re

import pytest

import wordle_widget as ww
from wordle_widget.widgets.base import bundle


def offered(reply, name):
    return [("".join(offer["letters"]), offer["note"]) for offer in reply["result"][name]]


def test_the_position_and_the_advice_follow_the_rows(connect):
    helper, seen = ww.Helper(), []
    helper.observe(lambda change: seen.append(change.new), "position")
    view = connect(helper)
    view.request("rows", text="crane 01100\nmoist 10000")
    assert seen == [helper.position] == [ww.Position.from_text("crane -YY-- moist Y----")]
    advice = view.request("advice")
    assert offered(advice, "answers")[:2] == [("karma", "46%"), ("rumba", "27%")]
    best, note = offered(advice, "guesses")[0]
    assert note == "best"
    assert ww.review(helper.position.after(best, ww.score(best, "rumba"))).moves[-1].cost == 0


@pytest.mark.parametrize(
    ("text", "mode", "sentence"),
    [
        ("crane ---G- round -----", "normal", "Row 1 says that the 4th letter is N, but row 2"),
        ("crane ----- fuzzy YY--Y", "normal", "No word that we know fits"),
        ("crane ---G- moist GG---", "hard", "Row 2: 4th letter must be N"),
    ],
)
def test_a_row_that_makes_no_sense_is_marked_and_left_out(text, mode, sentence):
    helper = ww.Helper(text, mode=mode)
    assert helper._sheet["problem"]["row"] == len(helper.position.history) == 1
    assert helper._sheet["problem"]["sentence"].startswith(sentence)
    assert len(helper._sheet["rows"]) == 2


def test_a_change_of_mode_judges_the_rows_again(connect):
    helper = ww.Helper("crane ---G- moist GG---", mode="hard")
    connect(helper).request("mode", mode="normal")
    assert (helper.mode, len(helper.position.history)) == ("normal", 2)


def test_a_bad_paste_changes_nothing(connect):
    helper = ww.Helper("crane ---G-")
    for text, error in [("moist GG", "Row 1"), ("", "no words"), ("crane " * 31, "limit is 30")]:
        assert error in connect(helper).request("paste", text=text)["error"]
    assert len(helper.position.history) == 1


def test_a_position_keeps_its_rules(connect):
    position = ww.Position(ww.WordList(["cat", "cot", "cut"]), mode="hard").after("cat", "G-G")
    helper = ww.Helper(position)
    assert (helper.position, helper.mode) == (position, "hard")
    assert offered(connect(helper).request("advice"), "answers") == [("cot", "50%"), ("cut", "50%")]
    assert "2 words left" in helper._repr_mimebundle_()[0]["text/html"]
    with pytest.raises(TypeError, match="pass one of its"):
        ww.Helper(ww.MultiGame())


def test_a_pasted_star_is_for_that_game_alone(connect):
    helper = ww.Helper()
    connect(helper).request("paste", text="Wordle 1,000 3/6*\ncrane ---G-")
    assert helper.mode == "hard"
    connect(helper).request("paste", text="crane moist mound")
    assert (helper.mode, helper.position.status) == ("normal", "won")


@pytest.mark.parametrize("removal", [("rows", {"text": ""}), ("new_game", {})])
def test_a_pasted_star_goes_when_its_rows_do(connect, removal):
    helper = ww.Helper("Wordle 1,000 3/6*\ncrane ---G-")
    assert helper.mode == "hard"
    connect(helper).request(removal[0], **removal[1])
    assert (helper.mode, helper.position.history) == ("normal", ())


def test_a_plain_grid_colours_the_words_typed_and_asks_for_the_rest(connect):
    helper, grid = ww.Helper("crane -----"), "Wordle 1,000 3/6\n⬛⬛⬛🟩⬛\n🟩🟩⬛⬛⬛\n🟩🟩🟩🟩🟩"
    view = connect(helper)
    view.request("paste", text=grid)
    assert helper.position == ww.Position.from_text("crane ---G-")
    assert (len(helper._sheet["grid"]), helper._sheet["remark"][:22]) == (
        3,
        "Type the word of row 2",
    )
    view.request("rows", text="crane 00020\nmoist 22000\nmound 22222")
    assert (len(helper._sheet["grid"]), helper._sheet["remark"]) == (0, "")
    assert "1 row, but 3 words" in view.request("paste", text="⬛⬛⬛🟩⬛")["error"]
    assert "Solved in 3" in helper._repr_mimebundle_()[0]["text/html"]
    assert len(ww.Helper(grid)._sheet["grid"]) == 3


def test_when_no_listed_answer_fits_the_other_words_are_offered(connect):
    spanish = ww.WordList.builtin("es")
    helper = ww.Helper("perro ----Y, gatos -GYGG", words=spanish)
    view = connect(helper)
    assert (helper._sheet["problem"], len(helper.position.history)) == (None, 2)
    assert "No listed answer fits" in helper._sheet["remark"]
    for word, _ in offered(view.request("advice"), "answers"):
        assert ww.score("gatos", word).pattern == "-GYGG"
    assert helper.position.candidates
    view.request("rows", text="perro 00001")
    assert helper.position.words is spanish


def test_an_unknown_word_is_taken_with_a_hint():
    helper = ww.Helper("crnae -----")
    assert len(helper.position.history) == 1
    assert helper._sheet["remark"].startswith("CRNAE is not a word that we know")


def test_the_game_in_the_help_can_be_pasted():
    (example,) = re.findall(
        r"paste a game, such as (?:“|\\u201C)(.*?)(?:”|\\u201D)", bundle("helper.js")
    )
    assert ww.Helper(example)._sheet["problem"] is None


def test_pasted_words_are_a_win_only_if_the_last_was_the_answer(connect):
    helper = ww.Helper("crane moist bound found hound round")
    assert helper._sheet["ending"] == "Solved in 6, if ROUND was the answer"
    assert "ROUND, was taken as the answer" in helper._sheet["remark"]
    connect(helper).request("rows", text="crane 22222")
    assert (helper._sheet["ending"], helper._sheet["remark"]) == ("Solved in 1", "")


@pytest.mark.parametrize(
    ("text", "replaces"),
    [
        ("slate -----", True),
        ("crane -----", True),
        ("crane ---G- moist GG---", False),
        ("⬛⬛⬛⬛⬛", False),
    ],
)
def test_a_view_can_ask_whether_a_paste_would_lose_a_row(connect, text, replaces):
    helper = ww.Helper("crane ---G-")
    assert connect(helper).request("replaces_rows", text=text)["result"] is replaces
    assert helper.position.to_text() == "crane ---G-"


@pytest.mark.parametrize(
    "talk",
    ["Phew!", "tough", "So close", "https://www.nytimes.com/games/wordle", "by a hair 🎉", "100%"],
)
def test_talk_around_a_grid_is_left_out_and_named(talk):
    grid = "Wordle 1,000 2/6\n\n⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩"
    for text in (f"{grid}\n{talk}", f"{talk}\n{grid}"):
        sheet = ww.Helper(text)._sheet
        assert len(sheet["grid"]) == 2
        assert sheet["remark"].startswith(f"Left out '{talk[:5]}")
