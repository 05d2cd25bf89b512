"""Marking the scorers in a class's files."""

from collections.abc import Sequence
from functools import partial

from wordle_widget.display.text import listed
from wordle_widget.grading.grade_rows import Example, Grade
from wordle_widget.grading.grades_table import Grades
from wordle_widget.grading.handed_in import HandedIn, Sources, as_text, handed_in
from wordle_widget.grading.jobs import Fault, Result
from wordle_widget.grading.lesson_marking import LessonMarking
from wordle_widget.grading.marking import Marking, Verdict
from wordle_widget.grading.processes import Processes, unreadable
from wordle_widget.grading.pupil_mark import kinds_of
from wordle_widget.support.copies import read_only
from wordle_widget.teaching.cases import all_cases
from wordle_widget.teaching.lessons import Exercise, Scorer, exercises_of


def grade(
    folder_or_paths: Sources,
    function: str = "my_score",
    *,
    timeout: float = 30,
    lesson: str | None = None,
) -> Grades:
    """Mark the scorer in each .py and .ipynb file that a class handed in.

    This runs their code with your rights, and is no sandbox. Other files are listed under the
    table.

    Parameters
    ----------
    folder_or_paths : path or list of paths
        A folder, a zip, or files. The limits are 2,000 files of code, of 50 MB each, and for zips
        20,000 entries and 1,000 MB unpacked.
    function : str
        The scorer's name.
    timeout : float
        The seconds for one check. Only CPU time and waiting count, so that a mark does not depend
        on how busy the machine is.
    lesson : {"teach", "bots"}, optional
        Adds a column for each exercise, by the lesson's own tests. Bots has no scorer, so its mark
        is the share of exercises passed.

    Returns
    -------
    Grades
        A row for each file.

    Raises
    ------
    ValueError
        If there is no file of code, or Python is running in a browser.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> import pathlib, tempfile
    >>> folder = pathlib.Path(tempfile.mkdtemp())
    >>> _ = (folder / "ann.py").write_text("def my_score(guess, answer): pass")
    >>> [(row.name, row.mark, row.mistake) for row in ww.grade(folder)]
    [('ann.py', 0.0, 'no return')]
    """
    exercises = () if lesson is None else exercises_of(lesson)
    has_a_scorer = not exercises or any(isinstance(each, Scorer) for each in exercises)
    processes = Processes(function, timeout)
    with handed_in(folder_or_paths) as files:
        code = [file for file in files if file.is_code]
        scorers: Sequence[Result | Fault | None] = [None] * len(code)
        work = scorers
        if has_a_scorer:
            scorers = processes.run("Grading", Marking(all_cases(), kinds_of(all_cases())), code)
        if lesson is not None:
            work = processes.run("Exercises", LessonMarking(lesson), code)
    others = [file for file in files if not file.is_code]
    reasons = (unreadable(file.fault or "it is neither .py nor .ipynb") for file in others)
    row = partial(_row, exercises)
    return Grades(
        map(row, code, scorers, work),
        (row(*each, None) for each in zip(others, reasons, strict=True)),
    )


def _row(
    exercises: Sequence[Exercise],
    file: HandedIn,
    scorer: Result | Fault | None,
    work: Result | Fault | None,
) -> Grade:
    faults = work["faults"] if isinstance(work, dict) else {}
    passed = {each.name: faults.get(each.name) == "" for each in exercises}
    if isinstance(outcome := scorer or work, Fault):
        verdict = Verdict(False, 0.0, *outcome)
    elif isinstance(scorer, dict):
        verdict = Verdict(**scorer)
    else:
        verdict = _by_exercises(passed, outcome["remarks"] if outcome else [])
    passed |= {each.name: verdict.ok for each in exercises if isinstance(each, Scorer)}
    return Grade(
        name=file.name,
        ok=verdict.ok,
        mark=verdict.mark,
        mistake=verdict.mistake,
        diagnosis=as_text(verdict.diagnosis),
        note=as_text(" ".join(verdict.remarks)),
        example=Example._make(verdict.example) if verdict.example else None,
        exercises=read_only(passed),
        failed_tests=read_only({name: as_text(fault) for name, fault in faults.items() if fault}),
    )


def _by_exercises(passed: dict[str, bool], remarks: list[str]) -> Verdict:
    """For a lesson that has no scorer."""
    failed = [name for name, is_passed in passed.items() if not is_passed]
    sentence = f"Not yet: {listed(failed)}." if failed else "✅ Every exercise passes."
    return Verdict(
        not failed, round(1 - len(failed) / len(passed), 2), None, sentence, None, remarks
    )
