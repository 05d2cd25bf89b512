"""The data folder, which holds saved games and settings: where it is, and whether to use it."""

import os
from pathlib import Path

import platformdirs

from wordle_widget.support.environment import IS_IN_A_BROWSER, serves_visitors

_BROWSERS_DRIVE = Path("/drive")  # the one folder that outlives a JupyterLite page


class StorageError(OSError):
    """A file in the data folder cannot be read or written."""

    def __init__(self, message: str, *, may_be_temporary: bool = False) -> None:
        super().__init__(message)
        self.may_be_temporary = may_be_temporary  # true of a lock or a full disk, but not of damage


def home_folder() -> Path:
    """The data folder: WORDLE_WIDGET_HOME if that is set, or else the usual place for one."""
    if home := os.environ.get("WORDLE_WIDGET_HOME"):
        return Path(home).expanduser().absolute()
    if IS_IN_A_BROWSER and _BROWSERS_DRIVE.is_dir():
        return _BROWSERS_DRIVE / "wordle-widget-data"
    return platformdirs.user_data_path("wordle-widget")


def is_lost_on_a_reload() -> bool:
    """Whether Python is running in a browser page that cannot keep files past a reload.

    JupyterLite reaches the browser's storage through a service worker, which may be blocked.
    """
    return IS_IN_A_BROWSER and not _BROWSERS_DRIVE.is_dir()


def is_saving(save: bool | None) -> bool:
    """Whether to use the data folder, given a user's `save` argument.

    By default it is used, except in an app with many visitors, where it belongs to the app's owner.
    """
    return not serves_visitors() if save is None else save
