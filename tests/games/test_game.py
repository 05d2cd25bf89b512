import copy
import pickle
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_widget as ww
from wordle_widget.games import events

LOSING_ROWS = {
    "paper": "-Y---",
    "tools": "G----",
    "music": "---G-",
    "think": "G-Y--",
    "twins": "G-Y--",
    "tight": "GG---",
}
SMALL = ww.WordList([a + b + c for a in "abc" for b in "abc" for c in "abc"])


def test_a_lost_game():
    game = ww.Game("tibia")
    for word, pattern in LOSING_ROWS.items():
        assert (game.status, game.answer) == ("playing", None)
        assert game.guess(word).pattern == pattern
    assert (game.status, game.answer) == ("lost", "tibia")
    with pytest.raises(ww.GameOver, match="it was lost"):
        game.guess("tibia")


def test_a_right_sixth_guess_wins():
    game = ww.Game("tibia")
    for word in [*list(LOSING_ROWS)[:5], " Tibia "]:
        game.guess(word)
    assert game.status == "won"
    assert repr(game) == "<Game: won in 6 guesses>"


def test_a_key_keeps_its_best_mark():
    game = ww.Game("shake")
    game.guess("shows")
    game.guess("mouse")
    assert game.keyboard["s"] is ww.Mark.CORRECT
    assert game.keyboard["w"] is ww.Mark.ABSENT
    assert "z" not in game.keyboard


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("vali*", "'*' is not a letter"),
        ("v*", "'*' is not a letter"),
        ("señor", "'ñ' is not a letter of this word list's alphabet"),
        ("", "Not enough letters"),
        ("cat", "Not enough letters"),
        ("cranes", "Too many letters"),
        ("xxxxx", "Not in word list"),
        ("moist", "5th letter must be E"),
    ],
)
def test_refusals_come_in_order_and_change_nothing(word, message):
    game = ww.Game("those", mode="hard")
    game.guess("crane")
    before = game.position
    with pytest.raises(ww.InvalidGuess) as refusal:
        game.guess(word)
    assert str(refusal.value) == message
    assert game.position is before


@pytest.mark.parametrize("word", [None, 12345, b"crane", list("crane")])
def test_a_guess_must_be_a_string(word):
    with pytest.raises(TypeError, match="must be a string"):
        ww.Game().guess(word)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"answer": "xxxxx"}, ValueError, "'xxxxx' cannot be the answer: Not in word list"),
        ({"answer": "cat"}, ValueError, "Not enough letters"),
        ({"answer": 5}, TypeError, "must be a string"),
        ({"answer": "crane", "seed": 1}, ValueError, "not both"),
        ({"mode": "easy"}, ValueError, "Unknown mode 'easy': choose from normal, hard, ultra"),
        ({"max_guesses": 0}, ValueError, "at least 1"),
        ({"max_guesses": "6"}, TypeError, "whole number"),
        ({"max_guesses": True}, TypeError, "whole number"),
        ({"words": ["crane"]}, TypeError, "must be a WordList"),
        ({"seed": 1.5}, TypeError, "seed"),
        ({"hard": True}, TypeError, "hard"),
    ],
)
def test_bad_options(options, error, message):
    with pytest.raises(error, match=message):
        ww.Game(**options)


def test_an_unlisted_answer_joins_only_that_games_answers():
    game = ww.Game("salet")
    game.guess("slate")
    assert "salet" in game.candidates
    assert "salet" not in ww.WordList.builtin().answers


def answer_of(game):
    game.give_up()
    return game.answer


def test_random_games_ignore_the_global_seed():
    answers = set()
    for _ in range(10):
        random.seed(0)
        answers.add(answer_of(ww.Game()))
    assert len(answers) > 1


def test_give_up_and_restart():
    game = ww.Game("those")
    game.guess("crane")
    game.give_up()
    assert (game.status, game.answer) == ("lost", "those")
    with pytest.raises(ww.GameOver):
        game.give_up()
    game.restart()
    assert (game.status, game.answer, game.history) == ("playing", None, ())
    assert game.candidates == game.words.answers
    assert game.guess("those").solved


def test_no_limit():
    game = ww.Game("those", max_guesses=None)
    for _ in range(20):
        game.guess("crane")
    assert (game.status, game.guesses_left) == ("playing", None)


def test_nothing_drawn_or_printed_depends_on_the_answer():
    def shown(answer):
        game = ww.Game(answer)
        game.guess("crane")
        game.guess("pound")
        return [(str(x), repr(x), x._repr_html_()) for x in (game, game.position, game.words)]

    assert shown("mound") == shown("hound")


def test_the_last_candidate_is_not_named():
    game = ww.Game("mound")
    game.guess("crane")
    game.guess("moist")
    assert game.candidates == ("mound",)
    for shown in (game, game.position, game.words):
        text = re.sub("<[^>]*>", "", shown._repr_html_())  # tiles spell a word in pieces
        assert "mound" not in f"{shown} {shown!r} {text}".lower()
    assert str(game) == "CRANE ---G-\nMOIST GG---\nplaying, 4 guesses left"


def test_an_unlisted_answer_can_be_anywhere_among_the_candidates():
    listed = ww.WordList.builtin()
    unlisted = sorted(set(listed.guesses) - set(listed.answers))[::100]
    places = [ww.Game(word).candidates.index(word) / len(listed.answers) for word in unlisted]
    assert {int(4 * place) for place in places} >= {0, 1, 2, 3}
    assert places != sorted(places)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_plays_on_alone(clone):
    game = ww.Game("abc", words=SMALL)
    other = clone(game)
    assert other.position == game.position
    assert other.guess("abc").solved
    assert game.history == ()


@given(
    answer=st.sampled_from(SMALL.answers),
    mode=st.sampled_from(["normal", "hard", "ultra"]),
    limit=st.integers(1, 6),
    attempts=st.lists(st.sampled_from(SMALL.answers) | st.text("abc*", max_size=4), max_size=12),
)
def test_any_game_stays_consistent(answer, mode, limit, attempts):
    game = ww.Game(answer, words=SMALL, mode=mode, max_guesses=limit)
    played = []
    for word in attempts:
        if game.position.allows(word):
            assert game.guess(word) == ww.score(word, answer)
            played.append(word)
        else:
            with pytest.raises((ww.InvalidGuess, ww.GameOver)):
                game.guess(word)
        assert [row.word for row in game.history] == played
        fitting = [w for w in SMALL.answers if all(ww.score(r.word, w) == r for r in game.history)]
        assert list(game.candidates) == fitting
        status = "won" if answer in played else "lost" if len(played) == limit else "playing"
        assert game.status == status
        assert game.answer == (None if status == "playing" else answer)


@pytest.mark.parametrize(
    ("make", "heights"),
    [
        (lambda: ww.Game("abc", words=SMALL, max_guesses=None), (6, 15)),
        (lambda: ww.Game("abc", words=SMALL, max_guesses=14), (10, 14)),
        (lambda: ww.MultiGame(["abc", "cab"], words=SMALL, max_guesses=None), (7, 14)),
        (lambda: ww.MultiGame(["abc", "cab"], words=SMALL, max_guesses=20), (13, 14)),
    ],
)
def test_with_many_guesses_a_board_starts_short_and_grows(make, heights):
    game = make()
    at_first = game.height(0)
    for _ in range(14):
        game.guess("aaa")
    assert (at_first, game.height(0)) == heights


@pytest.mark.parametrize("make", [ww.Game, ww.MultiGame])
def test_each_change_is_announced_once_and_no_change_is_not(make):
    game, heard = make(words=SMALL, max_guesses=None, seed=3), []
    stop = events.listen(game, lambda event: heard.append(getattr(event, "word", type(event))))
    start = game.record
    game.restart()
    game.mode = "normal"
    game.catch_up(start)
    game.guess(" AAA")
    game.give_up()
    game.restart()
    game.guess("bbb")
    game.catch_up(start)
    stop()
    game.give_up()
    assert heard == ["aaa", events.GaveUp, events.Restarted, "bbb", events.CaughtUp]


def test_a_subclass_is_made_by_its_own_constructor():
    class Mine(ww.Game):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.is_mine = True

    games = Mine.daily(), Mine.adversarial(), Mine.from_json(ww.Game().to_json())
    assert all(game.is_mine for game in games)
