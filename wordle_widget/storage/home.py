"""The folder that holds what is saved."""

import os
from pathlib import Path

import platformdirs


class StorageError(OSError):
    """A file there cannot be read or written."""

    def __init__(self, message: str, *, may_pass: bool = False) -> None:
        super().__init__(message)
        self.may_pass = may_pass  # as a lock or a full disk may, and damage does not


def home_folder() -> Path:
    home = os.environ.get("WORDLE_WIDGET_HOME") or platformdirs.user_data_dir("wordle-widget")
    return Path(home).expanduser().absolute()
