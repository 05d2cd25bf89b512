"""A board as a model: traits to link, and a stand-in for its game."""

import gc
import sys
from functools import partial

import ipywidgets
import pytest
import traitlets

import wordle_widget as ww
from wordle_widget.rules import position as position_module
from wordle_widget.storage.database import Database
from wordle_widget.storage.store import retry_failed_saves

WORDS = ww.WordList(["cat", "hat", "mat", "act"], ["chm", "tat"])


def test_position_and_history_change_with_guesses_however_the_game_changes(connect):
    w, seen = ww.Wordle("those"), []
    w.observe(lambda x: seen.append((x.name, w.guesses, w.history, w.position)), traitlets.All)
    view = connect(w)
    changes = [partial(w.guess, "crane"), partial(view.request, "guess", word="geese"), w.undo]
    for change in [*changes, w.game.restart, partial(w.game.guess, "moist"), w.new_game]:
        seen.clear()
        change()
        names = [name for name, *_ in seen]
        assert [names.count(name) for name in ("guesses", "history", "position")] == [1, 1, 1]
        assert {each[1:] for each in seen} == {(w.game.guesses, w.game.history, w.game.position)}
    assert {"position", "history"}.isdisjoint(w.get_state())


def test_several_boards_have_positions():
    w, seen = ww.MultiWordle(["those", "crane"]), []
    w.observe(lambda change: seen.append(change.new), "positions")
    w.guess("crane")
    assert seen == [w.game.positions]


def test_no_candidate_is_looked_for_until_one_is_asked_for(monkeypatch):
    w = ww.Wordle("those")
    w.observe(lambda _: None, "position")
    monkeypatch.setattr(position_module, "fitting", lambda *_: ("asked",))
    w.guess("crane")
    w.guess("geese")
    w.undo()
    monkeypatch.undo()
    assert "those" in w.position.candidates


def test_a_board_drives_a_helper_also_through_undo_and_another_list():
    w, helper, seen = ww.Wordle("those", mode="hard"), ww.Helper(), []
    ipywidgets.dlink((w, "position"), (helper, "position"))
    helper.observe(lambda change: seen.append(change.new), "position")
    changes = [partial(w.guess, "crane"), partial(w.guess, "those"), w.undo]
    for change in [*changes, partial(w.new_game, "python")]:
        seen.clear()
        change()
        assert seen == [w.position] == [helper.position]
        assert (len(helper._sheet["rows"]), helper.mode) == (len(w.guesses), "hard")
    assert helper._sheet["length"] == 6


def test_a_helper_that_is_linked_to_a_spelling_list_does_not_give_it_away():
    w, helper = ww.Wordle.from_list(["bread", "crane"], seed=1), ww.Helper()
    ipywidgets.dlink((w, "position"), (helper, "position"))
    assert len(helper.position.candidates) > 2_000


def test_a_helper_keeps_its_rows_if_a_position_is_refused():
    helper, long = ww.Helper("crane ---G-"), ww.Position(max_guesses=None)
    for _ in range(31):
        long = long.after("fuzzy", "-----")
    with pytest.raises(ValueError, match="limit is 30"):
        helper.position = long
    with pytest.raises(traitlets.TraitError, match="Position"):
        helper.position = "crane ---G-"
    assert helper.position.to_text() == "crane ---G-"


TAKING_A_GAME = {
    "suggest": ww.suggest,
    "groups": lambda game: ww.groups(game, "hat"),
    "review": ww.review,
    "review_all": lambda game: ww.review_all([game]),
    "solve": ww.solve,
    "rank_openers": lambda game: ww.rank_openers(game, ["hat", "chm"]),
    "benchmark": lambda game: ww.benchmark(ww.strategies.entropy, start=game).total,
    "a solution": lambda game: ww.solve(game)(game),
    "Helper": ww.Helper,
    "Wordle": ww.Wordle,
}


@pytest.mark.parametrize("name", TAKING_A_GAME)
@pytest.mark.parametrize("make", [partial(ww.Game, "mat"), ww.Game.adversarial])
def test_whatever_takes_a_game_takes_its_board(name, make):
    w = ww.Wordle(make(words=WORDS))
    w.guess("tat")
    assert repr(TAKING_A_GAME[name](w)) == repr(TAKING_A_GAME[name](w.game))


def test_whatever_takes_several_boards_takes_their_widget():
    w, other = ww.MultiWordle(["cat", "mat"], words=WORDS), ww.MultiWordle()
    other.new_game(w)
    assert ww.MultiWordle(w).game is other.game is w.game
    assert list(ww.suggest(w)) == list(ww.suggest(w.game))


def test_a_board_that_gave_up_has_no_move_to_advise():
    w = ww.Wordle()
    w.game.give_up()
    with pytest.raises(ww.GameOver):
        ww.suggest(w)


def test_every_widget_takes_a_layout_and_closes_only_its_own(make_any_widget):
    shared = ipywidgets.Layout(width="320px")
    sharing, own = make_any_widget(layout=shared), make_any_widget(layout={"width": "330px"})
    assert (sharing.layout, own.layout.width) == (shared, "330px")
    sharing.close()
    own.close()
    assert (shared.comm is None, own.layout.comm is None) == (False, True)


def interrupt_at(count, move):
    """Make the move, and interrupt it where Python can: on entering or leaving a function."""

    def profile(frame, event, _argument):
        nonlocal count
        is_a_generator = frame.f_code.co_flags & 0x20  # one that is being freed swallows it
        if event in ("call", "c_return") and not is_a_generator:
            count -= 1
            if count < 0:
                raise KeyboardInterrupt

    gc.disable()  # or it may strike a finaliser, which swallows it
    try:
        sys.setprofile(profile)
        move()
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
        gc.enable()
    return False


def as_the_view_has_it(view, start):
    view.widget._flush_updates()
    for message in view.received:
        start = start | message.get("state", {})
    return start


@pytest.mark.parametrize(
    ("make", "stride"),
    [
        (partial(ww.Wordle, "mat", words=WORDS, coach=True), 1),
        (partial(ww.MultiWordle, ["mat", "act"], words=WORDS), 7),
        (partial(ww.Wordle.daily, words=ww.WordList(["mat"], ["cat", "hat"])), 13),
    ],
    ids=["one board", "two boards", "a saved daily"],
)
def test_after_an_interrupt_anywhere_in_a_guess_the_traits_agree_with_the_game(
    connect, make, stride
):
    outcomes = set()
    for count in range(0, 100_000, stride):
        w = make()
        w.game.restart()
        view, start = connect(w), w.get_state()
        was_interrupted = interrupt_at(count, partial(w.guess, "cat"))
        played = w.guesses
        outcomes.add((was_interrupted, played))
        for _ in range(2):
            positions = w.positions if w.game.boards > 1 else (w.position,)
            assert (w.guesses, positions) == (w.game.guesses, w.game.positions), count
            assert w.board["guess_count"] == len(w.guesses), count
            assert as_the_view_has_it(view, start) == w.get_state(), count
            w.guess("hat")
        assert w.guesses == (*played, "hat", "hat"), count
        w.close()
        if not was_interrupted:
            break
    assert outcomes == {(True, ()), (True, ("cat",)), (False, ("cat",))}


def test_an_interrupt_just_after_a_result_is_saved_does_not_count_it_twice(connect, monkeypatch):
    write = Database.write

    def interrupted_once(database, work):
        monkeypatch.setattr(Database, "write", write)
        write(database, work)
        raise KeyboardInterrupt

    monkeypatch.setattr(Database, "write", interrupted_once)
    w = ww.Wordle(words=ww.WordList(["cat"]))
    assert connect(w).request("guess", word="cat")["error"] == "KeyboardInterrupt"
    retry_failed_saves()
    assert (w.status, ww.stats("random").played) == ("won", 1)


def test_an_interrupt_in_a_scorer_leaves_the_row_in_its_true_colours():
    def interrupted(*_):
        raise KeyboardInterrupt

    w = ww.Wordle("those", scorer=interrupted)
    with pytest.raises(KeyboardInterrupt):
        w.guess("geese")
    assert (w.guesses, w.board["rows"][0]["marks"].count("correct")) == (("geese",), 2)
    assert (
        w._scorer["note"]
        == "Row 1 shows the correct colours instead. Your function was interrupted."
    )
