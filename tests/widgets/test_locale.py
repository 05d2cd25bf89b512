"""The page gets the player's language, and Python stays in English."""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest
import traitlets

import wordle_widget as ww

BOARDS = [
    ww.Wordle,
    ww.Wordle.daily,
    partial(ww.Wordle.from_list, ["said"]),
    ww.MultiWordle,
    ww.MultiWordle.daily,
    ww.Jumble,
]


@pytest.mark.parametrize("make", BOARDS)
def test_it_is_english_unless_chosen(make):
    assert (make().locale, make().get_state()["_translations"]["messages"]) == ("en", {})
    assert make(locale="fr").get_state()["_translations"]["messages"]["Share"] == ["Partager"]
    with pytest.raises(traitlets.TraitError, match="'es'"):
        make(locale="xx")


def test_spanish_words_do_not_choose_it():
    assert ww.Wordle(language="es").locale == "en"


@pytest.mark.parametrize(
    ("word", "spanish", "english"),
    [
        ("cat", "Faltan letras", "Not enough letters"),
        ("xxxxx", "No está en la lista de palabras", "Not in word list"),
        ("crane", "La 2.ª letra debe ser E", "2nd letter must be E"),
        ("metal", "La palabra debe contener la E 2 veces", "Guess must contain two Es"),
    ],
)
def test_a_refusal_is_translated_only_on_its_way_to_the_page(connect, word, spanish, english):
    w = ww.Wordle("hedge", mode="hard", locale="es")
    w.guess("seems")
    assert connect(w).request("guess", word=word)["error"] == spanish
    with pytest.raises(ww.InvalidGuess, match=f"^{english}$"):
        w.guess(word)


def test_a_change_sends_the_board_again_and_then_the_catalogue(connect):
    w = ww.Wordle("those")
    w.guess("geese")
    view = connect(w)
    w.locale = "de"
    *_, board, last = (data["state"] for data in view.received)
    assert board["board"]["rows"][0]["reasons"][1] == (
        "Die Lösung hat nur ein E, und dafür steht schon Feld 5."
    )
    assert last["_translations"]["locale"] == "de"
    assert w.board["rows"][0]["reasons"][0] == "The answer has no G."


def test_a_review_has_the_languages_figures(connect):
    w = ww.Wordle("cat", words=ww.WordList(["cat", "cot"]), locale="de")
    w.guess("cot")
    w.guess("cat")
    review = connect(w).request("review")["result"]
    assert review["caption"] == "Par: 1,50 Versuche"
    assert dict(review["moves"][0]["figures"])["Glück"] == "-0,50"
    assert review["moves"][0]["detail"] == "1,0 Bit (erwartet: 1,0). Noch 1 Wort: cat"
    assert "Par: 1.50 guesses" in repr(ww.review(w))


def test_a_lists_notice_results_and_share_but_not_its_words_or_clues():
    w = ww.Wordle.from_list({"missed": "Share", "ice cream": "{x}"}, locale="es")
    progress = w.get_state()["_list"]
    unplayable = progress["notice"]["unplayable"]
    assert unplayable == "Entradas no jugables: ice cream (no solo tiene letras)."
    assert (progress["count"], progress["clue"]) == ("1 de 1", "Share")
    w.game.give_up()
    state = w.get_state()
    assert state["_list"]["results"] == [["missed", "fallada", "Share"]]
    assert state["board"]["share"][0][0] == "Wordle Widget: 0 de 1 encontradas\n\nmissed fallada"
    assert list(w.skipped) == ["not only letters"]


def test_a_games_share_stays_readable_by_the_league():
    w = ww.Wordle.daily("2024-03-15", locale="de")
    w.guess("swirl")
    assert w.get_state()["board"]["share"][0][0] == "Wordle Widget 1,000 1/6\n\n🟩🟩🟩🟩🟩"


def test_hidden_letters_stay_hidden(connect):
    w = ww.Wordle("those", hide_letters=True, locale="es")
    w.guess("geese")
    assert w.get_state()["board"]["rows"][0]["reasons"] == [""] * 5


def test_a_choice_is_remembered_and_reaches_the_others(connect, home):
    others, own, helper = [ww.MultiWordle(), ww.Jumble()], ww.Wordle(locale="fr"), ww.Helper()
    connect(ww.Jumble()).deliver(method="update", state={"locale": "es"})
    assert [w.locale for w in (*others, ww.Wordle(), own)] == ["es", "es", "es", "fr"]
    assert json.loads((home / "settings.json").read_text())["locale"] == "es"
    assert not helper.has_trait("locale")


def test_stored_settings_with_a_locale(home):
    home.mkdir()
    sample = Path(__file__).parents[1] / "released/samples/settings-1-locale.json"
    shutil.copy(sample, home / "settings.json")
    assert ww.Wordle().locale == "es"
    (home / "settings.json").write_text(sample.read_text().replace('"es"', '"xx"'))
    assert ww.Wordle().locale == "en"
