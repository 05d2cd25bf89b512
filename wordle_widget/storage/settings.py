"""What a player has chosen behind the gear."""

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
_LOCK_SECONDS = 5
# The first of each is the default.
CHOICES: dict[str, tuple[object, ...]] = {
    "theme": ("auto", "light", "dark"),
    "high_contrast": (False, True),
    "mode": tuple(mode.value for mode in Mode),
    "coach": (False, True),
    "show_advice": (True, False),
    "locale": LOCALES,
}

Listener = Callable[[Document], None]


@dataclass
class _SharedChoices:
    followers: "WeakSet[Settings]" = field(default_factory=WeakSet)
    unsaved: Document = field(default_factory=dict)


_shared_by_file: defaultdict[Path, _SharedChoices] = defaultdict(_SharedChoices)


class Settings:
    """One widget's hold on the choices, which all in a kernel share unless they save nothing."""

    def __init__(self, save: bool | None = None) -> None:
        self.is_saving = is_saving(save)
        self._path = home_folder() / "settings.json" if self.is_saving else None
        self._shared = _shared_by_file[self._path] if self._path else _SharedChoices()
        self.set_in_code: set[str] = set()  # the names for which code overrules the player
        self._chosen: Document = {}
        self._listener: Listener | None = None
        with suppress(OSError, NewerVersion):
            self._chosen = self._read()
        self._chosen |= self._shared.unsaved

    def choice(self, name: str) -> Any:  # noqa: ANN401
        """The player's, or else the default."""
        return next((x for x in CHOICES[name] if x == self._chosen.get(name)), CHOICES[name][0])

    def follow(self, listener: Listener | None) -> None:
        """It hears what the player chooses on any other widget. None stops that."""
        self._listener = listener
        (self._shared.followers.add if listener else self._shared.followers.discard)(self)

    def hear(self, choices: Document) -> None:
        self._chosen |= choices
        if self._listener:
            self._listener(choices)

    def remember(self, **values: object) -> None:
        """Other widgets follow a choice even if it cannot be saved."""
        choices = {name: value for name, value in values.items() if value in CHOICES.get(name, ())}
        self._chosen |= choices
        self.set_in_code -= choices.keys()
        if self._path is not None and choices:
            self._shared.unsaved |= choices
            others = [
                partial(x.hear, choices) for x in list(self._shared.followers) if x is not self
            ]
            call_each([*others, partial(self._save, self._path)])

    def _save(self, path: Path) -> None:
        choices = self._shared.unsaved.copy()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with _lock_for(path):
                replace_text(
                    path, json.dumps(self._read() | envelope("settings", VERSION) | choices)
                )
        except OSError as fault:
            raise _not_remembered(fault.strerror or str(fault)) from None
        except NewerVersion:
            reason = phrase("a newer version of wordle-widget saved the settings")
            raise _not_remembered(reason) from None
        self._shared.unsaved = dict(self._shared.unsaved.items() - choices.items())

    def _read(self) -> Document:
        """A missing or damaged file has no choices. One that raises must not be replaced."""
        if self._path is None or not self._path.exists():
            return {}
        try:
            with reading(self._path.read_text(encoding="utf-8"), "settings", VERSION) as saved:
                return saved
        except NewerVersion:
            raise
        except ValueError:
            return {}


def _lock_for(path: Path) -> AbstractContextManager[object]:
    """The lock that keeps two kernels, each saving one choice, from losing the other's."""
    if IS_IN_A_BROWSER:  # its drive has no locks
        return nullcontext()
    from filelock import FileLock  # slow to import

    return FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS)


def _not_remembered(reason: str) -> Refusal:
    return Refusal(phrase("This setting will not be remembered: {reason}", reason=reason))
