"""The text of an exported chat: a text file, or WhatsApp's zip."""

import zipfile
import zlib
from pathlib import Path, PurePosixPath

import webencodings

from wordle_widget.tables.files import read_bytes

MAX_BYTES = 40_000_000


def text_in(path: Path) -> str:
    content = _unzipped(path) if zipfile.is_zipfile(path) else read_bytes(path, MAX_BYTES)
    try:
        return str(webencodings.decode(content, "utf-8", "strict")[0])
    except UnicodeDecodeError:
        raise ValueError(f"{path} is neither UTF-8 text nor a whole zip") from None


def _unzipped(path: Path) -> bytes:
    try:
        with zipfile.ZipFile(path) as archive, archive.open(_chat_in(archive, path)) as chat:
            content = chat.read(MAX_BYTES + 1)
    except (zipfile.BadZipFile, RuntimeError, zlib.error) as fault:
        raise ValueError(f"{path} cannot be unpacked: {fault}") from None
    if len(content) > MAX_BYTES:
        raise ValueError(f"The chat in {path} is too large: the limit is {MAX_BYTES // 10**6} MB")
    return content


def _chat_in(archive: zipfile.ZipFile, path: Path) -> str:
    """An export with media may hold text files that were sent in the chat."""
    names = {name: PurePosixPath(name).name.lower() for name in archive.namelist()}
    texts = [x for x, name in names.items() if name.endswith(".txt") and name[0] != "."]
    chats = [x for x in texts if names[x] == "_chat.txt" or "whatsapp" in names[x]] or texts
    if len(chats) != 1:
        raise ValueError(f"{path} must hold one chat as a .txt file, but has {len(chats)}")
    return chats[0]
