"""The jobs that `benchmark_solver` times, each from a cold process: JOB ANSWERS GUESSES."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import wordle_widget as ww


def review_example(words: ww.WordList) -> object:
    game = ww.Game("mound", words=words)
    for word in ("crane", "moist", "mound"):
        game.guess(word)
    return f"cost {sum(move.cost for move in ww.review(game).moves):.4f}"


def best_of_all_openers(words: ww.WordList) -> object:
    solution = ww.solve(ww.Position(words))
    return f"{solution.guess} {solution.total}"


def slowest_later_suggestion(words: ww.WordList) -> object:
    """Over every position that a good opener and a poor one can lead to."""
    start = ww.Position(words)
    ww.suggest(start)
    report = []
    for opener in ("salet", "fuzzy"):
        times = []
        for group in ww.groups(start, opener):
            if group.pattern != "GGGGG":
                position = start.after(opener, group.pattern)
                began = time.perf_counter()
                ww.suggest(position)
                times.append(time.perf_counter() - began)
        report.append(f"{max(times) * 1000:.0f} ms after {opener}")
    return ", ".join(report)


def suggest_on_larger_lists(words: ww.WordList) -> object:
    """Ten times the words, made by rotating the alphabet."""

    def rotations(listed: tuple[str, ...]) -> list[str]:
        return [
            "".join(chr((ord(letter) - 97 + shift) % 26 + 97) for letter in word)
            for shift in range(10)
            for word in listed
        ]

    larger = ww.WordList(rotations(words.answers), rotations(words.guesses))
    return f"{ww.suggest(ww.Position(larger))[0].word} for {larger}"


JOBS: dict[str, Callable[[ww.WordList], object]] = {
    "salet": lambda words: ww.solve(ww.Position(words), first="salet").total,
    "crane": lambda words: ww.solve(ww.Position(words), first="crane").total,
    "adieu": lambda words: ww.solve(ww.Position(words), first="adieu").total,
    "hard": lambda words: ww.solve(ww.Position(words, mode="hard"), first="salet").total,
    "least": lambda words: ww.solve(ww.Position(words, mode="hard"), first="least").total,
    "all": best_of_all_openers,
    "breadth": lambda words: ww.solve(ww.Position(words), breadth=10).total,
    "review": review_example,
    "suggest": lambda words: ww.suggest(ww.Position(words))[0].word,
    "entropy": lambda words: ww.benchmark(ww.strategies.entropy, words=words).total,
    "later": slowest_later_suggestion,
    "larger": suggest_on_larger_lists,
}

if __name__ == "__main__":
    job, answers, guesses = sys.argv[1:]
    lists = (Path(path).read_text(encoding="utf-8").split() for path in (answers, guesses))
    print(JOBS[job](ww.WordList(*lists)))
