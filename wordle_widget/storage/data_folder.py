"""The folder that holds what is saved."""

import os
from pathlib import Path

import platformdirs

from wordle_widget.support.environment import IS_IN_A_BROWSER, serves_visitors

_BROWSERS_DRIVE = Path("/drive")  # the one folder that outlives a JupyterLite page


class StorageError(OSError):
    """A file there cannot be read or written."""

    def __init__(self, message: str, *, may_pass: bool = False) -> None:
        super().__init__(message)
        self.may_pass = may_pass  # as a lock or a full disk may, and damage does not


def home_folder() -> Path:
    if home := os.environ.get("WORDLE_WIDGET_HOME"):
        return Path(home).expanduser().absolute()
    if IS_IN_A_BROWSER and _BROWSERS_DRIVE.is_dir():
        return _BROWSERS_DRIVE / "wordle-widget-data"
    return platformdirs.user_data_path("wordle-widget")


def is_lost_on_a_reload() -> bool:
    """JupyterLite reaches the browser's storage through a service worker, which may be blocked."""
    return IS_IN_A_BROWSER and not _BROWSERS_DRIVE.is_dir()


def is_saving(save: bool | None) -> bool:
    """By default the folder is used, except where it belongs to the owner of an app."""
    return not serves_visitors() if save is None else save
