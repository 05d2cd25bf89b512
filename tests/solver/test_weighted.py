import random
from functools import cache
from math import inf, log2

import pytest

import wordle_widget as ww
from wordle_widget.engine import search, weighted_measures
from wordle_widget.engine.weighted_space import space_of

LIKELY = ww.WordList.likely()


def weighted(words, seed):
    rng = random.Random(seed)
    weights = {word: rng.choice([1, 1, 2, 7, 100, rng.random()]) for word in words.answers}
    return ww.WordList(words.answers, words.guesses, weights=weights)


def brute_force(start):
    weights, known = start.words.weights, {}

    def value(position):
        if position.status != "playing":
            return 0 if position.status == "won" else inf
        legal = tuple(filter(position.allows, position.words.guesses))
        key = (position.candidates, legal, position.guesses_left)
        if key not in known:
            splits = (position.outcomes(word) for word in legal)
            useful = (ends for ends in splits if len(ends) > 1 or ends[0].status == "won")
            rest = min(sum(map(value, ends)) for ends in useful)
            known[key] = sum(weights[word] for word in position.candidates) + rest
        return known[key]

    return value(start)


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("limit", [2, 3, None])
@pytest.mark.parametrize("seed", range(6))
def test_solve_equals_brute_force(random_words, monkeypatch, mode, limit, seed):
    if seed % 2:  # the ways of large positions
        monkeypatch.setattr(search, "_CONTENDERS_IN_A_LONG_JOB", 0)
        monkeypatch.setattr(search, "_FIRST_TRIES", 1)
        monkeypatch.setattr(weighted_measures, "_MOST_ROWS_TO_COMPARE_IN_PAIRS", 3)
    words = weighted(random_words(seed, 4 + 3 * seed, 8, "abcdef"[: 4 + seed % 3]), seed)
    start = ww.Position(words, mode=mode, max_guesses=limit)
    if (best := brute_force(start)) == inf:
        with pytest.raises(ww.NoStrategy):
            ww.solve(start)
        return
    solution = ww.solve(start)
    card = ww.benchmark(solution, start=start)
    assert solution.proven
    assert solution.mean == card.mean == pytest.approx(best)
    assert solution.total == sum(map(len, card.games.values()))
    assert ww.Solution.from_json(solution.to_json(), words=words).mean == solution.mean


@pytest.mark.parametrize("seed", range(4))
def test_an_ordered_pool_drops_no_guess_that_could_beat_the_budget(random_words, seed):
    space = space_of(ww.Position(weighted(random_words(seed, 45, 60, "abcdefg"), seed)))
    for guess in range(30):
        for node in space.children(space.root, guess).values():
            if len(node.answers) > 1:
                ordered = space.pool_for(node, space.pool)
                least = space.survey(node, space.pool, 10**16).floors.min()
                assert space.survey(node, ordered, int(least) + 1).floors.min() == least


def test_suggestions_agree_with_the_groups(random_words):
    start = ww.Position(weighted(random_words(1, 40, 20), 1))
    for row in ww.suggest(start, None):
        groups = ww.groups(start, row.word)
        assert row.bits == pytest.approx(-sum(g.probability * log2(g.probability) for g in groups))
        assert row.expected_left == pytest.approx(sum(g.probability * g.size for g in groups))
        assert row.probability == pytest.approx(start.probabilities.get(row.word, 0))
        assert (row.groups, row.worst_case) == (len(groups), max(g.size for g in groups))


def test_the_likely_word_is_played_and_not_playing_it_costs():
    words = ww.WordList(["bat", "cat", "hat"], ["bch"], weights={"bat": 1, "cat": 1, "hat": 8})
    start = ww.Position(words)
    first = ww.suggest(start, by="expected_guesses")[0]
    assert (first.word, first.expected_guesses) == ("hat", pytest.approx(1.3))
    assert ww.strategies.expected_guesses(start) == ww.strategies.letter_frequency(start) == "hat"
    assert ww.rank_openers(start, ["bch", "hat"])[0].word == "hat"
    (move,) = ww.review(start.after("bch", "--Y"))
    assert (move.cost, move.best, move.skill) == (pytest.approx(0.7), "hat", 30)
    assert (move.bits, move.expected_bits) == pytest.approx((-log2(0.8), 0.9219), abs=1e-4)


def test_a_sample_finds_what_the_full_ranking_does():
    position = ww.Position.from_text("slate --Y--")
    full = ww.suggest(position, None, by="expected_guesses")
    assert list(ww.suggest(position, by="expected_guesses")) == list(full[:10])
    assert not LIKELY.avoided & {row.word for row in full}


def test_an_avoided_word_is_played_only_as_the_likeliest_answer():
    words = ww.WordList(["bat", "cat", "hat"], ["bch"], weights={"bat": 2, "cat": 3, "hat": 2})
    assert ww.solve(ww.Position(words, max_guesses=2)).guess == "bch"
    start = ww.Position(words.avoiding(["bch", "cat", "hat"]))
    assert {row.word for row in ww.suggest(start)} == {"bat", "cat"}
    assert ww.benchmark(ww.solve(start), start=start).games["hat"] == ("cat", "bat", "hat")


@pytest.mark.parametrize("by", ["bits", "worst_case", "expected_guesses"])
def test_with_one_guess_left_possible_answers_come_first(by):
    position = ww.Position(max_guesses=2).after("found", "-GGGG")
    words = [row.word for row in ww.suggest(position, by=by)]
    assert set(words[: len(position.candidates)]) == set(position.candidates)


@pytest.mark.desktop
def test_the_bot_on_the_classic_answers(classic):
    from scripts.benchmark_likely import play

    mean, _, lost, _ = play(
        cache(ww.strategies.expected_guesses), classic.answers, "normal"
    ).split()
    assert float(mean) <= 3.5
    assert int(lost) <= 1
