"""The engine in users' hands: the matrix, series of openers, and NumPy's and pandas' types."""

from math import log2

import numpy as np
import pytest

import wordle_widget as ww


def test_the_matrix_holds_each_feedbacks_code():
    words = ww.WordList(["those", "geese"], ["speed", "abide"])
    codes = [[ww.score(guess, x).code for x in words.answers] for guess in words.guesses]
    assert ww.pattern_matrix(words).tolist() == codes
    assert ww.score("speed", "abide").code == 1 * 9 + 1 * 81


def test_groups_of_a_series_and_their_bits():
    start = ww.Position(ww.WordList(["cat", "cot", "bat", "bot"]))
    assert [(row.probability, row.bits) for row in ww.groups(start, "cat")] == [(0.25, 2)] * 4
    start = ww.Position(ww.WordList(["cat", "hat", "mat", "rat", "vat"]))
    pair = ww.groups(start, ["cat", "hat"])
    assert {row.pattern: row.size for row in pair} == {"-GG -GG": 3, "GGG": 1, "-GG GGG": 1}
    assert pair.bits == pytest.approx(0.4 * log2(5) + 0.6 * log2(5 / 3))
    assert "On average: 1.371 bits" in repr(pair)


@pytest.mark.parametrize("words", [ww.WordList.builtin(), ww.WordList.likely()], ids=repr)
def test_the_quick_way_to_the_most_bits_misses_none(words):
    position = ww.Position(words).after("crane", "--Y--")
    assert list(ww.suggest(position, 200)) == list(ww.suggest(position, None))[:200]


def test_legal_guesses_and_the_reason_for_a_refusal():
    game = ww.Game("mound", mode="hard")
    game.guess("crane")
    position = game.position
    assert position.legal_guesses == tuple(filter(position.allows, position.words.guesses))
    reasons = {
        "cr4ne": "not_a_letter",
        "cat": "wrong_length",
        "xxxnx": "not_in_list",
        "moist": "breaks_mode",
    }
    for word, reason in reasons.items():
        with pytest.raises(ww.InvalidGuess) as refusal:
            game.guess(word)
        assert refusal.value.reason == reason


@pytest.mark.desktop
def test_numpys_and_pandas_types_do_what_pythons_do():
    import pandas as pd

    days = pd.Timestamp("2024-03-15"), np.datetime64("2024-03-15T23:00")
    assert [ww.Game.daily(day).number for day in days] == [1000, 1000]
    assert ww.Game.daily(pd.Timestamp("2024-03-15 12:00", tz="UTC")).number in (1000, 1001)
    game = ww.Game(seed=np.int64(3), max_guesses=np.int64(6))
    assert game.to_json() == ww.Game(seed=3).to_json()
    position = game.position.after("crane", np.array([0, 2, 2, 0, 2]))
    assert len(ww.suggest(position, np.int64(2))) == 2
    openers = pd.DataFrame({"words": ["brave", "grace"]})
    assert {row.word for row in ww.rank_openers(position, openers)} == {"brave", "grace"}
    lesson = ww.ScoringLesson(naive=np.True_, seed=np.int64(1))
    lesson.step = np.int64(2)
    assert (lesson.step, lesson.naive) == (2, True)
    assert ww.JumbleGame(seed=np.int64(1)).letters == ww.JumbleGame(seed=1).letters
    with pytest.raises(ValueError, match="NaT is not a date"):
        ww.Game.daily(pd.NaT)
