import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_widget as ww

TWO_ROWS = ww.Position(ww.WordList.likely()).after("crane", "---G-").after("moist", "GG---")


@pytest.mark.parametrize(
    "text",
    [
        "crane ---G-  moist GG---",
        "CRANE=bbbgb,MOIST=ggbbb",
        "crane 00020\r\n\r\nmoist 22000\r\n",
        "crane: ⬛⬛⬛🟩⬛; moist🟩🟩⬜⬜⬜",
        "1. Crane - - - G -\n2. Moist - GGxxx",
        "crane —-G-, moist GG…",
        "crane ...g.\nmoist gg...",
        "crane ...G.\nmoist GG...",
        "crane -> ---G-, moist → GG---",
        "1) **crane** • ---G-\n2) 'moist' – GG---",
        '[["crane", "bbbgb"], ["moist", "ggbbb"]]',
        "---G- crane GG--- moist",
        "crane moist ---G- GG---",
        "\u200ecrane :white_large_square::black_square:⬜:orange_square:⬜ moist GG---",
        "Scoredle 2/6\n14,855\n⬛⬛⬛🟩⬛ >!CRANE!< (155)\n🟩🟩⬛⬛⬛ >!MOIST!< (1,002)",
        "⬛\ufe0f⬛\ufe0f⬛\ufe0f🟧⬛\ufe0f ||`CRANE`||\n🟧🟧⬛⬛⬛ ||MOIST||",
        "Wordle 1\u00a0234 X/6\n\n⬛⬛⬛🟩⬛\n🟩🟩⬛⬛⬛\ncrane, moist",
        f"crane {':black_large_square:' * 3}:large_green_square::white_large_square: moist 22000",
    ],
)
def test_every_form_gives_the_same_position(text):
    assert ww.Position.from_text(text) == TWO_ROWS


@pytest.mark.parametrize("text", ["tarse manky lanky hanky janky", "crane, moist, guano.", "gabby"])
def test_bare_words_are_a_won_game_even_if_unlisted(text):
    words = text.replace(",", "").strip(".").split()
    end = ww.Position.from_text(text)
    assert end.history == tuple(ww.score(word, words[-1]) for word in words)
    assert (end.status, end.probabilities) == ("won", {words[-1]: 1})


def test_a_star_is_hard_mode_and_no_text_is_no_rows():
    assert ww.Position.from_text("Wordle 1,234 2/6*\ncrane brine").mode == "hard"
    assert ww.Position.from_text(" \n") == ww.Position(ww.WordList.likely())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crane ---G- moist GG--", "Row 2: moist has 5 letters, but its clues have 4 marks"),
        ("crane ---G- moist GG-Z-", "Row 2: 'Z' is not a mark"),
        ("crane bbqgb", "Row 1: 'q' is not a mark"),
        ("crane nnnyn", "Row 2: 'nnnyn' is not a known word"),
        ("crane *****", "Row 2: .* is not a word"),
        ("Wordle 1,000 X/6\ncrane moist pound wound bound found", "Row 1: 'crane' has no clues"),
        ("crane ---G- moist", "Row 2: 'moist' has no clues"),
        ("crane moist GG--- mound GGGGG", "Row 1: 'crane' has no clues"),
        ("⬛⬛⬛🟩⬛\n🟩🟩⬛⬛⬛", "Row 1: .* has no word"),
        ("crane mist guano", "Row 2: 'mist' has 4 letters, not 5"),
        ("crane m0ist guano", "Row 2: 'm0ist' is not a word"),
        ("crane ---G- month GG-G-", "Row 2 .* 4th letter is N, but row 2 says that it is T"),
        ("crane ----- cloud Y----", "Row 2 .* the word has no C, but row 2 shows one"),
        ("geese --Y--", "Row 1 .* yellow E cannot follow a grey one"),
        ("crane GGGGY", "Row 1 .* yellow E has no other place"),
        ("guano crane guano", "Row 2: The game is over"),
        ("crane " * 6 + "guano", "Row 7: The game is over"),
        ("2/6*\ncrane ---G- moist GG---", "Row 2: 4th letter must be N"),
        ("crane " * 2000, "too long: the limit is 10,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_slip_names_its_row(text, message):
    with pytest.raises(ValueError, match=message):
        ww.Position.from_text(text)


@given(st.text("crane moistGY-012🟩⬛,=\n|()/*.", max_size=40))
def test_any_text_is_read_or_refused_by_row(text):
    try:
        assert ww.Position.from_text(text).candidates
    except ValueError as refusal:
        assert str(refusal).startswith("Row ")  # noqa: PT017


def test_the_answers_that_the_bundled_list_lacks():
    assert "balsa" in list(ww.Position.from_text("salet YGG--").probabilities)[:2]
    chances = ww.Position.from_text("crane -YY-- moist Y----").probabilities
    assert list(chances)[:2] == ["karma", "rumba"]
    assert sum(chances.values()) == pytest.approx(1)
    won = ww.Position().after("guano", "GGGGG")
    assert (won.status, won.candidates) == ("won", ("guano",))


@pytest.mark.parametrize(
    ("start", "row", "answer"),
    [
        (ww.Position(mode="hard", max_guesses=None), ("salet", "YGG--"), "balsa"),
        (ww.Position(ww.WordList.builtin("es")), ("zurdo", "GGGG-"), "zurda"),
    ],
)
def test_the_remedy_runs_as_written(start, row, answer):
    with pytest.raises(ValueError, match="leaves no possible answer") as refusal:
        start.after(*row)
    position = eval(str(refusal.value).partition(", use ")[2], {"ww": ww})
    assert answer in position.candidates
    assert (position.mode, position.max_guesses) == (start.mode, start.max_guesses)


def test_words_mode_and_limit_are_taken_and_a_star_only_tightens(traps):
    position = ww.Position.from_text("3/6*\nbat -GG", traps, "ultra", 3)
    assert position == ww.Position(traps, mode="ultra", max_guesses=3).after("bat", "-GG")
    named = ww.Position.from_text("crane :yellow_square::blue_square:⬜⬜⬜")
    assert (named.history[0].pattern, named.max_guesses) == ("YY---", 6)


def test_a_final_dot_is_a_grey_tile_after_clues():
    assert ww.Position.from_text("light .GGG.") == ww.Position.from_text("light -GGG-")


def test_three_kinds_of_letter_may_be_clues_in_an_unknown_notation():
    with pytest.raises(ValueError, match="'nnqyn' is not a known word"):
        ww.Position.from_text("crane nnqyn moist")


def test_a_pasted_row_is_shown_in_its_own_alphabet():
    words = ww.WordList(["iki", "iyi", "kim"], language="tr")
    assert str(ww.Position.from_text("iki G-G", words=words).history[0]) == "İKİ G-G"


@pytest.mark.parametrize("text", ["teals=.gyy.", "teals .gyy.", "teals:.gyy.", "teals bgyyb."])
def test_a_last_dot_is_a_tile_only_where_one_is_missing(text):
    assert ww.Position.from_text(text) == ww.Position.from_text("teals -GYY-")


def test_a_hebrew_games_squares_run_as_its_board_does_and_can_be_read_back():
    words = ww.WordList(["שלג", "שיר"])
    game = ww.Game("שלג", words=words)
    game.guess("שיר")
    game.guess("שלג")
    assert game.share().splitlines()[2] == "\u200f🟩⬜⬜\u200f"
    assert ww.read_shares(game.share())[0].patterns == ("G--", "GGG")
    assert ww.Position.from_text(f"{game.share()}\nשיר שלג", words) == game.position


def test_a_grid_with_its_words_and_some_talk():
    grid = "⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩"
    position = ww.Position.from_text(f"{grid}\ncrane mound\nWhat luck!")
    assert position.to_text() == "crane ---G-\nmound GGGGG"
    with pytest.raises(ValueError, match="'crane mond' is not 2 words of 5 letters"):
        ww.Position.from_text(f"{grid}\ncrane mond")
