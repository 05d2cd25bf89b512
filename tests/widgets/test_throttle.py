import threading

import wordle_widget as ww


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
