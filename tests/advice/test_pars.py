from unittest.mock import Mock

import pytest

import wordle_widget as ww
from scripts.build_pars import pars_text
from wordle_widget.advice import judge
from wordle_widget.advice.pars import PARS, shipped_par

BUNDLED = ww.WordList.builtin()


@pytest.mark.slow
def test_the_shipped_pars_are_what_the_judge_finds():
    assert PARS.read_text(encoding="utf-8") == pars_text(), "Run: python -m scripts.build_pars"


@pytest.mark.parametrize(
    ("mode", "opener", "total"),
    [("normal", "crate", 7033), ("hard", "salet", 7216), ("ultra", "carle", 7259)],
)
def test_a_review_needs_no_search_for_par(monkeypatch, mode, opener, total):
    monkeypatch.setattr(judge, "Search", Mock(side_effect=AssertionError))
    judge.appraise.cache_clear()
    review = ww.review(ww.Game(mode=mode))
    assert (review.par, review.par_is_estimate) == (total / len(BUNDLED.answers), True)
    assert judge.advise(ww.Position(mode=mode)).guess == opener


@pytest.mark.parametrize(
    "position",
    [
        ww.Position(max_guesses=5),
        ww.Position().after("fuzzy", "-----"),
        ww.Position(BUNDLED.with_answer("guano")),
        ww.Position(ww.WordList.builtin(length=4)),
        ww.Position(ww.WordList.likely()),
    ],
)
def test_no_other_position_has_a_shipped_par(position):
    assert shipped_par(position) is None
