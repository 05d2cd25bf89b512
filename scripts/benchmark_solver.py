"""Time the solver against alex1770/wordle, in turn, as whole processes on one core. Linux only."""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent

# Each job of solver_jobs.py, with the peer's arguments for the same job.
PROOFS = {
    "salet": "-w salet",
    "crane": "-w crane",
    "adieu": "-w adieu",
    "hard": "-w salet -H",
    "least": "-w least -H",
}
SAME_TOTAL = {**PROOFS, "breadth": "-n10"}
COMPARED = {**SAME_TOTAL, "review": "-A crane.bbbgb.moist.ggbbb.mound.ggggg"}
UNCOMPARED = ("suggest", "entropy", "later", "larger")
SAMPLE = 240  # openers, from which the peer's time for them all is scaled


class Timing(NamedTuple):
    seconds: float  # of CPU time
    megabytes: float
    output: str


def run(command: list[str], folder: Path) -> Timing:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=errors)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = usage.ru_utime + usage.ru_stime
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise SystemExit(f"{' '.join(command)} failed:\n{errors.read()}")
        return Timing(seconds, usage.ru_maxrss * 1024 / 1e6, output.read().strip())


class Rivals:
    """The peer runs cold in an empty folder, and warm in one that has its score table."""

    def __init__(self, lists: list[str], peer: Path, folder: Path) -> None:
        self._lists, self._peer = lists, [str(peer), "-h", lists[0], "-a", lists[1]]
        self._cold, self._warm = folder / "cold", folder / "warm"
        self._cold.mkdir()
        self._warm.mkdir()
        run([*self._peer, "-e", "-w", "salet"], self._warm)

    def ours(self, job: str) -> Timing:
        return run([sys.executable, "-m", "scripts.solver_jobs", job, *self._lists], ROOT)

    def compare(self, job: str, repeats: int) -> None:
        peer = [*self._peer, *COMPARED[job].split()]
        turns = [
            (self.ours(job), run(peer, self._cold), run(peer, self._warm)) for _ in range(repeats)
        ]
        result, theirs = turns[0][0].output, turns[0][1].output
        if job in SAME_TOTAL and re.findall(r"guess score = (\d+)", theirs) != [result]:
            raise SystemExit(f"{job}: the peer's total is not {result}:\n{theirs}")
        mine, cold, warm = (
            statistics.median(x.seconds for x in runs) for runs in zip(*turns, strict=True)
        )
        print(
            f"{job:8} {mine:5.2f} s, {turns[0][0].megabytes:3.0f} MB; "
            f"peer {cold:5.2f} s cold, {warm:5.2f} s warm, {turns[0][1].megabytes:3.0f} MB; "
            f"ratios {mine / cold:.2f} and {mine / warm:.2f}: {result}"
        )

    def compare_whole_proof(self) -> None:
        """The peer is told the best total, and need only show that its sample does not beat it."""
        mine, guesses = self.ours("all"), Path(self._lists[1]).read_text(encoding="utf-8").split()
        (self._warm / "sample").write_text(
            "\n".join(random.Random(0).sample(guesses, SAMPLE)) + "\n"
        )
        sample = run([*self._peer, f"-b{mine.output.split()[-1]}", "-t", "sample"], self._warm)
        scaled = sample.seconds / SAMPLE * len(guesses)
        print(
            f"all      {mine.seconds:.0f} s, {mine.megabytes:.0f} MB; peer {scaled:.0f} s, scaled, "
            f"{sample.megabytes:.0f} MB; ratio {mine.seconds / scaled:.4f}: {mine.output}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("answers", "guesses", "peer"):
        parser.add_argument(name, type=lambda path: Path(path).resolve(strict=True))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--jobs", nargs="+", choices=[*COMPARED, *UNCOMPARED, "all"])
    args = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder:
        rivals = Rivals([str(args.answers), str(args.guesses)], args.peer, Path(folder))
        for job in args.jobs or [*COMPARED, *UNCOMPARED, "all"]:
            if job == "all":
                rivals.compare_whole_proof()
            elif job in COMPARED:
                rivals.compare(job, args.repeats)
            else:
                alone = rivals.ours(job)
                print(f"{job:8} {alone.seconds:5.2f} s, {alone.megabytes:3.0f} MB: {alone.output}")


if __name__ == "__main__":
    main()
