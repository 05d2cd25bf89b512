"""Tiles that are digits and signs."""

import json
import string
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import wordle_widget as ww

KEYS = ww.Alphabet(["1234567890", "+-*/=<"], folds={"×": "*"})
SUMS = ww.WordList(["1+2=3", "3-2=1", "2*2=4", "10211", "1<2*3"], language=KEYS)
ANY = ww.Alphabet([string.digits, string.punctuation, "ag€"])
ODD_WORDS = st.lists(st.text("".join(sorted(ANY.letters)), min_size=3, max_size=3), min_size=1)


def test_they_score_as_letters_do_and_others_are_refused():
    game = ww.Game("2*2=4", words=SUMS, mode="hard")
    assert game.guess("3-2=1").pattern == "--GG-"
    assert game.position.refusal("10211") == "4th letter must be ="
    assert game.position.refusal("2^2=4") == "'^' is not a letter of this word list's alphabet"
    assert game.guess("2×2=4").solved
    assert game.share() == "Wordle Widget 2/6*\n\n⬜⬜🟩🟩⬜\n🟩🟩🟩🟩🟩"
    assert [move.word for move in ww.review(game)] == ["3-2=1", "2*2=4"]


@pytest.mark.parametrize("key", ["\x00", "\u200b", "\u202e", "\u0301"])
def test_a_key_must_be_visible(key):
    with pytest.raises(ValueError, match="not a visible character"):
        ww.Alphabet([f"a {key}"])


def test_without_an_alphabet_a_digit_is_still_a_slip():
    with pytest.raises(ValueError, match="'0' is not a letter"):
        ww.WordList(["otter", "st0at"])


def test_a_daily_resumes_and_counts():
    ww.Wordle.daily("2024-03-15", words=SUMS).guess("10211")
    again = ww.Wordle.daily("2024-03-15", words=SUMS)
    assert again.guesses == ("10211",)
    again.guess("1+2=3")
    assert (ww.stats().wins, ww.past_games()[0].game.guesses) == (1, ("10211", "1+2=3"))


def test_a_tile_stays_text_in_every_picture():
    game = ww.Game("<a>", words=ww.WordList(["<a>", "&g;"], language=ANY))
    game.guess("&g;")
    game.guess("<a>")
    pages = [each._repr_html_() for each in (game, ww.review(game), ww.solve(game.at(0)))]
    assert all("&lt;" in page and "<a>" not in page.lower() for page in pages)
    assert "<A>" in "".join("".join(ElementTree.fromstring(game.to_svg()).itertext()).split())


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(ODD_WORDS)
def test_whatever_is_written_is_read_back(tmp_path, listed):
    words = ww.WordList(listed, language=ANY)
    words.save(tmp_path / "words.txt")
    assert ww.WordList.from_file(tmp_path / "words.txt") == words

    game = ww.Game(listed[-1], words=words)
    game.guess(listed[0])
    assert ww.Game.from_json(game.to_json()).position == game.position
    assert ww.Position.from_text(game.position.to_text(), words) == game.position

    solution = ww.solve(ww.Position(words, max_guesses=None))
    read = ww.Solution.from_text(solution.to_text(), words=words, max_guesses=None)
    assert read.total == solution.total


@pytest.mark.parametrize(
    "text", ["10211 --G-G, 3-2=1 GGGGG", "10211 3-2=1", "⬜⬜🟩⬜🟩\n🟩🟩🟩🟩🟩\n10211, 3-2=1"]
)
def test_a_pasted_game(text):
    review = ww.review(text, words=SUMS)
    assert [(move.word, move.pattern) for move in review] == [
        ("10211", "--G-G"),
        ("3-2=1", "GGGGG"),
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("plain.txt", "12+3=15\n-1+10=9\n"),
        ("titled.csv", "\ufeffSums for week 3\r\nEquation\r\n\r\n 12+3=15 \r\n# hard\r\n-1+10=9"),
        ("quoted.csv", '""\n"12+3=15",\n"-1+10=9";\n'),
        ("array.json", json.dumps(["12+3=15", "-1+10=9"])),
    ],
)
def test_a_file_has_a_word_on_each_line_as_it_stands(file, name, text):
    path = file(text, name)
    assert ww.WordList.from_file(path, language=KEYS).answers == ("12+3=15", "-1+10=9")
    board = ww.Wordle.from_list(path, language=KEYS)
    assert board._list["count"] == "1 of 2"
    assert len(board.skipped.get("title or header", ())) == (2 if name == "titled.csv" else 0)


def test_a_json_array_of_numbers(file):
    words = ww.WordList.from_file(file("[101,103]", "primes.json"), language=KEYS)
    assert words.answers == ("101", "103")


def test_an_emoji_is_one_key_with_its_selector_or_without():
    words = ww.WordList(["🐱🐱❤️", "❤🐱🐱"], language=ww.Alphabet(["🐱❤️"]))
    assert ww.Position.from_text("🐱🐱❤️ YGY", words).candidates == ("❤️🐱🐱",)
    assert ww.Game.from_json(ww.Game(words=words).to_json()).words == words


def test_a_file_with_columns_is_refused_and_not_misread(file):
    path = file("1+2=3,easy\n3-2=1,hard\n", "sums.csv")
    with pytest.raises(ValueError, match=r"line 1: '1\+2=3,easy' is not a word: ','"):
        ww.WordList.from_file(path, language=KEYS)
    with pytest.raises(ValueError, match="no column can be chosen"):
        ww.WordList.from_file(path, language=KEYS, column=0)


def test_a_clue_does_not_give_a_number_away():
    board = ww.Wordle.from_list({"1066": "Hastings, in 1066."}, language=KEYS)
    assert board._list["clue"] == "Hastings, in _____."
