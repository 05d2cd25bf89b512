import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_widget as ww

WORDS = ww.WordList(["año", "oso", "uña"], ["ojo", "osa"])
VERSION_1 = """{"format": "wordle-widget game", "version": 1, "answer": "those",
    "guesses": ["geese"], "gave_up": false, "mode": "hard", "max_guesses": 6, "seed": null,
    "date": "2024-03-15", "number": 1000, "words": {"language": "en", "length": 5}}"""

rules = {
    "words": st.just(WORDS),
    "mode": st.sampled_from(["normal", "hard", "ultra"]),
    "max_guesses": st.none() | st.integers(1, 4),
}
games = (
    st.builds(ww.Game, st.sampled_from(WORDS.guesses), **rules)
    | st.builds(ww.Game, seed=st.integers() | st.just("friday"), **rules)
    | st.builds(ww.Game.daily, st.dates(), **rules)
)


@given(games, st.lists(st.sampled_from([*WORDS.guesses, "give up", "relax"]), max_size=5))
def test_any_game_round_trips(game, moves):
    for move in moves:
        if move == "relax":
            game.mode = "normal"
        elif move == "give up" and game.status == "playing":
            game.give_up()
        elif game.status == "playing" and game.position.allows(move):
            game.guess(move)
    loaded = ww.Game.from_json(game.to_json())
    for name in ("position", "status", "answer", "date", "number"):
        assert getattr(loaded, name) == getattr(game, name)
    assert loaded.to_json() == game.to_json()


def test_version_1():
    game = ww.Game.from_json(VERSION_1)
    assert json.loads(game.to_json()) == json.loads(VERSION_1)
    game.guess("those")
    assert game.share().startswith("Wordle Widget 1,000 2/6*")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "saved by a newer version"),
        ("widget game", "widget solution", "another kind"),
        ("}}", "", "damaged"),
        (VERSION_1, "[]", "damaged"),
        ('"answer"', '"secret"', "damaged, and lacks 'answer'"),
        ('"geese"', '"xxxxx"', r"damaged \(Not in word list"),
        ('"those"', '"them"', "damaged"),
        ("1000", '"many"', "damaged"),
        ('"seed": null', '"seed": []', "damaged"),
    ],
    ids=range(9),
)
def test_bad_documents(old, new, message):
    with pytest.raises(ValueError, match=f"Cannot read the game: .*{message}"):
        ww.Game.from_json(VERSION_1.replace(old, new))
