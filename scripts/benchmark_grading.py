"""Time the grading of thirty pupils against one check, in one run."""

import inspect
import tempfile
import time
from pathlib import Path

import wordle_widget as ww
from scripts.solved_lessons import solved

PUPILS = 30


def my_score(guess: str, answer: str) -> str:
    marks, pool = ["-"] * 5, list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] != "G" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return "".join(marks)


def seconds_to_check() -> float:
    began = time.perf_counter()
    ww.check_scorer(my_score)
    return time.perf_counter() - began


def main() -> None:
    first, again = seconds_to_check(), seconds_to_check()
    print(f"One check: {first:.2f} s the first time, {again:.2f} s after that")
    right = inspect.getsource(my_score)
    slips = [right.replace("in pool", "in answer"), right.replace('marks[i] != "G" and ', "")]
    classes = {
        "all right": (".py", [right], None),
        "two in three wrong": (".py", [right, *slips], None),
        "the whole of teach.ipynb": (".ipynb", [solved("teach")], "teach"),
    }
    for title, (suffix, sources, lesson) in classes.items():
        with tempfile.TemporaryDirectory() as folder:
            for number in range(PUPILS):
                Path(folder, f"{number}{suffix}").write_text(
                    sources[number % len(sources)], "utf-8"
                )
            began = time.perf_counter()
            correct = sum(row.ok for row in ww.grade(folder, lesson=lesson))
            took = time.perf_counter() - began
        ratios = f"{took / first:.1f} and {took / again:.1f} times those"
        print(f"{PUPILS} pupils, {title} ({correct} correct): {took:.1f} s, {ratios}")


if __name__ == "__main__":
    main()
