"""The file that `WordList.save` writes: one word a line, and comments for whatever else it needs.

# wordle-widget list: {"language": "es"}
arbol
# further guesses
abaco
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordle_widget.words.alphabet import Alphabet, Language
from wordle_widget.words.files import FilePath
from wordle_widget.words.list_files import Entry
from wordle_widget.words.list_layout import is_heading

_MARKER = "# wordle-widget list: "
_GUESSES = "# further guesses"


class ListRules(NamedTuple):
    """What a list has besides its words."""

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


class SavedList(NamedTuple):
    answers: Iterable[Entry]
    guesses: Iterable[Entry]
    rules: ListRules


def write_list(
    path: FilePath, answers: Sequence[str], guesses: Sequence[str], rules: ListRules
) -> None:
    lines = [*answers] if guesses == answers else [*answers, _GUESSES, *guesses]
    if rules.as_data() or guesses != answers or is_heading(answers[0]):
        lines.insert(0, _MARKER + json.dumps(rules.as_data(), ensure_ascii=False))
    Path(path).expanduser().write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def read_saved(text: str, path: FilePath) -> SavedList | None:
    """None for any other file."""
    if not text.startswith(_MARKER):
        return None
    first, *lines = text.splitlines()
    try:
        rules = ListRules.from_data(json.loads(first.removeprefix(_MARKER)))
    except (ValueError, TypeError, AttributeError, RecursionError) as fault:
        raise ValueError(f"{path}, line 1 is damaged ({fault})") from None
    answers: list[Entry] = []
    guesses: list[Entry] = []
    section = answers
    for number, line in enumerate(map(str.strip, lines), 2):
        if line == _GUESSES:
            section = guesses
        elif line and not line.startswith("#"):
            section.append(Entry(f"line {number}", line))
    return SavedList(answers, guesses, rules)
