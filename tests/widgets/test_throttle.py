import threading
from unittest.mock import Mock

import wordle_widget as ww
from wordle_widget.widgets import snapshot, throttle


def test_a_flood_of_moves_is_merged_and_its_last_state_arrives_unasked(connect):
    w = ww.Wordle("those", max_guesses=None)
    sent, has_ended = [], threading.Event()

    def send(data, **_):
        sent.append(data)
        if data["state"].get("status") == "won":
            has_ended.set()

    connect(w).widget._send = send
    for word in ["crane"] * 2_000 + ["those"]:
        w.guess(word)
    assert has_ended.wait(60)
    assert sent[-1]["state"]["board"] == w.board
    assert len(sent) < 1_000


def test_a_whole_game_is_sent_move_by_move(connect):
    w = ww.Wordle("those")
    view = connect(w)
    for _ in range(6):
        w.guess("crane")
    assert [len(data["state"]["guesses"]) for data in view.received] == [1, 2, 3, 4, 5, 6]


def test_a_reply_never_overtakes_the_state_that_it_is_about(connect):
    w = ww.Wordle("those", max_guesses=None)
    view = connect(w)
    for _ in range(100):
        w.guess("crane")
    view.request("guess", word="those")
    assert view.received[-2]["state"]["status"] == "won"


def test_only_a_script_is_too_fast_to_animate(connect):
    w = ww.Wordle("those", max_guesses=None)
    view = connect(w)
    for _ in range(20):
        view.request("guess", word="crane")
    assert not w.board["is_rushed"]
    for _ in range(20):
        w.guess("crane")
    assert w.board["is_rushed"]


def test_more_than_12_moves_with_no_pause_of_a_second_are_not_animated(monkeypatch):
    now = [0]
    monkeypatch.setattr(snapshot, "time", Mock(monotonic=lambda: now[0]))
    w, rushed = ww.Wordle("those", max_guesses=None), []
    for pause in [0.75] * 13 + [1] + [0] * 12:
        now[0] += pause
        w.guess("crane")
        w.coach = len(rushed) == 1
        rushed.append(w.board["is_rushed"])
    assert rushed == ([False] * 12 + [True]) * 2


def test_after_a_burst_updates_are_merged_and_spaced_by_what_they_cost(monkeypatch):
    now, work, sent, later = [100.0], [0.0], [], Mock()
    monkeypatch.setattr(throttle, "time", Mock(monotonic=lambda: now[0]))
    monkeypatch.setattr(throttle, "work_clock", lambda: work[0])
    monkeypatch.setattr(throttle, "call_later", later)
    monkeypatch.setattr(throttle, "_SECONDS_PER_UPDATE", 0.125)

    def send(names):
        sent.append(names)
        work[0] += len(names) > 1

    gate = throttle.Throttle(send)
    for name in "a" * 21 + "bcb":
        gate.submit([name])
    assert sent == [["a"]] * 21
    later.assert_called_once_with(0.125, gate.flush)
    gate.flush()
    gate.flush()
    later.return_value.assert_called_once_with()
    assert sent[21:] == [["b", "c"]]
    gate.submit(["d"])
    later.assert_called_with(0.125 + 20, gate.flush)
