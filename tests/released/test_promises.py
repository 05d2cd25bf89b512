"""What never changes: the bundled lists, the word of each seed and date, and the data folder."""

import hashlib
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

import wordle_widget as ww

LIKELY = ww.WordList.likely()
DIGESTS = {
    "en-3-guesses": "381212f92480",
    "en-4-answers": "6fde28fd1c19",
    "en-4-guesses": "40e653ac2095",
    "en-5-answers": "f6778f9353e8",
    "en-5-guesses": "988443f98820",
    "en-5-likely": "df96b8cd6f9b",
    "en-6-answers": "bb7761ce50cf",
    "en-6-guesses": "790f771279e4",
    "en-7-answers": "e17a7d0f1044",
    "en-7-guesses": "f0c5930cfba4",
    "en-8-answers": "31e4318dd5e4",
    "en-8-guesses": "8dd6e07440b3",
    "en-9-guesses": "f6c579bde8a1",
    "en-10-guesses": "717bdc6abee2",
    "en-11-guesses": "f338b4ad458b",
    "en-12-guesses": "a1e1f812bb4e",
    "es-5-answers": "f87ff35ca449",
    "es-5-guesses": "e3af47785de3",
}


@pytest.mark.parametrize("name", DIGESTS)
def test_a_bundled_list_never_changes(name):
    data = (Path(ww.__file__).parent / f"words/data/{name}.txt").read_bytes()
    assert hashlib.sha256(data).hexdigest()[:12] == DIGESTS[name]


def revealed(game):
    game.give_up()
    return " ".join(game.answers) if isinstance(game, ww.MultiGame) else game.answer


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: ww.Game(seed=0), "kiosk"),
        (lambda: ww.Game(seed=7), "gnash"),
        (lambda: ww.Game(seed="7"), "quota"),
        (lambda: ww.Game(seed="friday"), "glint"),
        (lambda: ww.Game(seed=7, words=LIKELY), "boost"),
        (lambda: ww.Game(seed=7, words=ww.WordList.builtin("es")), "venir"),
        (lambda: ww.Game.daily("2024-03-16"), "gorge"),
        (lambda: ww.Game.daily("2021-06-18"), "grade"),
        (lambda: ww.Game.daily("2024-03-16", words=LIKELY), "croon"),
        (lambda: ww.Game.daily("2024-03-16", words=ww.WordList.builtin(length=7)), "extreme"),
        (lambda: ww.MultiGame(seed=7), "drawl bogus revel squat"),
        (lambda: ww.MultiGame(seed="friday", boards=2), "feast array"),
        (lambda: ww.MultiGame(seed=7, boards=2, words=LIKELY), "aisle hided"),
        (lambda: ww.MultiGame.daily("2024-03-15"), "revel grace trial slyly"),
        (lambda: ww.MultiGame.daily("2024-03-16"), "throb clone cease geese"),
        (lambda: ww.MultiGame.daily("2024-03-16", boards=2), "tulip inner"),
        (lambda: ww.MultiGame.daily("2024-03-16", boards=3, words=LIKELY), "risky react medic"),
        (lambda: ww.Wordle.daily("2024-03-16").game, "gorge"),
        (lambda: ww.MultiWordle.daily("2024-03-16").game, "throb clone cease geese"),
    ],
)
def test_a_seed_or_a_date_gives_the_same_words(make, words):
    assert revealed(make()) == words


@pytest.mark.parametrize(
    ("make", "series"),
    [
        (lambda: ww.Wordle(seed=7), ["gnash", "muggy", "aging"]),
        (lambda: ww.MultiWordle(seed=7, boards=2), ["drawl bogus", "frown slink", "abbey shire"]),
        (
            lambda: ww.Wordle.from_list(["because", "friend", "said"], seed=7),
            ["friend", "because", "said", "because", "friend", "said"],
        ),
    ],
)
def test_a_seed_leads_to_the_same_series(make, series):
    board = make()
    for words in series:
        assert revealed(board.game) == words
        board.new_game()


def test_a_seed_deals_the_same_jumbles():
    game = ww.JumbleGame(seed=7)
    dealt = [("".join(game.letters), game.skip()) for _ in range(2)]
    assert dealt == [("nclceaek", "necklace"), ("cstreahor", "orchestra")]


@pytest.mark.parametrize(
    ("words", "key"),
    [
        (None, "53756cbc65e18d7e"),
        (LIKELY, "5de191708e6db709"),
        (ww.WordList(["cat", "cot"], ["dog"]), "1deb6daf988b39f2"),
    ],
)
def test_a_list_keeps_the_key_by_which_its_games_are_found(home, words, key):
    ww.Wordle.daily(words=words).game.give_up()
    with closing(sqlite3.connect(home / "games.sqlite")) as connection:
        assert connection.execute("SELECT word_list FROM games").fetchall() == [(key,)]


@pytest.mark.skipif(sys.platform != "linux", reason="the folder differs by system")
@pytest.mark.parametrize(
    ("setting", "folder"), [("", ".local/share/wordle-widget"), ("~/mine", "mine")]
)
def test_the_data_folder(monkeypatch, tmp_path, setting, folder):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("WORDLE_WIDGET_HOME", setting)
    ww.Wordle.daily().game.give_up()
    assert (tmp_path / folder / "games.sqlite").is_file()
