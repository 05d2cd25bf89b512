import sys
import threading

import pytest

import wordle_widget as ww

WORDS = ww.WordList(["cat", "hat", "mat"], ["rat", "chm"])


def first(position):
    return position.candidates[0]


def test_each_game_is_fair_to_a_bot_with_a_memory():
    tried = []

    def one_by_one(position):
        if not position.history:
            tried.clear()
        tried.append(next(word for word in words.answers if word not in tried))
        return tried[-1]

    words = ww.WordList(["cat", "cot", "dog", "hat"])
    assert ww.benchmark(one_by_one, words=words, each_game=True).total == 1 + 2 + 3 + 4


def test_other_answers_than_the_bot_believes_in():
    card = ww.benchmark(first, words=WORDS, answers=["HAT", "rat", "vat"])
    assert card.games["hat"] == ("cat", "hat")
    assert (card.failures, card.total) == (("rat", "vat"), 2 + 7 + 7)
    with pytest.raises(ValueError, match="'crane' cannot be an answer"):
        ww.benchmark(first, words=WORDS, answers=["crane"])


def test_a_series_of_openers_stops_at_a_win():
    card = ww.benchmark(first, words=WORDS, first=["cat", "chm"])
    assert (card.games["cat"], card.games["mat"]) == (("cat",), ("cat", "chm", "mat"))


def test_where_no_bot_finishes_none_comes_first():
    table = ww.benchmark([lambda _: "zzz"] * 3, words=WORDS, on_error="forfeit")
    assert [row.rank for row in table] == [3, 3, 3]


def test_bad_bots_forfeit_and_the_rest_are_ranked(use_up_the_time):
    alarm = threading.Event()

    def sleeps(_):
        use_up_the_time()
        alarm.wait()

    def loops(_):
        use_up_the_time()
        while True:
            pass

    bots = {
        "Ann": lambda _: sys.exit(),
        "Bo": first,
        "Cy": lambda _: "zzz",
        "Di": loops,
        "Ed": sleeps,
        "Flo": lambda _: "cat",
        "Gus": first,
    }
    table = ww.benchmark(bots, words=WORDS, on_error="forfeit", timeout=0.5)
    alarm.set()
    assert [row.rank for row in table] == [4, 1, 4, 4, 4, 3, 1]
    whys = ["Ann raised SystemExit", "Cy chose 'zzz'", "Di timed out", "Ed timed out"]
    assert [
        row.error[: len(why)] for row, why in zip((x for x in table if x.error), whys, strict=True)
    ] == whys
    assert "Forfeit: Cy chose" in table._repr_html_().replace("&#39;", "'")
    with pytest.raises(ww.StrategyError, match="Ann raised SystemExit"):
        ww.benchmark(bots, words=WORDS)


def test_a_timeout_is_by_the_real_clock():
    alarm = threading.Event()
    with pytest.raises(ww.StrategyError, match="timed out"):
        ww.benchmark(lambda _: alarm.wait(), words=WORDS, timeout=0.1)
    alarm.set()
