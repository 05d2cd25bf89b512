"""Writing each pupil's page: their function, the report on it, and how the mark was made up."""

import errno
from collections.abc import Iterator, Sequence
from pathlib import Path

import regex
from pathvalidate import is_valid_filename

from wordle_widget.display import html
from wordle_widget.grading.grade_rows import PupilGrade, distinct_names, scaled
from wordle_widget.grading.handed_in import storable_path
from wordle_widget.grading.scorer_marking import MOST_IN_ANOTHER_FORM, MOST_WITH_A_FAULT
from wordle_widget.support.safe_writing import replace_bytes

# Text from the template, by which a file is known again.
_SIGNATURE = b'<meta name="generator" content="wordle-widget">'  # on every page
_NO_FILE = b'<p class="wordle-widget-no-file">'  # on the page of a pupil who had no file

_WORD_OF_A_NAME = regex.compile(r"[\w'-]+")  # such as Zoë, O'Hara or Mary-Jo
_LONGEST_STEM = 60  # of a page's file name


def write_pages(rows: Sequence[PupilGrade], folder: Path, out_of: float, *, force: bool) -> None:
    """Write a page of HTML for each pupil into a folder.

    Raises FileExistsError, and writes nothing, if a page would be replaced without `force`. With
    it, a pupil's old page that says "no file" is deleted if their new one goes in their own folder.
    """
    paths = list(_page_paths(rows, folder))
    if not force and (existing := next(filter(Path.exists, paths), None)):
        advice = "It exists, so no page was written. Choose another folder, or pass force=True"
        raise FileExistsError(errno.EEXIST, advice, str(existing))
    for row, path in zip(rows, paths, strict=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_bytes(path, _page(row, out_of).encode(errors="replace"))
    if force:
        _remove_stale_pages(folder, paths)


def _remove_stale_pages(folder: Path, written: Sequence[Path]) -> None:
    """Delete each earlier page that says "no file" of a pupil who has since handed one in.

    Their new page is in a folder of their own, so it did not replace the one at the top.
    """
    at_the_top = {folder / path.name for path in written}
    for earlier in at_the_top - set(written):
        if earlier.is_file() and _NO_FILE in earlier.read_bytes():
            earlier.unlink()


def _page_paths(rows: Sequence[PupilGrade], folder: Path) -> Iterator[Path]:
    """The path of each pupil's page, such as Ann.html, inside their own folder if they had one.

    If a classmate's page has that path, or a file that we did not write, Ann (2).html is tried.
    """
    taken: set[str] = set()  # in lower case, since some systems ignore case
    for row, pupil in zip(rows, distinct_names(rows), strict=True):
        stem = " ".join(_WORD_OF_A_NAME.findall(pupil))[:_LONGEST_STEM] or "pupil"
        pupils_folder = folder / storable_path(row.folder)
        path = pupils_folder / f"{stem}.html"
        number = 1
        while str(path).casefold() in taken or not _may_write_page_at(path):
            number += 1
            path = pupils_folder / f"{stem} ({number}).html"
        taken.add(str(path).casefold())
        yield path


def _may_write_page_at(path: Path) -> bool:
    """Whether a path is free or holds one of our pages, and has a name that Windows allows.

    A device's name, such as Con.html, is avoided on any system, since the pages are handed on.
    """
    if not is_valid_filename(path.name, platform="windows"):
        return False
    return not path.exists() or (path.is_file() and _SIGNATURE in path.read_bytes())


def _page(row: PupilGrade, out_of: float) -> str:
    """The HTML of one pupil's page.

    It leaves out the row's note and its reasons to look, which may name another pupil.
    """
    return html.feedback_page(
        row=row,
        work=row.work,
        scaled=lambda mark: scaled(mark, out_of),
        most_with_a_fault=MOST_WITH_A_FAULT,
        most_in_another_form=MOST_IN_ANOTHER_FORM,
    )
