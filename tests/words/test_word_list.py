import itertools

import pytest

import wordle_widget as ww
from scripts.build_words import EXCLUSIONS, read_chosen


def test_words_are_normalised_and_keep_their_order():
    words = ww.WordList([" Otter", "heron", "OTTER"], iter(["stoat", "heron"]))
    assert words.answers == ("otter", "heron")
    assert words.guesses == ("stoat", "heron", "otter")
    assert " Stoat " in words
    assert 5 not in words
    assert repr(words) == "<WordList: 2 answers and 3 guesses of 5 letters>"


def test_a_set_is_sorted():
    assert ww.WordList({"cat", "ant", "bee", "dog"}).answers == ("ant", "bee", "cat", "dog")


def test_with_no_language_the_alphabet_is_the_letters_in_use():
    game = ww.Game("añejo", words=ww.WordList(["an\u0303ejo", "señor"]))
    assert game.guess("SEÑOR").pattern == "-YYY-"
    with pytest.raises(ww.InvalidGuess, match="'z' is not a letter of"):
        game.guess("zorro")


@pytest.mark.parametrize("word", ["cat", "hippopotamus"])
def test_other_lengths(word):
    assert ww.Game(words=ww.WordList([word])).guess(word).solved


@pytest.mark.parametrize(
    ("answers", "language", "error", "message"),
    [
        ([], None, ValueError, "at least one answer"),
        ("crane", None, TypeError, "list of words, not str"),
        ([5], None, TypeError, "must be a string"),
        (["crane", "cat"], None, ValueError, "'crane' has 5 letters and 'cat' has 3"),
        (["vali*"], None, ValueError, r"'vali\*' cannot be listed: '\*' is not a letter"),
        (["señor"], "en", ValueError, "'ñ' is not a letter of"),
        (["crane"], "xx", ValueError, "Unknown language 'xx'"),
        (["to"], None, ValueError, "3 to 12 letters"),
        (["a" * 13], None, ValueError, "3 to 12 letters"),
        (itertools.repeat("crane"), None, ValueError, "limit is 500,000"),
    ],
)
def test_bad_lists(answers, language, error, message):
    with pytest.raises(error, match=message):
        ww.WordList(answers, language=language)


def test_the_bundled_list():
    words = ww.WordList.builtin()
    assert len(words.answers) >= 2_000
    assert len(words.guesses) >= 12_000
    assert not read_chosen(EXCLUSIONS) & set(words.answers)
    assert all(opener in words for opener in ("salet", "soare", "roate", "reast", "adieu"))


def test_the_bundled_guesses_cover_the_classic_lists(classic):
    words = ww.WordList.builtin()
    assert all(word in words for word in classic.answers)
    assert sum(word in words for word in classic.guesses) / len(classic.guesses) >= 0.97


def test_a_class_list_can_borrow_the_bundled_guesses():
    words = ww.WordList(["otter", "heron"], bundled_guesses=True)
    assert words.answers == ("otter", "heron")
    assert ww.Game("otter", words=words).guess("quiet").pattern == "---GY"
    assert "zzzzz" not in words
    assert "niños" in ww.WordList(["árbol"], language="es", bundled_guesses=True)
    assert "dog" in ww.WordList(["cat"], bundled_guesses=True)
    assert "refrigerator" in ww.WordList(["hippopotamus"], bundled_guesses=True)
    with pytest.raises(ValueError, match=r"No words of 4 letters are bundled.*any_letters=True"):
        ww.WordList(["chat"], language="fr", bundled_guesses=True)


def test_a_class_list_can_accept_any_letters():
    words = ww.WordList(["cat", "cot", "cut"], any_letters=True)
    game = ww.Game("cut", words=words)
    assert game.guess("zuo").pattern == "-G-"
    for word, refusal in {"zz": "Not enough letters", "z1z": "not a letter"}.items():
        with pytest.raises(ww.InvalidGuess, match=refusal):
            game.guess(word)
    assert ww.Game.from_json(game.to_json()).position == game.position
    assert "слово" in ww.WordList(["книга"], any_letters=True)
    assert ww.review(game).moves[0].words_left == 1
    solution = ww.solve(ww.Position(words), first="aou")
    assert ww.Solution.from_json(solution.to_json(), words=words).total == 6


def test_lists_differ_by_their_order_and_by_each_option():
    pair, weights = ["cat", "cot"], {"cat": 2, "cot": 1}
    lists = [ww.WordList(pair), ww.WordList(pair[::-1], pair), ww.WordList(pair, ["cut"])]
    lists += [ww.WordList(pair, language="en"), ww.WordList(pair, any_letters=True)]
    lists += [ww.WordList(pair, weights=weights), ww.WordList(pair).avoiding(["cat"]), "cat"]
    assert [lists.count(each) for each in lists] == [1] * 8
    assert hash(lists[0]) == hash(ww.WordList(pair)) != hash(lists[2])


def test_when_no_answer_fits_every_guess_may_be_one():
    words = ww.WordList(["cat"], ["dog"], weights={"cat": 1})
    assert (words.widened().answers, words.widened().weights) == (("dog", "cat"), None)
    assert words.widened().with_answer("dog").answers == ("dog", "cat")
    assert ww.WordList.builtin().widened() is ww.WordList.likely().widened()
    assert len(ww.WordList.builtin("es").widened().answers) == 11_080


def test_an_unlisted_answer_brings_its_letters_and_keeps_a_sorted_list_sorted():
    words = ww.WordList(["ant", "cat"]).with_answer("bee")
    assert (words.answers, words.guesses) == (("ant", "bee", "cat"),) * 2
    assert ww.Game("bee", words=words).guess("BEE").solved


@pytest.mark.parametrize(
    ("word", "keyboard"),
    [
        ("señor", "ero s ñ"),
        ("abcáéíóúàèìò", "a cb àáèéìíòóú"),
        ("абвгдежзийкл", "абвгдежзий кл"),
    ],
)
def test_with_no_language_the_keys_go_as_on_qwerty_and_then_in_tens(word, keyboard):
    rows = ww.WordList([word]).alphabet.keyboard
    assert " ".join(map("".join, rows)) == keyboard


@pytest.mark.parametrize(
    ("word", "letters"),
    [("cat", 26), ("βγδ", 25), ("кот", 32), ("բգդ", 38), ("שלם", 27), ("あいう", 3)],
)
def test_any_letters_adds_the_rest_of_the_script(word, letters):
    assert len(ww.WordList([word], any_letters=True).alphabet.letters) == letters


@pytest.mark.parametrize(("language", "length"), [*(("en", n) for n in (4, 6, 7, 8)), ("es", 5)])
def test_the_other_bundled_lists_are_playable_and_only_named_in_json(language, length):
    game = ww.Game(words=ww.WordList.builtin(language, length), seed=1, max_guesses=None)
    while game.status == "playing":
        game.guess(ww.strategies.entropy(game.position))
    assert len(game.answer) == length
    assert len(game.to_json()) < 500


def test_past_answers_stay_guesses_and_the_rest_is_kept():
    likely = ww.WordList.likely()
    words = likely.without([" CRANE", "", "zzzzz", "moist"])
    assert set(likely.answers) - set(words.answers) == {"crane", "moist"}
    assert (words.guesses, words.avoided) == (likely.guesses, likely.avoided)
    before, after = likely.weights, words.weights
    assert after["guano"] / after["about"] == pytest.approx(before["guano"] / before["about"])
    assert sum(after.values()) == pytest.approx(1)
    assert "crane" in likely.answers


def test_past_answers_that_cannot_be():
    words = ww.WordList(["cat", "cot"], weights={"cat": 1, "cot": 0})
    for past, why in [("cat", "list of words"), (["cart"], "3 letters"), (["cat"], "No word")]:
        with pytest.raises((TypeError, ValueError), match=why):
            words.without(past)
