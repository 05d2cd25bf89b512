"""Reading a user's file: its bytes or its text, up to a limit."""

import codecs
import errno
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import webencodings

_CHUNK_BYTES = 2**20  # a megabyte
_BYTES_QUOTED = 12  # from before a byte that cannot be decoded, to help the user find it

FilePath = str | os.PathLike[str]
Source = Any  # a path, or a pandas Series or DataFrame


def is_pandas(source: object) -> bool:
    """Whether this is a pandas Series or DataFrame, judged without importing pandas."""
    return hasattr(source, "iloc") and hasattr(source, "dropna")


def read_bytes(path: FilePath, limit: int) -> bytes:
    """A file's content. Raises ValueError if it has more than `limit` bytes."""
    return b"".join(_chunks(Path(path).expanduser(), limit, on_read=lambda _: None))


def read_text(path: FilePath, encoding: str | None, limit: int) -> str:
    """A file's whole text, decoded and checked as by `stream_text`."""
    return "".join(stream_text(path, encoding, limit))


def stream_text(
    path: FilePath,
    encoding: str | None,
    limit: int,
    on_read: Callable[[int], None] = lambda _: None,
) -> Iterator[str]:
    """A file's text, a megabyte or so at a time. `on_read` is told the bytes in each piece.

    A byte-order mark decides the encoding, or else `encoding`, or else it is UTF-8. Raises
    ValueError if the file is blank, binary, in another encoding, or over `limit` bytes.
    """
    file = Path(path).expanduser()
    is_blank = True
    try:
        chunks = _chunks(file, limit, on_read)
        pieces, _ = webencodings.iter_decode(chunks, _find_encoding(encoding or "utf-8"), "strict")
        for piece in pieces:
            if "\0" in piece:
                raise _binary_file_error(file)
            is_blank = is_blank and piece.isspace()
            yield piece
    except LookupError:
        raise LookupError(
            f"Unknown encoding {encoding!r}: use a name such as 'utf-8' or 'windows-1252'"
        ) from None
    except UnicodeDecodeError as fault:
        if b"\0" in fault.object:
            raise _binary_file_error(file) from None
        quote_start = max(0, fault.start - _BYTES_QUOTED)
        before = fault.object[quote_start : fault.start].decode("ascii", "ignore")
        raise ValueError(
            f"{file} is not {encoding or 'UTF-8'} text (after {before!r}). Save it as plain text "
            "or CSV in UTF-8, or name its encoding, as in encoding='windows-1252'"
        ) from None
    if is_blank:
        raise ValueError(f"{file} is empty")


def decoded(content: bytes, encoding: str | None) -> tuple[str, str]:
    """These bytes as text, and the name of the codec, which is chosen as in `stream_text`.

    It makes none of that function's checks, and lets a UnicodeDecodeError through.
    """
    text, used = webencodings.decode(content, _find_encoding(encoding or "utf-8"), "strict")
    return text, used.codec_info.name


def _find_encoding(name: str) -> webencodings.Encoding:
    """The encoding with this name on the web, or failing that, in Python."""
    return webencodings.lookup(name) or webencodings.Encoding(name, codecs.lookup(name))


def _chunks(file: Path, limit: int, on_read: Callable[[int], None]) -> Iterator[bytes]:
    """A file's bytes, a piece at a time. Raises if it is missing, a folder, or over the limit."""
    if not file.exists():
        raise FileNotFoundError(errno.ENOENT, "The file is missing (no such file)", str(file))
    if file.is_dir():  # Windows would say "Permission denied"
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(file))
    size = file.stat().st_size
    bytes_read = 0  # counted too, since a pipe has no size until it has been read
    with file.open("rb") as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            bytes_read += len(chunk)
            if max(size, bytes_read) > limit:
                raise ValueError(f"{file} is too large: the limit is {limit // 10**6:,} MB")
            yield chunk
            on_read(len(chunk))


def _binary_file_error(file: Path) -> ValueError:
    return ValueError(
        f"{file} is binary. Save it as plain text, CSV or .xlsx, "
        "or if it is UTF-16 with no byte-order mark, pass encoding='utf-16le'"
    )
