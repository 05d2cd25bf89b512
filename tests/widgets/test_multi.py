import pytest

import wordle_widget as ww


def test_no_answer_reaches_the_view_early(connect):
    widget = ww.MultiWordle(["those", "crane", "kazoo"], coach=True)
    view = connect(widget)
    view.request("guess", word="crane")
    assert view.request("guess", word="xxxxx")["error"] == "Not in word list"
    assert view.request("hint")["result"]["letters"] == list(ww.suggest(widget.game)[0].word)
    sent = repr([x for x in view.received if "content" not in x]) + str(widget.board)
    assert "those" not in sent.lower()
    assert "kazoo" not in sent.lower()
    assert [board["answer"] for board in widget.board["boards"]] == [None, "crane", None]


def test_the_daily_resumes_and_has_statistics_of_its_own():
    ww.Wordle.daily("2024-03-15").guess("crane")
    ww.MultiWordle.daily("2024-03-15", boards=2).guess("slate")
    again = ww.MultiWordle.daily("2024-03-15", boards=2)
    assert (again.guesses, again.game.max_guesses) == (("slate",), 7)
    assert ww.MultiWordle.daily("2024-03-15").guesses == ()
    for word in again.game.record.secret.words:
        again.guess(word)
    assert (ww.stats(boards=2).distribution[3], ww.stats().played) == (1, 0)
    assert ww.past_games(boards=2)[0].game.guesses == again.guesses
    assert ww.Wordle.daily("2024-03-15").guesses == ("crane",)


def test_two_copies_of_the_daily_add_to_each_other():
    one, other = (ww.MultiWordle.daily("2024-03-15") for _ in range(2))
    one.guess("slate")
    other.guess("crony")
    assert other.guesses == ("slate", "crony")
    assert len(other.board["boards"][3]["rows"]) == 2


def test_a_random_game_by_hand_counts_and_play_again_keeps_the_rules(connect):
    widget = ww.MultiWordle(boards=3, max_guesses=4)
    view = connect(widget)
    view.request("give_up")
    view.request("new_game")
    assert (widget.status, widget.game.boards, widget.game.max_guesses) == ("playing", 3, 4)
    widget.new_game(seed=1)
    assert widget.game.max_guesses == 4
    assert ww.stats("random", boards=3).played == 1


def test_a_misspelt_keyword():
    with pytest.raises(TypeError, match="bords"):
        ww.MultiWordle(bords=2)


def test_a_new_game_keeps_what_is_not_given_and_a_usual_limit_follows_the_boards(traps):
    widget = ww.MultiWordle(boards=2, words=traps)
    widget.new_game(boards=3)
    assert (widget.game.boards, widget.game.words, widget.game.max_guesses) == (3, traps, 8)
    widget.new_game(seed=1)
    assert widget.game.boards == 3
    widget.new_game(["cat", "hat"], max_guesses=None)
    widget.new_game(["cat", "mat"])
    assert (widget.guess("mat")[1].solved, widget.game.max_guesses) == (True, None)
    widget.new_game(game := ww.MultiGame())
    assert (widget.game, str(widget)) == (game, str(game))


def test_a_daily_that_is_not_saved_leaves_no_trace(home):
    ww.MultiWordle.daily(save=False).guess("crane")
    assert not home.exists()


def test_a_replayed_daily_says_so_in_its_share(connect):
    widget = ww.MultiWordle.daily("2024-03-15", boards=2)
    for kind in ("give_up", "restart", "give_up"):
        connect(widget).request(kind)
    assert widget.board["share"][0][0] == "Wordle Widget 1,000 X&X of 7 (replay)"
