import pytest

import wordle_widget as ww


def test_terns_on_the_classic_lists(classic):
    game = ww.Game.adversarial(words=classic)
    assert (game.guess("terns").pattern, len(game.candidates)) == ("-----", 256)


@pytest.mark.parametrize(
    ("answers", "pattern"),
    [
        (["xyz", "abx", "aby"], "GG-"),  # the largest group
        (["axx", "cab"], "YYY"),  # then the fewest correct
        (["abx", "cab", "bax"], "YY-"),  # then the fewest present
        (["xax", "bxx", "cxx"], "--Y"),  # then the first clue furthest right
        (["abc", "abx"], "GG-"),  # so it never loses while it has a choice
        (["abc"], "GGG"),
    ],
)
def test_which_group_is_kept(answers, pattern):
    for order in (answers, answers[::-1]):
        assert (
            ww.Game.adversarial(words=ww.WordList(order, ["abc"])).guess("abc").pattern == pattern
        )


def test_a_whole_game_has_no_limit_and_fits_its_final_answer():
    game = ww.Game.adversarial()
    for _ in range(8):
        game.guess("fuzzy")
    assert (game.status, game.answer, game.guesses_left) == ("playing", None, None)
    while game.status == "playing":
        game.guess(game.candidates[0])
    assert all(ww.score(row.word, game.answer) == row for row in game.history)
    copy = ww.Game.from_json(game.to_json())
    assert (copy.is_adversarial, copy.history) == (True, game.history)


def test_modes_limits_and_giving_up():
    words = ww.WordList(["cat", "cot", "cut"], ["dog"])
    game = ww.Game.adversarial(words=words, mode="hard", max_guesses=2)
    game.guess("cat")
    with pytest.raises(ww.InvalidGuess, match="1st letter must be C"):
        game.guess("dog")
    game.guess("cot")
    assert (game.status, game.answer) == ("lost", "cut")
    game.restart()
    game.give_up()
    assert game.answer in words.answers


def test_the_board_grows_and_plays_again_against_an_adversary():
    w = ww.Wordle(ww.Game.adversarial())
    assert w.board["height"] == 1
    w.guess("crane")
    assert w.board["height"] == 2
    w.new_game()
    assert w.game.is_adversarial
    w.new_game("crane")
    assert w.guess("crane").solved
