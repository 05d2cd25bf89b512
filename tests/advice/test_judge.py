"""The figures of the judge and of the rankings on full lists, where no brute force can check them.

They depend on no machine, so any change to how the effort is spent shows here.
"""

from dataclasses import fields

import pytest

import wordle_widget as ww
from tests.showing import laid_out, one_line
from wordle_widget.advice.judge import rarities, shortlist
from wordle_widget.widgets.panels import advice_for

LIKELY = ww.WordList.likely()


def played(game, text):
    for word in text.split():
        game.guess(word)
    return game


@pytest.mark.parametrize(
    "source",
    [
        "'slate crony mound'",
        "'fuzzy jiffy vivid latch match'",
        "'crane moist bound found hound round'",
        "'Wordle 1 4/6*\\nlight might night sight'",
        "'crane ---G- fuzzy -Y--- vivid ----G bound -GGGG found -GGGG hound -GGGG'",
        "ww.Position.from_text('crane ----- moist -----', max_guesses=None)",
        "ww.Position.from_text('crane -Y---', max_guesses=2)",
        "ww.Position.from_text('crane -Y--- moist -----', max_guesses=3)",
        "played(ww.Game('guano'), 'crane moist llano guano')",
        "played(ww.Game('jazzy', max_guesses=3), 'crane badly happy')",
        "played(ww.Game.adversarial(max_guesses=2), 'crane moist')",
    ],
)
def test_a_review(source, snapshot):
    review = ww.review(eval(source))
    names = [each.name for each in fields(review[0]) if each.repr and each.name != "candidates"]
    moves = [[getattr(move, name) for name in names] for move in review]
    figures = [review.par, review.par_is_estimate], *moves, review.best_play
    assert "\n".join(map(one_line, figures)) == snapshot


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("", {}),
        ("crane --Y--", {}),
        ("crane ----- moist -Y---", {}),
        ("light -GGGG", {}),
        ("light -GGGG", {"mode": "hard"}),
        ("light -GGGG", {"max_guesses": 3}),
        ("light -GGGG", {"max_guesses": 2}),
        ("shore -GGGG", {}),
        ("crane GGGGG", {}),
    ],
    ids=str,
)
def test_the_helpers_advice(text, options, snapshot):
    advice = advice_for(ww.Position.from_text(text, **options))
    offers = {x: [f"{y['label']} {y['note']}" for y in advice[x]] for x in ("answers", "guesses")}
    assert laid_out(advice | offers) == snapshot


def offered(helper, connect, name):
    advice = connect(helper).request("advice")["result"]
    return ["".join(offer["letters"]) for offer in advice[name]]


@pytest.mark.parametrize("text", ["crane ----- moist -YY--", "pitch -GGGG", "brave --GGG"])
def test_the_helper_advises_no_offensive_word_unless_it_is_the_likeliest(connect, text):
    helper = ww.Helper(text)
    likeliest, *others = helper.position.probabilities
    assert LIKELY.avoided.intersection(others)
    assert LIKELY.avoided.intersection(offered(helper, connect, "guesses")) <= {likeliest}
    assert len(LIKELY.avoided) == 191


def test_the_helper_lists_an_offensive_answer_only_if_it_has_a_real_chance(connect):
    weights = {"cat": 9_801, "cot": 100, "cut": 99}
    words = ww.WordList(weights, weights=weights).avoiding(["cot", "cut"])
    helper = ww.Helper(words=words)
    assert offered(helper, connect, "answers") == ["cat", "cot"]
    assert offered(helper, connect, "guesses") == ["cat"]


@pytest.mark.parametrize("how", ["argument", "trait", "position"])
def test_the_helper_advises_within_its_mode(connect, how):
    hard = ww.Position.from_text("light -GGGG", mode="hard")
    helper = ww.Helper("light -GGGG", mode="hard" if how == "argument" else None)
    if how != "argument":
        assert not all(map(hard.allows, offered(helper, connect, "guesses")))
        helper.mode = "hard"
    if how == "position":
        helper = ww.Helper(ww.Position.from_text("light -GGGG"), mode="hard")
    assert helper.position == hard
    assert all(map(hard.allows, offered(helper, connect, "guesses")))


def test_how_familiar_a_word_is():
    own = ww.WordList(["gyved", "house", "whore"], ["calps", "zzzzz", "water"])
    assert list(rarities(own)) == ["water", "house", "gyved", "calps", "zzzzz", "whore"]
    assert rarities(LIKELY)["gyved"] > rarities(own)["gyved"]
    spanish = ww.WordList(["perro"], ["house"], language="es")
    assert list(rarities(spanish)) == ["perro", "house"]
    assert len(shortlist(ww.Position(LIKELY))) == 40


@pytest.mark.parametrize(
    "source",
    [
        "ww.suggest(ww.Position())",
        "ww.suggest(ww.Position(), 3, by='expected_guesses')",
        "ww.suggest(ww.Position(LIKELY), 3, by='expected_guesses')",
        "ww.suggest(ww.Position(max_guesses=1), 3)",
        "ww.suggest(ww.MultiGame(seed=1), 3)",
        "ww.suggest(ww.MultiGame(seed=1), 2, by='score')",
        "ww.suggest(ww.MultiGame(seed=1, boards=2), 2)",
        "ww.suggest(played(ww.MultiGame(seed=1), 'crane'), 3)",
        "ww.suggest(played(ww.MultiGame(seed=2), 'crane hoist'))",
        "ww.suggest(played(ww.MultiGame(seed=3, boards=2), 'crane'), 3)",
        "ww.suggest(played(ww.MultiGame(seed=3, boards=2), 'crane'), 3, by='is_candidate')",
        "ww.suggest(played(ww.MultiGame(seed=3, boards=2, max_guesses=3), 'crane'), 3)",
        "ww.suggest(played(ww.MultiGame(seed=4, boards=2, words=LIKELY), 'crane hoist'), 3)",
        "ww.suggest(played(ww.MultiGame(['guano', 'slave']), 'crane moist shave'), 3)",
    ],
)
def test_a_ranking(source, snapshot):
    assert str(eval(source)) == snapshot


def test_several_boards_can_rank_every_polite_word(traps):
    game = ww.MultiGame(boards=2, words=traps.avoiding(["hmb"]))
    assert sorted(row.word for row in ww.suggest(game, None)) == sorted({*traps.guesses} - {"hmb"})
