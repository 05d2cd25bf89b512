import json
import sys
from math import inf

import pytest

import wordle_widget as ww
from wordle_widget.engine import search


def brute_force(start):
    """Every legal guess in every position, by the plain rules."""

    known = {}

    def cost_of(word, position):
        outcomes = [p for p in position.outcomes(word) if p.status != "won"]
        if [p.candidates for p in outcomes] == [position.candidates]:
            return inf  # it tells nothing
        return len(position.candidates) + sum(map(value, outcomes))

    def value(position):
        if position.status == "lost":
            return inf
        if len(position.candidates) == 1:
            return 1
        legal = tuple(filter(position.allows, position.words.guesses))
        key = (position.candidates, legal, position.guesses_left)
        if key not in known:
            known[key] = min(cost_of(word, position) for word in legal)
        return known[key]

    return value(start)


def total_or_inf(position, **options):
    try:
        return ww.solve(position, **options).total
    except ww.NoStrategy:
        return inf


def total_by_playing(solution):
    start, total = solution.position, 0
    for answer in start.candidates:
        game = ww.Game(answer, words=start.words, mode=start.mode, max_guesses=start.max_guesses)
        for row in start.history:
            game.guess(row.word)
        while game.status == "playing":
            game.guess(solution(game))
            total += 1
        assert game.status == "won"
    return total


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("limit", [2, 3, 4, None])
@pytest.mark.parametrize("seed", range(6))
def test_solve_equals_brute_force(random_words, monkeypatch, mode, limit, seed):
    words = random_words(seed, 5 + 4 * seed, 8, "abcdefg"[: 4 + seed % 4])
    start = ww.Position(words, mode=mode, max_guesses=limit)
    expected = brute_force(start)
    assert total_or_inf(start) == expected
    if expected < inf:
        solution = ww.solve(start)
        assert solution.proven
        assert total_by_playing(solution) == expected

    # Small lists would never reach the machinery for long jobs by themselves.
    monkeypatch.setattr(search, "_FIRST_TRIES", 0)
    monkeypatch.setattr(search, "_CONTENDERS_IN_A_LONG_JOB", 1)
    assert total_or_inf(start) == expected
    monkeypatch.setattr(search, "_MEMORY_BYTES", 5_000)
    assert total_or_inf(start) == expected


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
def test_a_narrow_search_is_proven_only_when_it_is_optimal(random_words, mode):
    unproven = 0
    for seed in range(25):
        start = ww.Position(
            random_words(seed, 10 + 2 * seed, 30, "abcdefg"), mode=mode, max_guesses=None
        )
        narrow, optimum = ww.solve(start, breadth=1 + seed % 3), ww.solve(start).total
        assert total_by_playing(narrow) == narrow.total
        assert narrow.total == optimum if narrow.proven else narrow.total >= optimum
        unproven += not narrow.proven
    assert 0 < unproven < 25


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.slow
def test_solving_from_the_middle_of_a_game(random_words, mode):
    words = random_words(3, 60, 10, "abcdefg")
    position = ww.Position(words, mode=mode).outcomes(words.guesses[0])[1]
    solution = ww.solve(position)
    assert solution.total == brute_force(position) == total_by_playing(solution)


def test_long_words(random_words):
    start = ww.Position(random_words(0, 30, 5, "ab", 12))
    assert ww.solve(start).total == brute_force(start)


@pytest.mark.parametrize(
    ("first", "mode", "total"),
    [
        ("salet", "normal", 7920),
        ("crane", "normal", 7930),
        ("adieu", "normal", 8370),
        ("salet", "hard", 8122),
    ],
)
def test_published_optima(classic, first, mode, total):
    solution = ww.solve(ww.Position(classic, mode=mode), first=first)
    assert (solution.total, solution.proven) == (total, True)
    assert total_by_playing(solution) == total


def test_a_narrow_search_finds_the_best_opener(classic):
    solution = ww.solve(ww.Position(classic), breadth=10)
    assert (solution.guess, solution.total, solution.proven) == ("salet", 7920, False)
    assert (round(solution.mean, 4), solution.worst) == (3.4212, 5)


def test_the_published_position_after_salet(classic):
    position = ww.Position(classic).after("salet", "-----")
    solution = ww.solve(position)
    assert (len(position.candidates), solution.total, solution.guess) == (221, 609, "courd")


def test_trace_cannot_always_win_in_hard_mode(classic):
    with pytest.raises(ww.NoStrategy, match="starts with trace always wins in 6 guesses"):
        ww.solve(ww.Position(classic, mode="hard"), first="trace")


def test_a_table_too_large_is_refused():
    words = ww.WordList([f"{w}{c}" for w in ww.WordList.builtin().guesses for c in "ab"])
    with pytest.raises(ValueError, match="the limit is 250 MB"):
        ww.solve(ww.Position(words))


def test_browsing_and_the_text_form(traps):
    solution = ww.solve(ww.Position(traps), first="BCF")
    assert repr(solution) == "<Solution: play bcf; total 11, mean 2.2000, worst 3, proven optimal>"
    assert (solution.after("---").guess, solution.after("---").total) == ("hat", 3)
    assert "---</code> leaves 2 words: play hat" in solution._repr_html_()
    assert solution.to_text() == (
        "bcf BBB1 hat BGG2 mat GGG3\n"
        "             GGG2\n"
        "    BBY1 fat GGG2\n"
        "    BYB1 cat GGG2\n"
        "    GBB1 bat GGG2\n"
    )
    with pytest.raises(ValueError, match="plays bcf where the game had cat"):
        solution(ww.Position(traps).after("cat", "-GG"))


SAVED = """{"format": "wordle-widget solution", "version": 1, "words": "349b4536e2aa235b",
    "mode": "hard", "max_guesses": 4, "history": [["bcf", "---"]], "proven": true,
    "tree": {"guess": "hat", "after": {"-GG": {"guess": "mat", "after": {}}}}}"""


def test_json_version_1(traps):
    position = ww.Position(traps, mode="hard", max_guesses=4).after("bcf", "---")
    assert json.loads(ww.solve(position).to_json()) == json.loads(SAVED)
    loaded = ww.Solution.from_json(SAVED, words=traps)
    assert (loaded.position, loaded.total, loaded.proven) == (position, 3, True)
    with pytest.raises(ValueError, match="another word list"):
        ww.Solution.from_json(SAVED)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "newer version"),
        ("}}}}}", "", "damaged"),
        ('"-GG"', '"GG-"', "damaged"),
        ('"mat"', '"tam"', "Not in word list"),
        ('"max_guesses": 4', '"max_guesses": 2', "it was lost"),
        ("wordle-widget solution", "other", "another kind"),
    ],
)
def test_bad_json(traps, old, new, message):
    with pytest.raises(ValueError, match=f"Cannot read the solution: .*{message}"):
        ww.Solution.from_json(SAVED.replace(old, new), words=traps)


@pytest.mark.parametrize(("size", "breadth"), [(40, None), (600, 1)])
def test_a_family_of_rhymes_with_no_limit(size, breadth):
    words = ww.WordList(chr(0x4E00 + at) + "ills" for at in range(size))
    limit = sys.getrecursionlimit()
    solution = ww.solve(ww.Position(words, max_guesses=None), breadth=breadth)
    assert (solution.total, solution.proven) == (size * (size + 1) // 2, True)
    assert len(solution.to_text().splitlines()) == size
    assert solution.to_json().count("guess") > size
    assert sys.getrecursionlimit() == limit


def test_a_solution_from_the_middle_counts_from_there_and_numbers_its_rows_from_the_start(traps):
    solution = ww.solve(ww.Position(traps), first="bcf").after("---")
    assert (solution.distribution, solution.mean, solution.proven) == ({1: 1, 2: 1}, 1.5, True)
    assert solution.to_text() == "hat BGG2 mat GGG3\n    GGG2\n"
    unproven = SAVED.replace('"proven": true', '"proven": false')
    assert not ww.Solution.from_json(f"\ufeff{unproven}", words=traps).proven


def test_the_least_worst_case_and_then_the_least_mean_equal_brute_force(random_words):
    differing = 0
    for seed in [*range(30), 110, 129, 237, 244, 590]:  # few lists tell the two apart
        words = random_words(seed, 8 + seed % 9, 2, "abcdefg"[: 4 + seed % 4])
        mode = ["normal", "hard", "ultra"][seed % 3]
        totals = (
            (x, brute_force(ww.Position(words, mode=mode, max_guesses=x))) for x in range(1, 9)
        )
        expected = next((limit, total) for limit, total in totals if total < inf)
        start = ww.Position(words, mode=mode, max_guesses=None)
        found = ww.solve(start, by="worst")
        assert (found.worst, total_by_playing(found)) == expected
        assert (found.position, found.proven) == (start, True)
        differing += found.worst < ww.solve(start).worst
    assert differing == 5


def test_a_solution_says_what_it_is_the_best_at(traps):
    start = ww.Position(traps)
    worst = ww.solve(start, by="worst", first="bat")
    assert repr(worst).endswith("worst 4, proven optimal for the worst case>")
    assert repr(ww.Solution.from_json(worst.to_json(), words=traps)) == repr(worst)
    assert not worst.after("-GG").proven
    assert not ww.solve(ww.Position().after("crane", "--Y--"), by="worst", breadth=1).proven
    against = ww.solve(ww.Game.adversarial(words=traps))
    assert "for a fixed answer" in against._repr_html_()
    assert "for a fixed answer" not in repr(ww.solve(ww.Game(words=traps)))
    with pytest.raises(ValueError, match="'mean' or 'worst'"):
        ww.solve(start, by="best")
