import datetime

import pandas
import pytest

import wordle_widget as ww
from tests.showing import every_form
from wordle_widget.skill import review_all

TRAPS = ww.WordList(["bat", "cat", "fat", "hat", "mat"], ["bcf", "hmb"])


def played(answer, *guesses):
    game = ww.Game(answer, words=TRAPS, max_guesses=3)
    for guess in guesses:
        game.guess(guess)
    return game


def test_a_row_adds_up_its_review():
    (row,) = ww.review_all(iter(["crane moist guano"]))
    review = ww.review("crane moist guano")
    assert (row.date, row.answer, row.won, row.guesses) == (None, "guano", True, 3)
    assert row.review.moves == review.moves
    assert row.skill == sum(move.skill for move in review) / 3
    assert review.par + row.cost - row.luck == pytest.approx(3)


def test_a_game_that_cannot_be_read_is_reported_and_stops_no_other(snapshot):
    lost = played("mat", "bat", "cat", "fat")
    games = [played("cat", "bcf", "cat"), "<b>", None, played("hat"), lost, lost.position]
    reviews = ww.review_all(games)
    assert [(x.answer, x.won) for x in reviews] == [("cat", True), ("mat", False), (None, False)]
    assert every_form(reviews) == snapshot
    for empty in (ww.review_all([]), reviews[:0]):
        assert repr(empty)
        assert empty._repr_html_()


def test_a_lost_game_can_be_given_as_its_review_and_an_assumed_win_is_told():
    lost = ww.review("crane moist", answer="mound")
    assert "taken as the answer" not in repr(ww.review_all([lost]))
    reviews = ww.review_all([lost, "crane moist"])
    assert [(row.answer, row.won) for row in reviews] == [("mound", False), ("moist", True)]
    assert "In 1 game with only words, the last was taken as the answer" in repr(reviews)


def test_past_games_have_their_dates():
    for day in ("2024-03-14", "2024-03-15"):
        game = ww.Wordle.daily(day, words=TRAPS.shuffled(1)).game
        game.guess("bcf")
        game.give_up()
    reviews = ww.review_all(ww.past_games())
    assert [(x.date.day, x.won, x.guesses) for x in reviews] == [(15, False, 1), (14, False, 1)]
    assert reviews._repr_html_().index("03-14") < reviews._repr_html_().index("03-15")


def test_games_of_one_day_that_come_latest_first_are_drawn_in_the_order_of_play():
    good, poor = played("cat", "bcf"), played("mat", "bat", "cat")
    series = pandas.Series([good, poor, poor], ["2024-01-02", "2024-01-02", "2024-01-01"])
    assert repr(ww.review_all(series)).splitlines()[1][:3] == "▂▂█"


def test_shares_need_their_words():
    chat = "Ann: Wordle 1,000 2/6*\n⬛⬛⬛🟩⬛ crane\n🟩🟩🟩🟩🟩 mound\nBo: Wordle 1,000 3/6"
    (row,) = reviews = ww.review_all(ww.read_shares(chat))
    assert (row.date, row.answer) == (datetime.date(2024, 3, 15), "mound")
    assert dict(reviews.skipped) == {"Its words were not shared": ("game 2, Bo 2024-03-15",)}


def test_a_scorecard_parts_skill_from_luck():
    card = ww.benchmark(lambda x: x.candidates[0], words=TRAPS, max_guesses=None)
    reviews = ww.review_all(card)
    assert {row.answer: row.guesses for row in reviews} == {
        x: len(y) for x, y in card.games.items()
    }
    assert sum(row.luck for row in reviews) == pytest.approx(0)
    assert reviews[0].review.par + sum(row.cost for row in reviews) / 5 == pytest.approx(card.mean)


def test_the_chart_runs_from_the_oldest_game_whatever_the_order():
    days = pandas.date_range("2024-01-01", periods=107)
    poor, good = played("fat", "bat", "cat", "fat"), played("cat", "bcf", "cat")
    games = pandas.Series([poor] * 53 + [good] * 54, days).sample(frac=1, random_state=0)
    summary, skill, *_ = repr(ww.review_all(games)).splitlines()
    assert summary.endswith("in the first half, 99 in the second.")
    columns = skill.split()[0]
    assert (len(columns), "3 games to a column" in skill) == (35, True)
    assert list(columns) == sorted(columns) != sorted(columns, reverse=True)


@pytest.mark.parametrize(
    ("games", "words"),
    [
        ("crane moist", "splitlines"),
        (ww.Game(), "not Game"),
        (pandas.DataFrame({"words": ["crane"]}), "one of its columns"),
        (["crane"] * (review_all.MAX_GAMES + 1), "the limit is 20,000"),
    ],
    ids=range(4),
)
def test_what_is_no_series_of_games(games, words):
    with pytest.raises((TypeError, ValueError), match=words):
        ww.review_all(games)


def test_a_replay_and_an_unfinished_daily_are_left_out():
    words = ww.WordList(["those", "crane"], ["geese"])
    board = ww.Wordle.daily("2024-03-15", words=words)
    board.guess("geese")
    board.game.give_up()
    answer = board.game.answer
    board.game.restart()
    board.guess(answer)
    ww.Wordle.daily("2024-03-16", words=words).guess("geese")
    reviews = ww.review_all(ww.past_games())
    assert [(row.guesses, row.won) for row in reviews] == [(1, False)]
    assert list(reviews.skipped) == [
        "It is not finished",
        "It is a replay, with the clues or the answer known",
    ]


@pytest.mark.parametrize("legal_moves", [0, 1])
def test_a_failed_reply_counts_against_a_bot(legal_moves):
    def model(position):
        return "crate" if len(position.history) < legal_moves else "I think so"

    reviews = ww.review_all(ww.benchmark(model, answers=["those", "mound"], on_error="lose"))
    assert [row.skill for row in reviews] == [99 * legal_moves / (legal_moves + 1)] * 2
    assert [row.review.par + row.cost - row.luck for row in reviews] == pytest.approx([7, 7])
    assert "2 games ended in a failed reply" in repr(reviews)


def test_a_word_that_may_be_a_slip_is_pointed_out():
    assert "GUANP is not a word that we know" in repr(ww.review("crane moist guanp"))
    assert "Check the spelling in game 2:" in repr(ww.review_all(["crane", "crane moist guanp"]))
    assert "WOUNF is not a word" in repr(ww.review("crane moist", answer="wounf"))


def test_a_part_of_a_review_is_not_taken_for_a_game():
    review = ww.review("crane moist guano")
    reviews = ww.review_all([review[1:], review[:]])
    assert [row.guesses for row in reviews] == [3]
    assert list(reviews.skipped) == ["It is only a part of a review"]
