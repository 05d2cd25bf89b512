import pickle
from collections import Counter
from functools import partial

import pandas as pd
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
    assert not card.each_game
    assert sum(times > 1 for times in Counter(asked).values()) < 12  # those of two games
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
    bots = {"<b>": first_candidate, "best": ww.solve(ww.Position(traps))}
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
    card = ww.benchmark(lambda _: "bat", words=traps, max_guesses=None)
    assert (len(card.failures), len(card.games["cat"]), card.worst) == (4, 100, 101)


@pytest.mark.parametrize("strategy", ["entropy", None, [], [5]])
def test_what_is_not_a_strategy(strategy):
    with pytest.raises(TypeError, match="Expected a function"):
        ww.benchmark(strategy)


def test_the_ten_hardest_and_a_mean_that_is_weighted_unless_answers_are_given():
    card = ww.benchmark(first_candidate, start=ww.Position().after("crane", "-GG-G"))
    lengths = [len(card.games[word]) for word in card.hardest]
    assert (len(lengths), lengths[0]) == (10, max(map(len, card.games.values())))
    assert lengths == sorted(lengths, reverse=True)
    words = ww.WordList(["cat", "hat"], weights={"cat": 3, "hat": 1})
    assert ww.benchmark(first_candidate, words=words).mean == 1.25
    assert ww.benchmark(first_candidate, words=words, answers=words).mean == 1.5


def test_each_game_is_played_from_its_start_in_the_answers_order(traps):
    asked = []
    ww.benchmark(
        lambda p: asked.append(len(p.history)) or p.candidates[0],
        words=traps,
        answers=traps.answers[::-1],
        each_game=True,
    )
    assert asked == [turn for length in range(5, 0, -1) for turn in range(length)]


def test_a_bot_is_named_by_its_key_its_function_or_its_class(traps):
    bots = pd.Series({7: first_candidate}), [partial(first_candidate)]
    assert [ww.benchmark(each, words=traps)[0].name for each in bots] == ["7", "partial"]


def test_a_time_out_says_how_long_and_where(traps, use_up_the_time):
    def loops_later(position):
        while position.history:
            use_up_the_time()
        return "bat"

    late = r"^loops_later timed out: it took over 0.5 seconds, in <Position: bat -GG, 4 possible"
    with pytest.raises(ww.StrategyError, match=late) as fault:
        ww.benchmark(loops_later, words=traps, timeout=0.5)
    assert pickle.loads(pickle.dumps(fault.value)).position == fault.value.position


def test_first_is_the_first_move_after_the_start():
    start = ww.Position().after("crane", "--Y--")
    games = ww.benchmark(first_candidate, start=start, first="moist").games
    assert {words[0] for words in games.values()} == {"moist"}
