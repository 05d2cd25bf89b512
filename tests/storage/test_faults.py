import os
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
import threading
import warnings
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import wordle_widget as ww
from wordle_widget.storage import daily_attempts, database, store

WORDS = ww.WordList(["those"], ["geese", "crane"])
PRELUDE = """
import os, signal, sys, wordle_widget as ww
WORDS = ww.WordList(["those"], ["geese", "crane"])
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and signals")


def start(code, *arguments):
    command = [sys.executable, "-W", "error::RuntimeWarning", "-c", PRELUDE + code, *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def daily(day=15):
    return ww.Wordle.daily(f"2024-03-{day}", words=WORDS)


@pytest.mark.slow
def test_eight_processes_at_once_lose_no_game_and_count_none_twice():
    code = """
from wordle_widget.storage import database
database._BUSY_SECONDS = 600  # however long the others hold the lock on a busy machine
days = [f"202{sys.argv[1]}-01-1{day}" for day in range(5)]
boards = [ww.Wordle.daily(day, words=WORDS) for day in ["2019-01-01", *days]]
print("ready", flush=True)
input()
for board in boards:
    board.guess("geese")
    board.status == "won" or board.guess("those")
"""
    processes = [start(code, str(number)) for number in range(8)]
    assert [process.stdout.readline() for process in processes] == ["ready\n"] * 8
    for process in processes:
        print(file=process.stdin, flush=True)
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0] * 8
    assert ww.stats().distribution[2] == len(ww.past_games()) == 8 * 5 + 1


@posix_only
def test_a_process_killed_mid_write_leaves_earlier_moves_readable(home):
    code = """
from wordle_widget.storage import daily_attempts
board = ww.Wordle.daily("2024-03-15", words=WORDS)
board.guess("geese")
store = daily_attempts.store_game

def store_and_die(connection, *arguments, **columns):
    store(connection, *arguments, **columns)
    # Too much for the cache, so that the unfinished change spills into the file itself.
    connection.execute("INSERT INTO word_lists VALUES ('filler', zeroblob(8000000))")
    os.kill(os.getpid(), signal.SIGKILL)

daily_attempts.store_game = store_and_die
board.guess("crane")
"""
    process = start(code)
    process.communicate(timeout=60)
    assert process.returncode == -9
    assert (home / "games.sqlite").stat().st_size > 1_000_000
    assert daily().guesses == ("geese",)


def edit(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


@contextmanager
def not_a_database(path):
    path.write_bytes(b"not a database" * 100)
    yield r": it is damaged \(file is not a database\)$"


@contextmanager
def one_bad_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:-4096] + b"\xff" * 4096)
    yield "damaged"


@contextmanager
def newer_version(path):
    edit(path, "PRAGMA user_version = 2")
    yield ": it was saved by a newer version of wordle-widget$"


@contextmanager
def another_programs_file(path):
    edit(path, "PRAGMA application_id = 0")
    yield ": it belongs to another program$"


@contextmanager
def read_only_folder(path):
    user = os.geteuid()
    path.chmod(0o444)
    path.parent.chmod(0o555)
    os.seteuid(user or 65534)  # permissions do not bind root
    try:
        yield "readonly.*folder, set WORDLE_WIDGET_HOME$"
    finally:
        os.seteuid(user)


@contextmanager
def full_disk(_path):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        yield "disk"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize(
    "fault",
    [
        not_a_database,
        one_bad_page,
        newer_version,
        another_programs_file,
        pytest.param(read_only_folder, marks=posix_only),
        pytest.param(full_disk, marks=posix_only),
    ],
)
def test_play_goes_on_with_one_warning_and_the_file_is_left_alone(monkeypatch, fault):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        monkeypatch.setenv("WORDLE_WIDGET_HOME", folder)
        path = Path(folder) / "games.sqlite"
        daily(14).guess("those")
        with fault(path) as cause, warnings.catch_warnings(record=True) as told:
            warnings.simplefilter("always")
            warnings.simplefilter("ignore", DeprecationWarning)  # ipywidgets 8.1.0 gives some
            before = path.read_bytes()
            w = daily()
            w.guess("geese")
            w.guess("those")
        assert w.status == "won"
        assert [str(each.message) for each in told] == [w._saving["problem"]]
        yet = " yet" if fault in (read_only_folder, full_disk) else ""
        start = re.escape(f"This game is not being saved{yet}. Cannot use {path}")
        assert re.match(f"{start}.*{cause}", w._saving["problem"])
        assert path.read_bytes() == before


@posix_only
def test_once_there_is_room_again_the_unsaved_moves_are_saved():
    daily(14).guess("those")
    w = daily()
    with pytest.warns(RuntimeWarning, match="not being saved"), full_disk(None):
        w.guess("geese")
    w.guess("crane")
    assert (daily().guesses, w._saving["problem"]) == (("geese", "crane"), "")


def test_statistics_of_a_damaged_file_are_an_error_and_not_zero(home):
    home.mkdir()
    with not_a_database(home / "games.sqlite"), pytest.raises(OSError, match="damaged"):
        ww.stats()


@posix_only
@pytest.mark.parametrize(
    "again", [lambda w: w.game.restart(), lambda _: daily()], ids=["restart", "rerun"]
)
def test_a_win_on_a_full_disk_is_saved_as_a_win(again):
    w = daily()
    w.guess("geese")
    with pytest.warns(RuntimeWarning), full_disk(None):
        w.guess("those")
    again(w)
    store._waiting.clear()  # so that stats() cannot be what saves it
    assert (ww.stats().played, ww.stats().distribution[2]) == (1, 1)


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / "games.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def test_a_locked_file_is_waited_for_once_and_saved_to_unasked(home, monkeypatch, connect):
    daily(14).guess("those")
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0.05)
    monkeypatch.setattr(store, "_RETRY_SECONDS", 0.05)
    w, random_game, waits, real = daily(), ww.Wordle(words=WORDS), [], sqlite3.connect
    saved = threading.Semaphore(0)
    with locked(home), pytest.warns(RuntimeWarning, match="WORDLE_WIDGET_HOME"):  # noqa: PT031
        monkeypatch.setattr(
            sqlite3, "connect", lambda *a, **kw: waits.append(kw["timeout"]) or real(*a, **kw)
        )
        for word in ("geese", "crane", "those"):
            w.guess(word)
        assert (waits[0], sum(waits)) == (0.05, 0.05)
        connect(random_game).request("guess", word="those")
        for board in (w, random_game):
            board.observe(lambda _: saved.release(), "_saving")
    assert [saved.acquire(timeout=120) for _ in range(2)] == [True, True]
    assert w._saving["problem"] == random_game._saving["problem"] == ""
    assert (ww.stats().distribution[3], ww.stats("random").wins) == (1, 1)


def test_an_interrupt_in_a_save_frees_the_file_and_the_board_keeps_up(home, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    w = daily()
    w.guess("geese")
    with monkeypatch.context() as patch:
        patch.setattr(daily_attempts, "store_game", interrupt)
        with pytest.raises(KeyboardInterrupt) as kept:
            w.guess("crane")
    with locked(home):  # while the traceback lives, as it does in a notebook
        assert kept.traceback
    assert w.guesses == daily().guesses == ("geese", "crane")


def test_damage_is_an_error_and_never_a_wrong_figure(home):
    for day in range(10, 20):
        w = daily(day)
        w.guess("those") if day % 3 else w.game.give_up()

    def facts():
        return ww.stats(), [(row.date, row.status, row.guesses) for row in ww.past_games()]

    path, rng = home / "games.sqlite", random.Random(1)
    whole, truth, errors = path.read_bytes(), facts(), 0
    for place in rng.sample([at for at, byte in enumerate(whole) if byte], 300):
        path.write_bytes(
            whole[:place] + bytes([whole[place] ^ rng.randrange(1, 256)]) + whole[place + 1 :]
        )
        try:
            assert facts() == truth, place
        except OSError:
            errors += 1
    assert errors > 50


@posix_only
def test_saving_a_list_on_a_full_disk_leaves_the_old_file(tmp_path):
    path = tmp_path / "words.txt"
    WORDS.save(path)
    with pytest.raises(OSError, match=r"words\.txt"), full_disk(None):
        ww.WordList.builtin().save(path)
    assert (ww.WordList.from_file(path), list(tmp_path.iterdir())) == (WORDS, [path])


@posix_only
def test_a_move_that_could_not_be_saved_is_saved_when_python_exits():
    code = """
import resource, warnings
from wordle_widget.storage import store
print(store._RETRY_SECONDS)
store._RETRY_SECONDS = 3600
warnings.simplefilter("ignore")
board = ww.Wordle.daily("2024-03-15", words=WORDS)
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
board.guess("geese")
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
board.guess("crane")
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
"""
    assert start(code).communicate(timeout=60)[0] == "3.0\n"
    assert daily().guesses == ("geese", "crane")


def test_the_statistics_button_says_why_a_file_cannot_be_used(home, connect, caplog):
    w = daily()
    w.guess("geese")
    edit(home / "games.sqlite", "DROP TABLE games")
    edit(home / "games.sqlite", "DROP TABLE word_lists")
    assert connect(w).request("stats")["error"].endswith("games.sqlite: it is damaged")
    assert caplog.text == ""


@pytest.mark.parametrize("fault", [TypeError, KeyError, sqlite3.ProgrammingError])
def test_a_fault_of_ours_is_not_blamed_on_the_file(monkeypatch, fault):
    def store_game(*_, **__):
        raise fault("ours")

    w = daily()
    with monkeypatch.context() as patch:
        patch.setattr("wordle_widget.storage.daily_attempts.store_game", store_game)
        with pytest.raises(fault):
            w.guess("geese")
    assert w._saving["problem"] == f"This game is not being saved. {fault('ours')!r}"
    w.guess("crane")
    assert daily().guesses == ("geese", "crane")
