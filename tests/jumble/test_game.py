import random
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_widget as ww
from wordle_widget.jumble import game as jumble
from wordle_widget.jumble.round import scramble

OTTER = {"otter": "A river mammal"}


@given(
    st.text("abc", min_size=3, max_size=7).filter(lambda word: len(set(word)) > 1), st.integers()
)
def test_a_scramble_is_neither_the_word_nor_its_reverse(word, seed):
    for is_word in (lambda _: False, lambda _: True):
        letters = "".join(scramble(word, random.Random(seed), is_word))
        assert sorted(letters) == sorted(word)
        assert letters not in (word, word[::-1])


@pytest.mark.parametrize("size", [2, 3, 5])
def test_every_puzzle_comes_before_any_repeats_and_none_twice_in_a_row(size):
    words = ["cat", "dog", "owl", "hen", "fox"][:size]
    game = ww.JumbleGame(dict.fromkeys(words, "An animal"), seed=size)
    dealt = [game.skip() for _ in range(size * 30)]
    assert all(one != other for one, other in pairwise(dealt))
    assert all(set(dealt[at : at + size]) == set(words) for at in range(0, len(dealt), size))
    assert game.score == 0


@pytest.mark.parametrize("seed", range(5))
def test_either_copy_of_a_repeated_letter_will_do(seed):
    game = ww.JumbleGame(OTTER, seed=seed)
    game.guess("otetr")
    game.swap(1, 3)
    assert game.swap(2, 3)
    assert (game.score, game.last_word) == (10, "otter")


def test_several_words():
    game = ww.JumbleGame({" Ice  Cream": "Cold"})
    assert len(game.letters) == 8
    assert (game.guess("ICE CREAM"), game.guess("icecream"), game.skip()) == (
        True,
        True,
        "ice cream",
    )


def test_a_hint_fixes_a_letter_at_a_cost():
    game = ww.JumbleGame(OTTER)
    game.guess("retto")
    assert not game.hint()
    assert (game.letters, game.score) == (tuple("oettr"), -2)
    with pytest.raises(ww.InvalidGuess, match="stays where it is"):
        game.swap(1, 0)
    with pytest.raises(ww.InvalidGuess, match="1st letter must be O"):
        game.guess("torte")
    assert (game.hint(), game.score) == (True, 6)


@pytest.mark.parametrize(
    ("move", "error", "message"),
    [
        (lambda game: game.swap(0, 5), ww.InvalidGuess, "no tile 5"),
        (lambda game: game.swap(-1, 0), ww.InvalidGuess, "no tile -1"),
        (lambda game: game.swap(0, "1"), TypeError, "integer"),
        (lambda game: game.guess("other"), ww.InvalidGuess, "each of these letters once"),
        (lambda game: game.guess(5), TypeError, "must be a string"),
    ],
)
def test_a_bad_move_changes_nothing(move, error, message):
    game = ww.JumbleGame(OTTER)
    before = game.letters
    with pytest.raises(error, match=message):
        move(game)
    assert game.letters == before


@pytest.fixture
def wait(monkeypatch):
    now = [0]
    monkeypatch.setattr(jumble, "monotonic", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


def test_the_clock_starts_with_a_move_and_stops_after_one_time_out(wait):
    game = ww.JumbleGame(OTTER, seconds=30)
    wait(1000)
    assert (game.seconds_left, game.score) == (30, 0)
    game.guess("torte")
    wait(10)
    game.guess("rotte")
    assert game.seconds_left == 20
    game.guess("otter")
    wait(jumble.PAUSE_SECONDS + 5)
    assert game.seconds_left == pytest.approx(25)
    for _ in range(3):
        wait(1000)
        assert (game.score, game.seconds_left) == (5, 30)


def test_a_late_move_does_not_land_on_the_next_puzzle(wait):
    game = ww.JumbleGame(OTTER, seconds=30)
    game.guess("torte")
    wait(31)
    with pytest.raises(ww.InvalidGuess, match="Time ran out"):
        game.guess("otter")
    assert game.score == -5


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), 10**6, "30", True])
def test_bad_seconds(seconds):
    with pytest.raises((TypeError, ValueError), match="seconds must be"):
        ww.JumbleGame(seconds=seconds)


def test_a_hint_takes_a_letter_that_is_out_of_place():
    game = ww.JumbleGame({"banana": "A fruit"})
    game.guess("bnnaaa")
    game.hint()
    assert game.last_word == "banana"


def test_once_ends_on_a_final_score():
    game = ww.JumbleGame({"otter": "Swims", "heron": "Wades"}, once=True, seconds=60)
    skipped = game.skip()
    assert not game.is_over
    game.guess("heron" if skipped == "otter" else "otter")
    assert (game.is_over, game.state().time_to_deadline) == (True, None)
    assert repr(game) == "<JumbleGame: final score 10, 1 of 2 solved>"
    with pytest.raises(ww.GameOver, match="final score is 10"):
        game.hint()


@pytest.mark.parametrize("once", [False, True])
@pytest.mark.parametrize("has_noticed", [False, True])
def test_a_move_that_was_made_in_time_counts(monkeypatch, once, has_noticed):
    game = ww.JumbleGame(OTTER, seconds=10, once=once)
    game.guess("otetr")
    monkeypatch.setattr("wordle_widget.jumble.game.monotonic", lambda: 1e12)
    if has_noticed:
        assert game.score == -5
    game.wind_back(1, 5)
    assert (game.swap(2, 3), game.score, game.is_over) == (True, 10, once)
    game.wind_back(1, 5)
    assert game.score == 10


def test_the_results_say_how_each_puzzle_went(wait):
    game = ww.JumbleGame(OTTER, seconds=10)
    game.guess("retto"), game.hint(), game.guess("otter"), game.skip()
    wait(20)
    assert [row.how_it_went for row in game.results] == ["solved, 1 hint", "skipped", "out of time"]
    game.wind_back(3, 5)
    assert str(game.results).startswith("1 of 2 solved")
    assert list(game.results.to_pandas()) == ["word", "status", "hints", "clue"]


def test_a_scramble_is_no_other_word_if_that_can_be_helped():
    pair = {"team": "A side", "etam": "Made up"}
    dealt = {"".join(ww.JumbleGame(pair, seed=seed).letters) for seed in range(200)}
    assert not dealt & {"team", "etam", "meat", "tame"}
    assert len(dealt) > 12


def test_a_skip_scores_nothing_and_gives_the_next_puzzle_its_whole_time(wait):
    game = ww.JumbleGame({"otter": "Swims", "heron": "Wades"}, seconds=0.5)
    assert (game.last_word, game.seconds_left, ww.JumbleGame().seconds_left) == (None, 0.5, None)
    clue, word = game.clue, game.skip()
    assert (game.last_word, game.score, game.seconds_left) == (word, 0, 0.5)
    assert game.clue != clue
    wait(1.8 + 0.4)
    assert game.seconds_left == pytest.approx(0.1)
    wait(0.2)
    assert (game.clue, game.score, game.last_word != word) == (clue, -5, True)


@pytest.mark.parametrize("look", ["is_over", "letters", "clue", "last_word", "seconds_left"])
def test_any_look_notices_that_time_is_up(wait, look):
    game = ww.JumbleGame(OTTER, seconds=1)
    game.start_clock()
    wait(1)
    getattr(game, look)
    assert game.state().ending.outcome == "timeout"


def test_winding_back_keeps_the_deck_and_gives_no_more_than_the_whole_time(wait):
    games = [ww.JumbleGame(seconds=10, seed=1) for _ in range(2)]
    games[0].start_clock()
    wait(11)
    assert games[0].score == -5
    games[0].wind_back(2, 5)
    assert games[0].score == -5
    games[0].wind_back(1, 99)
    assert (games[0].score, games[0].last_word) == (0, None)
    games[0].wind_back(1, 1)
    assert games[0].state().time_to_deadline == 10
    assert [games[0].skip() for _ in range(3)] == [games[1].skip() for _ in range(3)]


def test_gaps_in_a_word_and_the_puzzles_of_another_game():
    game = ww.JumbleGame(ww.JumbleGame({"jack-o’-lantern": "A lamp"}).puzzles)
    assert (game.puzzles[0].shape, game.puzzles[0].clue) == ((4, 1, 7), "A lamp")
    assert game.guess("jack o'lantern")


def test_drawing_a_game_notices_that_time_is_up(wait):
    game = ww.JumbleGame(OTTER, seconds=1)
    game.start_clock()
    wait(1)
    assert "(score -5)" in game._repr_html_()
