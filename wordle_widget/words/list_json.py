"""A word list as plain data, inside a game's JSON and in the database."""

from collections.abc import Mapping
from typing import Any

from wordle_widget.words.list_rules import ListRules
from wordle_widget.words.word_list import SpellingWordList, WordList


def list_to_json(words: WordList) -> dict[str, Any]:
    """A word list as plain data. A bundled list is only named, and its words are not included.

    A saved daily game is looked up by a hash of this data, less `spellings`, so any other change
    to it would lose those games.
    """
    if words.is_builtin:
        return {"language": words.language, "length": words.length}
    if words.is_weighted and words == WordList.likely():
        return {"language": "en", "length": 5, "weights": "likely"}
    data = {"language": None, **words.extras(), "answers": words.answers, "guesses": words.guesses}
    if words.spellings:
        data["spellings"] = words.spellings
    return data


def list_from_json(data: Mapping[str, Any]) -> WordList:
    """The word list that `list_to_json` made this data from."""
    if data.get("weights") == "likely":
        return WordList.likely()
    if "answers" not in data:
        return WordList.builtin(data["language"], data["length"])
    language, any_letters = ListRules.from_data(data)
    words = SpellingWordList(  # the game may be one word of a spelling list
        data["answers"],
        data["guesses"],
        language=language,
        any_letters=any_letters,
        weights=data.get("weights"),
    )
    return words.spelt_as(data.get("spellings", ())).avoiding(data.get("avoided", ()))
