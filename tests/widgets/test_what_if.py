"""Trying another word from the board's review."""

import pytest

import wordle_widget as ww


@pytest.fixture
def finished(connect):
    w = ww.Wordle("mound", mode="hard")
    for word in ("crane", "funny", "mound"):
        w.guess(word)
    return connect(w)


def test_a_word_is_told_the_cost_that_a_review_would_give_it(finished):
    game, before = finished.widget.game, finished.widget.get_state()
    branch = game.at(1)
    branch.guess("stunk")
    tried, played = ww.review(branch)[1], ww.review(game)[1]
    result = finished.request("what_if", move=1, word="stunk")["result"]
    assert [(x["title"], x["word"], x["cost"]) for x in result["choices"]] == [
        ("You tried", "STUNK", f"{tried.cost:.2f}†"),
        ("You played", "FUNNY", played.cost_shown),
        ("Best", played.best.upper(), "0.00"),
    ]
    assert result["row"]["marks"] == ["absent", "absent", "correct", "correct", "absent"]
    assert (finished.widget.get_state(), game.guesses) == (before, ("crane", "funny", "mound"))


def test_the_headline_compares_it_with_the_players_own_move(connect, traps):
    w = ww.Wordle("bat", words=traps)
    for word in ("cat", "bat"):
        w.guess(word)
    headlines = {
        word: connect(w).request("what_if", move=0, word=word)["result"]["headline"]
        for word in ("cat", "hat", "bcf")
    }
    assert headlines == {
        "cat": "That was your move",
        "hat": "As good as your move",
        "bcf": "Better than your move",
    }
    worse = connect(w).request("what_if", move=1, word="cat")["result"]
    assert worse["headline"] == "Worse than your move"
    assert connect(w).request("what_if", move=0, word="bat")["result"]["note"].startswith("It wins")


@pytest.mark.parametrize(
    ("move", "word", "error"),
    [(1, "xxxxx", "Not in word list"), (1, "moist", "4th letter"), (3, "mound", "no such move")],
)
def test_a_word_must_be_legal_at_that_move(finished, move, word, error):
    assert error in finished.request("what_if", move=move, word=word)["error"]


def test_nothing_can_be_tried_before_the_end(connect):
    w = ww.Wordle("mound")
    w.guess("crane")
    assert "after the game" in connect(w).request("what_if", move=0, word="mound")["error"]


def test_a_daily_keeps_its_result(connect):
    w = ww.Wordle.daily("2024-03-15")
    w.guess("crane")
    w.game.give_up()
    assert connect(w).request("what_if", move=0, word=w.game.answer)["result"]
    assert [(x.status, x.game.guesses) for x in ww.past_games()] == [("lost", ("crane",))]
