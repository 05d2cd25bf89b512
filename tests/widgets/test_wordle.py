import gc
import weakref

import ipywidgets
import pytest
import traitlets

import wordle_widget as ww
from scripts import build_protocol


def test_traits_follow_a_guess_from_anywhere(connect):
    w = ww.Wordle("those")
    w.guess("crane")
    w.game.guess("geese")
    assert connect(w).request("guess", word="those") is None
    assert (w.guesses, w.status) == (("crane", "geese", "those"), "won")
    assert w.board["rows"][1]["marks"] == ["absent"] * 3 + ["correct"] * 2
    assert w.board["answer"] == "those"


def test_a_move_is_one_message_and_observers_see_all_of_it(connect):
    w = ww.Wordle("those")
    view = connect(w)
    seen = []
    w.observe(lambda change: seen.append((change.new, w.status)), "guesses")
    label = ipywidgets.Label()
    ipywidgets.dlink((w, "status"), (label, "value"))
    w.guess("those")
    assert seen == [(("those",), "won")]
    assert label.value == "won"
    assert len(view.received) == 1


@pytest.mark.parametrize("coach", [False, True])
def test_the_answer_is_nowhere_until_the_end(connect, coach):
    def exposed(answer):
        w = ww.Wordle(answer, coach=coach)
        view = connect(w)
        for word in ("crane", "xxxxx", "pound", "sound", "round", "found"):
            view.request("guess", word=word)
        so_far = view.everything()
        view.request("guess", word="bound")
        assert view.received[-2]["state"]["board"]["answer"] == answer
        return so_far

    assert exposed("mound") == exposed("hound")


def test_a_refusal_comes_back_under_its_id(connect):
    reply = connect(ww.Wordle()).request("guess", word="xxxxx", id="seven")
    assert reply == {"id": "seven", "error": "Not in word list"}


@pytest.mark.parametrize(
    "state",
    [{"status": "won"}, {"guesses": ["x"]}, {"board": {}}, {"mode": "hard"}, {"theme": "pink"}],
)
def test_the_browser_cannot_write_the_game(connect, state):
    w = ww.Wordle("those")
    before = w.get_state()
    view = connect(w)
    view.deliver(method="update", state=state)
    assert w.get_state() == before
    assert view.received[-1] == {
        "method": "update",
        "state": {name: before[name] for name in state},
        "buffer_paths": [],
    }


def test_the_browser_can_change_the_look(connect):
    w = ww.Wordle()
    connect(w).deliver(method="update", state={"theme": "dark", "high_contrast": True})
    assert (w.theme, w.high_contrast) == ("dark", True)


@pytest.mark.parametrize("name", ["guesses", "status", "board"])
def test_derived_traits_are_read_only(name):
    w = ww.Wordle()
    with pytest.raises(traitlets.TraitError, match="read-only"):
        setattr(w, name, getattr(w, name))


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("guess", {}), ("guess", {"word": 5}), ("guess", {"round": None}), ("cheat", {}), ([], {})],
)
def test_a_malformed_request_changes_nothing(connect, kind, fields):
    w = ww.Wordle()
    assert connect(w).request(kind, **fields)["error"].startswith("Malformed request")
    assert w.guesses == ()


@pytest.mark.parametrize("replace", [ww.Wordle.new_game, lambda w: w.game.restart()])
def test_a_guess_for_an_earlier_round_is_dropped(connect, replace):
    w = ww.Wordle("those")
    w.guess("crane")
    earlier = w.board["round"]
    replace(w)
    connect(w).request("guess", word="geese", round=earlier)
    assert w.guesses == ()


def test_play_again_needs_a_finished_game_and_keeps_the_rules(connect):
    words = ww.WordList(["cat", "dog"])
    w = ww.Wordle(words=words, mode="hard", max_guesses=3)
    view, first = connect(w), w.game
    view.request("new_game")
    assert w.game is first
    view.request("give_up")
    view.request("new_game")
    assert (w.game.words, w.game.mode, w.game.max_guesses) == (words, "hard", 3)
    first.restart()
    first.guess("cat")
    assert (w.status, w.guesses) == ("playing", ())


def test_a_mode_chosen_after_the_end_is_for_the_next_game(connect):
    w = ww.Wordle("those")
    view = connect(w)
    w.guess("crane")
    assert "before the first guess" in view.request("mode", mode="hard")["error"]
    w.guess("those")
    view.request("mode", mode="hard")
    assert w.game.mode == "normal"
    w.new_game()
    assert w.game.mode == "hard"
    w.game.mode = "ultra"
    assert w.mode == "ultra"
    w.mode = "normal"
    assert w.game.mode == "normal"


def test_bad_arguments():
    with pytest.raises(TypeError, match="unexpected keyword argument 'them'"):
        ww.Wordle(them="dark")
    with pytest.raises(TypeError, match="mode cannot be given with a Game"):
        ww.Wordle(ww.Game(), mode="hard")
    with pytest.raises(traitlets.TraitError, match="theme"):
        ww.Wordle(theme="pink")
    w = ww.Wordle("those")
    w.guess("crane")
    with pytest.raises(ValueError, match="cannot be the answer"):
        w.new_game("xxxxx")
    assert w.guesses == ("crane",)


def test_an_observer_that_raises_spoils_neither_board(connect):
    game = ww.Game("those")
    first, second = ww.Wordle(game), ww.Wordle(game)
    first.observe(lambda _: 1 / 0, "guesses")
    view = connect(first)
    assert "ZeroDivisionError" in view.request("guess", word="those")["error"]
    assert view.received[-2]["state"]["status"] == "won"
    assert first.status == second.status == "won"


def test_an_interrupted_request_is_still_answered(connect):
    def interrupt(_):
        raise KeyboardInterrupt

    w = ww.Wordle("those")
    w.observe(interrupt, "guesses")
    assert connect(w).request("guess", word="crane")["error"] == "KeyboardInterrupt"
    assert w.guesses == ("crane",)


def test_a_fault_is_logged_with_its_traceback_and_a_refusal_is_not(connect, caplog):
    w = ww.Wordle("those")
    w.observe(lambda _: 1 / 0, "guesses")
    connect(w).request("guess", word="xxxxx")
    assert caplog.text == ""
    connect(w).request("guess", word="crane")
    assert "Traceback" in caplog.text
    assert "ZeroDivisionError" in caplog.text


def test_a_closed_widget_is_freed_while_its_game_lives_on():
    w = ww.Wordle()
    game, alive = w.game, weakref.ref(w)
    w.close()
    del w
    gc.collect()
    assert alive() is None
    assert game.guess("crane").word == "crane"


def test_a_reader_with_no_kernel_gets_a_static_board():
    w = ww.Wordle("those")
    w.guess("geese")
    data, _ = w._repr_mimebundle_()
    assert data["text/html"].count('title="correct"') == 2
    assert data["text/plain"] == "<Wordle: playing, 5 guesses left>"


def test_the_views_are_built_against_the_protocol_as_it_is():
    assert build_protocol.TARGET.read_text() == build_protocol.protocol(), "Run: make js"


@pytest.mark.parametrize("repeats", [(False, True, True), (True, True), (True, False)])
def test_a_repeated_request_is_carried_out_once(connect, repeats):
    w = ww.Wordle("those")
    view = connect(w)
    for is_repeat in repeats:
        assert view.request("guess", word="crane", is_repeat=is_repeat) is None
    assert w.guesses == ("crane",)


def test_a_subclass_is_made_by_its_own_constructor():
    class Mine(ww.Wordle):
        def __init__(self, game=None, **options):
            super().__init__(game, **options | {"theme": "dark"})

    daily, spelling = Mine.daily("2024-03-15"), Mine.from_list(["said"])
    assert (daily.theme, daily.game.number) == ("dark", 1000)
    assert (spelling.theme, spelling.guess("said").solved) == ("dark", True)


def test_a_bot_with_no_limit_is_stopped_after_100_guesses():
    w = ww.Wordle("those", max_guesses=None)
    w.play(lambda _: "crane")
    assert (len(w.guesses), w.status) == (100, "playing")


def test_a_mode_chosen_after_the_end_shows_at_once_and_gives_way_to_a_new_games_own():
    w = ww.Wordle("those")
    w.guess("those")
    w.mode = "hard"
    assert (w.mode, w._modes) == ("hard", {"played": "normal", "chosen": "hard"})
    w.new_game(ww.Game(mode="ultra"))
    assert w.mode == w._modes["chosen"] == "ultra"
    w.game.give_up()
    w.mode = "normal"
    w.new_game("crane")
    assert w.game.mode == "normal"


def test_a_closed_widget_takes_its_layout_with_it_and_stops_following():
    w = ww.Wordle("those")
    layout = w.layout
    w.close()
    w.close()
    w.game.guess("crane")
    assert (layout.comm, w.guesses) == (None, ())


def test_a_word_that_a_cell_played_while_it_waited_costs_one_turn(connect):
    w = ww.Wordle("those")
    w.guess("crane")
    for word, rows_seen in [("crane", 0), ("moist", 0), ("crane", 2)]:
        connect(w).request("guess", word=word, rows_seen=rows_seen)
    assert w.guesses == ("crane", "moist", "crane")


def test_a_replay_can_show_share_and_review_the_first_attempt(connect):
    words = ww.WordList(["cat"], ["cot"])
    first = ww.Wordle.daily("2024-03-15", words=words)
    assert "no earlier attempt" in connect(first).request("first_attempt")["error"]
    for word in ("cot", "cat"):
        first.guess(word)
    shared = first.game.share()
    first.game.restart()
    view = connect(ww.Wordle.daily("2024-03-15", words=words))
    attempt = view.request("first_attempt")["result"]
    assert (len(attempt["boards"][0]), attempt["share"][0][0]) == (2, shared)
    assert len(view.request("first_review")["result"]["moves"]) == 2


def test_a_first_attempt_that_was_abandoned_gives_nothing_away(connect):
    w = ww.Wordle.daily("2024-03-15", words=ww.WordList(["cat"], ["cot"]))
    w.guess("cot")
    w.game.restart()
    assert connect(w).request("first_attempt")["result"]["share"] == []
    assert "no review" in connect(w).request("first_review")["error"]
