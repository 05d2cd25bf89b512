"""What can be played is played, and the rest is shown."""

import pickle
import warnings

import pytest
from IPython.core.interactiveshell import InteractiveShell

import wordle_widget as ww

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

LONG = "antidisestablishmentarianism"
SCHOOL_LIST = f"because\nI\ndon't\nto\nice cream\n{LONG}\naccommodation"
UNPLAYABLE = ["I", "don't", "ice cream", LONG]
QUIZ = "Word,Clue\notter,It swims\nto,Towards\notter,It dives\nstoat,\n,A bird\nheron,It wades"


@pytest.mark.parametrize("is_a_file", [True, False])
def test_a_list_plays_what_it_can(file, is_a_file):
    source = file(SCHOOL_LIST) if is_a_file else SCHOOL_LIST.split("\n")
    board = ww.Wordle.from_list(source)
    assert board._list["count"] == "1 of 3"
    assert dict(board.skipped) == {
        "too short": ("I",),
        "not only letters": ("don't", "ice cream"),
        "too long": (LONG,),
    }

    with pytest.raises(ValueError, match="has 4 entries that cannot be played") as refusal:
        ww.Wordle.from_list(source, skip_unplayable=False)
    _, *faults, advice = str(refusal.value).split("\n")
    assert all(repr(word) in fault for word, fault in zip(UNPLAYABLE, faults, strict=True))
    assert "skip_unplayable=True" in advice


def test_a_jumble_plays_what_it_can(file):
    jumble = ww.Jumble(file(QUIZ))
    assert [row.clue for row in jumble.puzzles] == ["It swims", "It wades"]
    assert dict(jumble.skipped) == {
        "title or header": ("Word Clue",),
        "cannot be scrambled": ("to",),
        "listed twice": ("otter",),
        "no clue": ("stoat",),
        "no word": ("A bird",),
    }
    faults = r"(?s)line 3: 'to'.*line 4: 'otter' is listed twice.*line 5: 'stoat' has no clue"
    with pytest.raises(ValueError, match=faults):
        ww.Jumble(file(QUIZ), skip_unplayable=False)


def test_a_phrase_at_the_top_of_phrases_is_no_title(file):
    board = ww.Wordle.from_list(file("le chat,cat food\nle lit,a bed\nmardi,a day"), column=0)
    assert dict(board.skipped) == {"not only letters": ("le chat", "le lit")}


def test_a_list_with_nothing_playable_says_what_it_had():
    with pytest.raises(ValueError, match=r"has no words.*Skipped 2, too short: a, I"):
        ww.Wordle.from_list(["a", "I"])


def test_a_long_error_and_a_long_notice_end_with_a_count():
    words = ["said", *(f"word{number}" for number in range(250))]
    assert "word29 and 220 more" in repr(ww.Wordle.from_list(words))
    with pytest.raises(ValueError, match=r"\n  and 50 more\n"):
        ww.Wordle.from_list(words, skip_unplayable=False)


def test_puzzles_that_cannot_be_played_count_towards_the_limit(file, monkeypatch):
    monkeypatch.setattr("wordle_widget.jumble.puzzles.MAX_PUZZLES", 4)
    with pytest.raises(ValueError, match="Too many puzzles: the limit is 4"):
        ww.JumbleGame(file(QUIZ))


def test_the_board_gives_its_account_until_the_first_move(file):
    board = ww.Wordle.from_list(file("# appear\nNo,Answer\n1,appear\n2,don't\n3,appear\n4,"))
    notice = {
        "unplayable": "Cannot be played: don't (not only letters).",
        "reading": "Read the column 'Answer'. Left out: No Answer (title or header); "
        "listed twice (1); row with no word (1); comment (1).",
    }
    assert board._list["notice"] == notice

    def shown():
        return [repr(board), str(board), board._static_html(), str(board._list)]

    assert all("Cannot be played" in x and "Left out" in x and "appear" not in x for x in shown())
    board.guess("banana")
    assert not any("Left out" in each for each in shown())
    board.new_game()
    assert not any("Left out" in each for each in shown())
    assert str(board.skipped).startswith("Read the column 'Answer'.\nSkipped 1, title or header")


def test_the_jumble_gives_its_account_until_the_first_move(file):
    jumble = ww.Jumble(file(QUIZ))

    def shown():
        return [repr(jumble), str(jumble.game), jumble.game._repr_html_(), str(jumble.get_state())]

    assert all("to (cannot be scrambled); stoat (no clue)" in each for each in shown())
    assert "Read the column 'Word', with clues from the column 'Clue'." in repr(jumble)
    jumble.skip()
    assert not any("Cannot be played" in each for each in shown())


def test_a_word_list_says_which_column_it_read(file):
    words = ww.WordList.from_file(file("1,otter,It swims\n2,heron,It wades"))
    assert all("Read the 2nd column" in x for x in (repr(words), words._repr_html_()))
    assert "Read" not in repr(ww.WordList.from_file(file("otter\nheron")))


def test_what_was_left_out_stays_text(file):
    board = ww.Wordle.from_list(file("<i>,Clue\nsaid,<u>\x1b[2J\n<b>x,y"), clues="Clue")
    assert not any(tag in board._static_html() for tag in ("<b>x", "<i>", "<u>"))
    assert "&lt;b&gt;x" in board._static_html()
    assert "\x1b" not in str(board)


@pytest.mark.parametrize("read", [ww.WordList.from_file, ww.Wordle.from_list, ww.JumbleGame])
@pytest.mark.parametrize("content", [None, "", "12\n34", "Beast,Habit\notter,It swims"])
def test_a_files_name_cannot_bring_escape_codes(file, tmp_path, read, content):
    name = "a\x1b[2J\x07.txt"
    with pytest.raises((ValueError, OSError, UserWarning)) as refusal:
        read(tmp_path / name if content is None else file(content, name))
    assert "[2J" in str(refusal.value)
    assert not {"\x1b", "\x07"} & set(str(refusal.value))


@pytest.mark.parametrize("read", ["WordList.from_file", "Jumble", "Wordle.from_list"])
def test_a_notebook_shows_only_the_sentence(file, capsys, read):
    shell = InteractiveShell(user_ns={"ww": ww, "path": file("0tter\nher0n")})
    with warnings.catch_warnings(action="ignore"):
        error = shell.run_cell(f"ww.{read}(path)").error_in_exec
    assert capsys.readouterr().out.splitlines() == [f"ValueError: {error}"]
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
