"""Reading a user's text file."""

import os
from pathlib import Path

import webencodings

MAX_FILE_BYTES = 10_000_000

FilePath = str | os.PathLike[str]


def read_text(path: FilePath, encoding: str | None = None) -> str:
    file = Path(path).expanduser()
    with file.open("rb") as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"{file} is too large: the limit is {MAX_FILE_BYTES // 10**6} MB")
    try:
        text, _ = webencodings.decode(data, encoding or "utf-8", errors="strict")
    except UnicodeDecodeError:
        raise ValueError(
            f"{file} is not {encoding or 'UTF-8'} text. Save it as plain text or CSV in UTF-8, "
            "or name its encoding, as in encoding='windows-1252'"
        ) from None
    if "\0" in text:
        raise ValueError(f"{file} is binary, or is UTF-16 and needs encoding='utf-16le'")
    if not text.strip():
        raise ValueError(f"{file} is empty")
    return str(text)
