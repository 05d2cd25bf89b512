"""The files that a pupil's process sees: the pupil's own, and the teacher's beside the lesson."""

import re
import shutil
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from wordle_widget.grading.handed_in import MAX_FILE_BYTES, HandedIn, walk
from wordle_widget.grading.owners import owners_by_path

_MOST_FILES = 200
_MAY_BE_WORK = (".py", ".ipynb", ".zip")
_PART_OF_A_PATH = re.compile(r"""(?<=['"/\\])[^'"/\\\n]+(?=['"/\\])""")
_IMPORT_OR_RUN = re.compile(r"^[^#\n]*?\b(?:import|run_line_magic)\b[^#\n]*", re.MULTILINE)

Copies = dict[Path, Path]  # from a path in the copy, to the file that is copied there


class WorkCopies:
    """Copies a file of code into a folder, with the modules and the data that it names."""

    def __init__(
        self, files: Sequence[HandedIn], lesson: Path | None = None, given: str = ""
    ) -> None:
        """`files` are all that the class handed in. `given` is the lesson's own code."""
        self._lesson, self._names = lesson, {file.path: file.name for file in files}
        self._given = self._teachers(given)
        code = [file for file in files if file.is_code]
        pupils, owners = owners_by_path([x.name for x in files], [x.name for x in code])
        self._owners = {
            file.path: pupils[places[0]].name
            for file, places in zip(files, owners, strict=True)
            if places
        }
        self._coders = {self._owners[file.path] for file in code}

    def make(self, file: HandedIn, source: str, folder: Path) -> list[str]:
        """Copy it under its own name. Returns the other handed-in files that went with it."""
        copies = self._teachers(source)
        copies |= _named_files(file.path, source, partial(self._may_see, file))
        copies |= self._given  # so that no pupil's copy changes a check
        room = MAX_FILE_BYTES
        for place, original in copies.items():
            with suppress(OSError):  # the file will say for itself what it lacks
                if (size := original.stat().st_size) <= room:
                    (folder / place).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(original, folder / place)
                    room -= size
        shutil.copyfile(file.path, folder / file.path.name)
        return [self._names[each] for each in copies.values() if each in self._names]

    def _teachers(self, source: str) -> Copies:
        return files_beside(self._lesson, source, self._names) if self._lesson else {}

    def _may_see(self, file: HandedIn, neighbour: Path) -> bool:
        """Whether a neighbour is the pupil's own, or data that is nobody's."""
        pupil, owner = self._owners[file.path], self._owners.get(neighbour)
        if owner in self._coders:
            return owner == pupil
        has_a_folder = pupil in PurePosixPath(file.name).parent.parts
        return has_a_folder or neighbour.suffix.lower() not in _MAY_BE_WORK


def files_beside(lesson: Path, source: str, left_out: Container[Path] = ()) -> Copies:
    """The files beside a lesson that some code names."""
    return _named_files(lesson, source, lambda file: file not in left_out)


def _named_files(path: Path, source: str, is_allowed: Callable[[Path], bool]) -> Copies:
    """The files and folders beside a path that are named by the source, or by its modules."""
    found: list[Path] = []
    sources = [source]
    with suppress(OSError):
        neighbours = sorted(set(path.parent.iterdir()) - {path})
        while sources and len(found) < _MOST_FILES:
            names = _names_in(sources.pop())
            for named in [x for x in neighbours if x.name.casefold() in names]:
                neighbours.remove(named)
                files = islice(walk(named), _MOST_FILES) if named.is_dir() else [named]
                found += (file for file in files if file.is_file() and is_allowed(file))
                if named in found and named.suffix == ".py":
                    with named.open(encoding="utf-8", errors="replace") as module:
                        sources.append(module.read(MAX_FILE_BYTES))
    return {file.relative_to(path.parent): file for file in found[:_MOST_FILES]}


def _names_in(source: str) -> set[str]:
    """What code imports, runs or has in quotes. A variable named feedback names no folder.

    >>> sorted(_names_in("feedback = open('data/Words.txt')"))
    ['data', 'data.py', 'words.txt', 'words.txt.py']
    """
    names = _PART_OF_A_PATH.findall(source)
    for line in _IMPORT_OR_RUN.findall(source):
        names += [*re.findall(r"\w+", line), *re.findall(r"[\w.-]+", line)]
    return {name.casefold() + suffix for name in names for suffix in ("", ".py")}
