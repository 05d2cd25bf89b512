"""Going back in a game, and going on from there."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_widget as ww

WORDS = ww.WordList(["cat", "hat", "mat", "act", "ham"], ["chm", "tat"])
MAKERS = {
    "one board": lambda: ww.Game("mat", words=WORDS, max_guesses=4),
    "hard mode": lambda: ww.Game("mat", words=WORDS, mode="hard"),
    "an unlisted answer": lambda: ww.Game("tat", words=WORDS),
    "the adversary": lambda: ww.Game.adversarial(words=WORDS),
    "two boards": lambda: ww.MultiGame(["cat", "ham"], words=WORDS),
}


def seen(game):
    return game.to_json(), game.status, game.answers, [(x, x.candidates) for x in game.positions]


@pytest.mark.parametrize("kind", MAKERS)
@given(words=st.lists(st.sampled_from(WORDS.guesses), max_size=7), gives_up=st.booleans())
def test_undo_and_at_give_each_earlier_state(kind, words, gives_up):
    game = MAKERS[kind]()
    states = [seen(game)]
    for word in words:
        if any(position.allows(word) for position in game.positions):
            game.guess(word)
            states.append(seen(game))
    assert [seen(game.at(moves)) for moves in range(len(states))] == states
    if gives_up and game.status == "playing":
        game.give_up()
        states.append(seen(game))
    for state in reversed(states[:-1]):
        game.undo()
        assert seen(game) == state
    with pytest.raises(ValueError, match="no move to take back"):
        game.undo()


@pytest.mark.parametrize("make", [ww.Game.daily, ww.MultiGame.daily])
def test_a_daily_cannot_be_undone_but_its_branch_is_an_ordinary_game(make):
    game = make("2024-03-15")
    game.guess("crane")
    with pytest.raises(ValueError, match="daily"):
        game.undo()
    branch = game.at(1)
    assert (branch.date, branch.number, branch.positions) == (None, None, game.positions)
    branch.undo()
    assert (branch.guesses, game.guesses) == ((), ("crane",))


@pytest.mark.parametrize(("moves", "error"), [(-1, ValueError), (2, ValueError), (0.5, TypeError)])
def test_at_needs_a_number_of_guesses_that_were_made(moves, error):
    game = ww.Game("those")
    game.guess("crane")
    with pytest.raises(error, match=r"from 0 to 1|integer"):
        game.at(moves)


def test_a_bot_finishes_a_branch_and_the_game_stays_as_it_was():
    game = ww.Game("mound")
    game.guess("crane")
    game.give_up()
    branch = game.at(1)
    branch.play(ww.strategies.entropy)
    assert (branch.guesses[0], branch.guesses[-1], branch.status) == ("crane", "mound", "won")
    assert (game.guesses, game.status) == (("crane",), "lost")
    with pytest.raises(ww.GameOver):
        branch.play(ww.strategies.entropy)
    with pytest.raises(ww.StrategyError, match="chose 'xxxxx'"):
        game.at(0).play(lambda _: "xxxxx")


def test_a_branch_of_a_spelling_game_does_not_know_the_words_to_come():
    game = ww.Wordle.from_list(["bread", "crane"], seed=1).game
    assert {"bread", "crane"} - set(game.at(0).position_for_advice.candidates)
