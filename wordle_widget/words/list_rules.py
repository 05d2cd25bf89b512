"""A word list's settings, to and from the plain data in which they are saved."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from wordle_widget.words.alphabet import Alphabet, Language


class ListRules(NamedTuple):
    """A word list's language, and whether a guess must be a listed word."""

    language: Language = None  # None if its alphabet is just the letters that its words use
    any_letters: bool = False  # if so, a guess need not be listed, or be a word at all

    def as_data(self) -> dict[str, Any]:
        """The settings that are not at their defaults, ready for JSON."""
        language = self.language
        language_data = language.arguments() if isinstance(language, Alphabet) else language
        rules = {"language": language_data, "any_letters": self.any_letters}
        return {name: value for name, value in rules.items() if value}

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "ListRules":
        """The settings that `as_data` wrote. Other keys are ignored."""
        language = data.get("language")
        language = Alphabet(**language) if isinstance(language, dict) else language
        return ListRules(language, data.get("any_letters") is True)
