import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from unittest.mock import Mock

import pytest
from distributed import Client, LocalCluster

import wordle_widget as ww
from wordle_widget.engine import ceilings, pool, search
from wordle_widget.solver import one_opener, rank_openers, solve


def process_pool():
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


@contextmanager
def dask_cluster():
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    with (
        LocalCluster(dashboard_address="127.0.0.1:0", **options) as cluster,
        Client(cluster) as client,
    ):
        yield client.get_executor()


@pytest.mark.parametrize("open_executor", [nullcontext, process_pool, dask_cluster])
@pytest.mark.slow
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


def test_a_bad_word_is_named_before_any_work(traps):
    with pytest.raises(ww.InvalidGuess, match="'tab' cannot be played: Not in word list"):
        ww.rank_openers(ww.Position(traps), ["bat", "tab"])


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
def test_workers_find_the_same_top(random_words, open_executor):
    start = ww.Position(random_words(0, 60, 60, "abcdefgh"))
    with open_executor() as executor:
        top = ww.rank_openers(start, top=4, executor=executor)
    assert list(top) == list(ww.rank_openers(start, top=4))


def test_a_worker_builds_its_table_once(random_words, monkeypatch):
    build = Mock(wraps=one_opener.space_of)
    monkeypatch.setattr(one_opener, "space_of", build)
    with ThreadPoolExecutor(1) as executor:
        ww.rank_openers(ww.Position(random_words(0, 30, 30, "abcdefg")), top=2, executor=executor)
    assert build.call_count == 1


def test_a_stopped_run_resumes_where_it_was(random_words, tmp_path, monkeypatch):
    start, path = ww.Position(random_words(1, 40, 40, "abcdefg")), tmp_path / "run.json"
    judged, exactly = [], one_opener.OpenerSearch.exactly

    def stopping_once(judge, word, budget):
        judged.append(word)
        if len(judged) == 30:
            raise KeyboardInterrupt
        return exactly(judge, word, budget)

    whole = list(ww.rank_openers(start, top=2))
    monkeypatch.setattr(one_opener.OpenerSearch, "exactly", stopping_once)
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
    saved = path.read_bytes()
    for other in (ww.Position(traps, mode="hard"), ww.Position(ww.WordList(["cat", "cot"]))):
        with pytest.raises(ValueError, match="other words or rules"):
            ww.rank_openers(other, checkpoint=path)
    assert path.read_bytes() == saved


def test_solve_on_a_long_empty_board_takes_the_same_way(random_words, monkeypatch):
    start = ww.Position(random_words(2, 60, 20, "abcdefg"))
    direct = ww.solve(start)
    monkeypatch.setattr(solve, "_MANY_ANSWERS", 10)
    assert (ww.solve(start).total, ww.solve(start).proven) == (direct.total, True)
