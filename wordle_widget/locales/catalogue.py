"""One language's messages, read from its gettext file."""

import gettext
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from wordle_widget.locales.phrases import Figure, Phrase, phrase

FOLDER = Path(__file__).parent
ENGLISH = "en"  # the language of the code, which has no file
LOCALES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))

# Translators: write this number with your language's separators for thousands and decimals.
_SAMPLE_NUMBER = phrase("1,234.5")


@dataclass(frozen=True)
class Catalogue:
    """The translations of the board's messages. One that is missing stays in English."""

    messages: dict[str, list[str]]  # from the English to its plural forms, or to its one form
    plural_form: Callable[[int], int]

    def translate(self, data: Any) -> Any:  # noqa: ANN401
        """Plain data again, with every phrase and figure in it translated, as a plain string."""
        match data:
            case Phrase() | Figure() if not self.messages:
                return str(data)
            case Phrase():
                return self._sentence(data)
            case Figure():
                thousands, decimals = self.translate(_SAMPLE_NUMBER)[1:-1].split("234")
                return data.digits.translate({ord(","): thousands, ord("."): decimals})
            case dict():
                return {name: self.translate(value) for name, value in data.items()}
            case list() | tuple():
                return [self.translate(item) for item in data]
        return data

    def _sentence(self, text: Phrase) -> str:
        forms = self.messages.get(text.message, [text.english])
        wording = forms[self.plural_form(text.number)] if len(forms) > 1 else forms[0]
        return wording.format_map(self.translate(text.values))


@cache
def catalogue_of(locale: str) -> Catalogue:
    """The catalogue of one of `LOCALES`. The English one is empty."""
    if locale == ENGLISH:
        return Catalogue({}, lambda number: int(number != 1))
    import polib  # an English board never needs it

    file = polib.pofile(FOLDER / f"{locale}.po")
    messages = {
        entry.msgid: list(entry.msgstr_plural.values()) or [entry.msgstr]
        for entry in file.translated_entries()
    }
    _, _, rule = file.metadata["Plural-Forms"].partition("plural=")
    return Catalogue(messages, gettext.c2py(rule.rstrip("; ")))
