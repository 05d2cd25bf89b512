import pytest

import wordle_widget as ww


def test_a_guess_goes_to_every_open_board():
    game = ww.MultiGame(["those", "CRANE", "mound"])
    assert (game.boards, game.max_guesses) == (3, 8)
    assert [row.pattern for row in game.guess("crane")] == ["----G", "GGGGG", "---G-"]
    before = game.to_json()
    with pytest.raises(ww.InvalidGuess, match="Not in word list"):
        game.guess("xxxxx")
    assert game.to_json() == before
    assert game.guess("mound")[1] is None
    assert [len(position.history) for position in game.positions] == [2, 1, 2]
    assert game.answers == (None, "crane", "mound")
    assert "those" not in f"{game}{game!r}{game._repr_html_()}".lower()
    game.guess("those")
    assert (game.status, game.guesses) == ("won", ("crane", "mound", "those"))
    with pytest.raises(ww.GameOver):
        game.guess("those")


def test_a_loss_a_share_and_a_restart():
    game = ww.MultiGame(["those", "crane"], max_guesses=2)
    game.guess("crane")
    game.guess("geese")
    assert (game.status, game.answers) == ("lost", ("those", "crane"))
    rows = ["⬜⬜⬜⬜🟩 🟩🟩🟩🟩🟩", "⬜⬜⬜🟩🟩 " + "▫️" * 5]
    assert game.share().splitlines() == ["Wordle Widget X&1 of 2", "", *rows]
    game.restart()
    assert (game.guesses, game.answers) == ((), (None, None))
    game.give_up()
    assert ww.MultiGame.from_json(game.to_json()).answers == ("those", "crane")


def test_seeds_and_weights():
    def answers(**options):
        game = ww.MultiGame(**options)
        game.give_up()
        return game.answers

    assert answers(seed=1) == answers(seed=1) != answers(seed=2)
    words = ww.WordList(["cat", "cot", "cut"], weights={"cat": 1000, "cot": 0, "cut": 1})
    assert sorted(answers(boards=2, words=words)) == ["cat", "cut"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"boards": 9}, "2 to 8 boards, not 9"),
        ({"answers": ["those"]}, "2 to 8 boards, not 1"),
        ({"answers": ["those", "THOSE"]}, "'those' is repeated"),
        ({"answers": ["those", "xxxxx"]}, "'xxxxx' cannot be an answer"),
        ({"words": ww.WordList(["cat", "cot"])}, "the list has only 2"),
        ({"max_guesses": 3}, "at least 4 guesses"),
        ({"answers": ["those", "crane"], "seed": 1}, "not both"),
    ],
)
def test_what_cannot_be_played(options, message):
    with pytest.raises(ValueError, match=message):
        ww.MultiGame(**options)


def test_the_two_kinds_of_json_are_not_mixed_up():
    for reader, game in ((ww.Game, ww.MultiGame()), (ww.MultiGame, ww.Game())):
        with pytest.raises(ValueError, match="another kind of document"):
            reader.from_json(game.to_json())


def test_advice_plays_a_sure_answer_and_otherwise_serves_every_board():
    words = ww.WordList(["cat", "hat", "mat", "dog", "fog", "log"], ["ago", "chm", "chd"])
    game = ww.MultiGame(["mat", "log"], words=words)
    game.guess("ago")
    best = ww.suggest(game)[0]
    assert (best.word, best.expected_guesses) == ("chd", pytest.approx(3 + 1 / 3))
    game.guess("chm")
    assert ww.suggest(game)[0].word == "mat"
