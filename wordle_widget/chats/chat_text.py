"""The text of a chat: a string, a text file, or WhatsApp's zip."""

import os
import re
import textwrap
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from wordle_widget.rules.written_clues import pasted_text
from wordle_widget.tables.files import FilePath, decoded, read_bytes

MAX_BYTES = 40_000_000
QUOTE = re.compile(r"(?m)^ *(?:>(?!!) ?)+")  # `>!` opens a spoiler


def chat_text(chat: FilePath) -> str:
    """The chat's filled lines, with no margin."""
    if isinstance(chat, os.PathLike):
        chat = _text_in(Path(chat).expanduser())
    elif isinstance(chat, str):
        _require_within_the_limit(chat.encode(errors="replace"), "The chat")
    text = pasted_text(chat, MAX_BYTES)
    if text.startswith("{"):  # Telegram's JSON, which has each message on one line
        text = text.replace("\\n", "\n")
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    # A gap can tell a heading from talk, but its width cannot.
    text = re.sub("   +", "  ", textwrap.dedent("\n".join(lines)).strip())
    is_all_quoted = all(map(QUOTE.match, lines))  # as in a forwarded mail
    return QUOTE.sub("", text) if is_all_quoted else text


def _require_within_the_limit(content: bytes, name: str) -> None:
    if len(content) > MAX_BYTES:
        raise ValueError(f"{name} is too large: the limit is {MAX_BYTES // 10**6} MB")


def _text_in(path: Path) -> str:
    content = _unzipped(path) if zipfile.is_zipfile(path) else read_bytes(path, MAX_BYTES)
    try:
        return decoded(content, None)[0]
    except UnicodeDecodeError:
        raise ValueError(f"{path} is neither UTF-8 text nor a whole zip") from None


def _unzipped(path: Path) -> bytes:
    try:
        with zipfile.ZipFile(path) as archive, archive.open(_chat_in(archive, path)) as chat:
            content = chat.read(MAX_BYTES + 1)
    except (zipfile.BadZipFile, RuntimeError, zlib.error) as fault:
        raise ValueError(f"{path} cannot be unpacked: {fault}") from None
    _require_within_the_limit(content, f"The chat in {path}")
    return content


def _chat_in(archive: zipfile.ZipFile, path: Path) -> str:
    """The chat's name in a zip, which may also hold text files that were sent in the chat."""
    names = {name: PurePosixPath(name).name.lower() for name in archive.namelist()}
    texts = [x for x, name in names.items() if name.endswith(".txt") and name[0] != "."]
    chats = [x for x in texts if names[x] == "_chat.txt" or "whatsapp" in names[x]] or texts
    if len(chats) != 1:
        raise ValueError(f"{path} must hold one chat as a .txt file, but has {len(chats)}")
    return chats[0]
