"""Games move between data folders, and nothing that counted is lost."""

import base64
import datetime
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import wordle_widget as ww
from wordle_widget.storage import transfer
from wordle_widget.support.json_formats import checksum

WORDS = ww.WordList(["those"], ["geese", "crane", "moist"])
OTHER_WORDS = ww.WordList(["mound"], ["geese", "crane", "moist"])
SAMPLE = Path(__file__).parents[1] / "released/samples/export-1.json"


@pytest.fixture
def go_to(monkeypatch, tmp_path):
    """Move to another computer."""
    return lambda name: monkeypatch.setenv("WORDLE_WIDGET_HOME", str(tmp_path / name))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.json"


def daily(day=15, *words, listed=WORDS):
    w = ww.Wordle.daily(f"2024-03-{day}", words=listed)
    for word in words:
        w.guess(word)
    return w


def record(boards=1):
    rows = ww.past_games(boards=boards)
    return [(x.date, x.kind, x.status, x.counted, x.is_replay, x.game.to_json()) for x in rows]


def files_in(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def test_every_game_arrives_and_a_second_import_changes_nothing(connect, go_to, path, tmp_path):
    daily(14, "crane", "those").game.restart()
    daily(14, "geese")
    daily(15, "those")
    for request in ("guess", "give_up", "guess"):  # the same game twice is two games
        connect(ww.Wordle(words=WORDS)).request(request, word="those")
    for boards in (2, 8):
        ww.MultiWordle.daily("2024-03-15", boards=boards).game.give_up()
    before = [record(boards) for boards in (1, 2, 8)], ww.stats(), ww.stats("random")
    assert ww.export_games(path) == 8

    go_to("new")
    assert vars(ww.import_games(path)) == {"added": 8, "left_out": 0}
    assert ([record(boards) for boards in (1, 2, 8)], ww.stats(), ww.stats("random")) == before
    stored = files_in(tmp_path / "new")
    assert vars(ww.import_games(path)) == {"added": 0, "left_out": 0}
    assert files_in(tmp_path / "new") == stored
    assert daily(14).guesses == ("geese",)


@pytest.mark.parametrize(
    ("ours", "theirs", "shown", "won_in", "outcome"),
    [
        ("crane those", "those", "crane those", 2, (0, 1)),
        ("crane", "crane moist those", "crane moist those", 3, (1, 0)),
        ("crane", "crane moist", "crane moist", None, (1, 0)),
        ("crane moist", "crane", "crane moist", None, (0, 0)),
        ("crane", "geese", "crane", None, (0, 1)),
        ("crane those", "crane", "crane those", 2, (0, 0)),
        ("crane", "geese those", "crane", 2, (1, 0)),  # ours goes on, as a replay
    ],
)
def test_a_day_that_both_sides_have(go_to, path, ours, theirs, shown, won_in, outcome):
    daily(15, *theirs.split())
    ww.export_games(path)
    go_to("here")
    daily(15, *ours.split())
    assert tuple(vars(ww.import_games(path)).values()) == outcome
    assert " ".join(daily().guesses) == shown
    assert [n for n, games in ww.stats().distribution.items() if games] == (
        [won_in] if won_in else []
    )


def test_the_replays_of_a_day_that_was_played_differently_are_left_out_too(go_to, path):
    daily(15, "those").game.restart()
    daily(15, "geese")
    ww.export_games(path)
    go_to("here")
    daily(15, "crane", "those")
    assert vars(ww.import_games(path)) == {"added": 0, "left_out": 2}
    assert daily().status == "won"


def test_a_game_that_is_here_once_and_there_twice(connect, go_to, path):
    for folder, games in [("there", 2), ("here", 1)]:
        go_to(folder)
        for _ in range(games):
            connect(ww.Wordle(words=WORDS)).request("guess", word="those")
        ww.export_games(path.with_stem(folder))
    assert (ww.import_games(path.with_stem("there")).added, ww.stats("random").played) == (1, 2)


def test_a_date_that_counts_here_is_not_taken_by_another_word(go_to, path):
    daily(15, "mound", listed=OTHER_WORDS)
    ww.export_games(path)
    go_to("here")
    daily(15).game.give_up()
    assert ww.import_games(path).added == 1
    assert {row.answer: row.counted for row in ww.past_games()} == {"those": True, "mound": False}


def test_older_random_games_go_before_the_streak(connect, go_to, home, path):
    connect(ww.Wordle(words=WORDS)).request("give_up")
    with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
        connection.execute("UPDATE games SET day = day - 30")
    ww.export_games(path)
    go_to("here")
    connect(ww.Wordle(words=WORDS)).request("guess", word="those")
    (mine,) = ww.past_games()
    ww.import_games(path)
    assert (ww.stats("random").played, ww.stats("random").current_streak) == (2, 1)
    assert mine.game.status == "won"  # although its number has changed


@pytest.mark.parametrize("seed", range(12))
def test_two_players_folders_that_trade_games_keep_what_counted(go_to, tmp_path, seed):
    dice = random.Random(seed)

    def counted():
        return {(row.date, row.game.to_json()) for row in ww.past_games() if row.counted}

    for turn in range(8):
        go_to("ab"[turn % 2])
        if turn:
            before = counted()
            ww.import_games(tmp_path / f"{turn - 1}.json")
            after = record()
            assert ww.import_games(tmp_path / f"{turn - 1}.json").added == 0
            assert record() == after
        for _ in range(3):
            w = daily(dice.randint(14, 16), listed=dice.choice([WORDS, WORDS, OTHER_WORDS]))
            if w.status != "playing" or dice.random() < 0.15:
                w.game.restart()
            w.guess(dice.choice(w.game.words.guesses))
            w.close()
        assert turn == 0 or before <= counted()
        ww.export_games(tmp_path / f"{turn}.json")


def test_an_unfinished_days_word_is_not_in_plain_text(connect):
    w = ww.Wordle.daily("2024-03-15")
    w.guess("crane")
    reply = connect(w).request("export_games")["result"]
    assert reply["name"] == f"wordle-games-{datetime.date.today()}.json"
    assert "swirl" not in reply["text"]
    w.hide_letters = True
    assert connect(w).request("export_games")["error"] == "This board hides its letters"


def changed(at=0, **fields):
    """The sample with one game changed, and a checksum that fits."""
    document = json.loads(SAMPLE.read_bytes())
    del document["checksum"]
    document["games"][at] |= fields
    return json.dumps(document | {"checksum": checksum(document)})


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "it is damaged"),
        ("[" * 100_000, "it is damaged"),
        (SAMPLE.read_text()[:-40], "it is damaged"),
        (SAMPLE.read_text().replace('"crane"', '"crate"', 1), "its checksum is wrong"),
        (SAMPLE.read_text().replace('"version": 1', '"version": 2', 1), "a newer version"),
        (ww.Game("those").to_json(), "another kind of document"),
        (changed(status="lost"), "does not agree"),
        (changed(date="2024-03-01"), "does not agree"),
        (changed(kind="weekly"), "does not agree"),
        (changed(words="none"), "lacks 'none'"),
        (changed(game=None), "it is damaged"),
        (changed(1, counted=True), "an unfinished game is counted"),
        (changed(1, counted=True, status="abandoned"), "a date is counted twice"),
    ],
    ids=range(13),
)
def test_a_damaged_file_changes_nothing_and_says_why(home, path, text, why):
    daily(20, "those")
    stored = files_in(home)
    path.write_text(text)
    with pytest.raises(ValueError, match=f"^Cannot read the export: .*{why}"):
        ww.import_games(path)
    assert files_in(home) == stored


def test_a_file_past_the_limit_is_neither_read_nor_written(home, path, monkeypatch):
    with path.open("wb") as sparse:
        sparse.truncate(50_000_001)
    with pytest.raises(ValueError, match="the limit is 50 MB"):
        ww.import_games(path)
    assert not home.exists()
    monkeypatch.setattr(transfer, "MAX_BYTES", 10)
    with pytest.raises(ValueError, match="Too many games to export"):
        ww.export_games(path.with_name("new.json"))


def test_one_damaged_database_here_stops_the_whole_import(home):
    home.mkdir()
    (home / "games-2-boards.sqlite").write_text("no database, " * 20)
    with pytest.raises(OSError, match="damaged"):
        ww.import_games(SAMPLE)
    assert len(ww.past_games()) == 0


def test_an_export_replaces_only_what_it_makes_needless(go_to, path):
    daily(15, "those")
    ww.export_games(path)
    daily(16, "those")
    assert ww.export_games(path) == 2
    backup = path.read_bytes()
    go_to("new")
    with pytest.raises(FileExistsError, match="Import it first"):
        ww.export_games(path)
    daily(15, "crane", "those")
    ww.import_games(path)
    with pytest.raises(FileExistsError, match="played differently"):
        ww.export_games(path)
    assert path.read_bytes() == backup
    path.write_text("My essay")
    with pytest.raises(FileExistsError, match="not a readable export"):
        ww.export_games(path)


def test_a_visitor_gets_neither_the_owners_games_nor_a_way_in(connect, monkeypatch, path):
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    for move in (ww.export_games, ww.import_games):
        with pytest.raises(ValueError, match="save=True"):
            move(SAMPLE if move is ww.import_games else path)
    view = connect(ww.Wordle())
    for reply in (view.request("export_games"), view.request("import_games", content="")):
        assert reply["error"] == "This board does not save its games"


def test_the_import_button_brings_the_boards_daily_up_to_date(connect, go_to, path):
    daily(15, "crane", "those")
    ww.export_games(path)
    go_to("new")
    w = daily()
    view, content = connect(w), base64.b64encode(path.read_bytes()).decode()
    assert "damaged" in view.request("import_games", content=content[:200])["error"]
    assert view.request("import_games", content=content)["result"] == "1 game was added."
    assert (w.guesses, w.status) == (("crane", "those"), "won")
