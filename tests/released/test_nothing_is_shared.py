"""What a result hands out cannot be used to change it, or anything that others see."""

import copy
import dataclasses
import json
import pickle
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

import wordle_widget as ww

FRENCH = ww.Alphabet(["acehotur"], folds={"œ": "oe"}, capitals={"a": "Ä"})
WORDS = ww.WordList(["cat", "cot", "hat"], language=FRENCH, weights={"cat": 3, "cot": 1, "hat": 1})
START = ww.Position(WORDS)
REFERENCE = (Path(__file__).parents[2] / "docs/reference.md").read_text(encoding="utf-8")


def played(game):
    game.guess("cot")
    return game


def with_skipped(tmp_path):
    (tmp_path / "list.txt").write_text("cat\ncot\nhorse\n")
    return ww.WordList.from_file(tmp_path / "list.txt", length=3)


def on_record(_):
    ww.Wordle.daily(words=WORDS).game.give_up()
    return ww.past_games()


RESULTS = {
    "list": lambda _: WORDS,
    "likely": lambda _: ww.WordList.likely(),
    "skipped": with_skipped,
    "alphabet": lambda _: FRENCH,
    "position": lambda _: START,
    "game": lambda _: played(ww.Game("cat", words=WORDS)),
    "several boards": lambda _: played(ww.MultiGame(["cat", "hat"], words=WORDS)),
    "suggest": lambda _: ww.suggest(START),
    "groups": lambda _: ww.groups(START, "cat"),
    "solve": lambda _: ww.solve(START),
    "rank_openers": lambda _: ww.rank_openers(START),
    "scorecard": lambda _: ww.benchmark(ww.strategies.entropy, start=START),
    "comparison": lambda _: ww.benchmark([ww.strategies.entropy], start=START),
    "review": lambda _: ww.review(START.after("cot", "G-G")),
    "explain": lambda _: ww.explain("cat", "cot"),
    "trace": lambda _: ww.trace(lambda words: len(words), {"cat": [1], "cot": {2}}),
    "shares": lambda _: ww.read_shares("Ann: Wordle 1 1/6\n🟩🟩🟩🟩🟩"),
    "stats": lambda _: ww.stats(),
    "past_games": on_record,
    "jumble": lambda _: ww.JumbleGame(),
    "board": lambda _: played(ww.Wordle("cat", words=WORDS, coach=True)).board,
    "boards": lambda _: played(ww.MultiWordle(["cat", "hat"], words=WORDS)).board,
}


def parts_of(value):
    """What can be had from a value without calling anything."""
    if isinstance(value, Mapping):
        return list(value.items())[:20]
    items = list(enumerate(value))[:3] if hasattr(value, "__len__") else []
    if type(value).__module__.startswith("wordle_widget"):
        names = (name for name in dir(value) if not name.startswith("_"))
        items += [(name, getattr(value, name)) for name in names]
    return [(name, part) for name, part in items if not callable(part)]


def reachable(value, path="", depth=4):
    yield path, value
    if depth and not isinstance(value, str):
        for name, part in parts_of(value):
            yield from reachable(part, f"{path}.{name}", depth - 1)


def described(result):
    return [(path, re.sub(r"0x\w+", "", repr(part))) for path, part in reachable(result)]


def spoil(value):
    with suppress(TypeError):
        if isinstance(value, dict | list | set):
            value.clear()
        elif isinstance(value, np.ndarray):
            value.fill(0)
        elif isinstance(value, Mapping) and hasattr(value, "add"):
            value.add("spoilt", "spoilt")


@pytest.mark.parametrize("name", RESULTS)
def test_spoiling_all_that_a_result_hands_out_changes_nothing(tmp_path, name):
    result = RESULTS[name](tmp_path)
    before = described(result)
    for _, part in list(reachable(result)):
        spoil(part)
    assert described(result) == before


@pytest.mark.parametrize("name", [x for x in RESULTS if not x.startswith("board")])
def test_tab_offers_only_the_names_in_the_reference(tmp_path, name):
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"\*\*\w.*?\*\*|`.+?`", REFERENCE))))
    offered = {x for x in dir(RESULTS[name](tmp_path)) if not x.startswith("_")}
    assert offered - documented - set(dir(tuple)) == set()


def test_weights_are_read_only_but_a_dict_of_them_can_be_built_on():
    with pytest.raises(TypeError, match="read-only"):
        WORDS.weights["cot"] = 0.6
    weights = dict(WORDS.weights)
    weights["cot"] = weights["hat"] = 0.6
    assert ww.WordList(WORDS.answers, weights=weights).weights["cat"] == pytest.approx(1 / 3)
    assert START.probabilities["cat"] == pytest.approx(0.6)


def test_a_list_keeps_no_hold_on_what_it_was_made_from():
    weights, folds = {"cat": 1, "cot": 1}, {"é": "e"}
    words = ww.WordList(weights, language=ww.Alphabet(["aceot"], folds=folds), weights=weights)
    saved = ww.Game("cat", words=words).to_json()
    for given in (weights, folds, words.language.arguments()["folds"]):
        given.clear()
    assert ww.Game("cat", words=words).to_json() == saved


def test_no_row_or_record_can_be_written_to(tmp_path):
    parts = [part for make in RESULTS.values() for _, part in reachable(make(tmp_path), depth=2)]
    records = list(filter(dataclasses.is_dataclass, parts))
    assert len(set(map(type, records))) > 10
    for record in records:
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(record, dataclasses.fields(record)[0].name, None)
    with pytest.raises(AttributeError):
        FRENCH.letters = frozenset()


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_board_is_read_only_but_its_copy_is_plain_data(clone):
    board = played(ww.Wordle("cat", words=WORDS)).board
    with pytest.raises(TypeError, match=r"^This is read-only\. To change it, work on copy"):
        board["rows"][0]["marks"][1] = "correct"
    mine = clone(board)
    assert mine == board == json.loads(json.dumps(board))
    mine["rows"][0]["marks"][1] = "correct"
    assert board["rows"][0]["marks"] == ["correct", "absent", "correct"]
