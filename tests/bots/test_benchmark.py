import random

import pytest

import wordle_widget as ww


def first_candidate(position):
    return position.candidates[0]


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("name", ["letter_frequency", "entropy", "minimax"])
def test_a_benchmark_equals_playing_each_game(random_words, mode, name):
    words, strategy = random_words(1, 60, 30, "abcdefg"), getattr(ww.strategies, name)
    asked = []
    card = ww.benchmark(lambda p: asked.append(p) or strategy(p), words=words, mode=mode)
    assert len(asked) == len(set(asked))
    for answer in words.answers:
        game = ww.Game(answer, words=words, mode=mode)
        while game.status == "playing":
            game.guess(strategy(game.position))
        assert card.games[answer] == tuple(row.word for row in game.history)
        assert (answer in card.failures) == (game.status == "lost")


def test_a_loss_counts_one_more_than_the_limit(traps):
    card = ww.benchmark(first_candidate, words=traps, max_guesses=3)
    assert (card.total, card.mean, card.worst) == (1 + 2 + 3 + 4 + 4, 2.8, 4)
    assert card.failures == card.hardest[:2] == ("hat", "mat")
    assert card.distribution == {1: 1, 2: 1, 3: 1}
    assert card.to_pandas()["won"].sum() == 3
    assert "first_candidate: total 14" in card._repr_html_()
    assert "Hardest: hat, mat" in str(card)


def test_first_and_start(traps):
    assert ww.benchmark(first_candidate, words=traps, first="bcf").total == 11
    start = ww.Position(traps).after("bcf", "---")
    assert ww.benchmark(first_candidate, start=start).total == 3
    with pytest.raises(TypeError, match="cannot be given with start"):
        ww.benchmark(first_candidate, start=start, mode="hard")


def test_side_by_side(traps):
    random.seed(0)
    bots = {"<b>": ww.strategies.random_candidate, "best": ww.solve(ww.Position(traps))}
    table = ww.benchmark(bots, words=traps)
    assert table.to_pandas()[["name", "total"]].values.tolist() == [["<b>", 15], ["best", 11]]
    assert "<b>" not in table._repr_html_()
    assert [card.name for card in ww.benchmark([first_candidate], words=traps)] == [
        "first_candidate"
    ]


@pytest.mark.parametrize(
    ("second_move", "message"),
    [
        (lambda: "tab", "chose 'tab': Not in word list"),
        (lambda: "bcf", "chose 'bcf': 2nd letter must be A"),
        (lambda: None, "chose None: A word must be a string"),
        (lambda: 1 / 0, "raised ZeroDivisionError"),
    ],
)
def test_a_fault_is_reported_with_its_position(traps, second_move, message):
    with pytest.raises(ww.StrategyError, match=f"{message}.*bat -GG, 4 possible") as fault:
        ww.benchmark(lambda p: second_move() if p.history else "bat", words=traps, mode="hard")
    assert fault.value.position == ww.Position(traps, mode="hard").after("bat", "-GG")


def test_a_bot_that_goes_in_circles_is_stopped(traps):
    assert len(ww.benchmark(lambda _: "bat", words=traps, max_guesses=None).failures) == 4


@pytest.mark.parametrize("strategy", ["entropy", None, [], [5]])
def test_what_is_not_a_strategy(strategy):
    with pytest.raises(TypeError, match="Expected a function"):
        ww.benchmark(strategy)
