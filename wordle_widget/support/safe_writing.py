"""Replacing a file so that a failure leaves the old one whole."""

import errno
import os
import shutil
import stat
import uuid
from contextlib import suppress
from pathlib import Path


class InUse(PermissionError):
    """Windows cannot replace a file while another program has it open, so this may pass."""


def replace_text(path: Path, text: str) -> None:
    replace_bytes(path, text.encode())


def replace_bytes(path: Path, content: bytes) -> None:
    target = path.resolve()  # a link stays a link
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_bytes(content)
        return
    draft = target.with_name(f"draft-{uuid.uuid4().hex}")
    try:
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        _replace(target, draft)
    except OSError as fault:
        raise type(fault)(fault.errno, fault.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.chmod(stat.S_IWRITE)  # Windows deletes no read-only file
        with suppress(OSError):
            draft.unlink()


def _replace(target: Path, draft: Path) -> None:
    try:
        draft.replace(target)
    except PermissionError as fault:
        # The folder took the draft, so it is not the folder that forbids this.
        is_read_only = target.exists() and not target.stat().st_mode & stat.S_IWRITE
        if fault.errno == errno.EACCES and not is_read_only:
            raise InUse(fault.errno, "Another program may have it open") from None
        raise
