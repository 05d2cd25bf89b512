"""Measure WordList.likely() on a file of real answers, one a line."""

import argparse
import random
import resource
import statistics
import subprocess
import sys
import time
from collections import ChainMap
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
    {
        "review of one game": lambda: repr(ww.review("crane moist blond pound")),
        "review_all of a year": lambda: repr(ww.review_all(sys.stdin.read().splitlines())),
    },
]
OPENERS = ["adieu", "audio", "stare", "raise", "arise", "slate", "crane", "house"]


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


def a_year_of_games(answers: list[str]) -> list[str]:
    """As a person might play: one of eight openers, and then any familiar word that fits."""
    dice, familiar, games = random.Random(0), set(ww.WordList.builtin().answers), []
    start = ww.Position(ww.WordList.likely())
    for answer in dice.sample(answers, 365):
        position = start.scored(dice.choice(OPENERS), answer)
        while position.status == "playing":
            fitting = [word for word in position.candidates if word in familiar]
            position = position.scored(dice.choice(fitting or [answer]), answer)
        games.append(", ".join(f"{row.word} {row.pattern}" for row in position.history))
    return games


def run_cold(job: str, given: str) -> list[float]:
    command = [sys.executable, "-m", __spec__.name, "--job", job]
    return list(map(float, subprocess.check_output(command, input=given, text=True).split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, nargs="?")
    parser.add_argument("--job", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.job:
        began = time.perf_counter()
        ChainMap(*JOBS)[args.job]()
        print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3)
        return
    answers = args.answers.read_text(encoding="utf-8").split() if args.answers else []
    year = "\n".join(a_year_of_games(answers or list(ww.WordList.builtin().answers)))
    for group in JOBS:
        runs = [[run_cold(job, year) for job in group] for _ in range(5)]
        medians = [statistics.median(run[at][0] for run in runs) for at in range(len(group))]
        for job, seconds, (_, megabytes) in zip(group, medians, runs[0], strict=True):
            print(f"{job:22} {seconds:.2f} s, ratio {seconds / medians[0]:.2f}, {megabytes:.0f} MB")
    if answers:
        chances = ww.Position(ww.WordList.likely()).probabilities
        print(f"Bits per answer: {-statistics.mean(log2(chances[word]) for word in answers):.3f}")
        for mode in ("normal", "hard"):
            print(f"expected_guesses, {mode}:", play(ww.strategies.expected_guesses, answers, mode))
            print(f"The helper, {mode}:", play(lambda known: advise(known).guess, answers, mode))


if __name__ == "__main__":
    with silenced():
        main()
