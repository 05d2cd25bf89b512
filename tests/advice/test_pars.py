from unittest.mock import Mock

import pytest

import wordle_widget as ww
from wordle_widget.advice import judge
from wordle_widget.advice.pars import shipped_par

BUNDLED = ww.WordList.builtin()
PARS = [("normal", "crate", 7032), ("hard", "crate", 7206), ("ultra", "least", 7213)]


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "opener", "total"), PARS)
def test_a_shipped_par_is_its_openers_optimum_and_beats_the_usual_rivals(mode, opener, total):
    """The proof against every opener takes minutes: that is scripts/build_pars.py."""
    rivals = ["crate", "salet", "least", "carle"]
    (best,) = ww.rank_openers(ww.Position(mode=mode), rivals, top=1)
    assert (best.word, best.total, best.proven) == (opener, total, True)


@pytest.mark.parametrize(("mode", "opener", "total"), PARS)
def test_a_review_needs_no_search_for_par(monkeypatch, mode, opener, total):
    monkeypatch.setattr(judge, "Search", Mock(side_effect=AssertionError))
    judge.appraise.cache_clear()
    review = ww.review(ww.Game(mode=mode))
    assert (review.par, review.par_is_estimate) == (total / len(BUNDLED.answers), False)
    assert judge.advise(ww.Position(mode=mode)).guess == opener


@pytest.mark.parametrize("opener", ["least", "carle"])
def test_par_is_the_same_whatever_the_opener(opener):
    game = ww.Game("mound", mode="ultra")
    game.guess(opener)
    assert ww.review(game).par == 7213 / len(BUNDLED.answers)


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
