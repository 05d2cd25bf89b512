import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, nullcontext

import pytest
from distributed import Client, LocalCluster

import wordle_widget as ww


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
    openers = start.words.guesses[:6]
    with open_executor() as executor:
        for breadth in (None, 1):
            ranking = ww.rank_openers(start, openers, breadth=breadth, executor=executor)
            totals = {word: ww.solve(start, first=word, breadth=breadth).total for word in openers}
            expected = sorted(totals.items(), key=lambda item: item[1])
            assert [(row.word, row.total) for row in ranking] == expected


def test_an_opener_that_may_lose_comes_last(traps):
    ranking = ww.rank_openers(ww.Position(traps, mode="hard", max_guesses=4), ["bat", "BCF"])
    assert [(row.word, row.total) for row in ranking] == [("bcf", 11), ("bat", None)]
    assert "may lose" in str(ranking)


def test_a_bad_word_is_named_before_any_work(traps):
    with pytest.raises(ww.InvalidGuess, match="'tab' cannot be played: Not in word list"):
        ww.rank_openers(ww.Position(traps), ["bat", "tab"])
