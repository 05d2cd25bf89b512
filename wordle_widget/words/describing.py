"""A word list as plain data, for saved games."""

from typing import Any

from wordle_widget.words.word_list import WordList, is_bundled


def describe(words: WordList) -> dict[str, Any]:
    """A bundled list is only named: its answers never change, and its guesses only grow."""
    if is_bundled(words):
        return {"language": words.language, "length": words.length}
    return {"language": words.language, "answers": words.answers, "guesses": words.guesses}


def from_description(description: dict[str, Any]) -> WordList:
    language = description["language"]
    if "answers" in description:
        return WordList(description["answers"], description["guesses"], language=language)
    return WordList.builtin(language, description["length"])
