"""A word list as plain data, for saved games."""

from typing import Any

from wordle_widget.words.list_rules import ListRules
from wordle_widget.words.word_list import WordList, is_bundled


def describe(words: WordList) -> dict[str, Any]:
    """A bundled list is only named: its answers never change, and its guesses only grow.

    Saved daily games are found by a hash of this, so a list's description must never change.
    """
    if is_bundled(words):
        return {"language": words.language, "length": words.length}
    lists = {"answers": words.answers, "guesses": words.guesses}
    return {"language": None} | words._rules().as_data() | lists


def from_description(description: dict[str, Any]) -> WordList:
    if "answers" not in description:
        return WordList.builtin(description["language"], description["length"])
    language, any_letters = ListRules.from_data(description)
    answers, guesses = description["answers"], description["guesses"]
    return WordList(answers, guesses, language=language, any_letters=any_letters)
