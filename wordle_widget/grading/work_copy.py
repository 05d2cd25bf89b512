"""Copying a pupil's file into the folder where it will run, with the other files that it needs.

A file or a folder is needed if the code imports it, runs it, or has its name in quotes. It is
looked for beside the pupil's file, and beside the teacher's lesson. A classmate's is left out.
"""

import re
import shutil
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from wordle_widget.grading.handed_in import MAX_FILE_BYTES, HandedIn, files_under
from wordle_widget.grading.owners import owners_by_path

_MOST_FILES = 200  # that are copied from beside one file
_WORK_SUFFIXES = (".py", ".ipynb", ".zip")  # of files that may be a classmate's work

# Text between quotes or slashes: the data and the words.txt of open("data/words.txt")
_PART_OF_A_PATH = re.compile(r"""(?<=['"/\\])[^'"/\\\n]+(?=['"/\\])""")
# A line, up to any comment, with an import or a magic. IPython turns %run into run_line_magic.
_IMPORT_OR_MAGIC = re.compile(r"^[^#\n]*?\b(?:import|run_line_magic)\b[^#\n]*", re.MULTILINE)
_MODULE_NAME = re.compile(r"\w+")  # the helpers and the colours of helpers.colours
_FILE_NAME = re.compile(r"[\w.-]+")  # my-work.ipynb

Copies = dict[Path, Path]  # from a path inside the new folder, to the file that is copied there


class WorkCopies:
    """Copies a file of code into a folder, with the modules and the data that it names."""

    def __init__(
        self, files: Sequence[HandedIn], lesson: Path | None = None, given_code: str = ""
    ) -> None:
        """Work out whose each file is, and which files the lesson itself needs.

        `files` are all that the class handed in. `given_code` is the lesson's, less its starters.
        """
        self._lesson = lesson
        self._handed_in_names = {file.path: file.name for file in files}
        self._needed_by_lesson = self._teachers_files(given_code)
        self._pupil_of = _pupil_of_each(files)
        self._pupils_with_code = {self._pupil_of[file.path] for file in files if file.is_code}

    def make(self, file: HandedIn, source: str, folder: Path) -> list[str]:
        """Copy a file into a folder under its own name, with what its code, `source`, names.

        Returns the names of the other handed-in files that were chosen to go with it. Any that
        cannot be copied, or would take their total over MAX_FILE_BYTES, are silently left behind.
        """
        # Where two files have one name, the later of these three wins.
        copies = self._teachers_files(source)
        copies |= _named_files(file.path, source, partial(self._may_see, file))
        copies |= self._needed_by_lesson  # so that no pupil's copy changes a check
        _copy_into(folder, copies)
        shutil.copyfile(file.path, folder / file.path.name)
        names = self._handed_in_names
        return [names[original] for original in copies.values() if original in names]

    def _teachers_files(self, source: str) -> Copies:
        """The files beside the lesson that some code names, but for any that were handed in."""
        if self._lesson is None:
            return {}
        return files_beside(self._lesson, source, left_out=self._handed_in_names)

    def _may_see(self, file: HandedIn, neighbour: Path) -> bool:
        """Whether a pupil's file may have a file beside it copied: their own, or nobody's data.

        In a folder that the class shares, other code is a classmate's even if it is not marked.
        """
        pupil = self._pupil_of[file.path]
        owner = self._pupil_of.get(neighbour)
        if owner in self._pupils_with_code:
            return owner == pupil
        has_own_folder = pupil in PurePosixPath(file.name).parent.parts
        return has_own_folder or neighbour.suffix.lower() not in _WORK_SUFFIXES


def _pupil_of_each(files: Sequence[HandedIn]) -> dict[Path, str]:
    """The name of each file's pupil, going by the paths alone. A file that has none is left out."""
    names = [file.name for file in files]
    code_names = [file.name for file in files if file.is_code]
    pupils, owners = owners_by_path(names, code_names)
    return {
        file.path: pupils[indices[0]].name
        for file, indices in zip(files, owners, strict=True)
        if indices
    }


def _copy_into(folder: Path, copies: Copies) -> None:
    """Copy files into a folder, but none that would take their total over MAX_FILE_BYTES."""
    bytes_left = MAX_FILE_BYTES
    for relative_path, original in copies.items():
        target = folder / relative_path
        with suppress(OSError):  # the pupil's code will raise its own error for what it lacks
            if (size := original.stat().st_size) <= bytes_left:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(original, target)
                bytes_left -= size


def files_beside(lesson: Path, source: str, left_out: Container[Path] = ()) -> Copies:
    """The files beside a lesson that some code names, up to 200, but for those in `left_out`."""
    return _named_files(lesson, source, lambda file: file not in left_out)


def _named_files(path: Path, source: str, is_allowed: Callable[[Path], bool]) -> Copies:
    """The allowed files beside a path that some code names, with those in any folder that it names.

    Each module that is found beside the path is searched for names in its turn. Only the first 200
    files are kept.
    """
    found: list[Path] = []
    unsearched = [source]
    with suppress(OSError):
        neighbours = sorted(set(path.parent.iterdir()) - {path})
        while unsearched and len(found) < _MOST_FILES:
            names = _names_in(unsearched.pop())
            named = [each for each in neighbours if each.name.casefold() in names]
            for neighbour in named:
                neighbours.remove(neighbour)  # since two modules may import each other
                is_a_folder = neighbour.is_dir()
                files = islice(files_under(neighbour), _MOST_FILES) if is_a_folder else [neighbour]
                found.extend(file for file in files if file.is_file() and is_allowed(file))
                if neighbour in found and neighbour.suffix == ".py":
                    with neighbour.open(encoding="utf-8", errors="replace") as module:
                        unsearched.append(module.read(MAX_FILE_BYTES))
    return {file.relative_to(path.parent): file for file in found[:_MOST_FILES]}


def _names_in(source: str) -> set[str]:
    """The names of files that code may mean by what it imports, runs or has in quotes.

    Each is in lower case, and comes with and without .py. A variable's name does not count, so
    one called feedback brings in no folder of that name.

    >>> sorted(_names_in("feedback = open('data/Words.txt')"))
    ['data', 'data.py', 'words.txt', 'words.txt.py']

    Every word of an import's line counts, but none of a comment's.

    >>> sorted(_names_in("import helpers  # import more"))
    ['helpers', 'helpers.py', 'import', 'import.py']
    """
    names = _PART_OF_A_PATH.findall(source)
    for line in _IMPORT_OR_MAGIC.findall(source):
        names += _MODULE_NAME.findall(line)
        names += _FILE_NAME.findall(line)
    return {name.casefold() + suffix for name in names for suffix in ("", ".py")}
