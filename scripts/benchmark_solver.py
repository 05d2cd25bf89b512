"""Time the solver against alex1770/wordle, in turn, as whole processes on one core. Linux only."""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent

# Each job of solver_jobs.py, with the peer's arguments for the run that it is compared with.
PROOFS = {"salet": "-w salet", "crane": "-w crane", "adieu": "-w adieu", "hard": "-w salet -H"}
SAME_TOTAL = {**PROOFS, "breadth": "-n10"}
COMPARED = {
    **SAME_TOTAL,
    "review": "-A crane.bbbgb.moist.ggbbb.mound.ggggg",
    "suggest": "-w salet",
    "entropy": "-w salet",
}
UNCOMPARED = ("later", "larger")


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(command: list[str], folder: Path) -> Run:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=errors)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise SystemExit(f"{' '.join(command)} failed:\n{errors.read()}")
        return Run(seconds, usage.ru_maxrss * 1024 / 1e6, output.read().strip())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("answers", "guesses", "peer"):
        parser.add_argument(name, type=lambda path: Path(path).resolve(strict=True))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--jobs", nargs="+", choices=[*COMPARED, *UNCOMPARED])
    args = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    lists = [str(args.answers), str(args.guesses)]
    peer = [str(args.peer), "-h", lists[0], "-a", lists[1]]

    ratios = {}
    for job in args.jobs or [*COMPARED, *UNCOMPARED]:
        command = [sys.executable, "-m", "scripts.solver_jobs", job, *lists]
        if job in UNCOMPARED:
            alone = run(command, ROOT)
            print(f"{job:8} {alone.seconds:5.2f} s, {alone.megabytes:3.0f} MB: {alone.output}")
            continue
        ours, theirs = [], []
        for _ in range(args.repeats):
            ours.append(run(command, ROOT))
            theirs.append(run([*peer, *COMPARED[job].split()], args.peer.parent))
        result = ours[0].output
        if job in SAME_TOTAL and re.findall(r"guess score = (\d+)", theirs[0].output) != [result]:
            raise SystemExit(f"{job}: the peer's total is not {result}:\n{theirs[0].output}")
        mine, other = (statistics.median(each.seconds for each in runs) for runs in (ours, theirs))
        ratios[job] = mine / other
        print(
            f"{job:8} {mine:5.2f} s, {max(each.megabytes for each in ours):3.0f} MB, "
            f"peer {other:5.2f} s, ratio {ratios[job]:.2f}: {result}"
        )
    if ratios.keys() >= PROOFS.keys():
        mean = statistics.geometric_mean(ratios[job] for job in PROOFS)
        print(f"Geometric mean of the proofs' ratios: {mean:.2f}")


if __name__ == "__main__":
    main()
