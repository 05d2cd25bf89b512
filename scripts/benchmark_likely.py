"""Measure WordList.likely() on a file of real answers, one a line."""

import argparse
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from math import log2
from pathlib import Path

import wordle_widget as ww
from wordle_widget.advice.judge import advise
from wordle_widget.display.progress import silenced
from wordle_widget.widgets.panels import advice_for

# The first of each group is the yardstick of the others.
JOBS: list[dict[str, Callable[[], object]]] = [
    {
        "first suggest": lambda: ww.suggest(ww.Position()),
        "advice, slate --Y-G": lambda: advice_for(ww.Position.from_text("slate --Y-G")),
        "advice, slate -----": lambda: advice_for(ww.Position.from_text("slate -----")),
        "advice, fuzzy -----": lambda: advice_for(ww.Position.from_text("fuzzy -----")),
    },
    {
        "review, bundled list": lambda: repr(
            ww.review(ww.Position.from_text("crane moist blond pound", ww.WordList.builtin()))
        ),
        "review, likely": lambda: repr(ww.review("crane moist blond pound")),
    },
]


def play(strategy: Callable[[ww.Position], str], answers: list[str], mode: str) -> str:
    """From slate. A lost game counts as seven guesses."""

    @cache
    def outcomes(position: ww.Position) -> list[ww.Position]:
        return position.outcomes(strategy(position) if position.history else "slate")

    start, lengths = ww.Position(ww.WordList.likely(), mode=mode), []
    for answer in answers:
        position = start
        while position.status == "playing":
            position = next(each for each in outcomes(position) if answer in each.candidates)
        lengths.append(len(position.history) + (position.status == "lost"))
    return f"{statistics.mean(lengths):.4f} guesses, {lengths.count(7)} lost"


def run_cold(job: str) -> list[float]:
    command = [sys.executable, "-m", __spec__.name, "--job", job]
    return list(map(float, subprocess.check_output(command).split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, nargs="?")
    parser.add_argument("--job", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.job:
        began = time.perf_counter()
        (JOBS[0] | JOBS[1])[args.job]()
        print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3)
        return
    for group in JOBS:
        runs = [[run_cold(job) for job in group] for _ in range(5)]
        medians = [statistics.median(run[at][0] for run in runs) for at in range(len(group))]
        for job, seconds, (_, megabytes) in zip(group, medians, runs[0], strict=True):
            print(f"{job:22} {seconds:.2f} s, ratio {seconds / medians[0]:.2f}, {megabytes:.0f} MB")
    if args.answers:
        answers = args.answers.read_text(encoding="utf-8").split()
        chances = ww.Position(ww.WordList.likely()).probabilities
        print(f"Bits per answer: {-statistics.mean(log2(chances[word]) for word in answers):.3f}")
        for mode in ("normal", "hard"):
            print(f"expected_guesses, {mode}:", play(ww.strategies.expected_guesses, answers, mode))
            print(f"The helper, {mode}:", play(lambda known: advise(known).guess, answers, mode))


if __name__ == "__main__":
    with silenced():
        main()
