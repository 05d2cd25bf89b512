"""What a player has chosen behind the gear."""

import json
from contextlib import suppress
from typing import Any

from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.modes import Mode
from wordle_widget.storage.data_folder import home_folder, is_saving
from wordle_widget.support.json_formats import Document, NewerVersion, envelope, reading
from wordle_widget.support.safe_writing import replace_text

VERSION = 1
# The first of each is the default.
CHOICES: dict[str, tuple[object, ...]] = {
    "theme": ("auto", "light", "dark"),
    "high_contrast": (False, True),
    "mode": tuple(mode.value for mode in Mode),
    "coach": (False, True),
    "show_advice": (True, False),
}
_NOT_REMEMBERED = "This setting will not be remembered"


class Settings:
    """The choices as they stood when a widget was made."""

    def __init__(self, save: bool | None = None) -> None:
        self.is_saving = is_saving(save)
        self._path = home_folder() / "settings.json" if self.is_saving else None
        self._saved: Document = {}
        with suppress(OSError, NewerVersion):
            self._saved = self._read()

    def choice(self, name: str) -> Any:  # noqa: ANN401
        """The player's, or else the default."""
        return next((x for x in CHOICES[name] if x == self._saved.get(name)), CHOICES[name][0])

    def remember(self, **values: object) -> None:
        choices = {name: value for name, value in values.items() if value in CHOICES.get(name, ())}
        if self._path is None or not choices:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            document = self._read() | envelope("settings", VERSION) | choices
            replace_text(self._path, json.dumps(document))
        except OSError as fault:
            raise Refusal(f"{_NOT_REMEMBERED}: {fault.strerror}") from None
        except NewerVersion:
            reason = "a newer version of wordle-widget saved the settings"
            raise Refusal(f"{_NOT_REMEMBERED}: {reason}") from None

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
