"""Time `benchmark` beside another checkout of the project, each in a new process, in turn.

Also time a bot that waits, as a language model does, with and without twenty threads.
"""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

_JOB = """
import random, time
from concurrent.futures import ThreadPoolExecutor
import wordle_widget as ww

def first(position):
    return position.candidates[0]

def most_groups(position):  # nearly all of its time goes on the opener
    words = position.candidates
    return max(words[::40], key=lambda x: len({{ww.score(x, answer).marks for answer in words}}))

def waits(position):
    time.sleep(0.05)
    return position.candidates[0]

benchmark, strategies = ww.benchmark, ww.strategies
sample = random.Random(0).sample(ww.WordList.builtin().answers, 40)
began = time.perf_counter()
benchmark({})
print(time.perf_counter() - began)
"""
_ARGUMENTS = (
    "first",
    "strategies.letter_frequency",
    "strategies.entropy",
    "most_groups",
    "strategies.random_candidate, each_game=True",
    "first, each_game=True",
    "waits, answers=sample",
    "waits, answers=sample, executor=ThreadPoolExecutor(20)",
    "waits, answers=sample, each_game=True",
    "waits, answers=sample, each_game=True, executor=ThreadPoolExecutor(20)",
)


def seconds(checkout: Path, arguments: str) -> float:
    command = [sys.executable, "-c", _JOB.format(arguments)]
    return float(subprocess.check_output(command, cwd=checkout, stderr=subprocess.DEVNULL))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="?", help="a checkout to compare with")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    checkouts = [Path(__file__).parent.parent, *filter(None, [options.other])]
    for arguments in _ARGUMENTS:
        runs = [[seconds(x, arguments) for x in checkouts] for _ in range(options.repeats)]
        ours, *other = map(statistics.median, zip(*runs, strict=True))
        beside = f", {ours / other[0]:.2f} of the other's {other[0]:.2f} s" if other else ""
        print(f"benchmark({arguments}): {ours:.2f} s{beside}", flush=True)


if __name__ == "__main__":
    main()
