"""Each sample was written by a release. A new format adds samples, and replaces none."""

import json
import shutil
from itertools import islice
from pathlib import Path

import pytest

import wordle_widget as ww

SAMPLES = Path(__file__).with_name("samples")
SWEDISH = ww.Alphabet(["qwertyuiopå", "asdfghjklöä", "zxcvbnm"], ignore_accents=True)
RHYMES = ww.Position(ww.WordList(["cat", "hat", "mat"], ["chm", "rat"]))
OWN = ww.WordList(["räv", "älg", "orm"], ["mus"], language=SWEDISH, any_letters=True)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("1-seeded", "CRANE ---G-\nplaying, 7 guesses left, ultra mode"),
        ("1-daily", "CRANE -Y---\nSWIRL GGGGG\nwon in 2 guesses, hard mode"),
        ("1-unlisted-answer", "CRANE --Y--\nlost after 1 guess, the answer was KAZOO"),
        ("1-adversarial", "ARBOL YY---\nplaying, 1 guess so far, adversarial"),
        ("1-weighted", "COT G-G\nplaying, 5 guesses left"),
        ("1-likely", "CRANE --GG-\nplaying, 5 guesses left"),
        ("1-spelt", "lost after 0 guesses, the answer was ÁRBOL"),
        ("1-own-alphabet", "ÅÄÖ -Y-\nMUS ---\nplaying, 2 guesses so far"),
    ],
)
def test_a_game_opens_whole(name, shown):
    text = (SAMPLES / f"game-{name}.json").read_text(encoding="utf-8")
    game = ww.Game.from_json(text)
    assert str(game) == shown
    assert json.loads(game.to_json()) == json.loads(text)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("1-plain", ww.WordList(["otter", "heron"])),
        ("1-spanish", ww.WordList(["arbol", "señal"], ["niños"], language="es")),
        ("1-own-alphabet", OWN),
        ("1-weighted", ww.WordList(["cat", "cot"], weights={"cat": 3, "cot": 1})),
    ],
)
def test_a_word_list_opens_whole(name, words):
    assert ww.WordList.from_file(SAMPLES / f"words-{name}.txt") == words


def test_a_solution_opens_whole():
    text = (SAMPLES / "solution-1.json").read_text(encoding="utf-8")
    solution = ww.Solution.from_json(text)
    assert solution.position == ww.Position(mode="hard").after("crane", "-GG-G")
    assert json.loads(solution.to_json()) == json.loads(text)


def test_daily_games_resume_from_the_database(home):
    home.mkdir()
    shutil.copy(SAMPLES / "games-1-own-alphabet.sqlite", home / "games.sqlite")
    assert ww.Wordle.daily("2024-03-15", words=OWN).guesses == ("mus",)
    again = ww.Wordle.daily("2024-03-16")
    assert (again.guesses, again.mode, again.game.max_guesses) == (("salet",), "hard", 8)
    assert [game.status for game in ww.past_games()] == ["playing", "abandoned", "playing"]


@pytest.mark.parametrize(("code", "word"), json.loads((SAMPLES / "challenges-1.json").read_bytes()))
def test_a_challenge_still_gives_its_word(code, word):
    assert ww.Game.from_challenge(code).guess(word).solved


def test_a_game_of_several_boards_opens_whole_and_resumes(home):
    text = (SAMPLES / "multi-game-1.json").read_text(encoding="utf-8")
    assert json.loads(ww.MultiGame.from_json(text).to_json()) == json.loads(text)
    home.mkdir()
    shutil.copy(SAMPLES / "games-1-two-boards.sqlite", home / "games-2-boards.sqlite")
    resumed = ww.MultiWordle.daily("2024-03-15", boards=2).game
    assert json.loads(resumed.to_json()) == json.loads(text)


@pytest.mark.parametrize("version", [1, 2])
def test_a_checkpoint_leaves_nothing_to_search(tmp_path, monkeypatch, version):
    monkeypatch.delattr("wordle_widget.solver.one_opener.space_of")
    path = shutil.copy(SAMPLES / f"checkpoint-{version}.json", tmp_path)
    assert [(x.word, x.total) for x in ww.rank_openers(RHYMES, top=1, checkpoint=path)] == [
        ("chm", 6)
    ]


def test_an_export_opens_whole():
    assert ww.import_games(SAMPLES / "export-1.json").added == 4
    assert (ww.stats().wins, ww.stats(boards=2).played) == (1, 1)
    assert ww.Wordle.daily("2024-03-15").guesses == ("moist",)
    assert [row.answer for row in ww.past_games() if row.kind == "random"] == ["1+2=3"]


JUNK = [None, True, -1, 1e400, "", "x", [], [None], [[]], {}, {"x": None}]


def with_junk(value):
    """The value again and again, each time with one of its parts replaced."""
    yield from JUNK
    if not isinstance(value, dict | list):
        return
    for key in value if isinstance(value, dict) else range(len(value)):
        for junk in with_junk(value[key]):
            changed = value.copy()
            changed[key] = junk
            yield changed


def resume(text, path):
    path.write_text(text)
    return ww.rank_openers(RHYMES, top=1, checkpoint=path)


READERS = {
    "game-1-own-alphabet": lambda text, _: ww.Game.from_json(text),
    "game-1-weighted": lambda text, _: ww.Game.from_json(text),
    "game-1-daily": lambda text, _: ww.Game.from_json(text),
    "multi-game-1": lambda text, _: ww.MultiGame.from_json(text),
    "solution-1": lambda text, _: ww.Solution.from_json(text),
    "checkpoint-1": resume,
    "checkpoint-2": resume,
}


@pytest.mark.parametrize("name", READERS)
def test_junk_in_any_field_is_a_value_error_or_does_no_harm(tmp_path, name):
    sample, refusals = json.loads((SAMPLES / f"{name}.json").read_bytes()), []
    for document in islice(with_junk(sample), 250):
        try:
            str(READERS[name](json.dumps(document), tmp_path / "run.json"))
        except ValueError as refusal:
            refusals.append(str(refusal))
    assert len(refusals) > 100
    assert all(each.startswith("Cannot read the ") for each in refusals)
