"""Marking the scorers in a class's files."""

from wordle_widget.grading.grade_rows import Example, Grade
from wordle_widget.grading.grades_table import Grades
from wordle_widget.grading.handed_in import HandedIn, Sources, as_text, handed_in
from wordle_widget.grading.jobs import Fault, Result
from wordle_widget.grading.marking import Marking, Verdict
from wordle_widget.grading.processes import Processes, unreadable
from wordle_widget.grading.pupil_mark import kinds_of
from wordle_widget.teaching.cases import all_cases


def grade(folder_or_paths: Sources, function: str = "my_score", *, timeout: float = 30) -> Grades:
    """Check the scorer in each `.py` and `.ipynb` file of a folder or a zip.

    This runs their code, and is no sandbox. `timeout` is the CPU time for one check.
    """
    processes = Processes(function, timeout)
    with handed_in(folder_or_paths) as files:
        code = [file for file in files if file.is_code]
        outcomes = processes.run("Grading", Marking(all_cases(), kinds_of(all_cases())), code)
    others = [file for file in files if not file.is_code]
    reasons = (unreadable(file.fault or "it is neither .py nor .ipynb") for file in others)
    return Grades(map(_row, code, outcomes), map(_row, others, reasons))


def _row(file: HandedIn, outcome: Result | Fault) -> Grade:
    verdict = Verdict(False, 0.0, *outcome) if isinstance(outcome, Fault) else Verdict(**outcome)
    return Grade(
        name=file.name,
        ok=verdict.ok,
        mark=verdict.mark,
        mistake=verdict.mistake,
        diagnosis=as_text(verdict.diagnosis),
        note=as_text(" ".join(verdict.remarks)),
        example=Example._make(verdict.example) if verdict.example else None,
    )
