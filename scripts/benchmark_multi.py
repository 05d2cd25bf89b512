"""Follow `suggest` through seeded games of four boards."""

import argparse
import statistics
import time

import wordle_widget as ww


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    scores, slowest = [], 0.0
    for seed in range(args.first_seed, args.first_seed + args.games):
        game = ww.MultiGame(seed=seed)
        while game.status == "playing":
            began = time.perf_counter()
            game.guess(ww.suggest(game, 1)[0].word)
            slowest = max(slowest, time.perf_counter() - began)
        scores.append(len(game.guesses) + (game.status == "lost"))
    error = statistics.stdev(scores) / len(scores) ** 0.5
    print(f"Mean {statistics.mean(scores):.3f} ± {error:.3f}, with a loss counted as 10")
    print(f"Lost {scores.count(10)} of {len(scores)}. The slowest advice took {slowest:.2f} s")


if __name__ == "__main__":
    main()
