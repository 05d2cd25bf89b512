import shutil
from pathlib import Path

import pytest

import wordle_widget as ww

WORDS = ww.WordList(["those"], ["geese", "crane", "moist"])


def daily(day=15, **options):
    return ww.Wordle.daily(f"2024-03-{day}", **{"words": WORDS, **options})


def finish(day, result):
    w = daily(day)
    w.guess("those") if result == "W" else w.game.give_up()


def test_a_daily_comes_back_as_it_was():
    w = daily(mode="hard")
    w.guess("crane")
    w.mode = "normal"
    w.guess("moist")
    again = daily(mode="hard")
    assert (again.game.position, again.game.number) == (w.game.position, 1000)
    again.guess("those")
    assert daily().status == "won"
    assert daily(16).guesses == ()
    assert ww.stats().distribution == {1: 0, 2: 0, 3: 1, 4: 0, 5: 0, 6: 0}


@pytest.mark.parametrize(
    ("results", "current", "longest"),
    [("", 0, 0), ("WWW", 3, 3), ("WWWL", 0, 3), ("WW.W", 1, 2), ("LWW", 2, 2)],
)
def test_streaks_go_by_date_and_not_by_order_of_play(results, current, longest):
    for day, result in reversed(list(enumerate(results, 10))):
        if result != ".":
            finish(day, result)
    stats = ww.stats()
    assert (stats.current_streak, stats.max_streak) == (current, longest)
    assert (stats.played, stats.wins) == (len(results.replace(".", "")), results.count("W"))


@pytest.mark.parametrize(("first", "wins"), [("those", 1), ("geese", 0)])
def test_the_first_attempt_stays_on_record(first, wins):
    w = daily()
    w.guess(first)
    w.game.restart()
    w.guess("crane")
    assert daily().guesses == ("crane",)
    w.guess("those")
    stats = ww.stats()
    assert (stats.played, stats.wins, stats.distribution[2]) == (1, wins, 0)


def test_a_date_in_the_future_does_not_take_over_the_current_streak():
    finish(15, "W")
    finish(16, "W")
    ww.Wordle.daily("9999-01-01", words=WORDS).guess("those")
    assert ww.stats().current_streak == 2


def test_a_date_counts_once_across_word_lists():
    daily(words=None).guess("salet")
    finish(15, "W")
    daily(words=None).game.give_up()
    assert (ww.stats().played, ww.stats().wins) == (1, 1)


def test_two_kernels_add_to_one_game_and_count_it_once():
    one, other, late = daily(), daily(), daily()
    one.guess("crane")
    other.guess("moist")
    assert other.guesses == ("crane", "moist")
    one.guess("moist")  # already played over there, so it costs no second turn
    one.guess("those")
    other.guess("those")
    with pytest.raises(ww.GameOver, match="moved on elsewhere"):
        late.guess("geese")
    assert one.guesses == other.guesses == late.guesses == ("crane", "moist", "those")
    assert (ww.stats().played, len(ww.past_games())) == (1, 1)


def test_only_random_games_played_by_hand_are_counted(connect, home):
    def type_answer(w):
        connect(w).request("guess", word="those")
        assert w.status == "won"

    type_answer(ww.Wordle("those"))
    type_answer(ww.Wordle(words=WORDS, seed=1))
    type_answer(ww.Wordle(words=WORDS, save=False))
    type_answer(daily(save=False))
    ww.Wordle(words=WORDS).play(lambda _: "those")
    ww.Game.daily(words=WORDS).guess("those")
    helped = ww.Wordle(words=WORDS)
    helped.guess("geese")
    type_answer(helped)
    assert ww.stats("random").played == 0
    assert not home.exists()

    w = ww.Wordle(words=WORDS)
    type_answer(w)
    w.game.restart()
    type_answer(w)
    connect(w).request("new_game")
    connect(w).request("give_up")
    stats = ww.stats("random")
    assert (stats.played, stats.win_percent, stats.max_streak, stats.current_streak) == (
        2,
        50,
        1,
        0,
    )
    assert ww.stats().played == 0
    assert connect(w).request("stats")["result"]["random"]["figures"][0] == ("Played", 2)


def test_past_games_open_for_review_and_spoil_nothing():
    finish(15, "W")
    daily(16).guess("geese")
    unfinished, won = table = ww.past_games()
    assert (unfinished.answer, unfinished.game.answer) == (None, None)
    assert ww.review(won.game).moves[0].word == won.answer == "those"
    assert table.to_pandas()["status"].tolist() == ["playing", "won"]
    assert "Longest streak" in ww.stats()._repr_html_()


def test_bad_arguments():
    with pytest.raises(ValueError, match="Unknown kind 'weekly'"):
        ww.stats("weekly")
    with pytest.raises(TypeError, match="no seed"):
        ww.Wordle.daily(seed=1)


def test_a_file_of_format_1_opens_whole(home):
    home.mkdir()
    shutil.copy(
        Path(__file__).parents[1] / "released/samples/games-1.sqlite", home / "games.sqlite"
    )
    games = [(row.kind, row.status, list(map(str, row.game.history))) for row in ww.past_games()]
    assert games == [
        ("random", "lost", ["SALET -----"]),
        ("daily", "playing", ["OSO --G"]),
        ("daily", "abandoned", ["OJO --G"]),
        ("daily", "won", ["GORGE GGGGG"]),
        ("daily", "won", ["SWIRL GGGGG"]),
    ]
    stats = ww.stats()
    assert (stats.played, stats.wins, stats.max_streak, ww.stats("random").played) == (3, 2, 2, 1)
    assert ww.Wordle.daily("2024-03-15").game.share().startswith("Wordle Widget 1,000 1/6*")
    resumed = daily(17, words=ww.WordList(["año", "oso", "uña"], ["ojo"]))
    assert resumed.guesses == ("oso",)
    assert resumed.guess("año").solved
