import pytest

import wordle_widget as ww


def test_words_left_are_counted_only_for_a_coach():
    w = ww.Wordle("mound")
    w.guess("crane")
    after_crane = len(w.game.candidates)
    w.guess("moist")
    assert w.board["words_left"] == []
    w.coach = True
    assert w.board["words_left"] == [after_crane, 1]


def test_a_hint_needs_a_coach_and_a_review_needs_an_ending(connect):
    w = ww.Wordle("cat", words=ww.WordList(["cat", "cot"]))
    view = connect(w)
    assert "coach=True" in view.request("hint")["error"]
    assert "after the game" in view.request("review")["error"]
    w.coach = True
    w.guess("cot")
    assert view.request("hint")["result"]["letters"] == ["c", "a", "t"]
    w.guess("cat")
    first = view.request("review")["result"]["moves"][0]
    assert dict(first["figures"]) == {"Skill": "99", "Cost": "0.00", "Luck": "-0.50", "Best": "cot"}
    assert first["detail"] == "1.0 bits, 1.0 expected. 1 word left: cat"


def test_a_bot_plays_to_the_end():
    w = ww.Wordle("mound")
    with pytest.raises(ww.StrategyError, match="Not in word list"):
        w.play(lambda _: "xxxxx")
    w.play(ww.strategies.entropy)
    assert (w.status, w.guesses[-1]) == ("won", "mound")
    with pytest.raises(ww.GameOver):
        w.play(ww.strategies.entropy)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("words", [None, ww.WordList.likely()], ids=["bundled", "likely"])
def test_following_every_hint_costs_nothing(connect, words, mode):
    for answer in ("mound", "guano", "rumba", "jazzy", "water"):
        w = ww.Wordle(answer, words=words, mode=mode, coach=True)
        view = connect(w)
        while w.status == "playing":
            w.guess("".join(view.request("hint")["result"]["letters"]))
        review = ww.review(w.game)
        assert [(move.cost, move.skill) for move in review] == [(0, 99)] * len(w.guesses)
        assert not review.moves[0].is_risky


def test_the_coach_does_not_know_an_unlisted_answer(connect):
    def coached(answer):
        w = ww.Wordle(answer, coach=True)
        w.guess("crane")
        w.guess("moist")
        return w.board["words_left"], connect(w).request("hint")["result"]["letters"]

    assert coached("rumba") == coached("karma")
    assert coached("guano") == coached("llano")
    assert coached("guano")[0][-1] == 3


@pytest.mark.slow
def test_a_hint_that_wins_by_chance_costs_nothing(connect):
    w = ww.Wordle("baler", mode="hard", coach=True)
    for word in ("gruff", "earst", "gamer", "caper"):
        w.guess(word)
    w.guess("".join(connect(w).request("hint")["result"]["letters"]))
    assert (w.status, ww.review(w.game).moves[-1].cost) == ("won", 0)
