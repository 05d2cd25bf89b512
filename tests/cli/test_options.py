"""Each option of each subcommand: what its help says, and what it does."""

import io
import re
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

import wordle_widget as ww
from wordle_widget.cli.main import main
from wordle_widget.grading.lesson import EXAMPLES


@pytest.mark.skipif(sys.version_info >= (3, 13), reason="argparse lays help out in another way")
@pytest.mark.parametrize(
    "command", ["", "play", "words", "grade", "tournament", "notebooks", "site"]
)
def test_help(run, capsys, monkeypatch, snapshot, command):
    monkeypatch.setenv("COLUMNS", "400")
    with pytest.raises(SystemExit, match="0"):
        run(f"{command} --help")
    shown = capsys.readouterr().out
    # Later releases of Python 3.12 indent the list of commands further.
    assert (shown if command else re.sub(r"(?<=\S)(  +|\n {6,})", "  ", shown)) == snapshot


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required: COMMAND"),
        ("play --seed 1 --daily", "not allowed with argument --seed"),
        ("play --mode easy", "invalid choice"),
        ("play --max-guesses -1", "'-1' is not a whole number from 0 up"),
        ("play --length five", "invalid int"),
        ("words book.txt", "required: -o/--output"),
        ("grade . --timeout soon", "invalid float"),
    ],
)
def test_a_wrong_option_is_status_2(run, capsys, line, message):
    with pytest.raises(SystemExit, match="2"):
        run(line)
    assert message in capsys.readouterr().err


FILES = {
    "pets.csv": "Name,Pet\nAnn,cat\nBo,horse\n",
    "more.txt": "dog\n",
    "legacy.txt": "año\n",
}


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("play --seed -7 --max-guesses 0 --high-contrast", "crane gnash"),
        ("play --seed friday --max-guesses 1", "crane"),
        ("play --daily 2024-03-15 --length 4 --mode ultra", "that that"),
        ("play --adversarial --max-guesses 2 --language es", "árbol"),
        ("play --words pets.csv --column Pet --length 3 --guesses more.txt", "hat dog cat"),
        ("play --words pets.csv --column 1 --header --length 3 --any-letters", "zzz"),
        ("play --words legacy.txt --encoding cp1252 --language es --any-letters", "año"),
        ("play --words legacy.txt", ""),
        ("play --words pets.csv", ""),
        ("play --words legacy.txt --encoding cp1252 --language fr --bundled-guesses", ""),
        ("play --source word.json", ""),
        ("play --daily --source word.json", ""),
        ("play --column 1", ""),
        ("play --encoding cp1252", ""),
        ("play --words pets.csv --sheet 1", ""),
        ("words pets.csv -o more.txt", ""),
        ("grade . --function 5", ""),
        ("grade . -o nowhere/marks.csv", ""),
        ("grade nowhere", ""),
    ],
)
def test_what_a_command_prints(run, snapshot, line, typed):
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="cp1252")
    status, out, err = run(line, "".join(f"{word}\n" for word in typed.split()))
    assert f"{out}stderr: {err}status: {status}" == snapshot


class Tty(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("options", "setting"), [("", "xterm"), ("--high-contrast", "xterm"), ("", "dumb")]
)
def test_a_game_in_a_terminal(monkeypatch, tmp_path, snapshot, options, setting):
    (tmp_path / "list.txt").write_text("cat\nact\nhat\n")
    monkeypatch.setattr(sys, "stdin", Tty("cat\n" if options else "cat\nact\n"))
    monkeypatch.setattr(sys, "stdout", screen := Tty())
    monkeypatch.setenv("TERM", setting)
    monkeypatch.delenv("NO_COLOR", raising=False)
    main(["play", "--words", str(tmp_path / "list.txt"), "--answer", "act", *options.split()])
    assert re.sub(r"\x1b\[(.*?)m", r"<\1>", screen.getvalue()) == snapshot


def test_an_interrupt_is_status_130(run, monkeypatch):
    monkeypatch.setattr("builtins.input", Mock(side_effect=KeyboardInterrupt))
    status, _, err = run("play")
    assert (status, err) == (130, "\n")


def test_the_options_of_words(run, monkeypatch):
    monkeypatch.setattr(ww.WordList, "from_texts", build := Mock(return_value=ww.WordList(["cat"])))
    run("words a b -o list.txt")
    usual = {"length": 5, "language": None, "encoding": None, "min_count": 1, "dictionary": None}
    usual |= {"skip_names": None, "skip_roman_numerals": True, "skip_boilerplate": True}
    build.assert_called_with(["a", "b"], **usual, skip_repeated_letters=False)
    run(
        "words a --output other.txt --length 6 --language es --encoding cp1252 --min-count 2 "
        "--dictionary d --skip-repeated-letters --keep-names --keep-roman-numerals "
        "--keep-boilerplate"
    )
    given = {"length": 6, "language": "es", "encoding": "cp1252", "min_count": 2, "dictionary": "d"}
    given |= {"skip_names": False, "skip_roman_numerals": False, "skip_boilerplate": False}
    build.assert_called_with(["a"], **given, skip_repeated_letters=True)


def test_the_options_of_grade(run, monkeypatch):
    monkeypatch.setattr("wordle_widget.grading.grade.grade", grade := Mock(return_value="Marks"))
    assert run("grade a b") == (0, "Marks\n", "")
    grade.assert_called_with(["a", "b"], "my_score", timeout=30, lesson=None)
    grade.return_value = Mock()
    Path("marks.csv").touch()
    assert run("grade a --function score --timeout 2.5 --output marks.csv --force")[0] == 0
    grade.assert_called_with(["a"], "score", timeout=2.5, lesson=None)
    grade.return_value.to_csv.assert_called_with(Path("marks.csv"))


def test_the_options_of_tournament(run, monkeypatch):
    monkeypatch.setattr("wordle_widget.grading.tournament.tournament", play := Mock(return_value=1))
    assert run("tournament a b") == (0, "1\n", "")
    play.assert_called_with(["a", "b"], "curious", words=None, timeout=60, each_game=None)
    Path("words.txt").write_text("cat\ncot\n")
    run("tournament a --function bot --words words.txt --timeout 2 --each-game")
    words = ww.WordList(["cat", "cot"])
    play.assert_called_with(["a"], "bot", words=words, timeout=2, each_game=True)


def test_the_options_of_site(run, monkeypatch, tmp_path):
    monkeypatch.setattr("wordle_widget.publishing.site.build_site", build := Mock(return_value=[]))
    (site := tmp_path / "public").mkdir()
    (site / "big").write_bytes(bytes(2_600_000))
    assert run("site public")[1].splitlines() == [
        "The examples are as they ship. For notebooks that you changed, pass --notebooks.",
        f"Wrote {site} (3 MB). Put it on any static host that has HTTPS.",
        f'To try it: python -m http.server --bind 127.0.0.1 --directory "{site}"',
    ]
    build.assert_called_with(site, EXAMPLES, None, solutions=True)
    run("site public --notebooks mine --pyodide py --no-solutions")
    build.assert_called_with(site, tmp_path / "mine", tmp_path / "py", solutions=False)
