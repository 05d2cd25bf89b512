import math
from collections import Counter

import pytest

import wordle_widget as ww

WEIGHTED = ww.WordList(["cat", "cot", "cut"], ["dog"], weights={"CAT": 6, "cot": 2, "cut": 0})
LIKELY = ww.WordList.likely()


def test_weights_become_probabilities():
    assert WEIGHTED.weights == {"cat": 0.75, "cot": 0.25, "cut": 0}
    assert ww.WordList(["cat"]).weights is None
    assert ww.WordList(WEIGHTED.answers, WEIGHTED.guesses[:1]) != WEIGHTED
    huge = ww.WordList(["cat", "cot"], weights={"cat": 1e308, "cot": 1e308, "horse": "ignored"})
    assert huge.weights == {"cat": 0.5, "cot": 0.5}


@pytest.mark.parametrize("weight", [-1, "2", None, math.nan, math.inf, True, [1], 10**400])
def test_a_bad_weight_names_its_word(weight):
    with pytest.raises(ValueError, match="weight of 'cot' must be a number"):
        ww.WordList(["cat", "cot"], weights={"cat": 1, "cot": weight})


def read(tmp_path, text, weights="frequency", **options):
    path = tmp_path / "words.csv"
    path.write_text(text, encoding="utf-8")
    return ww.WordList.from_file(path, weights=weights, **options)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("word,frequency\notter,3\nheron,1\n", "frequency"),
        ("River animals\n\nFREQUENCY;Word\n0,75;Otter\n\n0,25;Heron\n", "frequency"),
        ("word\tfrequency\notter\t75%\nheron\t25 %\n", "frequency"),
        ('word,frequency\notter,"3,000,000"\nheron,"1,000,000"\n', "frequency"),
        ("word;frequency\notter;3.000.000\nheron;1.000.000\n", "frequency"),
        ("word,frequency\notter,2\nheron,1\nOtter,1\n", "frequency"),
        ("word,frequency\notter,75%\nheron,0.25\n", "frequency"),
        ("otter 3e-5\nheron 1e-5\n", 1),
        ("rank,word,count\n1,otter,3\n2,heron,1\n", 2),
        ('[{"word": "otter", "frequency": 3}, {"word": "heron", "frequency": 1}]', "frequency"),
    ],
)
def test_a_column_of_weights(tmp_path, text, column):
    assert read(tmp_path, text, column).weights == pytest.approx({"otter": 0.75, "heron": 0.25})


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("-1", "line 3: The weight of 'heron' must be a number from 0 up"),
        ("many", "line 3: The weight of 'heron' .* not 'many'"),
        ("0,5", "line 3: 'heron 0 5' has more cells"),
        ("", "line 3: 'heron' has no weight"),
        ('"1,250"', "line 3: the mark in '1,250'.* could be for thousands or decimals"),
    ],
)
def test_a_bad_cell_names_its_line_and_word(tmp_path, cell, message):
    with pytest.raises(ValueError, match=message):
        read(tmp_path, f"word,frequency\notter,3\nheron,{cell}\nstoat,2\n")


def test_a_first_word_with_a_bad_weight_is_not_taken_for_a_header(tmp_path):
    with pytest.raises(ValueError, match="line 1: The weight of 'crane' must be a number"):
        read(tmp_path, "crane,abc\nmoist,5\nslate,3\n", 1)


def test_a_point_could_be_for_thousands_in_a_file_with_semicolons(tmp_path):
    assert read(tmp_path, "word,frequency\notter,1.500\nheron,0\n").weights["otter"] == 1
    with pytest.raises(ValueError, match=r"line 2: the mark in '1\.500'"):
        read(tmp_path, "word;frequency\notter;1.500\nheron;80\n")


def test_a_skipped_word_needs_no_weight(tmp_path):
    assert (
        read(tmp_path, "word,frequency\notter,3\nox,\nheron,3\n", length=5).weights["otter"] == 0.5
    )
    with pytest.raises(ValueError, match="no column is named 'count'"):
        read(tmp_path, "word,frequency\notter,3\n", "count")


@pytest.mark.parametrize("words", [WEIGHTED, LIKELY], ids=["own", "likely"])
def test_weights_survive_saving(tmp_path, words):
    words.save(tmp_path / "words.txt")
    assert ww.WordList.from_file(tmp_path / "words.txt") == words
    assert ww.Game.from_json(ww.Game(words=words).to_json()).words == words


def drawn(words, seed):
    game = ww.Game(words=words, seed=seed)
    game.give_up()
    return game.answer


def test_answers_are_drawn_by_weight():
    counts = Counter(drawn(WEIGHTED, seed) for seed in range(2000))
    assert counts.keys() == {"cat", "cot"}
    assert 1400 < counts["cat"] < 1600


def test_the_likely_list_has_every_guess():
    assert sorted(LIKELY.answers) == sorted(ww.WordList.builtin().guesses)
    weights = LIKELY.weights
    assert weights["house"] > weights["guano"] > weights["walks"] > weights["calps"] > 0


def test_offensive_words_can_be_answers_but_are_never_drawn():
    assert {"whore", "slave", "penis"} <= set(LIKELY.answers) - set(LIKELY.drawable)
    polite = ww.WordList(["cat", "cot"], weights={"cat": 99, "cot": 1}).avoiding(["cat"])
    assert {drawn(polite, seed) for seed in range(20)} == {"cot"}
    assert all(ww.Game.daily(f"2024-03-1{day}", words=polite).guess("cot").solved for day in "12")


def test_the_prior_on_the_classic_answers(classic):
    bits = -sum(math.log2(LIKELY.weights[word]) for word in classic.answers) / len(classic.answers)
    assert bits <= 11.75


def test_a_word_that_is_listed_twice_has_its_weights_added(tmp_path):
    given = {"árbol": 1, "perro": 2, "ARBOL": 5, 7: 1}
    assert ww.WordList(["arbol", "perro"], language="es", weights=given).weights["arbol"] == 0.75
    twice = read(tmp_path, "word,frequency\notter,1\nheron,2\nOtter,5\n")
    assert twice.weights == {"otter": 0.75, "heron": 0.25}


def test_an_unlisted_answer_weighs_as_much_as_the_mean_and_a_shuffle_keeps_each_weight():
    assert ww.Game("dog", words=WEIGHTED).words.weights["dog"] == pytest.approx(1 / 4)
    mixed = WEIGHTED.shuffled(2)
    assert mixed.weights == WEIGHTED.weights
    assert list(mixed.weights) == list(mixed.answers) != list(WEIGHTED.answers)


def test_answers_that_all_weigh_nothing_are_equally_likely():
    words = ww.WordList(["cat", "cot", "cut"], weights={"cat": 1, "cot": 0, "cut": 0})
    assert ww.Position(words).after("cat", "G-G").probabilities == {"cot": 0.5, "cut": 0.5}


def test_a_daily_passes_over_answers_that_weigh_nothing():
    days = [ww.Game.daily(f"2021-06-{day}", words=WEIGHTED) for day in (19, 20, 21)]
    assert [game.record.secret.word for game in days] == ["cat", "cot", "cat"]


def test_a_file_of_guesses_needs_no_weights(tmp_path):
    (tmp_path / "more.txt").write_text("stoat\n")
    words = read(tmp_path, "word,frequency\notter,3\n", guesses_path=tmp_path / "more.txt")
    assert (words.guesses, words.weights) == (("stoat", "otter"), {"otter": 1})
