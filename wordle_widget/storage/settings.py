"""The player's settings, such as the theme and the mode, and their file, settings.json.

Each widget has a `Settings` of its own. When the player changes a setting on one widget,
`Settings.remember` passes the choice to the kernel's other widgets, and saves it. Another kernel
may be using the same file, so a save locks it, reads it again, and changes only the new choices.
"""

import json
from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakSet

from wordle_widget.locales.catalogue import LOCALES
from wordle_widget.locales.phrases import phrase
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.modes import Mode
from wordle_widget.storage.data_folder import home_folder, is_saving
from wordle_widget.support.environment import IS_IN_A_BROWSER
from wordle_widget.support.json_formats import Document, NewerVersion, envelope, reading
from wordle_widget.support.lock import call_each
from wordle_widget.support.safe_writing import replace_text

VERSION = 1
_LOCK_TIMEOUT_SECONDS = 5

# The values that each setting may have. The first is its default.
CHOICES: dict[str, tuple[object, ...]] = {
    "theme": ("auto", "light", "dark"),
    "high_contrast": (False, True),
    "mode": tuple(mode.value for mode in Mode),
    "coach": (False, True),
    "show_advice": (True, False),
    "locale": LOCALES,
}

Listener = Callable[[Document], None]  # it is given new choices, such as {"theme": "dark"}


@dataclass
class _SharedChoices:
    """What is shared by all the `Settings` in this kernel that use the same file."""

    followers: "WeakSet[Settings]" = field(default_factory=WeakSet)  # those with a listener
    unsaved: Document = field(default_factory=dict)  # the choices that are not in the file yet


_shared_by_file: defaultdict[Path, _SharedChoices] = defaultdict(_SharedChoices)


class Settings:
    """One widget's view of the player's settings.

    All the widgets in a kernel share their choices, except that one which saves nothing starts
    with the defaults and keeps its choices to itself.
    """

    def __init__(self, save: bool | None = None) -> None:
        self.is_saving = is_saving(save)
        self._path = home_folder() / "settings.json" if self.is_saving else None
        self._shared = _shared_by_file[self._path] if self._path else _SharedChoices()
        self.set_in_code: set[str] = set()  # settings where the user's code overrules the player
        self._chosen: Document = {}
        self._listener: Listener | None = None
        with suppress(OSError, NewerVersion):  # a file that cannot be used means the defaults
            self._chosen = self._read()
        self._chosen |= self._shared.unsaved

    def choice(self, name: str) -> Any:  # noqa: ANN401
        """The player's choice for a setting, or its default if there is no valid choice."""
        allowed = CHOICES[name]
        for value in allowed:
            if value == self._chosen.get(name):
                return value  # and not the file's own value, which might be 1 for True
        return allowed[0]

    def follow(self, listener: Listener | None) -> None:
        """Call `listener` with whatever the player chooses on another widget. None stops that."""
        self._listener = listener
        if listener:
            self._shared.followers.add(self)
        else:
            self._shared.followers.discard(self)

    def receive(self, choices: Document) -> None:
        """Take on choices that were made on another widget, and pass them to the listener."""
        self._chosen |= choices
        if self._listener:
            self._listener(choices)

    def remember(self, **values: object) -> None:
        """Record the player's choices, pass them to the other widgets, and save them.

        They are taken out of `set_in_code`, since the player has now overruled the code. Anything
        that `CHOICES` does not allow is ignored. If saving fails, this raises `Refusal`, but the
        other widgets still follow the choices.
        """
        choices = {name: value for name, value in values.items() if value in CHOICES.get(name, ())}
        self._chosen |= choices
        self.set_in_code -= choices.keys()
        if self._path is not None and choices:
            self._shared.unsaved |= choices
            others = [follower for follower in list(self._shared.followers) if follower is not self]
            tell_others = [partial(other.receive, choices) for other in others]
            call_each([*tell_others, partial(self._save, self._path)])

    def _save(self, path: Path) -> None:
        """Add the unsaved choices to the file. Raises `Refusal` if that cannot be done."""
        choices = self._shared.unsaved.copy()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with _lock_for(path):
                document = self._read() | envelope("settings", VERSION) | choices
                replace_text(path, json.dumps(document))
        except OSError as fault:
            raise _not_remembered(fault.strerror or str(fault)) from None
        except NewerVersion:
            reason = phrase("a newer version of wordle-widget saved the settings")
            raise _not_remembered(reason) from None
        # A choice that was made during this save is still unsaved.
        self._shared.unsaved = dict(self._shared.unsaved.items() - choices.items())

    def _read(self) -> Document:
        """The contents of the settings file, or an empty dict if it is missing or damaged.

        Raises for a file that must not be replaced: an unreadable one, or a newer version's.
        """
        if self._path is None or not self._path.exists():
            return {}
        try:
            with reading(self._path.read_text(encoding="utf-8"), "settings", VERSION) as saved:
                return saved
        except NewerVersion:  # a kind of ValueError, but not damage
            raise
        except ValueError:
            return {}


def _lock_for(path: Path) -> AbstractContextManager[object]:
    """The lock that keeps two kernels, each saving one choice, from losing the other's."""
    if IS_IN_A_BROWSER:  # the browser's file system has no locks
        return nullcontext()
    from filelock import FileLock  # slow to import

    return FileLock(path.with_suffix(".lock"), timeout=_LOCK_TIMEOUT_SECONDS)


def _not_remembered(reason: str) -> Refusal:
    """The error that tells the player why a setting could not be saved."""
    return Refusal(phrase("This setting will not be remembered: {reason}", reason=reason))
