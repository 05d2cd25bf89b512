"""Taking a move back on a board, and what then counts."""

import pytest

import wordle_widget as ww

ONE_WORD = ww.WordList(["cat"], ["cot", "cut"])


def test_a_board_after_an_undo_is_as_it_was_before_the_move(connect):
    w = ww.Wordle("those", coach=True)
    w.guess("crane")
    before = w.get_state()
    w.guess("those")
    view, changes = connect(w), []
    w.observe(lambda change: changes.append((change.old, change.new, w.status)), "guesses")
    w.undo()
    assert changes == [(("crane", "those"), ("crane",), "playing")]
    assert (w.get_state(), len(view.received)) == (before, 1)
    w.guess("moist")
    other = ww.Wordle("those", coach=True)
    for word in w.guesses:
        other.guess(word)
    assert w.board == other.board


def test_undo_opens_a_solved_board_again():
    w = ww.MultiWordle(["those", "crane"])
    w.guess("crane")
    w.undo()
    assert [(x["status"], x["rows"], x["answer"]) for x in w.board["boards"]] == [
        ("playing", [], None)
    ] * 2


def test_a_scorers_rows_are_taken_back_too():
    w = ww.Wordle("those", scorer=lambda *_: "YYYYY")
    w.guess("crane")
    w.undo()
    w.guess("fuzzy")
    assert ([row["word"] for row in w.board["rows"]], len(w._scorer["wrong"])) == (["fuzzy"], 1)


def test_a_mode_for_the_next_game_is_dropped_when_this_one_is_on_again():
    w = ww.Wordle("those")
    w.guess("crane")
    w.guess("those")
    w.mode = "hard"
    w.undo()
    assert w.mode == w.game.mode == "normal"


def test_a_refused_undo_leaves_the_daily_and_the_statistics_alone():
    w = ww.Wordle.daily("2024-03-15")
    w.guess("crane")
    with pytest.raises(ValueError, match="daily"):
        w.undo()
    assert (ww.Wordle.daily("2024-03-15").guesses, ww.stats().played) == (("crane",), 0)


def test_an_undone_game_does_not_count_and_says_so(connect):
    w = ww.Wordle(words=ONE_WORD)
    connect(w).request("guess", word="cot")
    w.undo()
    connect(w).request("guess", word="cat")
    assert w._saving["notices"] == [
        "This game does not count in your statistics, since a move was taken back."
    ]
    assert ww.stats("random").played == 0
    connect(w).request("new_game")
    connect(w).request("guess", word="cat")
    assert ww.stats("random").played == 1


def test_undo_cannot_turn_a_recorded_loss_into_a_win(connect):
    w = ww.Wordle(words=ONE_WORD, max_guesses=1)
    connect(w).request("guess", word="cot")
    w.undo()
    connect(w).request("guess", word="cat")
    assert [game.status for game in ww.past_games()] == ["lost"]
    assert w._saving["notices"] == ["Your statistics keep this game's first result."]


@pytest.mark.parametrize("go_back", [ww.Game.undo, ww.Game.restart, lambda game: game.at(0)])
def test_a_game_that_went_back_does_not_count_on_a_new_board(connect, go_back):
    game = ww.Game(words=ONE_WORD)
    game.give_up()
    w = ww.Wordle(go_back(game) or game)
    connect(w).request("guess", word="cat")
    assert (w.status, len(ww.past_games())) == ("won", 0)


def test_a_branch_of_a_daily_is_not_saved(connect):
    daily = ww.Wordle.daily("2024-03-15", words=ONE_WORD)
    daily.guess("cot")
    connect(ww.Wordle(daily.game.at(0))).request("guess", word="cat")
    assert [(game.status, game.game.guesses) for game in ww.past_games()] == [("playing", ("cot",))]
