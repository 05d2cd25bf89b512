import datetime
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import wordle_widget as ww
from wordle_widget.storage import data_folder

WORDS = ww.WordList(["those"], ["geese", "crane", "moist"])
PRAGMAS = ("user_version", "application_id")


def daily(day=15, **options):
    return ww.Wordle.daily(f"2024-03-{day}", **{"words": WORDS, **options})


def days_ago(days):
    return ww.Wordle.daily(datetime.date.today() - datetime.timedelta(days), words=WORDS)


def finish(w, result):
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
    [
        ("", 0, 0),
        ("WWW", 3, 3),
        ("WWWL", 0, 3),
        ("WW.W", 1, 2),
        ("LWW", 2, 2),
        ("WW.", 2, 2),
        ("WWW..", 0, 3),
    ],
)
def test_streaks_go_by_date_and_not_by_order_of_play(results, current, longest):
    for age, result in enumerate(reversed(results)):
        if result != ".":
            finish(days_ago(age), result)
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
    finish(days_ago(1), "W")
    finish(days_ago(0), "W")
    ww.Wordle.daily("9999-01-01", words=WORDS).guess("those")
    assert ww.stats().current_streak == 2


def test_a_date_counts_once_across_word_lists():
    daily(words=None).guess("salet")
    finish(daily(), "W")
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
    with pytest.raises(ww.GameOver, match="in another window"):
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
    assert connect(w).request("stats")["result"]["random"]["figures"][0] == ["Played", 2]


def test_past_games_open_for_review_and_spoil_nothing():
    finish(daily(), "W")
    daily(16).guess("geese")
    unfinished, won = table = ww.past_games()
    assert (unfinished.answer, unfinished.game.answer) == (None, None)
    assert ww.review(won.game).moves[0].word == won.answer == "those"
    assert table.to_pandas()["status"].tolist() == ["playing", "won"]
    assert "Longest streak" in ww.stats()._repr_html_()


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


def test_a_half_percent_rounds_up_and_statistics_go_to_pandas():
    for age, result in enumerate("WWWWWLLL"):
        finish(days_ago(age), result)
    row = ww.stats().to_pandas().iloc[0]
    assert (row.win_percent, row.current_streak, row.won_in_1) == (63, 5, 5)


def test_random_games_go_by_order_of_play_when_the_date_moves_back(connect, home):
    for request in ("give_up", "guess", "guess"):
        connect(ww.Wordle(words=WORDS)).request(request, word="those")
    with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
        connection.execute("UPDATE games SET day = day + 1 WHERE id = 1")
    assert ww.stats("random").current_streak == 2


def test_a_past_game_opens_from_its_own_folder(monkeypatch, tmp_path):
    daily().guess("crane")
    (row,) = ww.past_games()
    monkeypatch.setenv("WORDLE_WIDGET_HOME", str(tmp_path / "other"))
    daily().guess("moist")
    assert row.game.history[0].word == "crane"


def test_an_unplayed_daily_takes_the_rules_that_are_asked_for():
    daily().mode = "ultra"
    w = daily(mode="hard", max_guesses=8)
    w.guess("crane")
    assert (daily().mode, daily().game.max_guesses, daily()._saving["notices"]) == ("hard", 8, [])
    assert "keeps the rules that it had: hard mode" in daily(mode="normal")._saving["notices"][0]


def test_a_mode_chosen_after_the_end_is_for_the_replay(connect):
    w = daily()
    w.guess("those")
    connect(w).request("mode", mode="hard")
    assert w._modes == {"played": "normal", "chosen": "hard"}
    connect(w).request("restart")
    assert w.game.mode == w._modes["played"] == daily().game.mode == "hard"


def test_a_game_that_does_not_count_says_so(connect):
    w = daily()
    w.guess("those")
    assert (w._saving["counts"], w._saving["notices"]) == (True, [])
    w.game.restart()
    w.guess("those")
    for board in (w, daily()):
        assert "since it is a replay" in board._saving["notices"][0]
        assert board.board["share"][0][0].startswith("Wordle Widget 1,000 1/6 (replay)\n")
    assert "another counts for this date" in daily(words=None)._saving["notices"][0]
    helped = ww.Wordle(words=WORDS)
    assert helped._saving["counts"]
    helped.guess("crane")
    assert "a move came from a cell" in helped._saving["notices"][0]


@pytest.mark.parametrize("guesses", [["crane", "moist", "blunt"], ["blunt"]], ids=["added", "cut"])
def test_a_daily_resumes_on_an_edited_list(guesses):
    daily().guess("crane")
    edited = daily(words=ww.WordList(["those"], guesses))
    edited.guess("blunt")
    assert edited.guesses == daily().guesses == ("crane", "blunt")
    edited.guess("those")
    assert (ww.stats().distribution[3], len(ww.past_games())) == (1, 1)


def test_the_board_says_when_an_edit_has_changed_the_word():
    answers = ["those", "crane", "moist"]
    daily(words=ww.WordList(answers)).guess("moist")
    edited = daily(words=ww.WordList([*answers, "geese"]))
    assert edited.guesses == ()
    assert "so has the day's word" in edited._saving["notices"][0]
    assert daily(words=None)._saving["notices"] == []


def test_a_move_neither_writes_nor_reads_the_list_again(monkeypatch):
    w = daily()
    w.guess("crane")
    dumped, dumps = [], json.dumps
    monkeypatch.setattr(json, "dumps", lambda data, **kw: dumped.append(data) or dumps(data, **kw))
    monkeypatch.delattr("wordle_widget.storage.game_rows.list_from_json")
    w.guess("moist")
    assert w._saving["problem"] == ""
    assert not any("answers" in data for data in dumped)


def test_what_is_written_to_the_file(connect, home, snapshot):
    w = daily(mode="hard")
    w.guess("geese")
    w.game.restart()
    w.guess("those")
    connect(ww.Wordle(words=WORDS, max_guesses=None)).request("give_up")
    with closing(sqlite3.connect(home / "games.sqlite")) as connection:
        pragmas = [connection.execute(f"PRAGMA {x}").fetchone() for x in PRAGMAS]
        dump = "\n".join(connection.iterdump())
    assert pragmas == [(1,), (0x57726457,)]
    assert dump.replace(str(datetime.date.today().toordinal()), "TODAY") == snapshot


def test_in_an_app_nothing_is_saved_or_shown_unless_it_is_asked_for(monkeypatch):
    finish(daily(), "W")
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    finish(daily(16), "W")
    assert (daily().guesses, ww.stats().played, len(ww.past_games())) == ((), 0, 0)
    finish(daily(17, save=True), "W")
    assert (ww.stats(save=True).played, len(ww.past_games(save=True))) == (2, 2)
    monkeypatch.delenv("VOILA_PREHEAT")
    assert (ww.stats(save=False).played, len(ww.past_games(save=False))) == (0, 0)


def test_a_win_past_the_usual_limit_has_its_place_in_the_distribution():
    w = daily(max_guesses=None)
    for word in ["geese"] * 7 + ["those"]:
        w.guess(word)
    assert list(ww.stats().distribution.items())[-2:] == [(6, 0), (8, 1)]
    assert "width:160.0px" in ww.stats()._repr_html_()


def test_what_a_resumed_daily_says():
    daily(max_guesses=None).guess("geese")
    daily(16, max_guesses=2).guess("geese")
    kept = "This game keeps the rules that it had: normal mode, and"
    assert daily(max_guesses=6)._saving["notices"] == [f"{kept} no limit."]
    again = daily(16, mode="hard")
    assert again._saving["notices"] == [f"{kept} 2 guesses."]
    again.game.restart()
    not_counted = "This game does not count in your statistics"
    assert again._saving["notices"] == [f"{not_counted}, since it is a replay."]
    taken = daily(16, words=None)._saving
    assert taken["notices"] == [f"{not_counted}: another counts for this date."]
    assert (taken["counts"], daily(16, save=False)._saving["notices"]) == (False, [])


@pytest.mark.parametrize(("kept", "is_told"), [(2, True), (1, False)])
def test_a_list_is_an_edit_of_another_if_half_its_answers_are_the_same(kept, is_told):
    old = ["those", "moist", "geese", "crane"]
    daily(words=ww.WordList(old)).guess("moist")
    new = [*["blunt", "water", "otter"][: 4 - kept], *old[:kept]]
    told = "The list has changed, and so has the day's word. This is a new game."
    assert daily(words=ww.WordList(new))._saving["notices"] == [told] * is_told


def test_a_move_that_the_stored_games_mode_forbids_is_dropped():
    here = daily()
    here.guess("crane")
    here.game.restart()
    stale = daily()
    there = daily(mode="hard")
    there.guess("geese")
    with pytest.raises(
        ww.InvalidGuess, match=r"^This game was also played in another window\. 4th letter"
    ):
        stale.guess("crane")
    assert (stale.guesses, stale.mode, stale._saving["is_replay"]) == (("geese",), "hard", True)


def test_a_daily_in_another_language_with_the_same_word_keeps_its_own_list():
    daily(words=ww.WordList(["those"], ["señor"])).guess("señor")
    assert daily(words=ww.WordList(["those"], language="en")).guesses == ("señor",)


def test_in_a_browser_games_go_to_the_folder_that_lasts(monkeypatch, tmp_path):
    monkeypatch.delenv("WORDLE_WIDGET_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "usual"))
    monkeypatch.setattr(data_folder, "_BROWSERS_DRIVE", tmp_path)
    assert data_folder.home_folder().name == "wordle-widget"
    monkeypatch.setattr(data_folder, "IS_IN_A_BROWSER", True)
    assert data_folder.home_folder() == tmp_path / "wordle-widget-data"


def test_in_a_browser_a_row_is_sent_before_it_is_saved(monkeypatch):
    monkeypatch.setattr("wordle_widget.widgets.board_state.IS_IN_A_BROWSER", True)
    w, saved_by_then = ww.Wordle.daily("2024-03-15"), []
    w._send = lambda *_, **__: saved_by_then.append(len(ww.past_games()))
    w.guess("crane")
    assert (saved_by_then[0], len(ww.past_games())) == (0, 1)
