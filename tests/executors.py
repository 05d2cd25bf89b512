import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager


def process_pool():
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


@contextmanager
def dask_cluster():
    from distributed import Client, LocalCluster  # Pyodide has none

    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    with (
        LocalCluster(dashboard_address="127.0.0.1:0", **options) as cluster,
        Client(cluster) as client,
    ):
        yield client.get_executor()
