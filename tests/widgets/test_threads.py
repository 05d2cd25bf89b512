import asyncio
import multiprocessing
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import wordle_widget as ww
from wordle_widget.rules.position import Position
from wordle_widget.storage import daily_attempts


@contextmanager
def stuck_in_a_save(monkeypatch):
    """Another thread is in the middle of a move until the block ends."""
    has_begun, may_end, store = threading.Event(), threading.Event(), daily_attempts.store_game

    def slow_store(*arguments, **columns):
        has_begun.set()
        may_end.wait(60)
        store(*arguments, **columns)

    monkeypatch.setattr(daily_attempts, "store_game", slow_store)
    board = ww.Wordle.daily("2024-03-15")
    with ThreadPoolExecutor(1) as pool:
        move = pool.submit(board.guess, "crane")
        assert has_begun.wait(60)
        try:
            yield board, move
        finally:
            may_end.set()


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


def test_a_slow_save_holds_up_no_other_game(monkeypatch):
    with stuck_in_a_save(monkeypatch) as (_, move):
        ww.Wordle("those").guess("crane")
        assert not move.done()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_process_forked_mid_move_can_play_that_game(monkeypatch):
    with stuck_in_a_save(monkeypatch) as (board, _):
        child = multiprocessing.get_context("fork").Process(
            target=setattr, args=(board.game, "mode", "normal"), daemon=True
        )
        child.start()
        child.join(20)
        assert child.exitcode == 0


def test_boards_that_play_each_other_do_not_deadlock():
    boards = [ww.Wordle("those", max_guesses=None) for _ in range(2)]
    both_observing = threading.Barrier(2, timeout=20)

    def link(source, target):
        def answer(change):
            if change.new == ("crane",):
                both_observing.wait()
                target.guess("moist")

        source.observe(answer, "guesses")

    link(*boards)
    link(*reversed(boards))
    players = [threading.Thread(target=w.guess, args=["crane"], daemon=True) for w in boards]
    for player in players:
        player.start()
    for player in players:
        player.join(20)
    assert [w.guesses for w in boards] == [("crane", "moist")] * 2


def test_with_no_threads_the_event_loop_keeps_time(monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    async def time_out():
        jumble, has_changed = ww.Jumble(seconds=0.01), asyncio.Event()
        jumble.observe(lambda _: has_changed.set(), "score")
        jumble.swap(0, 0)
        await asyncio.wait_for(has_changed.wait(), 20)
        return jumble.score

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert asyncio.run(time_out()) == -5
