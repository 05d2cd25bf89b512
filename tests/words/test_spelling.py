import json

import pytest

import wordle_widget as ww
from wordle_widget.storage.game_rows import word_list_id
from wordle_widget.widgets import panels
from wordle_widget.words import list_checks, list_files

HEBREW = ww.WordList(["שלום", "חלום", "ילדה"], language="he", any_letters=True)


@pytest.mark.parametrize(
    ("language", "written", "spelt", "shown"),
    [
        ("es", "ÁRBOL", "árbol", "ÁRBOL"),
        ("he", "שלום", "שלום", "שלום"),
        ("el", "Λόγος", "λόγος", "ΛΌΓΟΣ"),
        ("tr", "KÂTİP", "kâtip", "KÂTİP"),
        ("fr", "cœur", "cœur", "CŒUR"),
    ],
)
def test_a_spelling_survives_a_file_and_json(tmp_path, language, written, spelt, shown):
    words = ww.WordList([written], language=language)
    (folded,) = words.answers
    assert folded != spelt
    words.save(tmp_path / "list.txt")
    game = ww.Game(words=ww.WordList.from_file(tmp_path / "list.txt"))
    game.give_up()
    game = ww.Game.from_json(game.to_json())
    assert (game.answer, game.words.spelling(folded)) == (folded, spelt)
    assert game.summary().endswith(f"the answer was {shown}")
    assert ww.Wordle(game).board["answer_label"] == shown


def test_an_unlisted_word_gets_its_final_form():
    assert HEBREW.spelling("מלונ") == "מלון"


def test_books_keep_their_spellings(tmp_path):
    (tmp_path / "book.txt").write_text("El árbol es alto.", encoding="utf-8")
    assert ww.WordList.from_texts(tmp_path, language="es").spelling("arbol") == "árbol"


def test_spellings_do_not_make_another_list():
    accented, plain = (ww.WordList([word, "perro"], language="es") for word in ("árbol", "arbol"))
    assert accented == plain
    assert word_list_id.__wrapped__(accented) == word_list_id.__wrapped__(plain)


def test_tables_and_panels_spell_the_bundled_spanish():
    game = ww.Game("arbol", words=ww.WordList.builtin("es"))
    game.guess("armar")
    game.guess("albor")
    start = game.position
    assert start.candidates == ("arbol",)
    assert panels.hint_for(game, game.mode)["label"] == "ÁRBOL"
    results = [ww.suggest(start), ww.groups(start, "arbol"), ww.solve(start), ww.review(game)]
    results += [ww.rank_openers(start, ["arbol"]), ww.benchmark(results[2], start=start)]
    for result in results:
        assert "árbol" in str(result)
        assert "árbol" in result._repr_html_()
        assert "arbol" not in str(result)
    assert "árbol" in json.dumps(panels.review_panel(game), ensure_ascii=False)


def test_past_games_are_spelt():
    ww.Wordle.daily("2024-03-15", words=ww.WordList(["árbol"], language="es")).guess("arbol")
    assert ww.past_games()[0].answer == "arbol"
    assert "árbol" in repr(ww.past_games())


def test_a_right_to_left_cell_keeps_its_column():
    assert "\u200eשלום\u200e  1.585" in repr(ww.suggest(ww.Position(HEBREW)))


def test_a_list_at_the_limit_is_read_back(tmp_path, monkeypatch):
    for module in (list_checks, list_files):
        monkeypatch.setattr(module, "MAX_WORDS", 3)
    words = ww.WordList(["cat", "cot"], ["cut", "hat", "hot"])
    words.save(tmp_path / "list.txt")
    assert ww.WordList.from_file(tmp_path / "list.txt") == words
    assert ww.Game.from_json(ww.Game(words=words).to_json()).words == words
    with pytest.raises(ValueError, match="Too many guesses"):
        ww.WordList(["cat"], ["xxa", "xxb", "xxc", "xxd"])
