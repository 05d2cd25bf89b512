"""Time a bot that waits, as a language model does, in turn and on twenty threads."""

import random
import time
from concurrent.futures import Executor, ThreadPoolExecutor

import wordle_widget as ww


def waits(position: ww.Position) -> str:
    time.sleep(0.05)
    return position.candidates[0]


def seconds(executor: Executor | None, *, each_game: bool) -> float:
    sample = random.Random(0).sample(ww.WordList.builtin().answers, 40)
    began = time.perf_counter()
    ww.benchmark(waits, answers=sample, each_game=each_game, executor=executor)
    return time.perf_counter() - began


def main() -> None:
    with ThreadPoolExecutor(20) as pool:
        for each_game in (True, False):
            alone, together = (seconds(x, each_game=each_game) for x in (None, pool))
            print(f"each_game={each_game}: {alone:.1f} s, and {alone / together:.1f} times as fast")


if __name__ == "__main__":
    main()
