from unittest.mock import Mock

import pytest

import wordle_widget as ww
from wordle_widget.engine import search
from wordle_widget.engine.search import Limit, OutOfEffort, Search
from wordle_widget.engine.weighted_space import space_of
from wordle_widget.solver.one_opener import Heartbeat


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("is_weighted", [False, True])
def test_a_budget_rules_out_just_the_guesses_that_reach_it(random_words, mode, is_weighted):
    words = random_words(1, 150, 20, "abcdefghij")
    if is_weighted:
        weights = {word: 1 + place % 7 for place, word in enumerate(words.answers)}
        words = ww.WordList(words.answers, words.guesses, weights=weights)
    space = space_of(ww.Position(words, mode=mode, max_guesses=None))

    def cost(guess, *budget):
        return Search(space, Limit(), Heartbeat()).cost(space.root, guess, *budget)

    for guess in range(0, len(words.guesses), 40):
        least = cost(guess).cost
        assert cost(guess, least + 1)[:2] == (least, guess)
        assert cost(guess, least)[:2] == (least, None)


def test_a_proof_that_cannot_be_afforded_is_not_begun(random_words, monkeypatch):
    space = space_of(ww.Position(random_words(0, 60, 60, "abcdefgh")))
    meter = Mock(total=0)
    Search(space, Limit(effort=1e9), meter).best(space.root)
    assert meter.total > search._FIRST_TRIES

    monkeypatch.setattr(search, "_WORK_PER_ANSWER", 1e9)
    meter = Mock(total=0)
    with pytest.raises(OutOfEffort):
        Search(space, Limit(effort=1e9), meter).best(space.root)
    assert meter.total == search._FIRST_TRIES
