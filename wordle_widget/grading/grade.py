"""Marking a class's files."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from wordle_widget.grading.grade_rows import Grade, grade_of
from wordle_widget.grading.grades_table import Grades
from wordle_widget.grading.handed_in import MAX_FILE_BYTES, HandedIn, Sources, handed_in
from wordle_widget.grading.jobs import Fault, MarkedWork
from wordle_widget.grading.lesson import Lesson, read_lesson
from wordle_widget.grading.marking import Marking
from wordle_widget.grading.processes import Processes, require_a_name, unreadable
from wordle_widget.grading.scorer_marking import ScorerMarking, kinds_of
from wordle_widget.grading.work_copy import WorkCopies
from wordle_widget.tables.files import FilePath
from wordle_widget.teaching.cases import all_cases

_USUAL_NAME = "my_score"
_NO_CODE = "it is neither .py nor .ipynb"


def grade(
    folder_or_paths: Sources,
    function: str = "my_score",
    *,
    timeout: float = 30,
    lesson: FilePath | None = None,
) -> Grades:
    """Mark each .py and .ipynb file that a class handed in.

    This runs their code with your rights, and is no sandbox. The table ends with a list of the
    files that need a look.

    Parameters
    ----------
    folder_or_paths : path or list of paths
        A folder, a zip, or files. The limits are 2,000 files of code, of 50 MB each, and for zips
        20,000 entries and 1,000 MB unpacked.
    function : str
        The scorer's name, if it is not the lesson's.
    timeout : float
        The seconds for one check. Only CPU time and waiting count, so that a mark does not depend
        on how busy the machine is.
    lesson : str or path, optional
        "teach", "bots", or a notebook with cells tagged starter and check. Each exercise gets a
        column. The mark is the scorer's if a check cell calls `check_scorer`, and otherwise the
        share of exercises passed.

    Returns
    -------
    Grades
        A row for each file.

    Raises
    ------
    ValueError
        If there is no file of code, the lesson's cells cannot mark, `function` is a scorer in
        nobody's file, or Python is running in a browser.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> import pathlib, tempfile
    >>> folder = pathlib.Path(tempfile.mkdtemp())
    >>> _ = (folder / "ann.py").write_text("def my_score(guess, answer): pass")
    >>> [(row.name, row.mark, row.mistake) for row in ww.grade(folder)]
    [('ann.py', 0.0, 'no return')]
    """
    require_a_name(function)
    processes = Processes(timeout)
    taught = None if lesson is None else read_lesson(lesson)
    exercises = [each.name for each in taught.exercises] if taught else []
    with handed_in(folder_or_paths) as files:
        code = [file for file in files if file.is_code]
        copies = WorkCopies(files, taught.path, taught.given) if taught else WorkCopies(files)
        endings = processes.run("Grading", _marking(function, taught), code, copies)
        twins = _twins(code)
    rows = [
        grade_of(file.name, _work(result), exercises, twins.get(file.name, ()), neighbours)
        for file, (result, neighbours) in zip(code, endings, strict=True)
    ]
    if taught is None and function != _USUAL_NAME:
        _require_a_scorer(function, rows)
    others = (
        grade_of(file.name, _work(unreadable(file.fault or _NO_CODE)), exercises)
        for file in files
        if not file.is_code
    )
    return Grades(rows, others)


def _marking(function: str, lesson: Lesson | None) -> Marking:
    """With no lesson, only the scorer is marked, and its starter is that of teach.ipynb."""
    exercises = lesson.exercises if lesson else ()
    exercise = (lesson or read_lesson("teach")).scorer
    if exercise is None:
        return Marking(exercises, None)
    scorer = ScorerMarking(
        name=exercise.subject if function == _USUAL_NAME else function,
        exercise=exercise,
        lessons_functions=lesson.functions if lesson else frozenset(),
        cases=all_cases(),
        kinds=kinds_of(all_cases()),
    )
    return Marking(exercises, scorer)


def _work(result: MarkedWork | Fault) -> MarkedWork:
    return MarkedWork.unmarked(result) if isinstance(result, Fault) else result


def _twins(files: Sequence[HandedIn]) -> dict[str, list[str]]:
    """For each file's name, those of the others that have the same bytes."""
    groups: dict[bytes, list[str]] = defaultdict(list)
    for file in files:
        with suppress(OSError):  # its row says that it cannot be read
            if file.path.is_file() and file.path.stat().st_size <= MAX_FILE_BYTES:
                groups[hashlib.sha256(file.path.read_bytes()).digest()].append(file.name)
    return {name: [x for x in names if x != name] for names in groups.values() for name in names}


def _require_a_scorer(function: str, rows: Sequence[Grade]) -> None:
    """Refuse to give a whole class 0 for an exercise that was never meant to be a scorer."""
    tried = [row for row in rows if row.work.parts and not row.work.form_faults]
    if len(tried) > 1 and not any(row.mark for row in tried):
        raise ValueError(
            f"Nobody's {function} is a Wordle scorer, which takes a guess and an answer. To mark "
            "another exercise, name its notebook with --lesson, or with lesson= in Python"
        )
