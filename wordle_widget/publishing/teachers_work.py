"""Finding a teacher's own work in a lesson that is about to be handed out.

A file cannot say whether a function is finished, but the lesson's tests can. So it is run, in a
process of its own, as a pupil's would be.

A *test* is a call of `check` or `check_scorer`, or a cell tagged "check". A *starter* is the
unfinished code that a pupil begins from, so no test should pass on it.
"""

import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import wordle_widget
from wordle_widget.grading.cells import Cell as CodeCell
from wordle_widget.grading.cells import read_cells, tags_in
from wordle_widget.grading.handed_in import handed_in
from wordle_widget.grading.jobs import Fault
from wordle_widget.grading.lesson import telling_line
from wordle_widget.grading.processes import Processes
from wordle_widget.grading.pupil_work import SHOWS, Work
from wordle_widget.grading.work_copy import WorkCopies
from wordle_widget.teaching.checker import check_scorer
from wordle_widget.teaching.exercise_check import check

Cell = dict[str, Any]  # as it is in a notebook's JSON

_SECONDS_FOR_A_STATEMENT = 30
# A call such as "check(is_green" or "check_scorer(my_score". The group is the tested function.
_CALLS_A_TEST = re.compile(r"\bcheck(?:_scorer)?\s*\(\s*(\w*)")


def source_of(cell: Cell) -> str:
    """A cell's text, which a notebook stores as one string or as a list of lines."""
    return "".join(cell["source"])


def is_tagged(cell: Cell, tag: str) -> bool:
    return tag in tags_in(cell.get("metadata", {}))


def numbered(cells: list[Cell], kind: str) -> list[tuple[int, Cell]]:
    """The cells of one kind, such as "code", each with its number among them."""
    return list(enumerate((cell for cell in cells if cell["cell_type"] == kind), 1))


def cell_name(number: int, cell: Cell) -> str:
    """A cell's name in a message: its number, and a line of it, since Jupyter shows no number."""
    return f"{cell['cell_type']} cell {number}, `{telling_line(source_of(cell))}`"


def work_left_in(path: Path, cells: list[Cell], solutions: list[str]) -> Iterator[str]:
    """A sentence for each test that passes already, and each cell that holds an answer.

    `cells` are those of the notebook at `path`, and `solutions` is the code taken out of it. A
    cell tagged "example" is excused. A notebook that has tests is run, and ValueError is raised if
    it cannot be.
    """
    code = numbered(cells, "code")
    has_tests = any(
        _CALLS_A_TEST.search(source_of(cell)) or is_tagged(cell, "check") for _, cell in code
    )
    passed = _passed_tests(path) if has_tests else {}
    for number, cell in code:
        function = passed.pop(f"cell {number}", None)
        if is_tagged(cell, "example"):
            continue
        if function:
            yield f"{cell_name(number, cell)}: {function} passes this test already."
        source = _without_whitespace(source_of(cell))
        if any(_without_whitespace(solution) in source for solution in solutions):
            yield f"{cell_name(number, cell)}: it holds a folded solution."
    # Any that are left were called elsewhere, such as in a %%time cell or a module by the lesson.
    for place, function in passed.items():
        yield f"{Path(place).name}: {function} passes this test already."
    yield from _second_definitions(code)


def _second_definitions(code: list[tuple[int, Cell]]) -> Iterator[str]:
    """A sentence for each cell that defines a tested function, other than its starter.

    Running the tests could miss these, since a test sees only the last definition above it. If no
    definition is tagged "starter", the first is taken to be the starter.
    """
    tested = {name for _, cell in code for name in _CALLS_A_TEST.findall(source_of(cell))}
    for name in sorted(tested):
        definition = re.compile(rf"^def {name}\(", re.MULTILINE)
        places = [
            (number, cell)
            for number, cell in code
            if definition.search(source_of(cell)) and not is_tagged(cell, "example")
        ]
        starters = [number for number, cell in places if is_tagged(cell, "starter")]
        starters = starters or [number for number, _ in places[:1]]
        for number, cell in places:
            if number not in starters:
                other = f"code cell {starters[0]}"
                yield f"{cell_name(number, cell)}: it defines {name} too, as {other} does."


def _without_whitespace(code: str) -> str:
    return "".join(code.split())


def _passed_tests(path: Path) -> dict[str, str]:
    """Run a lesson in a process of its own, and return the tests that pass.

    Each key is where a test was called, such as "cell 3", and its value names what was tested.
    """
    checks = [cell for cell in read_cells(path) if "check" in cell.tags]
    with handed_in(path) as files:
        processes = Processes(_SECONDS_FOR_A_STATEMENT)
        task = partial(_run_tests, checks)
        [(result, _)] = processes.run("Testing", task, files, WorkCopies(files, path))  # one file
    if isinstance(result, Fault):
        raise ValueError(f"{path.name} could not be run to look for solutions. {result.sentence}")
    return result


def _run_tests(checks: list[CodeCell], work: Work) -> dict[str, str]:
    """Run the lesson and its check cells, and return what `_passed_tests` does.

    This runs in the lesson's own process, so it is free to replace the package's test functions.
    """
    passed: dict[str, str] = {}

    def noting_passes(test: Callable[..., object]) -> Callable[..., object]:
        """Wrap a test function, so that each call that passes is recorded in `passed`."""

        def run(function: object, *arguments: object, **options: object) -> object:
            if report := test(function, *arguments, **options):
                caller = traceback.extract_stack(limit=2)[0]  # a cell's file name is its place
                passed[caller.filename] = getattr(function, "__name__", "a function")
            return report

        return run

    vars(wordle_widget).update(check=noting_passes(check), check_scorer=noting_passes(check_scorer))
    work.run(patience=work.timeout, passed_over=SHOWS)
    vars(wordle_widget).update(check=check, check_scorer=check_scorer)
    # A check cell need call neither function. It also passes if its last statement is true.
    for cell in checks:
        if cell.place in passed:
            continue
        with suppress(BaseException):
            values = work.in_time(partial(work.values_of, cell))
            if values[-1]:
                passed[cell.place] = "the work"
    return passed
