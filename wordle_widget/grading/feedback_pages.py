"""A page for each pupil: the mark, the failing pair as tiles, and the advice."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from wordle_widget.display import html
from wordle_widget.grading.grade_rows import Example, PupilGrade
from wordle_widget.grading.windows_names import is_a_device
from wordle_widget.rules.feedback import Feedback
from wordle_widget.rules.written_clues import read_marks
from wordle_widget.support.safe_writing import replace_text
from wordle_widget.teaching.report import pair_table

_SIGNATURE = '<meta name="generator" content="wordle-widget">\n<meta name="subject" content="{}">'


def write_pages(rows: Sequence[PupilGrade], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    namesakes = Counter(row.pupil for row in rows)
    taken: set[str] = set()
    has_no_scorer = any(row.exercises and "my_score" not in row.exercises for row in rows)
    subject = "exercises" if has_no_scorer else "scorer"
    for row in rows:
        ids = row.on_roster.ids[:1] if namesakes[row.pupil] > 1 else ()
        path = _free_path(folder, " ".join([row.pupil, *ids]), subject, taken)
        taken.add(path.name.casefold())
        replace_text(path, _page(row, subject))


def _free_path(folder: Path, name: str, subject: str, taken: set[str]) -> Path:
    """It replaces a page that we wrote on this subject, so not another lesson's."""
    stem = " ".join(re.findall(r"[\w'-]+", name))[:60] or "pupil"
    path, number = folder / f"{stem}.html", 1
    while path.name.casefold() in taken or not _may_be_written(path, subject):
        number += 1
        path = folder / f"{stem} ({number}).html"
    return path


def _may_be_written(path: Path, subject: str) -> bool:
    """A device's name is avoided on any system, since the pages are handed on."""
    return not is_a_device(path.name) and (not path.exists() or _is_ours(path, subject))


def _is_ours(path: Path, subject: str) -> bool:
    return path.is_file() and _SIGNATURE.format(subject).encode() in path.read_bytes()


def _page(row: PupilGrade, subject: str) -> str:
    """The file's own note, since the row's may name a file that is another pupil's."""
    best = row.best
    example = _drawn(best.example) if best and best.example else ""
    return html.feedback_page(row, subject, example, best.note if best else "")


def _drawn(example: Example) -> str:
    guess, answer, expected, got = example
    yours = Feedback(guess, read_marks(got)) if got else None
    return pair_table(guess, answer, Feedback(guess, read_marks(expected)), yours)
