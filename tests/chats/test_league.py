import datetime

import pytest

import wordle_widget as ww
from tests.showing import every_form

# Puzzles 1,000 to 1,005, from 15 March 2024. A dot is a day missed.
SCORES = {"Ann": "33X443", "<Bo>": "4.X23.", "Cy": "3444..", "Di": "4443.."}
CHAT = "\n".join(
    f"{player}: Wordle {number} {score}/6"
    for player, scores in SCORES.items()
    for number, score in enumerate(scores, 1000)
    if score != "."
)
NOISE = "Wordle 1000 1/6\n{}\nAnn: Wordle 1002 1/6\nCy: Wordle 1/6\nCy: Quiz 1004 1/6\n🟩🟩🟩"


def figures(league):
    return league.to_pandas().to_numpy().tolist()


def test_the_league_by_hand():
    assert figures(ww.read_shares(CHAT).league()) == [
        # rank, player, played, wins, mean, days won, current streak, longest streak
        [1, "Cy", 4, 4, 3.75, 2, 0, 4],
        [1, "Di", 4, 4, 3.75, 1, 0, 4],
        [3, "Ann", 6, 5, 4.0, 3, 3, 3],
        [3, "<Bo>", 4, 3, 4.0, 2, 2, 2],
    ]


def test_repeats_strangers_and_other_games_are_left_out_and_told(snapshot):
    league = ww.read_shares(NOISE.format(CHAT)).league()
    assert figures(league) == figures(ww.read_shares(CHAT).league())
    assert league[2].distribution == {3: 3, 4: 2}
    assert every_form(league[2:]) == snapshot
    assert figures(ww.read_shares(NOISE.format(CHAT)).league(game="quiz")) == [
        [1, "Cy", 1, 1, 1, 1, 1, 1]
    ]


def test_both_ends_count_and_nobody_wins_a_day_by_losing():
    shares = ww.read_shares(CHAT)
    week = shares.league("2024-03-16", datetime.date(2024, 3, 17))
    assert {row.player: row.mean for row in week} == {"Cy": 4, "Di": 4, "Ann": 5, "<Bo>": 7}
    assert [row.player for row in shares.league("2024-03-20")] == ["Ann"]
    assert ww.read_shares("Ann: Wordle 1 X/6").league()[0].days_won == 0
    assert "none between those dates" in shares.league(end="2020-01-01")._repr_html_()
    assert "pass a pathlib.Path" in repr(ww.read_shares("chat.zip").league())
    with pytest.raises(ValueError, match="after its end"):
        shares.league("2024-03-20", "2024-03-19")


def test_a_game_with_no_dates_has_a_league_but_is_in_no_span_of_days():
    shares = ww.read_shares("Ann: Class 3b 7 1/6\n🟩🟩🟩")
    assert repr(shares.league()).startswith("Class 3b league, puzzle 7\n")
    assert not shares.league("2024-01-01")
    assert "1 result with no date" in repr(shares.league("2024-01-01"))
