"""A spelling list played through, and Play again."""

import re

import pytest

import wordle_widget as ww

SPELLINGS = ["because", "friend", "people", "said", "the"]


def dealt(board, games):
    words = []
    for _ in range(games):
        board.game.give_up()
        words.append(board.game.answer)
        board.new_game()
    return words


def test_each_word_comes_once_and_then_the_list_starts_again():
    words = dealt(ww.Wordle.from_list(SPELLINGS), 10)
    assert sorted(words[:5]) == sorted(words[5:]) == SPELLINGS


def test_the_end_tells_how_each_went_and_nothing_is_told_early():
    order = dealt(ww.Wordle.from_list(SPELLINGS[:3], seed=1), 3)
    board = ww.Wordle.from_list(SPELLINGS[:3], seed=1)
    board.guess({6: "banana", 7: "kitchen"}[len(order[0])])
    board.guess(order[0])
    board.new_game(mode="hard")
    assert repr(board) == "<Wordle: 2 of 3, playing, 6 guesses left, hard mode>"
    board.new_game()
    assert not any(word in str(board.get_state(["board", "_list"])) for word in order)
    assert len(board.results) == 2
    board.game.give_up()
    assert board._list["caption"] == "1 of 3 found"
    outcomes = zip(order, ["in 2", "skipped", "missed"], strict=True)
    assert board._list["results"] == [(word, how, "") for word, how in outcomes]
    board.new_game("crane", words=None)
    assert board._list["count"] == ""


def test_a_guess_must_be_a_word_where_a_dictionary_is_bundled():
    with pytest.raises(ww.InvalidGuess, match="Not in word list"):
        ww.Wordle.from_list(["said"]).guess("xxxx")
    assert ww.Wordle.from_list(["niño"], language="es").guess("casa").pattern == "----"


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(SPELLINGS),
        "Spellings\n" + ", ".join(SPELLINGS),
        "Week 3\n" + " ".join(SPELLINGS),
        "Spring term\n" + "\n".join(SPELLINGS),
        "Word\nbecause\nfriend\nsaid\nBonus words\npeople\nthe",
        "word,hint\n" + ",\n".join(SPELLINGS),
        "Word,Look,Cover\n" + ",,\n".join(SPELLINGS),
    ],
)
@pytest.mark.filterwarnings("error::UserWarning")
def test_a_file_of_mixed_lengths(tmp_path, content):
    (tmp_path / "list.txt").write_text(content)
    board = ww.Wordle.from_list(tmp_path / "list.txt")
    assert (board._list["count"], sorted(dealt(board, 5))) == ("1 of 5", SPELLINGS)


def test_play_again_repeats_no_word_until_all_have_come():
    answers = ww.WordList.builtin().answers[:20]
    words = dealt(ww.Wordle(words=ww.WordList(answers)), 60)
    assert all(sorted(words[at : at + 20]) == sorted(answers) for at in (0, 20, 40))
    assert dealt(ww.Wordle(words=ww.WordList(["cat"])), 2) == ["cat", "cat"]


def test_column_language_and_encoding(tmp_path):
    (tmp_path / "list.csv").write_text("English,Spanish\ntree,árbol\n", encoding="cp1252")
    options = {"column": "Spanish", "language": "es", "encoding": "cp1252"}
    board = ww.Wordle.from_list(tmp_path / "list.csv", **options)
    assert (board.game.max_guesses, board.guess("arbol").solved) == (6, True)
    assert board.results[0].word == "árbol"


def test_a_word_list_brings_its_language_and_its_spellings(tmp_path):
    words = ww.WordList(["árbol"], language="es")
    words.save(tmp_path / "list.txt")
    for source in (words, tmp_path / "list.txt"):
        board = ww.Wordle.from_list(source)
        assert (board.game.words.language, board.game.words.spelling("arbol")) == ("es", "árbol")


@pytest.mark.parametrize(("plain", "is_english"), [(9, True), (8, False)])
def test_one_word_in_ten_may_have_an_accent_in_an_english_list(plain, is_english):
    board = ww.Wordle.from_list(["café", *ww.WordList.builtin(length=4).answers[:plain]])
    assert board.game.position.allows("zzzz") != is_english


@pytest.mark.parametrize("options", [{"seed": 1}, {"words": None}, {"answer_or_game": "said"}])
def test_what_leaves_the_list(options):
    board = ww.Wordle.from_list(SPELLINGS[3:4], mode="hard", max_guesses=3)
    board.new_game(**options)
    assert (board._list["count"], board.game.mode, board.game.max_guesses) == ("", "hard", 3)


def test_a_list_is_not_counted_and_without_a_seed_its_order_varies(connect):
    connect(ww.Wordle.from_list(["said"])).request("guess", word="said")
    assert len(ww.past_games()) == 0
    assert len({dealt(ww.Wordle.from_list(["cat", "dog", "hen"]), 1)[0] for _ in range(25)}) > 1


def test_play_again_never_deals_a_word_twice_running_and_counts_each_game(connect):
    board = ww.Wordle(words=ww.WordList(["cat", "dog"]))
    words = dealt(board, 30)
    assert words == words[:2] * 15
    connect(board).request("give_up")
    assert ww.stats("random").played == 1


def test_a_word_is_shown_as_the_list_wrote_it():
    board = ww.Wordle.from_list(["Wednesday"])
    board.game.give_up()
    assert board._list["results"] == [("Wednesday", "missed", "")]
    assert "Wednesday" in str(board.results)
    assert board.results[0].word == "wednesday"


@pytest.mark.parametrize(("word", "name"), [("because", "tuesday"), ("calendar", "february")])
def test_days_and_months_may_be_guessed(word, name):
    assert ww.Wordle.from_list([word]).guess(name).word == name


def test_the_last_share_has_every_word():
    board = ww.Wordle.from_list(["said", "Monday"], seed=1)
    first = dealt(board, 1)[0]
    board.guess("monday" if first == "said" else "said")
    lines = board.board["share"][0][0].split("\n")
    assert lines[0] == "Wordle Widget: 1 of 2 found"
    assert lines[2:] in (["said missed", "Monday in 1"], ["Monday missed", "said in 1"])


@pytest.mark.parametrize(
    ("words", "language", "guess"),
    [
        (["cat", "hat", "mat"], None, "bat"),
        (["friend", "fright", "fridge"], None, "frisky"),
        (["invention", "intention", "invection"], None, "injection"),
        (["gatos", "patos", "ratos"], "es", "datos"),
        (["maus", "haus", "laus"], "de", "raus"),
    ],
)
def test_no_advice_names_a_word_that_is_still_to_come(connect, words, language, guess):
    board = ww.Wordle.from_list(words, language=language, seed=1, coach=True)
    view = connect(board)
    board.guess(guess)
    told = [view.request("hint"), ww.suggest(board.game), board.get_state(["board", "_list"])]
    board.game.give_up()
    told += [view.request("review"), ww.review(board.game)]
    said = re.findall(r"\w+", " ".join(map(str, told)).lower())
    assert [word for word in words if word in said] == [board.game.answer]


def test_the_coach_counts_every_word_of_a_long_words_dictionary():
    board = ww.Wordle.from_list(["necessary"], coach=True)
    row = board.guess("beautiful")
    fitting = [x for x in board.game.words.guesses if ww.score("beautiful", x) == row]
    assert board.board["words_left"] == [len(fitting)] == [44]
