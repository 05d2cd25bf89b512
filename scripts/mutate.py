"""Put random faults into a copy of the package, one at a time, and list those that no test catches.

The faults are mutmut's. Its own runner is not used, since it passes over constants, properties and
every other decorated function, which is where limits and defaults live.
"""

import argparse
import difflib
import json
import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

import libcst
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

ROOT = Path(__file__).resolve().parent.parent
ENGINE = Path("wordle_widget/engine")  # brute force checks it, and most faults only slow it
# With these too, every string would count three times.
SKIPPED_KINDS = ("string.lower", "string.upper")
PYTEST = (sys.executable, "-m", "pytest", "-q", "-m", "not browser", "-p", "no:cacheprovider")
MOST_SECONDS, MOST_BYTES = 240, 8 << 30


class Mutant(NamedTuple):
    path: Path
    line: int
    module: libcst.Module
    old: libcst.CSTNode
    new: libcst.CSTNode

    def source(self) -> str:
        changed = self.module.deep_replace(self.old, self.new)
        return libcst.ensure_type(changed, libcst.Module).code

    def __str__(self) -> str:
        lines = difflib.ndiff(self.module.code.splitlines(), self.source().splitlines())
        changes = (f"  {line[0]} {line[1:].strip()}" for line in lines if line[0] in "+-")
        return "\n".join([f"{self.path}:{self.line}", *changes])


class Call(NamedTuple):
    test: str
    path: str
    first_line: int
    last_line: int


class Finder(libcst.CSTVisitor):
    """Every fault that mutmut can make in one file."""

    METADATA_DEPENDENCIES = (PositionProvider,)

    def __init__(self, path: Path) -> None:
        wrapper = MetadataWrapper(libcst.parse_module((ROOT / path).read_bytes()))
        self.mutants: list[Mutant] = []
        self._path, self._module = path, wrapper.module
        wrapper.visit(self)

    def on_visit(self, node: libcst.CSTNode) -> bool:
        for node_type, kind, operator in mutation_operators:
            if isinstance(node, node_type) and kind not in SKIPPED_KINDS:
                for new in operator(node):
                    line = self.get_metadata(PositionProvider, node).start.line
                    self.mutants.append(Mutant(self._path, line, self._module, node, new))
        return not isinstance(node, libcst.Annotation)


class Checkout:
    """A copy of the working tree, with a home folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "node_modules"))

    def pytest(self, arguments: Iterable[str], seconds: int | None = None) -> bool:
        """Whether the tests pass in time."""
        own = dict.fromkeys(["PYTHONPATH", "HOME", "XDG_DATA_HOME"], str(self.folder))
        with (self.folder / "pytest.log").open("w") as log:
            process = subprocess.Popen(
                [*PYTEST, *arguments],
                cwd=self.folder,
                env=os.environ | own,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            return process.wait(seconds) == 0
        except subprocess.TimeoutExpired:
            return False
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

    def calls(self) -> list[Call]:
        if not self.pytest(["-n", "auto", "-p", "scripts.calls_by_test"]):
            sys.exit(f"The tests fail with no fault:\n{(self.folder / 'pytest.log').read_text()}")
        files = self.folder.glob("calls-*.json")
        return [Call(*call) for file in files for call in json.loads(file.read_bytes())]

    def catches(self, mutant: Mutant, calls: list[Call]) -> bool:
        """The tests that call its function are tried, or for a constant those of its whole file.

        So are those of its folder, which may reach it through a cache or in another process.
        """
        in_file = [call for call in calls if call.path == str(mutant.path)]
        around = [call for call in in_file if call.first_line <= mutant.line <= call.last_line]
        folder = Path("tests", mutant.path.parts[1])
        tests = {call.test for call in around or in_file}
        nearest = sorted(tests, key=lambda test: (not test.startswith(str(folder)), test))
        others = [str(folder)] if (self.folder / folder).is_dir() else []
        (self.folder / mutant.path).write_text(mutant.source(), encoding="utf-8")
        try:
            rounds = filter(None, [nearest, others])
            return not all(self.pytest(["-x", *each], MOST_SECONDS) for each in rounds)
        finally:
            (self.folder / mutant.path).write_text(mutant.module.code, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path("wordle_widget")])
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=random.randrange(10_000))
    options = parser.parse_args()
    files = sorted(x for path in options.paths for x in [path, *path.rglob("*.py")] if x.is_file())
    files = [file for file in files if not file.is_relative_to(ENGINE)]
    mutants = [mutant for file in files for mutant in Finder(file).mutants]
    sample = random.Random(options.seed).sample(mutants, min(options.count, len(mutants)))
    print(f"Trying {len(sample)} of {len(mutants):,} faults, with seed {options.seed}", flush=True)

    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as threads:
        checkouts = [Checkout(Path(folder, str(core))) for core in range(os.cpu_count() or 1)]
        calls = checkouts[0].calls()
        free: SimpleQueue[Checkout] = SimpleQueue()
        for checkout in checkouts:
            free.put(checkout)

        def is_caught(mutant: Mutant) -> bool:
            checkout = free.get()
            try:
                return checkout.catches(mutant, calls)
            finally:
                free.put(checkout)

        missed = 0
        for mutant, caught in zip(sample, threads.map(is_caught, sample), strict=True):
            if not caught:
                missed += 1
                print(mutant, flush=True)
    print(f"{len(sample) - missed} caught, and {missed} missed, of which some may change nothing")


if __name__ == "__main__":
    main()
