"""`grade`, which marks each file that a class handed in, and gives a table of the marks."""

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
_NOT_CODE = "it is neither .py nor .ipynb"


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
    exercises = [exercise.name for exercise in taught.exercises] if taught else []
    with handed_in(folder_or_paths) as files:
        code_files = [file for file in files if file.is_code]
        copies = WorkCopies(files, taught.path, taught.given_code) if taught else WorkCopies(files)
        runs = processes.run("Grading", _marking_task(function, taught), code_files, copies)
        twins = _twins(code_files)
    rows = []
    for file, run in zip(code_files, runs, strict=True):
        work = MarkedWork.unmarked(run.result) if isinstance(run.result, Fault) else run.result
        rows.append(grade_of(file.name, work, exercises, twins.get(file.name, ()), run.neighbours))
    if taught is None and function != _USUAL_NAME:
        _require_a_scorer(function, rows)
    others = [_grade_of_other_file(file, exercises) for file in files if not file.is_code]
    return Grades(rows, others)


def _marking_task(function: str, lesson: Lesson | None) -> Marking:
    """The task that marks one file, in its own process.

    With no lesson, only the scorer is marked, and its starter is that of teach.ipynb. `function`
    replaces the lesson's name for the scorer, unless it is the default. It is ignored if the lesson
    has no scorer.
    """
    exercises = lesson.exercises if lesson else ()
    scorer_exercise = (lesson or read_lesson("teach")).scorer
    if scorer_exercise is None:
        return Marking(exercises, scorer=None)
    scorer = ScorerMarking(
        name=scorer_exercise.subject if function == _USUAL_NAME else function,
        exercise=scorer_exercise,
        lesson_functions=lesson.functions if lesson else frozenset(),
        cases=all_cases(),
        kinds=kinds_of(all_cases()),
    )
    return Marking(exercises, scorer)


def _grade_of_other_file(file: HandedIn, exercises: Sequence[str]) -> Grade:
    """A mark of 0, with the reason, for a file that is not code, such as a PDF or a damaged zip."""
    work = MarkedWork.unmarked(unreadable(file.fault or _NOT_CODE))
    return grade_of(file.name, work, exercises)


def _twins(files: Sequence[HandedIn]) -> dict[str, list[str]]:
    """For each file's name, the names of the other files that have the same bytes.

    A file that is too large or cannot be read is left out.
    """
    names_by_digest: dict[bytes, list[str]] = defaultdict(list)
    for file in files:
        with suppress(OSError):  # its row says that it cannot be read
            if file.path.is_file() and file.path.stat().st_size <= MAX_FILE_BYTES:
                digest = hashlib.sha256(file.path.read_bytes()).digest()
                names_by_digest[digest].append(file.name)
    twins = {}
    for names in names_by_digest.values():
        for name in names:
            twins[name] = [other for other in names if other != name]
    return twins


def _require_a_scorer(function: str, rows: Sequence[Grade]) -> None:
    """Raise ValueError if several files have this function, and all get 0 for it as a scorer.

    It was then never meant to be one, and the whole class should not get 0 for that.
    """
    tried = [row for row in rows if row.work.parts and not row.work.form_faults]
    if len(tried) > 1 and not any(row.mark for row in tried):
        raise ValueError(
            f"Nobody's {function} is a Wordle scorer, which takes a guess and an answer. To mark "
            "another exercise, name its notebook with --lesson, or with lesson= in Python"
        )
