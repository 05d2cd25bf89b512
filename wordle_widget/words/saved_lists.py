"""The file that `WordList.save` writes: one answer a line, under a comment with all else.

For example:

    # wordle-widget list: {"language": "es", "guesses": ["abaco", "arbol"]}
    arbol
"""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordle_widget.support.safe_writing import replace_text
from wordle_widget.tables.files import FilePath
from wordle_widget.tables.table import Table
from wordle_widget.words.alphabet import Language
from wordle_widget.words.from_table import Entry
from wordle_widget.words.headings import headings_in
from wordle_widget.words.limits import MAX_LIST_BYTES
from wordle_widget.words.list_rules import ListRules

_MARKER = "# wordle-widget list: "
_ERRORS_FROM_DAMAGE = (ValueError, TypeError, AttributeError, RecursionError)


class SavedList(NamedTuple):
    """What a saved list's file holds. Its words have not been checked yet."""

    answers: Iterable[Entry]
    guesses: Iterable[Entry]
    rules: ListRules
    weights: dict[str, float] | None
    avoided: Sequence[str]


def write_list(
    path: FilePath, answers: Sequence[str], guesses: Sequence[str], extras: dict[str, Any]
) -> None:
    """Save a list's answers, under a comment with its guesses and `extras` if it needs one.

    `extras` is from `WordList.extras`. It is a ValueError if the file would be too large to read.
    """
    if guesses != answers:
        extras = extras | {"guesses": guesses}
    lines = answers
    # Without the comment, a first answer such as "guess" could be read back as a heading.
    if extras or headings_in(answers[:1]):
        lines = [_MARKER + json.dumps(extras, ensure_ascii=False), *answers]
    text = "\n".join(lines) + "\n"
    if len(text.encode()) > MAX_LIST_BYTES:
        raise ValueError(
            f"The list is too large to save: the limit is {MAX_LIST_BYTES // 10**6} MB"
        )
    replace_text(Path(path).expanduser(), text)


def saved_language(text: str) -> Language:
    """The language in the first line of a saved list, or None.

    A damaged line gives None too, and is left for `read_saved` to report.
    """
    if not text.startswith(_MARKER):
        return None
    try:
        extras, _ = json.JSONDecoder().raw_decode(text, len(_MARKER))
        return ListRules.from_data(extras).language
    except _ERRORS_FROM_DAMAGE:
        return None


def read_saved(table: Table) -> SavedList | None:
    """The list that `write_list` wrote with its comment, or None for any other file.

    It is a ValueError if the comment is there but damaged.
    """
    first = table.comments[0] if table.comments else ""
    if not first.startswith(_MARKER):
        return None
    try:
        extras = json.loads(first.removeprefix(_MARKER))
        rules = ListRules.from_data(extras)
        guesses = [Entry("line 1", word.strip()) for word in extras.get("guesses", ())]
        weights = dict(extras["weights"]) if "weights" in extras else None
        avoided = [word.strip() for word in extras.get("avoided", ())]
    except _ERRORS_FROM_DAMAGE as fault:
        raise ValueError(f"{table.name}, line 1 is damaged ({fault})") from None
    answers = (Entry(row.place, row.line) for row in table.rows())
    return SavedList(answers, guesses, rules, weights, avoided)
