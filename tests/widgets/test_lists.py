"""A spelling list played through, and Play again."""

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


def test_a_seed_fixes_the_order():
    orders = [dealt(ww.Wordle.from_list(SPELLINGS, seed=seed), 5) for seed in (1, 1, 2)]
    assert orders[0] == orders[1] != orders[2]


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
    assert board._list["results"] == list(zip(order, ["in 2", "skipped", "missed"], strict=True))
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
        "Word,Look,Cover\n" + ",,\n".join(SPELLINGS),
    ],
)
@pytest.mark.filterwarnings("error::UserWarning")
def test_a_file_of_mixed_lengths(tmp_path, content):
    (tmp_path / "list.txt").write_text(content)
    board = ww.Wordle.from_list(tmp_path / "list.txt")
    assert (board._list["count"], sorted(dealt(board, 5))) == ("1 of 5", SPELLINGS)


@pytest.mark.parametrize("word", ["to", "don't", "accommodation"])
def test_a_word_that_cannot_be_played_is_named(word):
    with pytest.raises(ValueError, match=word[:10]):
        ww.Wordle.from_list(["said", word])


def test_play_again_repeats_no_word_until_all_have_come():
    answers = ww.WordList.builtin().answers[:20]
    words = dealt(ww.Wordle(words=ww.WordList(answers)), 60)
    assert all(sorted(words[at : at + 20]) == sorted(answers) for at in (0, 20, 40))
    assert dealt(ww.Wordle(words=ww.WordList(["cat"])), 2) == ["cat", "cat"]


def test_a_misspelt_keyword():
    with pytest.raises(TypeError, match="colum'"):
        ww.Wordle.from_list(SPELLINGS, colum=1)
