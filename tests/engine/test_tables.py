from collections import Counter
from itertools import compress
from math import log2

import numpy as np
import pytest

import wordle_widget as ww
from wordle_widget.engine.dominance import undominated, unrepeated
from wordle_widget.engine.guess_measures import count_groups, measure_splits
from wordle_widget.engine.lexicon import lexicon_of, pattern_marks
from wordle_widget.engine.mode_masks import requirements_in


@pytest.mark.parametrize("length", range(3, 13))
@pytest.mark.parametrize("letters", ["ab", "añßde", ("कि", "ता", "ब")])
def test_the_table_equals_score(random_words, length, letters):
    words = random_words(length, 20, 20, letters, length)
    lexicon = lexicon_of(words)
    table = lexicon.patterns(lexicon.ids(words.answers), lexicon.ids(words.guesses))
    for answer, row in zip(words.answers, table.tolist(), strict=True):
        expected = [ww.score(guess, answer).marks for guess in words.guesses]
        assert [pattern_marks(code, length) for code in row] == expected


@pytest.mark.parametrize("dtype", [np.uint8, np.uint32])
@pytest.mark.parametrize("rows", [1, 2, 3, 7, 24, 25, 33, 64, 100, 255, 256, 257, 301, 700])
def test_splits_equal_plain_counting(rows, dtype):
    rng = np.random.default_rng(rows)
    variety = np.geomspace(1, np.iinfo(dtype).max, 70).astype(int)
    table = rng.integers(0, variety, (rows, 70)).astype(dtype)
    sizes = [list(Counter(column).values()) for column in table.T.tolist()]
    splits = measure_splits(table)
    assert count_groups(table).tolist() == splits.groups.tolist() == [len(s) for s in sizes]
    assert splits.worst_case.tolist() == [max(s) for s in sizes]
    assert splits.expected_left == pytest.approx([sum(n * n for n in s) / rows for s in sizes])
    bits = [sum(n / rows * log2(rows / n) for n in s) for s in sizes]
    assert splits.bits == pytest.approx(bits, abs=1e-9)


@pytest.mark.parametrize("columns", [1, 128, 129, 1500])
@pytest.mark.parametrize("rows", [2, 24, 25, 300, 301, 2000])
def test_groups_are_counted_in_a_table_of_any_shape(rows, columns):
    table = np.random.default_rng(rows).integers(0, 256, (rows, columns), np.uint8)
    assert count_groups(table).tolist() == [len(set(column)) for column in table.T.tolist()]


@pytest.mark.parametrize("seed", range(8))
def test_a_dropped_guess_tells_no_more_than_some_kept_one(random_words, seed):
    words = random_words(seed, 200, 0, "abcdef", 4)
    position = ww.Position(words).after(words.answers[0], ww.score(*words.answers[:2]))
    lexicon = lexicon_of(words)
    answers, guesses = lexicon.ids(position.candidates), lexicon.ids(words.guesses)
    keep = undominated(lexicon, answers, guesses)
    table = lexicon.patterns(answers, guesses)
    kept = table[:, keep].T.tolist()
    assert not keep.all()
    for dropped in table[:, ~keep].T.tolist():
        assert any(len(set(zip(k, dropped, strict=True))) == len(set(k)) for k in kept)


def test_in_hard_mode_a_letters_place_matters_only_where_it_could_be_green():
    guesses = ["cxy", "cyz", "hxy", "xcy", "xyc", "xcc"]
    lexicon = lexicon_of(ww.WordList(["cat", "hat"], guesses))
    keep = unrepeated(lexicon, lexicon.ids(["cat", "hat"]), lexicon.ids(guesses))
    assert list(compress(guesses, keep)) == ["cxy", "hxy", "xcy", "xcc"]


@pytest.mark.parametrize("seed", range(8))
def test_in_hard_mode_a_dropped_guess_leads_where_some_kept_one_does(random_words, seed):
    words = random_words(seed, 4, 300, "abcdefg", 4)
    start, lexicon = ww.Position(words, mode="hard"), lexicon_of(words)
    keep = unrepeated(lexicon, lexicon.ids(words.answers), lexicon.ids(words.guesses))

    def outcomes(word):
        return frozenset(
            (after.candidates, requirements_in(after, lexicon)) for after in start.outcomes(word)
        )

    assert not keep.all()
    assert set(map(outcomes, compress(words.guesses, keep))) == set(map(outcomes, words.guesses))


def test_the_words_left_are_right_where_their_squares_need_over_32_bits():
    assert measure_splits(np.zeros((50_000, 2), np.uint8)).expected_left.tolist() == [50_000] * 2
