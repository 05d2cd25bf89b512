"""Time `WordList.from_texts` on a book repeated to 10 MB and to 100 MB, with its peak memory."""

import argparse
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import wordle_widget as ww
from wordle_widget.display.progress import silenced


def measure(path: Path) -> tuple[float, float, int]:
    began = time.perf_counter()
    with silenced():
        words = ww.WordList.from_texts(path)
    peak_megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return time.perf_counter() - began, peak_megabytes, len(words.answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    book = parser.parse_args().book.read_bytes()
    results = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "text.txt"
        for megabytes in (10, 100):
            with path.open("wb") as text:
                text.writelines([book] * round(megabytes * 10**6 / len(book)))
            with ProcessPoolExecutor(1) as fresh_process:
                seconds, peak, count = fresh_process.submit(measure, path).result()
            print(f"{megabytes} MB: {seconds:.1f} s, peak {peak:.0f} MB, {count} words")
            results.append((seconds, peak))
    (small_time, small_peak), (large_time, large_peak) = results
    print(f"Ratios: time {large_time / small_time:.1f}, memory {large_peak / small_peak:.2f}")


if __name__ == "__main__":
    main()
