import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wordle_widget as ww

WORDS = ww.WordList(["those"], ["crane", "moist"])


def choose(view):
    view.deliver(method="update", state={"theme": "dark", "high_contrast": True, "coach": True})
    view.request("mode", mode="hard")


def test_choices_stay_for_every_widget(connect):
    choose(connect(ww.Wordle()))
    for make in (ww.Wordle, ww.Wordle.daily, ww.Helper, ww.Jumble, ww.ScoringLesson):
        assert (make().theme, make().high_contrast) == ("dark", True)
    assert (ww.Wordle().coach, ww.Helper().mode, ww.Helper("crane moist").mode) == (
        True,
        "hard",
        "normal",
    )


def test_code_wins_and_is_not_remembered(connect):
    choose(connect(ww.Wordle()))
    w = ww.Wordle(theme="auto", high_contrast=False, coach=False)
    assert (w.theme, w.high_contrast, w.coach) == ("auto", False, False)
    w.theme, w.mode = "light", "ultra"
    assert (ww.Wordle().theme, ww.Wordle()._modes["chosen"]) == ("dark", "hard")


def test_a_board_that_does_not_save_remembers_nothing(connect, home):
    choose(connect(ww.Wordle(save=False)))
    assert not home.exists()
    choose(connect(ww.Wordle()))
    assert ww.Wordle(save=False).theme == ww.Wordle.daily(save=False).theme == "auto"


@pytest.mark.parametrize("make", [ww.Wordle, ww.Wordle.daily])
def test_a_remembered_mode_needs_a_first_move_on_the_board(connect, make):
    connect(ww.Wordle()).request("mode", mode="hard")
    scripted = make(words=WORDS)
    assert (scripted.mode, scripted._modes["played"]) == ("normal", "hard")
    connect(scripted).request("guess", word="xxxxx")
    scripted.guess("crane")
    assert connect(scripted).request("guess", word="moist") is None
    assert scripted._modes["played"] == "normal"

    typed = make(words=ww.WordList(["crane"], ["those"]))
    connect(typed).request("guess", word="those")
    assert typed.mode == typed.game.mode == "hard"


def test_a_mode_in_code_beats_the_remembered_one(connect):
    connect(ww.Wordle()).request("mode", mode="hard")
    boards = [ww.Wordle(mode="normal"), ww.Wordle(ww.Game()), ww.Wordle.daily(mode="normal")]
    boards += [ww.Wordle(), ww.Wordle()]
    boards[-2].mode = "normal"
    boards[-1].new_game(mode="normal")
    for w in boards:
        connect(w).request("guess", word="salet")
    assert [w.game.mode for w in boards] == ["normal"] * 5


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\x00",
        b"[]",
        b"[" * 100_000,
        b'{"format": "wordle-widget settings", "version": 1, "theme": [], "mode": "x"}',
    ],
    ids=range(5),
)
def test_a_damaged_file_means_defaults_until_the_next_choice(connect, home, damage):
    home.mkdir()
    (home / "settings.json").write_bytes(damage)
    assert (ww.Wordle().theme, ww.Wordle()._modes["chosen"]) == ("auto", "normal")
    choose(connect(ww.Wordle()))
    assert ww.Wordle().theme == "dark"


def test_a_choice_that_cannot_be_saved_still_holds_and_says_so(connect, home):
    home.write_text("a file, where the folder should be")
    w = ww.Wordle()
    assert "not be remembered" in connect(w).request("mode", mode="hard")["error"]
    assert w.mode == "hard"


def test_settings_of_format_1(home):
    home.mkdir()
    shutil.copy(
        Path(__file__).parents[1] / "released/samples/settings-1.json", home / "settings.json"
    )
    w = ww.Wordle()
    assert (w.theme, w.high_contrast, w.coach, w._modes["chosen"]) == ("dark", True, True, "hard")
    assert not ww.Helper().show_advice


def test_a_newer_versions_file_is_left_as_it_is(connect, home):
    newer = '{"format": "wordle-widget settings", "version": 2, "theme": "light", "pet": "owl"}'
    home.mkdir()
    (home / "settings.json").write_text(newer)
    w = ww.Wordle()
    view = connect(w)
    assert w.theme == "auto"
    choose(view)
    assert (w.theme, w.mode, (home / "settings.json").read_text()) == ("dark", "hard", newer)
    told = [data["content"]["error"] for data in view.received if "content" in data]
    reason = "a newer version of wordle-widget saved the settings"
    assert told == [f"This setting will not be remembered: {reason}"] * 2


def test_the_file_has_each_choice_and_keeps_what_it_does_not_know(connect, home):
    home.mkdir()
    head = {"format": "wordle-widget settings", "version": 1}
    (home / "settings.json").write_text(json.dumps(head | {"pet": "owl"}))
    helper = connect(ww.Helper())
    helper.deliver(method="update", state={"show_advice": False, "_last_move": "a"})
    helper.request("mode", mode="ultra")
    connect(ww.Jumble()).deliver(method="update", state={"sound": False, "theme": "light"})
    chosen = {"pet": "owl", "show_advice": False, "mode": "ultra", "theme": "light"}
    assert json.loads((home / "settings.json").read_text()) == head | chosen


@pytest.mark.parametrize("make", [ww.Wordle, ww.MultiWordle, ww.Helper])
def test_save_says_whether_the_settings_are_used_also_in_an_app(connect, monkeypatch, make):
    choose(connect(ww.Wordle()))
    assert [make(save=save).theme for save in (None, True, False)] == ["dark", "dark", "auto"]
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    assert [make(save=save).theme for save in (None, True, False)] == ["auto", "dark", "auto"]


def test_a_remembered_mode_waits_through_new_games_and_spelling_lists(connect):
    connect(ww.Wordle()).request("mode", mode="hard")
    boards = [ww.Wordle(seed=1), ww.Wordle.from_list(["those"]), ww.Wordle(seed=1)]
    boards += [ww.Wordle.from_list(["those"], mode="normal"), ww.Wordle(), ww.Wordle()]
    boards[0].new_game()
    boards[2].guess("crane")
    boards[2].game.restart()
    boards[4].new_game(ww.Game())
    boards[5].game.mode = "ultra"
    for w in boards:
        connect(w).request("guess", word="salet")
    assert [w.mode for w in boards] == ["hard", "hard", "hard", "normal", "normal", "ultra"]


def test_every_widget_takes_its_look(make_any_widget):
    plain, chosen = make_any_widget(), make_any_widget(theme="dark", high_contrast=True)
    assert (plain.theme, plain.high_contrast) == ("auto", False)
    assert (chosen.theme, chosen.high_contrast) == ("dark", True)


def test_a_choice_reaches_every_widget_that_has_no_argument_of_its_own(connect):
    others = [ww.Wordle.daily(), ww.MultiWordle(), ww.Helper(), ww.Jumble(), ww.ScoringLesson()]
    own = [ww.Wordle(theme="light"), ww.Wordle(), ww.Wordle(save=False), ww.Wordle()]
    own[1].theme = "light"
    own[3].close()
    choose(connect(ww.Wordle()))
    assert {(w.theme, w.high_contrast) for w in others} == {("dark", True)}
    assert (others[0].coach, others[1].coach, others[2].mode) == (True, True, "hard")
    assert [w.theme for w in own] == ["light", "light", "auto", "auto"]
    assert own[0].high_contrast

    connect(own[0]).deliver(method="update", state={"theme": "auto"})
    connect(others[0]).deliver(method="update", state={"theme": "dark"})
    assert own[0].theme == "dark"


def test_a_mode_reaches_every_game_that_has_not_begun(connect):
    daily, begun, own = ww.Wordle.daily(), ww.Wordle("those"), ww.Wordle(mode="normal")
    helpers = ww.Helper("crane ---G-"), ww.Helper(mode="normal")
    begun.guess("crane")
    connect(ww.Wordle()).request("mode", mode="hard")
    assert [w._modes["played"] for w in (daily, begun, own)] == ["hard", "normal", "normal"]
    connect(daily).request("guess", word="salet")
    assert daily.game.mode == "hard"
    begun.new_game()
    assert begun._modes == {"played": "hard", "chosen": "hard"}
    assert [helper.mode for helper in helpers] == ["normal", "normal"]
    for helper in helpers:
        connect(helper).request("new_game")
    assert [helper.mode for helper in helpers] == ["hard", "normal"]


def test_a_cells_first_move_meets_only_a_mode_that_was_chosen_on_that_very_board(connect):
    earlier, latest = ww.Wordle("those"), ww.Wordle("those")
    connect(earlier).request("mode", mode="hard")
    connect(latest).request("mode", mode="ultra")
    assert [w._modes["played"] for w in (earlier, latest)] == ["ultra", "ultra"]
    for w in (earlier, latest):
        w.guess("crane")
    assert [w.game.mode for w in (earlier, latest)] == ["normal", "ultra"]


def test_the_gear_of_a_finished_daily_shows_the_setting(connect):
    ww.Wordle.daily().game.give_up()
    connect(ww.Wordle()).request("mode", mode="hard")
    daily = ww.Wordle.daily()
    assert daily._modes == {"played": "normal", "chosen": "hard"}
    connect(daily).request("mode", mode="normal")
    assert daily._modes["chosen"] == ww.Wordle()._modes["played"] == "normal"


def test_a_daily_with_no_move_keeps_no_old_mode(connect):
    gone, shown = ww.Wordle.daily("2024-03-15"), ww.Wordle.daily("2024-03-16")
    for daily in (gone, shown):
        connect(daily).request("mode", mode="hard")
    gone.close()
    connect(ww.Wordle()).request("mode", mode="normal")
    for daily in (ww.Wordle.daily("2024-03-15"), shown):
        assert (daily.mode, daily._modes["played"]) == ("normal", "normal")


def test_the_first_hint_is_for_the_mode_on_the_badge(connect):
    rhymes = ww.WordList(["bat", "cat", "fat", "hat", "bag", "bog", "fig", "hog"], ["bcf", "hmb"])

    def hint(**options):
        board = ww.Wordle(words=rhymes, max_guesses=3, coach=True, **options)
        return connect(board).request("hint")["result"]["label"]

    normal, hard = hint(), hint(mode="ultra")
    connect(ww.Wordle()).request("mode", mode="ultra")
    assert hint() == hard != normal


def test_a_first_move_from_a_cell_says_why_the_badge_went(connect):
    connect(ww.Wordle()).request("mode", mode="hard")
    w = ww.Wordle("those")
    w.guess("crane")
    assert w._saving["notices"] == [
        "This game is in normal mode, since a cell made its first move."
    ]
    w.game.restart()
    assert (w._saving["notices"], w._modes["played"]) == ([], "hard")


def test_a_choice_that_cannot_be_saved_holds_for_the_kernel(connect, home):
    home.write_text("a file, where the folder should be")
    earlier = ww.Wordle()
    choose(connect(ww.Wordle()))
    assert earlier.theme == ww.Wordle().theme == "dark"


CHANGES_ONE_SETTING = """
import sys
from wordle_widget.storage import settings
from wordle_widget.storage.settings import CHOICES, Settings
assert settings._LOCK_TIMEOUT_SECONDS == 5
settings._LOCK_TIMEOUT_SECONDS = 600  # however long the other holds it on a busy machine
name = sys.argv[1]
for value in CHOICES[name] * 100:
    Settings().remember(**{name: value})
    assert Settings().choice(name) == value
"""


@pytest.mark.slow
def test_two_kernels_that_change_different_settings_lose_neither():
    kernels = [
        subprocess.Popen([sys.executable, "-c", CHANGES_ONE_SETTING, name])
        for name in ("theme", "mode")
    ]
    assert [kernel.wait() for kernel in kernels] == [0, 0]
