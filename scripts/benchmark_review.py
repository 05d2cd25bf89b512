"""Time the first review in a new process, on the bundled list, in turn with another checkout."""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import wordle_widget as ww

ROOT = Path(__file__).resolve().parent.parent
OPENERS = ["adieu", "audio", "stare", "raise", "arise", "slate", "crane", "house", "trace", "irate"]


class Timing(NamedTuple):
    process: float  # CPU seconds, with the start of Python and the imports
    call: float  # those of `review` alone, which imports NumPy
    costs: list[float]


def a_game(opener: str, mode: str, seed: int) -> list[str]:
    """The answer and the guesses: the opener, and then any word that fits."""
    dice = random.Random(f"{opener} {seed}")
    answer = dice.choice(ww.WordList.builtin().answers)
    position = ww.Position(mode=mode).scored(opener, answer)
    while position.status == "playing":
        position = position.scored(dice.choice(sorted(position.candidates)), answer)
    return [answer, *(row.word for row in position.history)]


def review_here(mode: str, answer: str, *guesses: str) -> Timing:
    game = ww.Game(answer, mode=mode)
    for guess in guesses:
        game.guess(guess)
    began = time.process_time()
    costs = [move.cost for move in ww.review(game).moves]
    return Timing(time.process_time(), time.process_time() - began, costs)


def review_cold(checkout: Path, mode: str, game: list[str]) -> Timing:
    with tempfile.TemporaryDirectory() as data:
        env = os.environ | {"PYTHONPATH": str(checkout), "WORDLE_WIDGET_HOME": data}
        command = [sys.executable, __file__, "--job", mode, *game]
        done = subprocess.run(command, env=env, capture_output=True, check=True)
    return Timing(*json.loads(done.stdout))


def compare(other: Path, mode: str, games: list[list[str]]) -> None:
    pairs = [(review_cold(ROOT, mode, game), review_cold(other, mode, game)) for game in games]
    for name in ("process", "call"):
        ours, theirs = (
            statistics.geometric_mean(getattr(run, name) for run in runs)
            for runs in zip(*pairs, strict=True)
        )
        print(f"{mode:6} {name:7} {ours:.2f} s against {theirs:.2f} s: {ours / theirs:.3f}")
    gaps = [abs(x - y) for one, two in pairs for x, y in zip(one.costs, two.costs, strict=True)]
    print(f"{mode:6} costs differ by {max(gaps):.4f} at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="?", default=ROOT, help="a checkout to compare")
    parser.add_argument("--openers", nargs="+", default=OPENERS)
    parser.add_argument("--games", type=int, default=3, help="for each opener and mode")
    parser.add_argument("--job", nargs="+", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.job:
        print(json.dumps(review_here(*args.job)))
        return
    for mode in ("normal", "hard"):
        games = [a_game(word, mode, seed) for word in args.openers for seed in range(args.games)]
        compare(args.other.resolve(strict=True), mode, games)


if __name__ == "__main__":
    main()
