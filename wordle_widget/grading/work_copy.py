"""The copy of a pupil's file that is run, with the modules and the data that it names."""

import re
import shutil
from contextlib import suppress
from itertools import islice
from pathlib import Path

from wordle_widget.grading.handed_in import MAX_FILE_BYTES, walk

_MOST_FILES = 200


def copy_work(path: Path, source: str, folder: Path) -> Path:
    """In a shared folder most neighbours are other pupils' work, so not all are copied."""
    shutil.copyfile(path, folder / path.name)
    room = MAX_FILE_BYTES
    with suppress(OSError):  # the file will say for itself what it lacks
        for file in _named_files(path, source):
            if (size := file.stat().st_size) <= room:
                copy = folder / file.relative_to(path.parent)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
                room -= size
    return folder / path.name


def _named_files(path: Path, source: str) -> list[Path]:
    """Files and folders beside it whose names are in its source, or in a module that it names."""
    neighbours = sorted(set(path.parent.iterdir()) - {path})
    found: list[Path] = []
    sources = [source]
    while sources and len(found) < _MOST_FILES:
        words = _words(sources.pop())
        for named in [each for each in neighbours if _words(each.stem) <= words]:
            neighbours.remove(named)
            files = islice(walk(named), _MOST_FILES) if named.is_dir() else [named]
            found += filter(Path.is_file, files)
            if named.suffix == ".py" and named.is_file() and named.stat().st_size < MAX_FILE_BYTES:
                sources.append(named.read_text("utf-8", "replace"))
    return found[:_MOST_FILES]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
