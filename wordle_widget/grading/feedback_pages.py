"""A page for each pupil: their function, the report on it, and how the mark was made up."""

import errno
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import regex
from pathvalidate import is_valid_filename

from wordle_widget.display import html
from wordle_widget.grading.grade_rows import PupilGrade, scaled, told_apart
from wordle_widget.grading.handed_in import on_disk
from wordle_widget.grading.scorer_marking import MOST_IN_ANOTHER_FORM, MOST_WITH_A_FAULT
from wordle_widget.support.safe_writing import replace_bytes

_SIGNATURE = b'<meta name="generator" content="wordle-widget">'
_NO_FILE = b'<p class="wordle-widget-no-file">'


def write_pages(rows: Sequence[PupilGrade], folder: Path, out_of: float, *, force: bool) -> None:
    """Raises FileExistsError, and writes nothing, if a page would be replaced without `force`."""
    paths = list(_paths(rows, folder))
    if not force and (existing := next(filter(Path.exists, paths), None)):
        advice = "It exists, so no page was written. Choose another folder, or pass force=True"
        raise FileExistsError(errno.EEXIST, advice, str(existing))
    for row, path in zip(rows, paths, strict=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_bytes(path, _page(row, out_of).encode(errors="replace"))
    # A late hand-in's page is in its folder, so the one that said there was no file must go.
    for earlier in {folder / path.name for path in paths} - set(paths) if force else ():
        if earlier.is_file() and _NO_FILE in earlier.read_bytes():
            earlier.unlink()


def _paths(rows: Sequence[PupilGrade], folder: Path) -> Iterator[Path]:
    """Where each page goes: never on a classmate's page, or on a file that is no page."""
    taken: set[str] = set()
    for row, pupil in zip(rows, told_apart(rows), strict=True):
        stem = " ".join(regex.findall(r"[\w'-]+", pupil))[:60] or "pupil"
        names = (f"{stem}.html" if n == 1 else f"{stem} ({n}).html" for n in count(1))
        paths = (folder / on_disk(row.folder) / name for name in names)
        path = next(x for x in paths if str(x).casefold() not in taken and _may_be_a_page(x))
        taken.add(str(path).casefold())
        yield path


def _may_be_a_page(path: Path) -> bool:
    """A device's name is avoided on any system, since the pages are handed on."""
    if not is_valid_filename(path.name, platform="windows"):
        return False
    return not path.exists() or (path.is_file() and _SIGNATURE in path.read_bytes())


def _page(row: PupilGrade, out_of: float) -> str:
    """It leaves out the row's note and its reasons to look, which may name another pupil."""
    return html.feedback_page(
        row=row,
        work=row.work,
        scaled=lambda mark: scaled(mark, out_of),
        most_with_a_fault=MOST_WITH_A_FAULT,
        most_in_another_form=MOST_IN_ANOTHER_FORM,
    )
