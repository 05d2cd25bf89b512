from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given

import wordle_widget as ww
from tests.rules.test_scoring import pairs
from wordle_widget.teaching.tile_reasons import tile_reasons


@given(pairs)
def test_the_steps_end_in_the_score(pair):
    explanation = ww.explain(*pair)
    decided = sorted((step.position, step.mark) for step in explanation.steps if step.mark)
    assert decided == list(enumerate(ww.score(*pair).marks))
    assert explanation.feedback == ww.score(*pair)


@given(pairs)
def test_the_pool_loses_one_letter_for_each_coloured_tile(pair):
    steps, answer = ww.explain(*pair).steps, pair[1]
    assert steps[0].pool_before == tuple(answer)
    assert all(one.pool_after == other.pool_before for one, other in pairwise(steps))
    for step in steps:
        taken = Counter(step.pool_before) - Counter(step.pool_after)
        if step.mark in ("correct", "present"):
            assert taken == {step.letter: 1}
            assert answer[step.source] == step.letter
        else:
            assert (taken, step.source) == ({}, None)


@pytest.mark.parametrize(
    ("guess", "answer", "index", "words"),
    [
        ("geese", "those", 0, "has T at position 1, so this G waits"),
        ("geese", "those", 4, "has E at position 5 too, so this E is green"),
        ("geese", "those", 5, "has no G"),
        ("speed", "abide", 7, "E at position 5 is still in the pool, so this E is yellow"),
        ("speed", "abide", 8, "only E is already matched by the guess's tile 3"),
        ("added", "dread", 7, "two Ds are already matched by the guess's tiles 2 and 5"),
    ],
)
def test_sentences(guess, answer, index, words):
    assert words in ww.explain(guess, answer).steps[index].sentence


@pytest.mark.parametrize(
    ("guess", "answer", "place", "reason"),
    [
        ("geese", "those", 0, "The answer has no G."),
        ("geese", "those", 1, "The answer has only one E, and tile 5 already stands for it."),
        ("geese", "those", 4, "E is in the answer, in this place."),
        ("added", "dread", 0, "A is in the answer, but in another place."),
        ("added", "dread", 1, "The answer has exactly two Ds, but none in this place."),
        ("added", "dread", 2, "The answer has only two Ds, and tiles 2 and 5 stand for them."),
        ("steer", "terse", 2, "The answer has at least two Es, but none in this place."),
    ],
)
def test_tile_reasons(guess, answer, place, reason):
    assert tile_reasons(ww.score(guess, answer))[place] == reason


def test_boards_with_the_same_clues_are_the_same_whatever_the_answer():
    one, other = ww.Wordle("elder"), ww.Wordle("ethic")
    assert one.guess("amuse") == other.guess("amuse")
    assert one.board == other.board
