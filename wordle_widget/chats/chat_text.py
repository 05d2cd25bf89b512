"""Getting a chat's text from a string, a text file or WhatsApp's zip, and tidying it."""

import os
import re
import textwrap
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from wordle_widget.rules.written_clues import pasted_text
from wordle_widget.tables.files import FilePath, decoded, read_bytes

MAX_BYTES = 40_000_000
# The `> ` or `>> ` that begins a quoted line, but not `>!`, which opens a spoiler
QUOTE = re.compile(r"(?m)^ *(?:>(?!!) ?)+")
_WIDE_GAP = re.compile("   +")  # three spaces or more


def chat_text(chat: FilePath) -> str:
    """The text of a chat or of its file, with no blank lines, shared indent or wide gaps.

    A string is the chat itself, and only a path object is a file. If every line is quoted with `>`,
    those marks are removed. In Telegram's JSON, each `\\n` becomes a line break.

    Raises ValueError if it is over `MAX_BYTES`, or is not text.
    """
    if isinstance(chat, os.PathLike):
        chat = _read_file(Path(chat).expanduser())
    elif isinstance(chat, str):
        _require_within_the_limit(chat.encode(errors="replace"), "The chat")
    text = pasted_text(chat, MAX_BYTES)
    if text.startswith("{"):  # Telegram's JSON, which has each message on one line
        text = text.replace("\\n", "\n")
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    text = textwrap.dedent("\n".join(lines)).strip()
    text = _WIDE_GAP.sub("  ", text)  # a gap can tell a heading from talk, but its width cannot
    is_all_quoted = all(map(QUOTE.match, lines))  # as in a forwarded mail
    return QUOTE.sub("", text) if is_all_quoted else text


def _require_within_the_limit(content: bytes, name: str) -> None:
    if len(content) > MAX_BYTES:
        raise ValueError(f"{name} is too large: the limit is {MAX_BYTES // 10**6} MB")


def _read_file(path: Path) -> str:
    """The text of a chat's file, which may be a zip."""
    content = _read_zip(path) if zipfile.is_zipfile(path) else read_bytes(path, MAX_BYTES)
    try:
        text, _ = decoded(content, None)
    except UnicodeDecodeError:
        raise ValueError(f"{path} is neither UTF-8 text nor a valid zip file") from None
    return text


def _read_zip(path: Path) -> bytes:
    """The unpacked bytes of the chat in a zip. Raises ValueError if it is broken or too large."""
    try:
        with (
            zipfile.ZipFile(path) as archive,
            archive.open(_name_of_the_chat(archive, path)) as chat,
        ):
            content = chat.read(MAX_BYTES + 1)
    except (zipfile.BadZipFile, RuntimeError, zlib.error) as fault:
        raise ValueError(f"{path} cannot be unpacked: {fault}") from None
    _require_within_the_limit(content, f"The chat in {path}")
    return content


def _name_of_the_chat(archive: zipfile.ZipFile, path: Path) -> str:
    """The name of the chat's file in a zip. Raises ValueError unless exactly one could be it.

    The zip may also hold text files that were sent in the chat, so WhatsApp's own names come first.
    """
    file_names = {entry: PurePosixPath(entry).name.lower() for entry in archive.namelist()}
    texts = {
        entry: name
        for entry, name in file_names.items()
        if name.endswith(".txt") and not name.startswith(".")  # macOS adds a hidden ._chat.txt
    }
    exports = [entry for entry, name in texts.items() if name == "_chat.txt" or "whatsapp" in name]
    chats = exports or list(texts)
    if len(chats) != 1:
        raise ValueError(f"{path} must hold one chat as a .txt file, but has {len(chats)}")
    return chats[0]
