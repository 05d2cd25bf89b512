import asyncio
import multiprocessing
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import wordle_widget as ww
from wordle_widget.rules.position import Position
from wordle_widget.storage import daily_attempts


def test_guesses_from_many_threads_make_one_game(monkeypatch):
    scored = Position.scored

    def slowly(*arguments):
        time.sleep(0.001)  # lets another thread in between reading the position and replacing it
        return scored(*arguments)

    monkeypatch.setattr(Position, "scored", slowly)
    w = ww.Wordle("those", max_guesses=None)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(w.guess, ["crane", "moist"] * 30))
    assert len(w.guesses) == 60
    assert w.guesses == tuple(row.word for row in w.game.history)


def play_a_game():
    assert ww.Game("those").guess("those").solved


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_process_that_is_forked_during_a_move_can_play(monkeypatch):
    has_begun, store = threading.Event(), daily_attempts.store_game

    def slow_store(*arguments, **columns):
        has_begun.set()
        time.sleep(0.3)
        store(*arguments, **columns)

    monkeypatch.setattr(daily_attempts, "store_game", slow_store)
    child = multiprocessing.get_context("fork").Process(target=play_a_game, daemon=True)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(ww.Wordle.daily("2024-03-15").guess, "crane")
        assert has_begun.wait(60)
        child.start()
    child.join(120)
    assert child.exitcode == 0


def test_an_observer_may_wait_for_a_thread_that_plays(connect):
    w, other = ww.Wordle("those"), ww.Wordle("those")
    with ThreadPoolExecutor(1) as pool:
        w.observe(lambda _: pool.submit(other.guess, "moist").result(120), "guesses")
        assert connect(w).request("guess", word="crane") is None
    assert other.guesses == ("moist",)


def test_a_scorer_may_play_a_game_of_its_own(connect):
    w = ww.Wordle("those", scorer=lambda guess, answer: ww.Game(answer).guess(guess).pattern)
    connect(w).request("guess", word="geese")
    assert w._scorer == {"wrong": [[]], "note": "Coloured by `<lambda>`."}


def test_with_no_threads_the_event_loop_keeps_time(monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    async def time_out():
        jumble, has_changed = ww.Jumble(seconds=0.01), asyncio.Event()
        jumble.observe(lambda _: has_changed.set(), "score")
        jumble.swap(0, 0)
        await asyncio.wait_for(has_changed.wait(), 120)
        return jumble.score

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert asyncio.run(time_out()) == -5
