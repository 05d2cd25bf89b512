"""Reading a lesson's exercises from the cells of its notebook that are tagged starter and check.

An exercise is a starter cell, which the pupil completes, with the check cells between it and the
next starter. "A lesson" in docs/marking.md has the rules.
"""

import ast
import os
import re
from pathlib import Path
from typing import NamedTuple

from wordle_widget.grading.cells import Cell, is_a_notebook, read_cells
from wordle_widget.grading.jobs import OUR_COLUMNS, Fault
from wordle_widget.grading.statements import Compiler, Statement
from wordle_widget.tables.files import FilePath

# The lessons that we ship. They are a copy of notebooks/, where a teacher may save their own work.
EXAMPLES = Path(__file__).parent.parent / "examples"
OUR_LESSONS = ("teach", "bots")

# Each captures a name: the f of `def f(`, the x of `x = 1`, and the f of `ww.check_scorer(f)`.
# They are used in place of a parser, since an unfinished starter may be no valid Python.
# The first two match only at the top level, and the last never in a comment.
_FUNCTION = re.compile(r"^(?:def|class)\s+(\w+)", re.MULTILINE)
_VARIABLE = re.compile(r"^(?!(?:else|try|except|finally)\b)(\w+)\s*[=:,]", re.MULTILINE)
_SCORER = re.compile(r"^[^#\n]*\bcheck_scorer\(\s*(\w+)[\s,]*\)", re.MULTILINE)

_LONGEST_QUOTE = 60  # of a cell's line, in a message


class Exercise(NamedTuple):
    """A lesson's exercise: what its starter gives the pupil, and the cells that check it."""

    name: str  # of its column in the table of marks
    subject: str  # the function or the variable that the pupil writes, or "" if none was found
    starter_names: tuple[str, ...]  # all the variables and functions that its starter defines
    starter_statements: frozenset[str]  # the `text` of each
    checks: tuple[Cell, ...]
    inputs: frozenset[str]  # the names that its checks read, and no check here or above sets
    is_a_scorer: bool  # whether `check_scorer` checks it

    def has_in_its_starter(self, statement: Statement) -> bool:
        """Whether a statement is one of the starter's, unchanged but for comments and layout."""
        return statement.text in self.starter_statements


class Lesson(NamedTuple):
    """What marking needs from a teacher's notebook: its exercises, and the code around them."""

    path: Path
    exercises: tuple[Exercise, ...]
    functions: frozenset[str]  # the names of all the functions and classes that it defines
    given_code: str  # all its code, but for the starters

    @property
    def scorer(self) -> Exercise | None:
        """The last exercise that `check_scorer` checks, or None if there is none."""
        return next((each for each in reversed(self.exercises) if each.is_a_scorer), None)


def lesson_path(lesson: FilePath) -> Path:
    """The path of a lesson's notebook, given "teach", "bots" or a path to an .ipynb file.

    Raises ValueError for anything else, and FileNotFoundError if there is no such file.
    """
    if lesson in OUR_LESSONS:
        return EXAMPLES / f"{lesson}.ipynb"
    if not (isinstance(lesson, str | os.PathLike) and is_a_notebook(Path(lesson))):
        raise ValueError(f"The lesson must be an .ipynb file, 'teach' or 'bots', not {lesson!r}")
    if not (path := Path(lesson).expanduser().resolve()).exists():
        raise FileNotFoundError(f"There is no lesson {lesson}")
    return path


def read_lesson(lesson: FilePath) -> Lesson:
    """Read "teach", "bots", or the notebook at a path.

    Raises ValueError, naming the cell, if the notebook cannot mark a pupil's work.
    """
    path = lesson_path(lesson)
    try:
        cells = read_cells(path)
        exercises = _exercises_in(cells)
    except ValueError as fault:
        raise ValueError(f"{path.name} cannot mark anyone's work: {fault}") from None
    functions = frozenset(name for cell in cells for name in _FUNCTION.findall(cell.source))
    given_code = "\n".join(cell.source for cell in cells if "starter" not in cell.tags)
    return Lesson(path, tuple(exercises), functions, given_code)


def _exercises_in(cells: list[Cell]) -> list[Exercise]:
    """The exercises in a notebook's cells. One whose name is taken has its number added."""
    exercises: list[Exercise] = []
    for number, (starter, *checks) in enumerate(_tagged_groups(cells), 1):
        exercise = _exercise(starter, checks, earlier=exercises)
        taken = [*OUR_COLUMNS, *(each.name for each in exercises)]
        if exercise.name in taken:
            exercise = exercise._replace(name=f"{exercise.name} ({number})")
        exercises.append(exercise)
    if not exercises:
        raise ValueError('no code cell has the tag "starter", and none the tag "check"')
    return exercises


def _tagged_groups(cells: list[Cell]) -> list[list[Cell]]:
    """Each starter, with the check cells between it and the next.

    A check that is tagged "example" is left out. Raises ValueError if one has no starter above it.
    """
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
    """The exercise that a starter and its check cells make. `earlier` are those above it.

    Raises ValueError if there is no check, or if one does not end with a value.
    """
    if not checks:
        raise ValueError(f'{_described(starter)} has no cell tagged "check" below it')
    for cell in checks:
        _require_a_last_value(cell)
    check_code = "\n".join(cell.source for cell in checks)
    starter_names = _names_defined_in(starter.source)
    subject = _subject(starter_names, check_code)
    name = starter.name or subject or f"exercise {len(earlier) + 1}"
    checks_so_far = [*(cell for exercise in earlier for cell in exercise.checks), *checks]
    return Exercise(
        name=name,
        subject=subject,
        starter_names=starter_names,
        starter_statements=_starter_statements(starter),
        checks=tuple(cell._replace(place=f"the check of {name}") for cell in checks),
        inputs=_variables(checks, ast.Load) - _variables(checks_so_far, ast.Store),
        is_a_scorer=bool(_SCORER.search(check_code)),
    )


def _names_defined_in(source: str) -> tuple[str, ...]:
    r"""The variables, and then the functions and classes, that code defines at its top level.

    Where a line sets several variables, only the first is found.

    >>> _names_defined_in("def greens(guess):\n    count = 0\nlow, high = 1, 5\ntotal: int =")
    ('low', 'total', 'greens')
    """
    return (*_VARIABLE.findall(source), *_FUNCTION.findall(source))


def _subject(starter_names: tuple[str, ...], check_code: str) -> str:
    """The name of the function or the variable that the pupil writes, or "" if none is found.

    It is what `check_scorer` checks, or else the starter's last function that the checks mention,
    or else its last such variable. The last is taken since a starter's helpers come first.

    >>> _subject(("words", "helper", "greens"), "greens(words) == helper(words)")
    'greens'
    >>> _subject(("greens",), "ww.check_scorer(mine)  # not ww.check_scorer(greens)")
    'mine'
    """
    scorers: list[str] = _SCORER.findall(check_code)
    mentioned = [name for name in starter_names if re.search(rf"\b{name}\b", check_code)]
    candidates = scorers or mentioned
    return candidates[-1] if candidates else ""


def _starter_statements(starter: Cell) -> frozenset[str]:
    """The text of each statement of a starter, as it was before any edits."""
    original = starter._replace(source=starter.original or starter.source)
    statements = Compiler().statements(original)
    if isinstance(statements, Fault):
        # A pupil's copy of an unfinished starter cannot run either, so it is never compared.
        return frozenset()
    return frozenset(statement.text for statement in statements)


def _variables(cells: list[Cell], use: type[ast.expr_context]) -> frozenset[str]:
    """The variables that these cells read, if `use` is ast.Load, or set, if it is ast.Store."""
    nodes = (node for cell in cells for node in ast.walk(ast.parse(cell.source)))
    return frozenset(
        node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)
    )


def _require_a_last_value(check: Cell) -> None:
    """Raise ValueError unless a check cell compiles, and ends with a value that is no `print`."""
    statements = Compiler().statements(check)
    if isinstance(statements, Fault):
        raise ValueError(statements.sentence)
    last = statements[-1] if statements else None
    if last is None or not last.has_a_value or last.text.startswith("print("):
        raise ValueError(
            f"{_described(check)} must end with a value that is true if the work passes, "
            "such as ww.check(function, tests)"
        )


def _described(cell: Cell) -> str:
    """A cell as the subject of a message, such as "code cell 3, `def greens(guess):`,"."""
    return f"code {cell.place}, `{telling_line(cell.source)}`,"


def telling_line(source: str) -> str:
    """A line to know a cell by: its first, or if it starts with imports, the first after them.

    It is cut to 60 characters. Messages quote it, since Jupyter does not show a cell's number.
    """
    lines = [line.strip() for line in source.splitlines() if line.strip()]
    not_imports = [line for line in lines if not line.startswith(("import ", "from "))]
    candidates = not_imports or lines
    return candidates[0][:_LONGEST_QUOTE] if candidates else ""
