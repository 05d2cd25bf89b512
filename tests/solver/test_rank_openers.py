import json
import re
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from itertools import count
from unittest.mock import ANY, Mock

import pytest

import wordle_widget as ww
from tests.executors import dask_cluster, process_pool
from wordle_widget.engine import ceilings, pool, search
from wordle_widget.engine.space import IMPOSSIBLE
from wordle_widget.solver import checkpoint, one_opener, rank_openers, solve


@pytest.mark.parametrize("open_executor", [nullcontext, process_pool, dask_cluster])
@pytest.mark.slow
@pytest.mark.desktop
def test_any_executor_gives_what_solve_gives(random_words, open_executor):
    start = ww.Position(random_words(0, 60, 20, "abcdefg"))
    words = start.words.guesses[:6]
    with open_executor() as executor:
        for breadth in (None, 1):
            ranking = ww.rank_openers(start, words, breadth=breadth, executor=executor)
            totals = {word: ww.solve(start, first=word, breadth=breadth).total for word in words}
            expected = sorted(totals.items(), key=lambda item: item[1])
            assert [(row.word, row.total) for row in ranking] == expected


def test_an_opener_that_may_lose_comes_last(traps):
    ranking = ww.rank_openers(ww.Position(traps, mode="hard", max_guesses=4), ["bat", "BCF"])
    assert [(row.word, row.total) for row in ranking] == [("bcf", 11), ("bat", None)]
    assert "may lose" in str(ranking)


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("seed", range(3))
def test_the_top_is_the_head_of_the_whole_ranking(random_words, monkeypatch, mode, seed):
    monkeypatch.setattr(search, "_FEWEST_FOR_A_CEILING", 3)
    monkeypatch.setattr(ceilings, "_REQUESTS_TO_PAY", 1)
    monkeypatch.setattr(rank_openers, "_SPARE_SEEDS", -5)  # a poor bound leaves much to be sifted
    monkeypatch.setattr(pool, "_BLOCK_BYTES", 1000)
    start = ww.Position(random_words(seed, 50, 30, "abcdefgh"), mode=mode)
    assert list(ww.rank_openers(start, top=3)) == list(ww.rank_openers(start))[:3]


@pytest.mark.parametrize("open_executor", [process_pool, dask_cluster])
@pytest.mark.slow
@pytest.mark.desktop
def test_workers_find_the_same_top(random_words, open_executor):
    start = ww.Position(random_words(0, 60, 60, "abcdefgh"))
    with open_executor() as executor:
        top = ww.rank_openers(start, top=4, executor=executor)
    assert list(top) == list(ww.rank_openers(start, top=4))


@pytest.mark.slow
def test_in_hard_mode_a_rough_cost_is_found_despite_traps():
    openers = one_opener.OpenerSearch(ww.Position(mode="hard"), None, one_opener.Heartbeat())
    assert openers.estimate("crane", IMPOSSIBLE) == pytest.approx(7246, abs=20)


@pytest.mark.desktop
def test_a_worker_builds_its_table_once(random_words, monkeypatch):
    build = Mock(wraps=one_opener.space_of)
    monkeypatch.setattr(one_opener, "space_of", build)
    with ThreadPoolExecutor(1) as executor:
        ww.rank_openers(ww.Position(random_words(0, 30, 30, "abcdefg")), top=2, executor=executor)
    assert build.call_count == 1


def test_a_stopped_run_resumes_where_it_was(random_words, tmp_path, monkeypatch):
    start, path = ww.Position(random_words(1, 40, 40, "abcdefg")), tmp_path / "run.json"
    judged, judge = [], one_opener.OpenerSearch.judge

    def stopping_once(openers, word, budget):
        judged.append(word)
        if len(judged) == 30:
            raise KeyboardInterrupt
        return judge(openers, word, budget)

    whole = list(ww.rank_openers(start, top=2))
    monkeypatch.setattr(one_opener.OpenerSearch, "judge", stopping_once)
    with pytest.raises(KeyboardInterrupt):
        ww.rank_openers(start, top=2, checkpoint=path)
    assert list(ww.rank_openers(start, top=2, checkpoint=path)) == whole
    assert len(judged) == len(start.words.guesses) + 1
    assert list(ww.rank_openers(start, top=5, checkpoint=path)) == list(
        ww.rank_openers(start, top=5)
    )


def test_another_runs_checkpoint_is_refused_and_kept(traps, tmp_path):
    path = tmp_path / "run.json"
    ww.rank_openers(ww.Position(traps), checkpoint=path)
    saved, weights = path.read_bytes(), dict(zip(traps.answers, count(1)))
    others = [
        ("words", ww.Position(ww.WordList(traps.answers[1:], traps.guesses)), None),
        ("words", ww.Position(ww.WordList(traps.answers)), None),
        ("words", ww.Position(ww.WordList(traps.answers, traps.guesses, weights=weights)), None),
        ("mode", ww.Position(traps, mode="hard"), None),
        ("max_guesses", ww.Position(traps, max_guesses=5), None),
        ("history", ww.Position(traps).after("bat", "-GG"), None),
        ("breadth", ww.Position(traps), 3),
    ]
    for name, other, breadth in others:
        with pytest.raises(ValueError, match=rf"other words or rules \({name}\), so choose"):
            ww.rank_openers(other, breadth=breadth, checkpoint=path)
    assert path.read_bytes() == saved


def test_solve_on_a_long_empty_board_takes_the_same_way(random_words, monkeypatch):
    start = ww.Position(random_words(2, 60, 20, "abcdefg"))
    direct = ww.solve(start)
    monkeypatch.setattr(solve, "_MANY_ANSWERS", 10)
    assert (ww.solve(start).total, ww.solve(start).proven) == (direct.total, True)


def test_a_checkpoint_is_saved_while_the_run_goes_on(traps, tmp_path, monkeypatch):
    """A killed process gets no chance to save at its end."""
    path, now, on_disk = tmp_path / "run.json", [0], []
    judge = one_opener.OpenerSearch.judge

    def taking_a_while(*arguments):
        on_disk.append(len(json.loads(path.read_text())["solved"]))
        now[0] += 1.1
        return judge(*arguments)

    monkeypatch.setattr(checkpoint, "time", Mock(monotonic=lambda: now[0]))
    monkeypatch.setattr(one_opener.OpenerSearch, "judge", taking_a_while)
    ww.rank_openers(ww.Position(traps), checkpoint=path)
    assert on_disk == [0, 0, 2, 2, 4, 4, 6]
    assert len(json.loads(path.read_text())["solved"]) == 7


def test_no_changed_digit_gets_past_a_checkpoints_checksum(traps, tmp_path):
    path, start = tmp_path / "run.json", ww.Position(traps)
    truth, text = list(ww.rank_openers(start, top=2, checkpoint=path)), path.read_text()
    for digit in re.finditer(r"\d", text):
        path.write_text(f"{text[: digit.start()]}{(int(digit[0]) - 1) % 10}{text[digit.end() :]}")
        with pytest.raises(ValueError, match="damaged"):
            ww.rank_openers(start, top=2, checkpoint=path)
    path.write_text(json.dumps(json.loads(text), indent=2, sort_keys=True))
    assert list(ww.rank_openers(start, top=2, checkpoint=path)) == truth


def as_version_1(path):
    saved = json.loads(path.read_text()) | {"version": 1}
    del saved["checksum"]
    return saved


@pytest.mark.parametrize("seed", range(12))
def test_a_sound_checkpoint_of_version_1_is_never_refused(random_words, tmp_path, seed):
    plain, path = random_words(seed, 6 + seed, 8), tmp_path / "run.json"
    weights = dict(zip(plain.answers, count(1))) if seed % 3 == 0 else None
    words = ww.WordList(plain.answers, plain.guesses, weights=weights)
    start = ww.Position(words, max_guesses=[3, None, 6, 4][seed % 4])
    options = {"top": [2, None][seed % 2], "breadth": 1 if seed > 8 else None, "checkpoint": path}
    truth = list(ww.rank_openers(start, **options))
    path.write_text(json.dumps(as_version_1(path)))
    assert list(ww.rank_openers(start, **options)) == truth


@pytest.mark.parametrize(
    "damage",
    [
        {"solved": [[12, "bcf", 11, 2.2, 3, True]], "at_least": {}},
        {"solved": [[11, "bcf", 12, 2.2, 3, True]]},
        {"solved": [[11, "bcf", 11, 2.3, 3, True]]},
        {"solved": [[11, "bcf", 11, 2.2, 2, True]]},
        {"solved": [[11, "bcf", 11, 2.2, 7, True]]},
        {"solved": [[11, "bcf", None, None, None, True]]},
        {"solved": [[11, "bcg", 11, 2.2, 3, True]]},
        {"at_least": {"13": ["cat"]}},
    ],
)
def test_a_checkpoint_of_version_1_must_agree_with_itself(traps, tmp_path, damage):
    path = tmp_path / "run.json"
    ww.rank_openers(ww.Position(traps), top=1, checkpoint=path)
    sound = as_version_1(path)
    assert sound["solved"] == [[11, "bcf", 11, 2.2, 3, True]]
    path.write_text(json.dumps(sound | damage))
    with pytest.raises(
        ValueError, match=r"damaged \(its figures contradict each other, so delete .*run"
    ):
        ww.rank_openers(ww.Position(traps), top=1, checkpoint=path)


def test_openers_are_named_once_and_ties_keep_their_order(traps):
    start, names = ww.Position(traps), ["hmb", "BAT", "bcf", "bat"]
    assert [row.word for row in ww.rank_openers(start, names)] == ["hmb", "bcf", "bat"]
    for given in (names, names[::-1]):
        best = next(word for word in given if word in ("hmb", "bcf"))
        assert [row.word for row in ww.rank_openers(start, given, top=1)] == [best]


def test_an_opener_need_not_be_listed_where_any_letters_will_do():
    start = ww.Position(ww.WordList(["cat", "cot", "cut"], any_letters=True))
    rows = ww.rank_openers(start, ["zzz", "aou", "ttt"], top=1)
    assert [(row.word, row.total) for row in rows] == [("aou", 6)]


def test_an_empty_file_is_a_new_checkpoint_and_a_bad_path_is_found_at_once(traps, tmp_path):
    (tmp_path / "run.json").touch()
    assert ww.rank_openers(ww.Position(traps), checkpoint=tmp_path / "run.json")[0].total == 11
    with pytest.raises(FileNotFoundError, match="nowhere"):
        ww.rank_openers(ww.Position(), checkpoint=tmp_path / "nowhere/run.json")


def test_most_openers_are_ruled_out_and_not_solved(random_words, tmp_path):
    start, path = ww.Position(random_words(0, 60, 140, "abcdefgh")), tmp_path / "run.json"
    ww.rank_openers(start, top=2, checkpoint=path)
    saved = json.loads(path.read_text())
    assert len(saved["solved"]) <= 4
    assert len(saved["solved"]) + sum(map(len, saved["at_least"].values())) == 200


@pytest.mark.desktop
def test_an_interrupt_cancels_what_has_not_started(traps):
    futures = [Future() for _ in traps.guesses]
    futures[0].set_exception(KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        ww.rank_openers(
            ww.Position(traps), executor=Mock(["submit"], submit=Mock(side_effect=futures))
        )
    assert [future.cancelled() for future in futures] == [False] + [True] * 6


def test_solve_finds_no_strategy_by_that_way_too(traps, monkeypatch):
    monkeypatch.setattr(solve, "_MANY_ANSWERS", 4)
    monkeypatch.setattr(solve, "rank_openers", ranking := Mock(wraps=ww.rank_openers))
    ww.solve(ww.Position(traps), breadth=1)
    ww.solve(ww.Position(traps), first="bat")
    ww.solve(ww.Position(traps).after("ttt", "--G"))
    ranking.assert_not_called()
    with pytest.raises(ww.NoStrategy, match=r"^No strategy always wins in 2 guesses$"):
        ww.solve(ww.Position(traps, max_guesses=2))
    ranking.assert_called_once_with(ANY, top=1)
