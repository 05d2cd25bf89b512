"""What cannot be played is one error, and what is left out is shown."""

import pytest

import wordle_widget as ww

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

SCHOOL_LIST = "because\nto\ndon't\nfriend\nMr\nice cream\nresponsibilities\nsaid"
UNPLAYABLE = ["to", "don't", "Mr", "ice cream", "responsibilities"]
QUIZ = "Word,Clue\notter,It swims\nto,Towards\notter,It dives\nstoat,\nheron,It wades"


@pytest.mark.parametrize("is_a_file", [True, False])
def test_one_error_lists_every_word_that_cannot_be_played(file, is_a_file):
    source = file(SCHOOL_LIST) if is_a_file else SCHOOL_LIST.split("\n")
    with pytest.raises(ValueError, match="has 5 entries that cannot be played") as refusal:
        ww.Wordle.from_list(source)
    _, *faults, advice = str(refusal.value).split("\n")
    assert all(repr(word) in fault for word, fault in zip(UNPLAYABLE, faults, strict=True))
    assert "skip_unplayable=True" in advice

    board = ww.Wordle.from_list(source, skip_unplayable=True)
    assert board._list["count"] == "1 of 3"
    assert dict(board.skipped) == {
        "too short": ("to", "Mr"),
        "not only letters": ("don't", "ice cream"),
        "too long": ("responsibilities",),
    }


def test_one_error_lists_every_puzzle_that_cannot_be_played(file):
    faults = r"(?s)line 3: 'to'.*line 4: 'otter' is listed twice.*line 5 has no clue.*skip_unpl"
    with pytest.raises(ValueError, match=faults):
        ww.Jumble(file(QUIZ))
    jumble = ww.Jumble(file(QUIZ), skip_unplayable=True)
    assert [row.clue for row in jumble.puzzles] == ["It swims", "It wades"]
    assert dict(jumble.skipped) == {
        "title or header": ("Word Clue",),
        "cannot be scrambled": ("to",),
        "listed twice": ("otter",),
        "no clue": ("stoat",),
    }


def test_a_list_with_nothing_playable_says_what_it_had():
    with pytest.raises(ValueError, match=r"has no words.*Skipped: too short \(2\)"):
        ww.Wordle.from_list(["to", "Mr"], skip_unplayable=True)


def test_a_long_error_ends_with_a_count():
    with pytest.raises(ValueError, match=r"\n  and 50 more\n"):
        ww.Wordle.from_list([f"word{number}" for number in range(250)])


def test_puzzles_that_cannot_be_played_count_towards_the_limit(file, monkeypatch):
    monkeypatch.setattr("wordle_widget.jumble.puzzles.MAX_PUZZLES", 4)
    with pytest.raises(ValueError, match="Too many puzzles: the limit is 4"):
        ww.JumbleGame(file(QUIZ), skip_unplayable=True)


def test_the_board_shows_what_was_left_out_until_the_first_move(file):
    board = ww.Wordle.from_list(file("Answer\nappear\narrive\narrive"))
    assert board.skipped["title or header"] == ("Answer",)

    def shown():
        return [repr(board), str(board), board._static_html(), board._list["left_out"]]

    assert all("Left out: Answer (title or header); listed twice (1)" in x for x in shown())
    board.guess("banana")
    assert not any("Left out" in each for each in shown())
    board.new_game()
    assert not any("Left out" in each for each in shown())
    assert len(board.skipped) == 2


def test_the_jumble_shows_what_was_left_out_until_the_first_move(file):
    jumble = ww.Jumble(file(QUIZ), skip_unplayable=True)

    def shown():
        return [repr(jumble), str(jumble.game), jumble.game._repr_html_(), str(jumble.get_state())]

    assert all("to (cannot be scrambled); listed twice (1)" in each for each in shown())
    jumble.skip()
    assert not any("Left out" in each for each in shown())


def test_what_was_left_out_stays_text():
    board = ww.Wordle.from_list(["said", "<b>x"], skip_unplayable=True)
    assert "&lt;b&gt;x" in board._static_html()


@pytest.mark.parametrize("spare", ["3,,\n4,,", "3.,,\n4.,,", "3\n4"])
def test_spare_numbered_rows_are_no_puzzles(file, spare):
    game = ww.JumbleGame(file(f"No,Word,Clue\n1,otter,It swims\n2,heron,It wades\n{spare}"))
    assert (len(game.puzzles), len(game.skipped["row with no word"])) == (2, 2)


@pytest.mark.parametrize("count", [1, 2, 17])
def test_spare_numbers_in_a_typed_list(file, count):
    spare = "".join(f"\n{4 + at}." for at in range(count))
    game = ww.JumbleGame(file(f"1. otter: It swims\n2. heron: It wades\n3. stoat: It hunts{spare}"))
    assert (len(game.puzzles), len(game.skipped["row with no word"])) == (3, count)


@pytest.mark.parametrize("mark", [",", ": ", "\t"])
def test_a_missing_clue_is_reported_in_its_own_row(file, mark):
    words = ["otter", "heron", "stoat", "shrew", "raven", "robin"]
    rows = [
        "Animals",
        *(f"{word}{mark}It is wild" for word in words),
        "eagle",
        f"trout{mark}A fish",
    ]
    with pytest.raises(ValueError, match="line 8 has no clue"):
        ww.JumbleGame(file("\n".join(rows)))


@pytest.mark.parametrize("read", [ww.WordList.from_file, ww.Wordle.from_list, ww.JumbleGame])
@pytest.mark.parametrize("content", [None, "", "otter\nher0n\nstoat", "Spanish,English\nto,a"])
def test_a_files_name_cannot_bring_escape_codes(file, tmp_path, read, content):
    name = "a\x1b[2J\x07.txt"
    with pytest.raises((ValueError, OSError, UserWarning)) as refusal:
        read(tmp_path / name if content is None else file(content, name))
    assert "[2J" in str(refusal.value)
    assert not {"\x1b", "\x07"} & set(str(refusal.value))
