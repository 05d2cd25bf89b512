import dataclasses
import pickle

import pytest

import wordle_widget as ww
from wordle_widget.words.alphabet import alphabet_of

# A word as typed, its one spelling, and its tiles.
CASES = [
    ("es", "Señál", "señal", "SEÑAL"),
    ("es", "sen\u0303al", "señal", "SEÑAL"),
    ("fr", "ÉLÈVE", "eleve", "ELEVE"),
    ("fr", "Cœur", "coeur", "COEUR"),
    ("de", "GRÖẞE", "größe", "GRÖßE"),
    ("tr", "KIRLİ", "kırli", "KIRLİ"),
    ("tr", "I\u0307zmir", "izmir", "İZMİR"),
    ("tr", "kâğıt", "kağıt", "KAĞIT"),
    ("el", "Λόγος", "λογοσ", "ΛΟΓΟΣ"),
    ("he", "שָׁלוֹם", "שלומ", "שלומ"),
    (None, "Élève", "élève", "ÉLÈVE"),
    (None, "नमस्ते", "नमस्ते", "नमस्ते"),
]


@pytest.mark.parametrize(("language", "typed", "word", "tiles"), CASES)
def test_lists_games_scoring_and_the_lesson_share_one_spelling(language, typed, word, tiles):
    words = ww.WordList([typed], language=language)
    assert words.answers == (word,)
    assert typed in words
    game = ww.Game(typed, words=words)
    assert str(game.guess(typed)) == f"{tiles} {'G' * words.length}"
    assert ww.Game.from_json(game.to_json()).history == game.history
    assert ww.score(typed, word, language=language) == game.history[0]
    assert ww.explain(typed, word, language=language).feedback.solved
    assert "".join(ww.ScoringLesson(typed, word, language=language)._lesson["guess"]) == tiles
    assert ww.solve(ww.Position(words), first=typed).total == 1


@pytest.mark.parametrize(
    ("language", "count"),
    [("en", 26), ("es", 27), ("fr", 26), ("de", 30), ("tr", 29), ("el", 24), ("he", 22)],
)
def test_each_keyboard_has_every_letter(language, count):
    assert len(alphabet_of(language).letters) == count


def test_letters_of_their_own_do_not_match():
    assert ww.score("canon", "cañon", language="es").pattern == "GG-GG"
    assert ww.score("ILIK", "ilik", language="tr").pattern == "-G-G"
    assert ww.score("schon", "schön", language="de").pattern == "GGG-G"
    with pytest.raises(ww.InvalidGuess, match="'w' in the guess is not a letter of this language"):
        ww.score("wet", "bir", language="tr")


def test_turkish_capitals_reach_every_sentence_and_table():
    words = ww.WordList(["kirli", "kitap", "kadın"], language="tr")
    game = ww.Game("kirli", words=words, mode="hard")
    game.guess("KİTAP")
    with pytest.raises(ww.InvalidGuess, match="2nd letter must be İ"):
        game.guess("KADIN")
    start = ww.Position(words)
    for result in (
        game,
        ww.review(game),
        ww.groups(start, "kitap"),
        ww.solve(start, first="kitap"),
    ):
        assert ">İ<" in result._repr_html_()
    assert ww.Wordle(game).board["rows"][0]["reasons"][1].startswith("İ is in the answer")
    assert "İ" in str(pickle.loads(pickle.dumps(game.history[0])))
    assert list(dataclasses.asdict(game.history[0])) == ["word", "marks"]


def test_a_users_alphabet_is_saved_with_the_game():
    maltese = ww.Alphabet(["a b ċ d e ġ ħ", "i l m n o r ż"], folds={"à": "a"})
    words = ww.WordList(["ħobż", "bela"], language=maltese)
    game = ww.Game.from_json(ww.Game("ĦOBŻ", words=words).to_json())
    assert (game.words, game.words.language) == (words, maltese)
    assert game.guess("belà").pattern == "Y---"


@pytest.mark.parametrize("language", ["es", "el"])
def test_the_quiz_stays_in_the_lessons_language(connect, language):
    words = {"es": ("señor", "sueño"), "el": ("λόγος", "γάλος")}[language]
    lesson = ww.ScoringLesson(*words, language=language, seed=1)
    assert connect(lesson).request("quiz", on=True) is None
    assert lesson.quiz
    assert set(lesson.guess + lesson.answer) <= alphabet_of(language).letters


def test_each_argument_of_an_alphabet():
    options = {"folds": {"Œ": "OE"}, "capitals": {"i": "İ"}, "ignore_accents": True}
    alphabet = ww.Alphabet(["O E", "", "iu\u0308"], **options)
    assert alphabet.keyboard == (("o", "e"), ("i", "ü"))
    assert ww.score(" œÉİÜ", "oeeiü", language=alphabet).solved
    assert str(ww.score("io", "io", language=alphabet)) == "İO GG"
    assert alphabet == ww.Alphabet(**alphabet.arguments()) != "oeiü"
    assert len({alphabet, *(ww.Alphabet(["oe", "iü"], **{x: options[x]}) for x in options)}) == 4
    with pytest.raises(ww.InvalidGuess, match="'é' in the guess is not a letter of this language"):
        ww.score("é", "e", language=ww.Alphabet("oe", folds={"œ": "oe"}))


def test_a_fold_of_a_plain_letter_is_made_too():
    latin = ww.Alphabet("aeiv", folds={"u": "v", "j": "i"})
    assert ww.WordList(["JUVA"], language=latin).answers == ("ivva",)
