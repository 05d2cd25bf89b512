"""Replacing a file so that a failure leaves the old one whole."""

import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path


def replace_text(path: Path, text: str) -> None:
    target = path.resolve()  # a link stays a link
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_text(text, encoding="utf-8", newline="\n")
        return
    draft = target.with_name(f"draft-{uuid.uuid4().hex}")
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as fault:
        raise OSError(fault.errno, fault.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
