"""The file that `WordList.save` writes: one answer a line, under a comment with all else.

# wordle-widget list: {"language": "es", "guesses": ["abaco", "arbol"]}
arbol
"""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordle_widget.support.safe_writing import replace_text
from wordle_widget.words.limits import MAX_LIST_BYTES
from wordle_widget.words.list_rules import ListRules
from wordle_widget.words.reading.files import FilePath
from wordle_widget.words.reading.known_headings import WORD, is_named
from wordle_widget.words.reading.tables import Entry

_MARKER = "# wordle-widget list: "


class SavedList(NamedTuple):
    answers: Iterable[Entry]
    guesses: Iterable[Entry]
    rules: ListRules
    weights: dict[str, float] | None
    avoided: Sequence[str]


def write_list(
    path: FilePath, answers: Sequence[str], guesses: Sequence[str], extras: dict[str, Any]
) -> None:
    extras = extras | ({} if guesses == answers else {"guesses": guesses})
    needs_marker = extras or is_named(answers[0], WORD)
    lines = (
        [_MARKER + json.dumps(extras, ensure_ascii=False), *answers] if needs_marker else answers
    )
    text = "\n".join(lines) + "\n"
    if len(text.encode()) > MAX_LIST_BYTES:
        raise ValueError(
            f"The list is too large to save: the limit is {MAX_LIST_BYTES // 10**6} MB"
        )
    replace_text(Path(path).expanduser(), text)


def read_saved(text: str, path: FilePath) -> SavedList | None:
    """None for any other file."""
    if not text.startswith(_MARKER):
        return None
    first, *lines = text.splitlines()
    try:
        extras = json.loads(first.removeprefix(_MARKER))
        rules = ListRules.from_data(extras)
        guesses = [Entry("line 1", word.strip()) for word in extras.get("guesses", ())]
        weights = dict(extras["weights"]) if "weights" in extras else None
        avoided = [word.strip() for word in extras.get("avoided", ())]
    except (ValueError, TypeError, AttributeError, RecursionError) as fault:
        raise ValueError(f"{path}, line 1 is damaged ({fault})") from None
    numbered = enumerate(map(str.strip, lines), 2)
    answers = [Entry(f"line {at}", line) for at, line in numbered if line and line[0] != "#"]
    return SavedList(answers, guesses, rules, weights, avoided)
