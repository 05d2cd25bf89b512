import json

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


def test_advice_plays_a_sure_answer_and_otherwise_serves_every_board():
    words = ww.WordList(["cat", "hat", "mat", "dog", "fog", "log"], ["ago", "chm", "chd"])
    game = ww.MultiGame(["mat", "log"], words=words)
    game.guess("ago")
    best = ww.suggest(game)[0]
    assert (best.word, best.expected_guesses) == ("chd", pytest.approx(3 + 1 / 3))
    game.guess("chm")
    assert ww.suggest(game)[0].word == "mat"


@pytest.mark.parametrize(
    ("answers", "limit", "lines"),
    [
        (
            ["cat", "mat", "hat"],
            None,
            ["1&2&X of ∞", "", "🟧🟧🟧 ⬛🟧🟧", "▫️▫️▫️ 🟧🟧🟧", "", "⬛🟧🟧", "⬛🟧🟧"],
        ),
        (
            ["mat", "cat", "hat", "bat"],
            5,
            ["2&1&X&X of 5", "", "⬛🟧🟧 🟧🟧🟧", "🟧🟧🟧 ▫️▫️▫️", "", *["⬛🟧🟧 ⬛🟧🟧"] * 2],
        ),
    ],
)
def test_a_share_has_the_grids_two_abreast(traps, answers, limit, lines):
    game = ww.MultiGame(answers, words=traps, max_guesses=limit)
    game.guess("cat")
    game.guess("mat")
    game.give_up()
    assert game.share("Us", dark=True, high_contrast=True) == "Us " + "\n".join(lines)


def test_the_daily_takes_its_rules_and_has_its_date(traps):
    game = ww.MultiGame.daily("2024-03-15", boards=3, words=traps, max_guesses=None)
    assert (game.boards, game.words, game.max_guesses, game.guesses_left) == (3, traps, None, None)
    assert (str(game.date), game.number, ww.MultiGame.daily().max_guesses) == (
        "2024-03-15",
        1000,
        9,
    )
    game.give_up()
    assert game.share() == "Wordle Widget 1,000 X&X&X of ∞"
    assert json.loads(game.to_json())["seed"] is None


def test_a_seeded_game_keeps_its_series_through_json():
    board, loaded = ww.MultiWordle(seed=1), ww.MultiGame.from_json(ww.MultiGame(seed=1).to_json())
    other = ww.MultiWordle(loaded)
    board.new_game()
    other.new_game()
    assert other.game.to_json() == board.game.to_json()
