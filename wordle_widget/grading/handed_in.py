"""Finding the files that were handed in, in folders and in zips."""

import errno
import os
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from pathvalidate import sanitize_filename

from wordle_widget.display.text import printable
from wordle_widget.tables.files import FilePath

Sources = FilePath | Iterable[FilePath]

MAX_FILES, MAX_FILE_BYTES = 2_000, 50_000_000
MAX_ZIP_ENTRIES, MAX_UNPACKED_BYTES = 20_000, 1_000_000_000
TOO_LARGE = f"the limit is {MAX_FILE_BYTES // 10**6} MB"
_NOT_WORK = ("__MACOSX", "__pycache__", "site-packages")
_IS_ON_WINDOWS = sys.platform == "win32"


class HandedIn(NamedTuple):
    name: str  # its path in the folder or the zip
    path: Path
    fault: str = ""  # why it could not be unpacked

    @property
    def is_code(self) -> bool:
        return PurePosixPath(self.name).suffix.lower() in (".py", ".ipynb")


@contextmanager
def handed_in(sources: Sources) -> Iterator[list[HandedIn]]:
    """Every file, code or not. What was unpacked lasts until the block ends."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        paths = _existing(sources)
        unpacker = _Unpacker(Path(folder))
        if len(paths) == 1 and paths[0].is_file() and _is_a_zip(paths[0].name):
            found = unpacker.unpack(paths[0])
        else:
            found = _files_at(paths)
        files = [each for file in found for each in unpacker.opened(file)]
        if not any(file.is_code for file in files):
            raise ValueError("There are no .py or .ipynb files to grade")
        _require_few_enough(sum(file.is_code for file in files))
        yield [file._replace(name=as_text(file.name)) for file in files]


def as_text(words: str) -> str:
    """A name or a message from a pupil may hold what no file or terminal can take."""
    return printable(words).encode(errors="replace").decode()


def walk(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir(), key=lambda each: each.name.casefold()):
        if _could_be_work(path.name):
            yield from walk(path) if path.is_dir() and not path.is_symlink() else [path]


def _could_be_work(name: str) -> bool:
    """Hidden folders have such things as Jupyter's checkpoints, which would be graded twice."""
    return not name.startswith((".", *_NOT_WORK))


def _is_a_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _require_few_enough(count: int) -> None:
    if count > MAX_FILES:
        raise ValueError(f"There are {count:,} files to grade, and the limit is {MAX_FILES:,}")


def _existing(sources: Sources) -> list[Path]:
    paths = []
    for given in [sources] if isinstance(sources, str | os.PathLike) else sources:
        paths.append(Path(given).expanduser().resolve())
        if not paths[-1].exists():
            raise FileNotFoundError(errno.ENOENT, "There is no such file or folder", str(given))
    return paths


def _files_at(paths: list[Path]) -> list[HandedIn]:
    found = [file for path in paths for file in (walk(path) if path.is_dir() else [path])]
    top = os.path.commonpath([x if x.is_dir() else x.parent for x in paths] or [Path()])
    return [HandedIn(path.relative_to(top).as_posix(), path) for path in dict.fromkeys(found)]


class _Unpacker:
    """The limits are on all the zips together."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._entries, self._bytes = folder, 0, 0

    def opened(self, file: HandedIn) -> list[HandedIn]:
        """A pupil's own zip gives its files. Any other file stays as it is."""
        if file.fault or not _is_a_zip(file.name):
            return [file]
        try:
            inner = self.unpack(file.path)
        except (OSError, ValueError) as fault:
            return [file._replace(fault=str(fault))]
        return [each._replace(name=f"{file.name}/{each.name}") for each in inner] or [file]

    def unpack(self, path: Path) -> list[HandedIn]:
        folder = Path(tempfile.mkdtemp(dir=self._folder))
        with _archive(path) as archive:
            entries = _named_entries(archive)
            self._count(path, list(entries.values()))
            return [_extracted(archive, entry, name, folder) for name, entry in entries.items()]

    def _count(self, path: Path, entries: list[zipfile.ZipInfo]) -> None:
        count = self._entries + len(entries)
        size = self._bytes + sum(x.file_size for x in entries if x.file_size <= MAX_FILE_BYTES)
        if count > MAX_ZIP_ENTRIES or size > MAX_UNPACKED_BYTES:
            limit = f"{MAX_ZIP_ENTRIES:,} files and {MAX_UNPACKED_BYTES // 10**6:,} MB in all"
            raise ValueError(f"{path.name} is too large when unpacked: the limit is {limit}")
        self._entries, self._bytes = count, size


def _archive(path: Path) -> zipfile.ZipFile:
    try:
        try:
            return zipfile.ZipFile(path, metadata_encoding="utf-8")  # a Mac's does not say so
        except UnicodeDecodeError:
            return zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError):
        raise ValueError(f"{path.name} is not a zip, or is damaged") from None


def _named_entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Each under a name of its own, which leads nowhere outside the folder."""
    named, taken = {}, set()
    for entry in sorted(archive.infolist(), key=lambda each: each.filename.casefold()):
        given = PureWindowsPath(entry.filename)  # so that either slash divides it
        parts = [part for part in given.parts if part not in (given.anchor, "..")]
        if parts and all(map(_could_be_work, parts)) and not entry.filename.endswith(("/", "\\")):
            name = first = PurePosixPath(*parts)
            while on_disk(str(name)).casefold() in taken:
                name = first.with_stem(f"{name.stem} (again)")
            taken.add(on_disk(str(name)).casefold())
            named[str(name)] = entry
    return named


def on_disk(name: str) -> str:
    """A path as this system can store it."""
    if not _IS_ON_WINDOWS:
        return name
    return "/".join(sanitize_filename(part, "_", platform="windows") for part in name.split("/"))


def _extracted(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str, folder: Path
) -> HandedIn:
    if entry.file_size > MAX_FILE_BYTES:
        return HandedIn(name, folder, TOO_LARGE)
    entry.filename = on_disk(name)
    try:
        return HandedIn(name, Path(archive.extract(entry, folder)))
    except Exception as fault:  # a damaged entry may fail in any way
        return HandedIn(name, folder, "it has a password" if entry.flag_bits & 1 else str(fault))
