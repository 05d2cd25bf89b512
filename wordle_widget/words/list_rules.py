"""What a word list has besides its words, and that as plain data."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from wordle_widget.words.alphabet import Alphabet, Language


class ListRules(NamedTuple):
    language: Language = None
    any_letters: bool = False

    def as_data(self) -> dict[str, Any]:
        language = self.language
        spelt = language.arguments() if isinstance(language, Alphabet) else language
        rules = {"language": spelt, "any_letters": self.any_letters}
        return {name: value for name, value in rules.items() if value}

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "ListRules":
        language = data.get("language")
        language = Alphabet(**language) if isinstance(language, dict) else language
        return ListRules(language, data.get("any_letters") is True)
