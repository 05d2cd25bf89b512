"""Replacing a file so that a failure leaves the old one whole."""

import errno
import os
import shutil
import stat
import uuid
from contextlib import suppress
from pathlib import Path


class InUse(PermissionError):
    """Windows could not replace a file, since another program has it open. A retry may work."""


def replace_text(path: Path, text: str) -> None:
    """Write text to a file as UTF-8, in the safe way of `replace_bytes`."""
    replace_bytes(path, text.encode())


def replace_bytes(path: Path, content: bytes) -> None:
    """Write a file so that a failure leaves the old one whole.

    The content goes to a draft in the same folder, which is then renamed over the file.
    """
    target = path.resolve()  # so that a link's file is replaced, and not the link
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_bytes(content)
        return
    draft = target.with_name(f"draft-{uuid.uuid4().hex}")
    try:
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        _rename_draft(target, draft)
    except OSError as fault:  # name the caller's file, and not the draft
        raise type(fault)(fault.errno, fault.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.chmod(stat.S_IWRITE)  # Windows deletes no read-only file
        with suppress(OSError):
            draft.unlink()


def _rename_draft(target: Path, draft: Path) -> None:
    """Rename the draft over the target. Raises InUse if another program seems to prevent it."""
    try:
        draft.replace(target)
    except PermissionError as fault:
        # The draft was written, so the folder is writable: the target is read-only or open.
        is_read_only = target.exists() and not target.stat().st_mode & stat.S_IWRITE
        if fault.errno == errno.EACCES and not is_read_only:
            raise InUse(fault.errno, "Another program may have it open") from None
        raise
