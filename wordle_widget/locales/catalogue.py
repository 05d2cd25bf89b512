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

    messages: dict[str, list[str]]  # each English message's translation, in all its plural forms
    plural_form: Callable[[int], int]  # which of those forms to use for a number

    def translate(self, data: Any) -> Any:  # noqa: ANN401
        """A copy of JSON-like data, with each Phrase and Figure translated into a plain string."""
        match data:
            case Phrase() | Figure() if not self.messages:
                return str(data)
            case Phrase():
                return self._translate_phrase(data)
            case Figure():
                return self._translate_figure(data)
            case dict():
                return {name: self.translate(value) for name, value in data.items()}
            case list() | tuple():
                return [self.translate(item) for item in data]
        return data

    def _translate_phrase(self, text: Phrase) -> str:
        """The phrase in this language, in the right plural form, with its values translated too."""
        forms = self.messages.get(text.message, [text.english])
        wording = forms[self.plural_form(text.number)] if len(forms) > 1 else forms[0]
        return wording.format_map(self.translate(text.values))

    def _translate_figure(self, number: Figure) -> str:
        """The number's digits, with this language's separators for thousands and decimals."""
        sample = self.translate(_SAMPLE_NUMBER)  # such as "1.234,5"
        thousands, decimals = sample[1:-1].split("234")  # what stands on each side of 234
        return number.digits.translate({ord(","): thousands, ord("."): decimals})


@cache
def catalogue_of(locale: str) -> Catalogue:
    """The catalogue of one of `LOCALES`. The English one is empty."""
    if locale == ENGLISH:
        return Catalogue(messages={}, plural_form=lambda number: 0 if number == 1 else 1)
    import polib  # an English board never needs it

    file = polib.pofile(FOLDER / f"{locale}.po")
    messages = {
        entry.msgid: list(entry.msgstr_plural.values()) or [entry.msgstr]
        for entry in file.translated_entries()
    }
    # The header holds a rule in C, as in "nplurals=2; plural=(n != 1);".
    _, _, rule = file.metadata["Plural-Forms"].partition("plural=")
    return Catalogue(messages, gettext.c2py(rule.rstrip("; ")))
