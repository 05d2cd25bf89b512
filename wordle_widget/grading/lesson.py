"""A lesson's exercises, read from the cells of its notebook that are tagged starter and check."""

import ast
import os
import re
from pathlib import Path
from typing import NamedTuple

from wordle_widget.grading.cells import Cell, is_a_notebook, read_cells
from wordle_widget.grading.jobs import OUR_COLUMNS, Fault
from wordle_widget.grading.statements import Compiler, Statement
from wordle_widget.tables.files import FilePath

# A copy of a clone's notebooks/, since that is where a teacher works and saves.
EXAMPLES = Path(__file__).parent.parent / "examples"
OUR_LESSONS = ("teach", "bots")

_FUNCTION = re.compile(r"^(?:def|class)\s+(\w+)", re.MULTILINE)
_VARIABLE = re.compile(r"^(\w+)\s*[=:,]", re.MULTILINE)
_SCORER = re.compile(r"^[^#\n]*\bcheck_scorer\(\s*(\w+)[\s,]*\)", re.MULTILINE)


class Exercise(NamedTuple):
    name: str  # of its column
    subject: str  # the function or the variable that the pupil writes, if one could be found
    defined: tuple[str, ...]  # all the variables and functions of its starter
    starter: frozenset[str]  # the form of each of its statements
    checks: tuple[Cell, ...]
    inputs: frozenset[str]  # the names that its checks read, and that no check sets
    is_a_scorer: bool

    def has_in_its_starter(self, statement: Statement) -> bool:
        return statement.form in self.starter


class Lesson(NamedTuple):
    path: Path
    exercises: tuple[Exercise, ...]
    functions: frozenset[str]  # the names of all that it defines
    given: str  # its code, but for the starters

    @property
    def scorer(self) -> Exercise | None:
        """The last exercise that `check_scorer` checks."""
        return next((each for each in reversed(self.exercises) if each.is_a_scorer), None)


def lesson_path(lesson: FilePath) -> Path:
    """The notebook of "teach", of "bots", or at a path."""
    if lesson in OUR_LESSONS:
        return EXAMPLES / f"{lesson}.ipynb"
    if not (isinstance(lesson, str | os.PathLike) and is_a_notebook(Path(lesson))):
        raise ValueError(f"The lesson must be an .ipynb file, 'teach' or 'bots', not {lesson!r}")
    if not (path := Path(lesson).expanduser().resolve()).exists():
        raise FileNotFoundError(f"There is no lesson {lesson}")
    return path


def read_lesson(lesson: FilePath) -> Lesson:
    """Raises ValueError, naming the cell, if the notebook cannot mark a pupil's work."""
    path, exercises = lesson_path(lesson), list[Exercise]()
    try:
        cells = read_cells(path)
        for starter, *checks in _tagged_groups(cells):
            exercise = _exercise(starter, checks, exercises)
            if exercise.name in (*OUR_COLUMNS, *(each.name for each in exercises)):
                exercise = exercise._replace(name=f"{exercise.name} ({len(exercises) + 1})")
            exercises.append(exercise)
        if not exercises:
            raise ValueError('no code cell has the tag "starter", and none the tag "check"')
    except ValueError as fault:
        raise ValueError(f"{path.name} cannot mark anyone's work: {fault}") from None
    functions = frozenset(name for cell in cells for name in _FUNCTION.findall(cell.source))
    given = "\n".join(cell.source for cell in cells if "starter" not in cell.tags)
    return Lesson(path, tuple(exercises), functions, given)


def _tagged_groups(cells: list[Cell]) -> list[list[Cell]]:
    """Each starter, with the check cells between it and the next."""
    groups: list[list[Cell]] = []
    for cell in cells:
        if "starter" in cell.tags:
            groups.append([cell])
        elif "check" in cell.tags and "example" not in cell.tags:
            if not groups:
                raise ValueError(f'{_described(cell)} has no cell tagged "starter" above it')
            groups[-1].append(cell)
    return groups


def _exercise(starter: Cell, checks: list[Cell], earlier: list[Exercise]) -> Exercise:
    if not checks:
        raise ValueError(f'{_described(starter)} has no cell tagged "check" below it')
    for cell in checks:
        _require_a_last_value(cell)
    checking = "\n".join(cell.source for cell in checks)
    scorers = _SCORER.findall(checking)
    defined = (*_VARIABLE.findall(starter.source), *_FUNCTION.findall(starter.source))
    mentioned = [name for name in defined if re.search(rf"\b{name}\b", checking)]
    subject = (scorers or mentioned or [""])[-1]  # what is given comes before what is asked
    name = starter.name or subject or f"exercise {len(earlier) + 1}"
    # A pupil's copy of an unfinished starter cannot run either, so it is never compared.
    statements = Compiler().statements(starter._replace(source=starter.original or starter.source))
    forms = () if isinstance(statements, Fault) else (each.form for each in statements)
    placed = (cell._replace(place=f"the check of {name}") for cell in checks)
    all_checks = [*(cell for each in earlier for cell in each.checks), *checks]
    inputs = _names(checks, ast.Load) - _names(all_checks, ast.Store)
    return Exercise(name, subject, defined, frozenset(forms), tuple(placed), inputs, bool(scorers))


def _names(cells: list[Cell], use: type[ast.expr_context]) -> frozenset[str]:
    """The variables that these cells read, or those that they set."""
    nodes = (node for cell in cells for node in ast.walk(ast.parse(cell.source)))
    return frozenset(x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, use))


def _require_a_last_value(check: Cell) -> None:
    statements = Compiler().statements(check)
    if isinstance(statements, Fault):
        raise ValueError(statements.sentence)
    if not (statements and statements[-1].has_a_value) or statements[-1].form.startswith("print("):
        raise ValueError(
            f"{_described(check)} must end with a value that is true if the work passes, "
            "such as ww.check(function, tests)"
        )


def _described(cell: Cell) -> str:
    return f"code {cell.place}, `{telling_line(cell.source)}`,"


def telling_line(source: str) -> str:
    """A line to know a cell by, since Jupyter does not show its number."""
    lines = [line.strip() for line in source.splitlines() if line.strip()]
    own = [line for line in lines if not line.startswith(("import ", "from "))]
    return next(iter(own or lines), "")[:60]
