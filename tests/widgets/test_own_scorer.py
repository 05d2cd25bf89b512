import re

import pytest

import wordle_widget as ww
from wordle_widget.teaching import scorer_calls


def naive(guess, answer):
    print("noise")
    return [2 if g == a else 1 if g in answer else 0 for g, a in zip(guess, answer, strict=True)]


def test_the_board_has_the_scorers_colours_and_the_game_the_true_ones(capsys):
    w = ww.Wordle("those", scorer=naive)
    assert w.guess("geese").pattern == w.game.history[0].pattern == "---GG"
    (row,) = w.board["rows"]
    assert row["marks"] == ["absent", "present", "present", "correct", "correct"]
    assert w._scorer["wrong"] == [[1, 2]]
    assert row["reasons"][1] == (
        "Your function says yellow, but this should be grey. "
        "The answer has only one E, and tile 5 already stands for it."
    )
    assert capsys.readouterr().out == ""
    w.new_game("abide")
    w.guess("crane")
    assert (w._scorer["wrong"], w.board["rows"][0]["word"]) == ([[]], "crane")


def test_a_reason_names_the_colours_as_they_are_drawn():
    w = ww.Wordle("those", scorer=lambda *_: "GY-GG")
    w.guess("geese")
    w.high_contrast = True
    first, second, *_ = w.board["rows"][0]["reasons"]
    assert first.startswith("Your function says orange, but this should be grey.")
    assert second.startswith("Your function says blue,")


def test_a_scorer_cannot_win_the_game():
    w = ww.Wordle(ww.Game.adversarial(words=ww.WordList(["cat", "cot"])), scorer=lambda *_: "GGG")
    w.guess("cat")
    assert (w.status, w._scorer["wrong"]) == ("playing", [[1]])


def loops(guess, answer):
    while guess:
        answer = guess
    return answer


@pytest.mark.parametrize(
    ("scorer", "words"),
    [
        (lambda _, answer: {}[answer.upper()], "raised KeyError"),
        (lambda _, answer: answer, "did not return a mark for each letter"),
        (lambda _, answer: sorted(answer), "did not return a mark for each letter"),
        (lambda _, answer: int(answer[:3]), "raised ValueError at line"),
        (loops, "was still running"),
    ],
)
def test_a_fault_is_shown_and_does_not_give_the_answer_away(connect, monkeypatch, scorer, words):
    monkeypatch.setattr(scorer_calls, "PATIENCE_SECONDS", 0.2)
    w = ww.Wordle("chose", scorer=scorer)
    view = connect(w)
    assert view.request("guess", word="geese") is None
    assert w._scorer["note"].startswith(
        f"Row 1 shows the correct colours instead. Your function {words}"
    )
    assert w.board["rows"][0]["marks"].count("absent") == 3
    assert not re.search("'[ceh]", w._scorer["note"])
    assert not re.search(r"(?i)\bchose\b", repr([view.received, w._scorer, w.board]))


def test_such_games_are_not_saved(connect):
    for w in (ww.Wordle(scorer=naive), ww.Wordle.daily(scorer=naive)):
        connect(w).request("guess", word="crane")
        connect(w).request("give_up")
    assert len(ww.past_games()) == 0
    with pytest.raises(TypeError, match="must be a function"):
        ww.Wordle(scorer="naive")


def test_an_open_board_takes_the_mended_function_at_its_next_move():
    cell = {"ww": ww}
    exec("def my_score(guess, answer): return 'YYYYY'", cell)
    w = ww.Wordle("those", scorer=cell["my_score"])
    w.guess("geese")
    assert "5 tiles wrong" in w._scorer["note"]
    exec("def my_score(guess, answer): return ww.score(guess, answer)", cell)
    w.guess("crane")
    assert w._scorer == {"wrong": [[], []], "note": "Coloured by `my_score`."}
    cell["my_score"] = "---GG"  # as `my_score = my_score(...)` would leave it
    w.guess("moist")
    assert w._scorer["wrong"] == [[], [], []]


def test_an_older_function_that_was_asked_for_by_another_name_stays():
    cell = {}
    exec("def my_score(g, a): return 'YYYYY'\nold = my_score\ndef my_score(g, a): pass", cell)
    w = ww.Wordle("those", scorer=cell["old"])
    w.guess("geese")
    assert "5 tiles wrong" in w._scorer["note"]
