import pytest

import wordle_widget as ww
from wordle_widget.advice import judge
from wordle_widget.engine.search import Limit


def played(answer, *guesses, **options):
    game = ww.Game(answer, **options)
    for word in guesses:
        game.guess(word)
    return game


def explained_length(review):
    return review.par + sum(move.cost - move.luck for move in review.moves)


def test_the_published_review(classic):
    review = ww.review(played("mound", "crane", "moist", "mound", words=classic))
    assert round(review.par, 4) == 3.4212
    assert [(round(m.cost, 4), round(m.luck, 4), m.best) for m in review.moves] == [
        (0.0043, -0.0745, "salet"),
        (0.2241, 0.7241, "gluts"),
        (0, 0, "mound"),
    ]
    assert review.par_is_estimate
    assert [move.cost_is_estimate for move in review.moves] == [True, False, False]
    assert "3.42*" in str(review)


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("seed", range(4))
def test_costs_agree_with_solve_and_add_up(random_words, mode, seed):
    words = random_words(seed, 30, 20)
    game = ww.Game(seed=seed, words=words, mode=mode)
    costs = []
    while game.status == "playing":
        word = game.candidates[-1]
        costs.append(ww.solve(game, first=word).mean - ww.solve(game).mean)
        game.guess(word)
    review = ww.review(game)
    assert [move.cost for move in review.moves] == pytest.approx(costs)
    assert explained_length(review) == pytest.approx(len(game.history))
    assert "*" not in str(review)


def test_an_unfinished_game(traps):
    review = ww.review(played("mat", "bcf", words=traps))
    (move,) = review.moves
    assert (review.par, move.cost, move.words_left) == (2.2, 0, 2)
    assert move.luck == pytest.approx(2.2 - 1 - 1.5)
    assert not move.is_risky
    assert [move.best for move in review] == ["bcf"]
    assert ww.review(ww.Game(words=traps)).moves == ()


def test_a_lost_game_is_judged_as_if_play_went_on(traps):
    review = ww.review(played("mat", "bat", "cat", "fat", words=traps, max_guesses=3))
    assert [move.is_risky for move in review.moves] == [True] * 3
    assert [move.cost for move in review.moves] == pytest.approx([14 / 5 - 2.2, 10 / 4 - 9 / 4, 0])
    assert explained_length(review) == pytest.approx(3 + 1.5)
    assert "assume extra rows" in review._repr_html_()


def test_the_best_last_guess_is_one_that_can_win(traps):
    won = ww.review(played("mat", "mat", words=traps, max_guesses=1)).moves[0]
    assert (won.best, won.cost) == ("mat", 0)
    lost = ww.review(played("mat", "bcf", words=traps, max_guesses=1)).moves[0]
    assert lost.best in traps.answers


@pytest.mark.slow
def test_in_hard_mode_the_best_opener_is_one_that_cannot_lose():
    safe, risky = (
        ww.review(played("mound", opener, "mound", mode="hard")) for opener in ("crane", "trace")
    )
    assert (safe.moves[0].is_risky, risky.moves[0].is_risky) == (False, True)
    assert safe.par == risky.par
    assert safe.moves[0].best == risky.moves[0].best != "trace"
    assert explained_length(risky) == pytest.approx(2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "opener"),
    [("normal", "stare"), ("normal", "house"), ("hard", "irate"), ("hard", "eater")],
)
def test_a_hurried_opener_is_judged_nearly_as_a_wide_search_would(mode, opener):
    """In hard mode both of these leave a trap, from which only a wider search finds the way out."""
    start = ww.Position(mode=mode)
    found = judge.appraise(start, opener)
    assert found.is_safe
    assert 0 <= found.expected - ww.solve(start, first=opener).mean < 0.02


def test_a_position_from_another_wordle(traps):
    review = ww.review(ww.Position(traps).after("tab", "YGY").after("bat", "GGG"))
    # After TAB, BAT takes 1 more guess and the others 2, 2, 2 and 3, so games average 3.
    assert [move.cost for move in review.moves] == pytest.approx([3 - 2.2, 0])
    assert [move.luck for move in review.moves] == pytest.approx([3 - 2, 0])
    assert explained_length(review) == pytest.approx(2)


def test_an_awful_opener(classic):
    review = ww.review(played("mound", "qajaq", "fuzzy", "mound", words=classic))
    assert review.moves[0].cost > 0.6
    assert review.moves[0].cost_is_estimate
    assert explained_length(review) == pytest.approx(3)


def test_with_no_effort_to_spare_figures_become_estimates(random_words, monkeypatch):
    monkeypatch.setattr(judge, "_PROOF", Limit(effort=0))
    monkeypatch.setattr(judge, "_ESTIMATE", Limit(breadth=10, effort=0))
    words = random_words(99, 80, 20)
    review = ww.review(played(words.answers[0], words.answers[0], words=words))
    assert review.par_is_estimate
    best = ww.solve(ww.Position(words)).mean
    assert best <= review.par < best + 0.1
    assert explained_length(review) == pytest.approx(1)


def test_a_game_from_text_is_reviewed_in_familiar_words():
    review = ww.review("tarse moist guano")
    assert explained_length(review) == pytest.approx(3)
    assert set(review.moves[1].candidates) > {"guano", "llano"}
    assert [move.best for move in review.moves][1] in ww.WordList.likely().answers[:3000]
    assert all(0 <= move.skill <= 99 for move in review.moves)
    assert all(row == ww.score(row.word, "guano") for row in review.best_play)
    assert review.best_play[-1].solved
    assert "Best play: " in str(review)
    assert ww.review("manky lanky hanky janky").moves[-1].candidates == ("janky",)


def test_an_unlisted_answer_is_not_known_by_hindsight():
    unlisted = ww.review(played("guano", "crane", "moist", "guano")).moves
    listed = ww.review(played("plant", "crane")).moves
    assert (unlisted[0].cost, unlisted[0].candidates) == (listed[0].cost, listed[0].candidates)
    assert set(unlisted[1].candidates) > {"guano", "llano"}


def test_an_answer_in_neither_list_is_known_once_no_listed_word_fits():
    words = ww.WordList(["crane", "slate"], ["moist", "coast"])
    review = ww.review("crane moist", answer="roast", words=words)
    assert [move.candidates for move in review] == [("roast",), ("roast",)]


def test_among_equal_guesses_the_familiar_one_is_best():
    words = ww.WordList(["bound", "found", "mound"], ["abmho", "fumbs", "thumb", "crane"])
    assert ww.solve(ww.Position(words, max_guesses=2), first="abmho").total == 6
    assert ww.review(played("mound", "bound", words=words, max_guesses=2)).moves[0].best == "thumb"


def test_a_last_guess_that_cannot_win_has_no_skill(traps):
    assert ww.review(played("mat", "bcf", words=traps, max_guesses=1)).moves[0].skill == 0


def test_a_long_shot_does_not_outweigh_a_near_certain_win_but_a_real_trap_does():
    last = ww.review("dandy serve hoist music").moves[-1]
    assert (last.best, last.cost) == ("music", 0)
    assert last.luck < 0.3
    gamble = ww.review("fuzzy jiffy vivid latch match").moves[-1]
    assert gamble.is_risky
    assert ww.score(gamble.best, "match").pattern != "-GGGG"
    assert gamble.cost > 0.5


LOST = "crane moist bound found hound round"


def test_a_lost_game_needs_its_answer_and_the_result_says_what_it_assumed():
    won, lost = ww.review(LOST), ww.review(f"Wordle 1 X/6\n{LOST}", answer=" WOUND")
    assert (won[-1].pattern, won.answer) == ("GGGGG", "round")
    assert "The last word, ROUND, was taken as the answer" in won._repr_html_()
    assert [move.pattern for move in lost] == ["---G-", "-G---", *["-GGGG"] * 4]
    assert "The answer was given as WOUND" in repr(lost)
    assert lost.best_play[-1].word == lost.answer == "wound"
    assert "was taken" not in repr(ww.review("crane ---G-, mound GGGGG"))
    assert ww.review("crane moist", answer="zzzzq").answer == "zzzzq"


@pytest.mark.parametrize(
    ("game", "answer", "words"),
    [
        ("crane ---G-", "those", "Row 1 is CRANE ---G-, but 'those' would give ----G"),
        (ww.Position().after("crane", "---G-"), "those", "Row 1 is CRANE"),
        ("crane", "cat", "'cat' cannot be the answer"),
        ("Wordle 1 2/6\ncrane moist", "mound", "are a loss, but"),
        (ww.Game("those"), "those", "has its own answer"),
    ],
)
def test_an_answer_that_cannot_be(game, answer, words):
    with pytest.raises((ValueError, TypeError), match=words):
        ww.review(game, answer=answer)


def test_each_move_has_the_position_before_it():
    game = ww.Game("mound", mode="hard")
    for word in ("crane", "funny", "mound"):
        game.guess(word)
    assert [move.position for move in ww.review(game)] == [game.at(n).position for n in range(3)]


@pytest.mark.parametrize(
    "text",
    [
        "planet stream python",
        "Planet, Stream, Python",
        "planet G--Y-Y\nstream -Y----\npython GGGGGG",
        "Wordle 3/6\n🟩⬛⬛🟨⬛🟨\n⬛🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩🟩\nplanet stream python",
    ],
)
def test_text_of_another_length_finds_its_bundled_list(text):
    review = ww.review(text)
    assert [move.pattern for move in review] == ["G--Y-Y", "-Y----", "GGGGGG"]
    assert review[0].position == ww.Position(ww.WordList.builtin(length=6))
    assert "bundled one of 6 letters" in repr(review)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("planet strem python", "Row 2: 'strem' has 5 letters, not 6"),
        ("cranes moist mound", "Row 1: 'cranes' has 6 letters, not 5"),
        ("Wordle 1 3/6\ncrane", "Row 1: 'crane' has no clues"),
        ("cat cot", "No list of 3 letters is bundled: pass words="),
    ],
)
def test_a_slip_is_named_under_the_list_of_most_of_the_words(text, error):
    with pytest.raises(ValueError, match=error):
        ww.review(text)


def test_text_with_rules_is_reviewed_as_a_game_under_them(traps):
    rules = {"words": traps, "mode": "hard", "max_guesses": 5}
    game = ww.Game("bat", **rules)
    for word in ("cat", "hat", "bat"):
        game.guess(word)
    assert list(ww.review("cat hat bat", **rules)) == list(ww.review(game))
    with pytest.raises(ValueError, match="Row 2"):
        ww.review("cat bcf bat", **rules)
    for name, value in rules.items():
        with pytest.raises(TypeError, match="are for text"):
            ww.review(game, **{name: value})


def test_a_seventh_row_lifts_the_limit_unless_one_was_given(traps):
    text = "cat cat hat hat mat fat bat"
    review = ww.review(text, words=traps)
    assert list(review) == list(ww.review(text, words=traps, max_guesses=None))
    assert "no limit" in repr(review)
    assert ww.review(text[4:], words=traps)[0].position.max_guesses == 6
    with pytest.raises(ValueError, match="7 rows, but max_guesses is 6"):
        ww.review(text, words=traps, max_guesses=6)


def test_several_boards_have_no_review():
    with pytest.raises(TypeError, match=r"several boards has no review[^.]*$"):
        ww.review(ww.MultiGame())
