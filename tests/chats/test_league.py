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
    assert "no results between those dates" in shares.league(end="2020-01-01")._repr_html_()
    assert "pass a pathlib.Path" in repr(ww.read_shares("chat.zip").league())
    with pytest.raises(ValueError, match="after its end"):
        shares.league("2024-03-20", "2024-03-19")


def test_a_game_with_no_dates_has_a_league_but_is_in_no_span_of_days():
    shares = ww.read_shares("Ann: Class 3b 7 1/6\n🟩🟩🟩")
    assert repr(shares.league()).startswith("Class 3b league, puzzle 7\n")
    assert not shares.league("2024-01-01")
    assert "1 result with no date" in repr(shares.league("2024-01-01"))


def means(text, **options):
    return {row.player: row.mean for row in ww.read_shares(text).league(**options)}


def test_a_day_that_has_not_come_is_left_out_and_ends_no_streak():
    for number in (10_299, 999_999_999):
        league = ww.read_shares(f"{CHAT}\nCy: Wordle {number} 4/6").league()
        assert figures(league) == figures(ww.read_shares(CHAT).league())
        assert "Left out: 1 result for a day that has not come." in repr(league)


def test_a_day_has_come_once_it_has_begun_anywhere():
    in_kiribati = datetime.datetime.now(datetime.timezone(datetime.timedelta(hours=14)))
    today = (in_kiribati.date() - datetime.date(2021, 6, 19)).days
    assert means(f"Ann: Wordle {today} 3/6\nBo: Wordle {today + 2} 3/6") == {"Ann": 3}
    assert means("Ann: Quiz 10299 1/6\n🟩🟩🟩") == {"Ann": 1}


GRID = "\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    ("mention", "own"),
    [
        (f"Grandpa got Wordle 1,000 2/6{GRID}", "Wordle 1,000 4/6 for me"),
        (f"Grandpa: Wordle 1,000 2/6{GRID}", "Phew! Wordle 1,000 4/6"),
        ("wow Wordle 1,000 2/6 is great", f"I got Wordle 1,000 4/6{GRID}"),
        ("Wordle 1,000 2/6 is great", "Wordle 1,000 4/6"),
    ],
)
def test_a_senders_own_result_beats_one_that_they_mention(mention, own):
    for first, second in [(mention, own), (own, mention)]:
        heading = "15/03/2024, 08:01 - Ann: "
        assert means(f"{heading}{first}\n{heading}{second}") == {"Ann": 4}
        assert means(f"{heading}{first}\n{second}") == {"Ann": 4}


def test_of_two_different_scores_the_first_counts_and_the_note_has_both():
    shares = ww.read_shares(
        "Bo: Wordle 1 3/6\nBo: Wordle 1 3/6\nAnn: Wordle 1 X/6\nAnn: Wordle 1 2/6"
    )
    assert [row.mean for row in shares.league()] == [3, 7]
    assert repr(shares.league()).endswith(
        "Two different scores for one puzzle: Ann on 1 (X counts, not 2)."
    )
    assert "Two different" not in repr(shares[:2].league())


def test_those_with_too_few_games_come_last_with_no_rank():
    shares = ww.read_shares(f"{CHAT}\nEd: Wordle 1000 1/6")
    assert shares.league()[0].player == "Ed"
    league = shares.league(min_games=4)
    ranks = [(row.rank, row.player) for row in league]
    assert ranks == [(1, "Cy"), (1, "Di"), (3, "Ann"), (3, "<Bo>"), (None, "Ed")]
    assert "Not ranked, with fewer than 4 games: Ed." in repr(league)
    assert "None" not in repr(league) + league._repr_html_()
    assert [row.rank for row in shares.league(min_games=5)] == [1, None, None, None, None]
    with pytest.raises(ValueError, match="min_games must be at least 1"):
        shares.league(min_games=-1)
