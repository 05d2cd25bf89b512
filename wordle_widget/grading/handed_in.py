"""Finding the files that were handed in, in folders and in zips."""

import errno
import os
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from pathvalidate import sanitize_filename

from wordle_widget.display.text import printable
from wordle_widget.support.environment import IS_ON_WINDOWS
from wordle_widget.tables.files import FilePath

Sources = FilePath | Iterable[FilePath]

MAX_FILES = 2_000  # of code
MAX_FILE_BYTES = 50_000_000
MAX_ZIP_ENTRIES = 20_000
MAX_UNPACKED_BYTES = 1_000_000_000
TOO_LARGE = f"the limit is {MAX_FILE_BYTES // 10**6} MB"
_NOT_WORK = ("__MACOSX", "__pycache__", "site-packages")
_HAS_A_PASSWORD = 0x1  # among the flags of a zip's entry


class HandedIn(NamedTuple):
    """A file that was handed in, whether it is code or not."""

    name: str  # its path in the folder or the zip
    path: Path  # where it is on this disk. It is not to be read if there is a fault.
    fault: str = ""  # why it could not be unpacked, if it could not

    @property
    def is_code(self) -> bool:
        return PurePosixPath(self.name).suffix.lower() in (".py", ".ipynb")


@contextmanager
def handed_in(sources: Sources) -> Iterator[list[HandedIn]]:
    """Find every file, code or not, in a folder, a zip or a list of paths.

    Hidden files and tools' folders are left out. Zips are unpacked into a temporary folder, which
    lasts until the block ends. Raises FileNotFoundError for a path that does not exist. Raises
    ValueError if there are no files of code or too many, or if the only source is a bad zip.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        paths = _existing_paths(sources)
        unpacker = _Unpacker(Path(folder))
        if len(paths) == 1 and paths[0].is_file() and _is_a_zip(paths[0].name):
            found = unpacker.unpack(paths[0])
        else:
            found = _files_at(paths)
        files = [each for file in found for each in unpacker.expand(file)]
        code_files = [file for file in files if file.is_code]
        if not code_files:
            raise ValueError("There are no .py or .ipynb files to grade")
        _require_few_enough(len(code_files))
        yield [file._replace(name=safe_text(file.name)) for file in files]


def safe_text(text: str) -> str:
    """The text with control characters spelt out, and with ? for what UTF-8 cannot encode.

    A name or a message from a pupil may hold what no file or terminal can take.
    """
    return printable(text).encode(errors="replace").decode()


def files_under(folder: Path) -> Iterator[Path]:
    """Every file that could be work in a folder and those inside it, in alphabetical order.

    A link to a folder is not followed, and is given as if it were a file.
    """
    for path in sorted(folder.iterdir(), key=lambda each: each.name.casefold()):
        if not _could_be_work(path.name):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from files_under(path)
        else:
            yield path


def _could_be_work(name: str) -> bool:
    """Whether a file or folder of this name is neither hidden nor made by a tool.

    Hidden folders have such things as Jupyter's checkpoints, which would be graded twice.
    """
    return not name.startswith((".", *_NOT_WORK))


def _is_a_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _require_few_enough(count: int) -> None:
    """Raise ValueError if this is more files of code than can be graded."""
    if count > MAX_FILES:
        raise ValueError(f"There are {count:,} files to grade, and the limit is {MAX_FILES:,}")


def _existing_paths(sources: Sources) -> list[Path]:
    """One path or several, as a list of absolute paths. Raises if any of them does not exist."""
    given_paths = [sources] if isinstance(sources, str | os.PathLike) else sources
    paths = []
    for given in given_paths:
        path = Path(given).expanduser().resolve()
        if not path.exists():
            raise FileNotFoundError(errno.ENOENT, "There is no such file or folder", str(given))
        paths.append(path)
    return paths


def _files_at(paths: list[Path]) -> list[HandedIn]:
    """These files and those in these folders, each once, named from the folder around them all."""
    files: list[Path] = []
    folders = []
    for path in paths:
        if path.is_dir():
            files.extend(files_under(path))
            folders.append(path)
        else:
            files.append(path)
            folders.append(path.parent)
    top = os.path.commonpath(folders or [Path()])  # it refuses an empty list
    return [HandedIn(file.relative_to(top).as_posix(), file) for file in dict.fromkeys(files)]


class _Unpacker:
    """Unpacks zips into a folder, and keeps all of them together within the limits."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._total_entries = 0
        self._total_bytes = 0

    def expand(self, file: HandedIn) -> list[HandedIn]:
        """The files in a pupil's own zip, or the file itself if it is no zip or an empty one.

        A zip that cannot be unpacked comes back with the reason as its `fault`.
        """
        if file.fault or not _is_a_zip(file.name):
            return [file]
        try:
            inner = self.unpack(file.path)
        except (OSError, ValueError) as fault:
            return [file._replace(fault=str(fault))]
        return [each._replace(name=f"{file.name}/{each.name}") for each in inner] or [file]

    def unpack(self, path: Path) -> list[HandedIn]:
        """Extract a zip into a new folder. Raises ValueError if it is damaged or too large."""
        folder = Path(tempfile.mkdtemp(dir=self._folder))
        with _open_zip(path) as archive:
            entries = _named_entries(archive)
            self._add_to_totals(path, list(entries.values()))
            return [_extract(archive, entry, name, folder) for name, entry in entries.items()]

    def _add_to_totals(self, path: Path, entries: list[zipfile.ZipInfo]) -> None:
        """Count a zip's entries and their bytes, or raise ValueError if they pass a limit."""
        # An entry that is too large by itself is never extracted, so it takes no space.
        sizes = [entry.file_size for entry in entries if entry.file_size <= MAX_FILE_BYTES]
        total_entries = self._total_entries + len(entries)
        total_bytes = self._total_bytes + sum(sizes)
        if total_entries > MAX_ZIP_ENTRIES or total_bytes > MAX_UNPACKED_BYTES:
            limit = f"{MAX_ZIP_ENTRIES:,} files and {MAX_UNPACKED_BYTES // 10**6:,} MB in all"
            raise ValueError(f"{path.name} is too large when unpacked: the limit is {limit}")
        self._total_entries = total_entries
        self._total_bytes = total_bytes


def _open_zip(path: Path) -> zipfile.ZipFile:
    """Open a zip, reading its names as UTF-8 if they can be. Raises ValueError if it is damaged."""
    try:
        try:
            return zipfile.ZipFile(path, metadata_encoding="utf-8")  # a Mac omits the UTF-8 flag
        except UnicodeDecodeError:
            return zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError):
        raise ValueError(f"{path.name} is not a zip, or is damaged") from None


def _named_entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """A zip's files that could be work, by the relative path to which each can be extracted.

    No path leads outside the folder. One that is taken, in any letter case, gets "(again)" added.
    """
    named = {}
    taken = set()
    for entry in sorted(archive.infolist(), key=lambda each: each.filename.casefold()):
        given = PureWindowsPath(entry.filename)  # so that either slash divides it
        parts = [part for part in given.parts if part not in (given.anchor, "..")]
        is_a_folder = entry.filename.endswith(("/", "\\"))
        if is_a_folder or not parts or not all(map(_could_be_work, parts)):
            continue
        name = original = PurePosixPath(*parts)
        while storable_path(str(name)).casefold() in taken:
            name = original.with_stem(f"{name.stem} (again)")
        taken.add(storable_path(str(name)).casefold())
        named[str(name)] = entry
    return named


def storable_path(name: str) -> str:
    """A relative path as this system can store it: on Windows, with forbidden names changed."""
    if not IS_ON_WINDOWS:
        return name
    return "/".join(sanitize_filename(part, "_", platform="windows") for part in name.split("/"))


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str, folder: Path) -> HandedIn:
    """Extract one entry into a folder, under this name. If it cannot be, its `fault` says why."""
    if entry.file_size > MAX_FILE_BYTES:
        return HandedIn(name, folder, TOO_LARGE)
    entry.filename = storable_path(name)
    try:
        return HandedIn(name, Path(archive.extract(entry, folder)))
    except Exception as fault:  # a damaged entry may fail in any way
        reason = "it has a password" if entry.flag_bits & _HAS_A_PASSWORD else str(fault)
        return HandedIn(name, folder, reason)
