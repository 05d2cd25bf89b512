"""Bots whose moves are slow, paid for, and sometimes nonsense."""

import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from statistics import stdev

import pytest

import wordle_widget as ww
from tests.executors import dask_cluster, process_pool
from tests.showing import every_form
from wordle_widget.bots.runner import Run

threads = partial(ThreadPoolExecutor, 5)
# The three short games come first. This is not the list's order, which would be shuffled.
SHORT_FIRST = {"answers": ["bat", "cat", "fat", "mat", "hat"], "each_game": True}


def first(position):
    return position.candidates[0]


def last(position):
    return position.candidates[-1]


def rambles(position):
    return "I think so" if position.candidates == ("hat", "mat") else first(position)


def test_a_fault_loses_only_its_own_game(traps, snapshot):
    card = ww.benchmark(rambles, words=traps, on_error="lose")
    assert card.games["mat"] == ("bat", "cat", "fat")
    assert (card.failures, list(card.errors), card.error) == (("hat", "mat"), ["hat", "mat"], None)
    assert card.total == 1 + 2 + 3 + 7 + 7
    assert every_form(card) == snapshot


def test_a_slip_where_games_share_a_position_is_charged_to_one(traps):
    slips = iter(["zzz"])
    play = partial(ww.benchmark, words=traps, each_game=False, on_error="lose")
    card = play(lambda x: next(slips, first(x)))
    assert (card.failures, card.games["bat"]) == (("bat",), ())


@pytest.mark.slow
@pytest.mark.parametrize("open_executor", [threads, process_pool, dask_cluster])
def test_side_by_side_the_result_is_the_same(random_words, open_executor):
    start = ww.Position(random_words(2, 40, 5))
    bot = rambles_at_times
    with open_executor() as executor:
        for each_game in (None, False, True):
            play = partial(ww.benchmark, bot, start=start, each_game=each_game)
            one, other = play(on_error="lose"), play(on_error="lose", executor=executor)
            assert 0 < len(one.errors) < 40
            assert (every_form(one), one.errors) == (every_form(other), other.errors)
            assert (
                play(on_error="forfeit").error == play(on_error="forfeit", executor=executor).error
            )


def rambles_at_times(position):
    is_off = position.history and zlib.crc32(position.to_text().encode()) % 4 == 0
    return "?" if is_off else first(position)


def test_twenty_threads_play_twenty_games_at_once(random_words):
    words, meeting = random_words(1, 20, 0), threading.Barrier(20, timeout=120)

    def waits_for_the_others(position):
        if not position.history:
            meeting.wait()
        return first(position)

    with ThreadPoolExecutor(20) as pool:
        card = ww.benchmark(waits_for_the_others, words=words, each_game=True, executor=pool)
    assert card.games == ww.benchmark(first, words=words).games


@pytest.mark.parametrize("open_executor", [nullcontext, partial(ThreadPoolExecutor, 1)])
def test_after_an_interrupt_the_finished_games_can_be_had(traps, open_executor):
    def interrupted(position):
        if len(position.history) == 3:
            raise KeyboardInterrupt
        return first(position)

    with open_executor() as executor, pytest.raises(KeyboardInterrupt) as stop:
        ww.benchmark([last, interrupted], words=traps, executor=executor, **SHORT_FIRST)
    whole, part = stop.value.scorecard
    assert (len(whole.games), list(part.games), part.mean) == (5, ["bat", "cat", "fat"], 2)
    assert "stopped, with 2 games to go" in repr(part)
    assert "sys.last_value.scorecard" in stop.value.__notes__[0]


@pytest.mark.parametrize("open_executor", [nullcontext, threads])
def test_after_a_timeout_they_can_be_had_and_no_more_moves_are_bought(
    traps, open_executor, use_up_the_time, monkeypatch
):
    alarm, late_moves, runs, real_play = threading.Event(), [], [], Run.play
    monkeypatch.setattr(Run, "play", lambda run, *how: (runs.append(run), real_play(run, *how)))

    def hangs(position):
        late_moves.extend([position] * alarm.is_set())
        if len(position.history) == 3:
            while len(runs[-1].games) < 3:  # another thread may still have the third
                alarm.wait(0.01)
            use_up_the_time()
            alarm.wait()
        return first(position)

    with open_executor() as executor:
        play = partial(ww.benchmark, hangs, words=traps, timeout=0.5, **SHORT_FIRST)
        try:
            lost, forfeited = (play(on_error=x, executor=executor) for x in ("lose", "forfeit"))
            with pytest.raises(ww.StrategyError, match="timed out") as stop:
                play()
        finally:
            alarm.set()
    assert list(stop.value.scorecard.games) == ["bat", "cat", "fat"]
    assert (lost.total, list(lost.errors)) == (1 + 2 + 3 + 7 + 7, ["mat", "hat"])
    assert (forfeited.total, forfeited.games["bat"]) == (5 * 7, ("bat",))
    assert not late_moves


def test_a_sample_has_a_standard_error_and_gaps_are_taken_game_by_game(traps, snapshot):
    bots = {"first": first, "rambles": rambles, "again": first}
    table = ww.benchmark(bots, words=traps, answers=iter(["cat", "fat", "hat"]), on_error="lose")
    best, behind, equal = table
    assert best.standard_error == pytest.approx(stdev([2, 3, 4]) / 3**0.5)
    assert (best.gap, behind.gap, behind.gap_error) == (None, 1, pytest.approx(1))
    assert (equal.gap, equal.gap_error) == (0, 0)
    assert ww.benchmark(first, words=traps).standard_error is None
    assert every_form(table) == snapshot


def test_an_adversarial_start_is_played_against_the_adversary(traps):
    game = ww.Game.adversarial()
    card = ww.benchmark(first, start=game, each_game=True)
    while game.status == "playing":
        game.guess(first(game.position))
    assert (card.games, card.mean) == ({game.answer: game.guesses}, len(game.guesses))
    assert "against the adversary" in repr(card)
    short = ww.Game.adversarial(words=traps, max_guesses=3)
    table = ww.benchmark([first, ww.solve(short), lambda _: "zzz"], start=short, on_error="lose")
    assert [(row.total, len(row.errors)) for row in table] == [(4, 0), (3, 0), (4, 1)]
    with pytest.raises(TypeError, match="chooses its own"):
        ww.benchmark(first, start=short, answers=["bat"])


def test_a_plain_fault_keeps_the_finished_games_with_no_advice_on_them(traps):
    with pytest.raises(ww.StrategyError) as fault:
        ww.benchmark([first, rambles], words=traps)
    assert (fault.value.scorecard[0].total, hasattr(fault.value, "__notes__")) == (15, False)


def test_what_is_no_executor():
    with pytest.raises(TypeError, match="ThreadPoolExecutor"):
        ww.benchmark(first, executor=20)
