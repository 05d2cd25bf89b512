import errno
import os
import subprocess
import sys
from contextlib import redirect_stdout
from unittest.mock import Mock

import pytest

import wordle_widget as ww

COMMAND = [sys.executable, "-m", "wordle_widget"]


def test_a_piped_game(run):
    status, out, _ = run("play --answer those", "geese\n\nzzzzz\n SHOTE\nthose\n")
    assert status == 0
    assert out.splitlines()[2:] == [
        "6 guesses left",
        "XgX XeX XeX [s] [e]",
        "5 guesses left",
        "5 guesses left",
        "Not in word list",
        "5 guesses left",
        "~s~ [h] [o] ~t~ [e]",
        "4 guesses left",
        "[t] [h] [o] [s] [e]",
        "You found THOSE in 3 guesses.",
        "",
        "Wordle Widget 3/6",
        "",
        "⬛⬛⬛🟩🟩",
        "🟨🟩🟩🟨🟩",
        "🟩🟩🟩🟩🟩",
    ]


@pytest.mark.parametrize(
    ("options", "typed", "expected"),
    [
        ("--answer those", "geese\n", "5 guesses left\nThe answer was THOSE."),
        ("--answer those --max-guesses 1", "geese\n", "No guesses left. The answer was THOSE."),
        ("--answer those --mode hard", "geese\ncrane\n", "4th letter must be S"),
        ("--answer señal --language es", "ÁRBOL\n", "~a~ XrX XbX XoX [l]"),
        ("--any-letters --answer kitchen", "kkkkkkk\n", "[k] XkX"),
        ("--adversarial", "fuzzy\n" * 7, "Guess 8"),
        ("--daily 2024-03-15", "", "Puzzle 1,000"),
    ],
)
def test_options(run, options, typed, expected):
    status, out, err = run(f"play {options}", typed)
    assert (status, err) == (0, "")
    assert expected in out


def test_a_seed_means_what_it_does_in_python(run):
    game = ww.Game(seed=7)
    game.give_up()
    assert game.answer.upper() in run("play --seed 7")[1]


def test_building_a_list_and_playing_it(run, tmp_path):
    (tmp_path / "book.txt").write_text("An otter met Alice.")
    assert run("words book.txt -o list.txt")[1].splitlines() == [
        "Wrote 1 word to list.txt",
        "Skipped 1, proper name: alice",
    ]
    assert "in 2 guesses" in run("play --words list.txt --bundled-guesses", "crane\notter\n")[1]
    assert "list.txt exists" in run("words book.txt -o list.txt --keep-names")[2]
    assert run("words book.txt -o list.txt --keep-names --force")[0] == 0
    assert (tmp_path / "list.txt").read_text() == "otter\nalice\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play --words nowhere.txt", "nowhere.txt: The file is missing"),
        ("play --words .", "directory"),
        ("play --words mixed.txt", "or pass --length to keep"),
        ("play --words mixed.txt --encoding klingon", "klingon"),
        ("play --answer zzzzz", "'zzzzz' cannot be the answer"),
        ("play --length 11", "No list is bundled"),
        ("play --daily tomorrow", "is not a date"),
        ("play --guesses mixed.txt", "--guesses needs --words"),
        ("words mixed.txt -o nowhere/list.txt", "There is no folder nowhere"),
        ("notebooks mixed.txt", "is a file"),
    ],
)
def test_an_error_is_one_line(run, tmp_path, line, message):
    (tmp_path / "mixed.txt").write_text("otter\nheron\ncat\n")
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


def test_notebooks_overwrites_nothing(run, tmp_path):
    assert run("notebooks class/a")[0] == 0
    (tmp_path / "class/a/play.ipynb").write_text("mine")
    (tmp_path / "class/a/teach.ipynb").unlink()
    out = run("notebooks class/a")[1]
    assert (out.count("Wrote"), out.count("Kept")) == (1, 7)
    assert (tmp_path / "class/a/play.ipynb").read_text() == "mine"


@pytest.mark.parametrize(("no_colour", "tile"), [("", b"m S \x1b[0m"), ("1", b"[s]")])
def test_a_terminal_gets_colour_unless_it_declines(no_colour, tile):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    os.write(ours, b"geese\n\x04")
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": no_colour}
    line = [*COMMAND, "play", "--answer", "those"]
    subprocess.run(line, stdin=theirs, stdout=theirs, env=environment, check=True, timeout=60)
    shown = b""
    while b"The answer was THOSE" not in shown:
        shown += os.read(ours, 65536)
    assert tile in shown
    assert (b"\x1b" in shown) == (not no_colour)


@pytest.mark.parametrize(("word", "unbuffered"), [("play", ""), ("play", "1"), ("--help", "")])
def test_a_reader_that_leaves_early_causes_no_traceback(monkeypatch, word, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, word], input=b"", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def invalid_argument(*_):
    raise OSError(errno.EINVAL, "Invalid argument")


@pytest.fixture
def pipe():
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w") as stream:
        yield stream


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr("wordle_widget.cli.main.IS_ON_WINDOWS", True)


@pytest.mark.parametrize("call", ["write", "flush"])
def test_a_closed_pipe_as_windows_reports_it(run, pipe, windows, call):
    with redirect_stdout(Mock(wraps=pipe, **{call: invalid_argument})):
        assert run("play") == (141, "", "")


def test_the_same_error_is_shown_on_a_terminal_or_about_a_file(run, windows, monkeypatch):
    monkeypatch.setattr("wordle_widget.cli.play.run", invalid_argument)
    with redirect_stdout(Mock(isatty=lambda: True)):
        assert run("play") == (1, "", "wordle-widget: [Errno 22] Invalid argument\n")
    bad_name = OSError(errno.EINVAL, "Invalid argument", "a?.csv")
    monkeypatch.setattr("wordle_widget.cli.play.run", Mock(side_effect=bad_name))
    assert run("play") == (1, "", "wordle-widget: a?.csv: Invalid argument\n")


def test_a_pipe_gets_the_squares_whatever_the_code_page():
    command = [sys.executable, "-m", "wordle_widget", "play", "--answer", "those"]
    narrow = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    output = subprocess.run(command, input=b"those\n", capture_output=True, env=narrow).stdout
    assert "🟩" * 5 in output.decode()
