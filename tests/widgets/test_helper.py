import pytest

import wordle_widget as ww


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
    with pytest.raises(TypeError, match="text or a Position"):
        ww.Helper(ww.Game())


def test_a_pasted_star_is_for_that_game_alone(connect):
    helper = ww.Helper()
    connect(helper).request("paste", text="Wordle 1,000 3/6*\ncrane ---G-")
    assert helper.mode == "hard"
    connect(helper).request("paste", text="crane moist mound")
    assert (helper.mode, helper.position.status) == ("normal", "won")
