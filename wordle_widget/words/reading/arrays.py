"""JSON, or an array in a program's source, as a table."""

import json
import re
import reprlib
from itertools import zip_longest
from typing import Any

from wordle_widget.display.text import some_of
from wordle_widget.words.reading.tables import Table, headed_table, rows_of

# Comments or a title may stand above an array, and in a program its name stands before it.
_PREAMBLE = r"(?:\s*+(?:#|//|```|import ).*\n)*+"
_BEFORE_AN_ARRAY = re.compile(
    rf"{_PREAMBLE}(?:\s*+[^\s\[{{(\"'].{{0,200}}\n{_PREAMBLE})??\s*+"
    r"(?:[\w $.:<>\[\]]{1,200}=\s*+|export default )?"
    r"(?=[\[{(](?:\s|//.*|#.*)*+(?:[\"'\[\]{(]|\w+: |\d+ *,))"
)
_NOT_JSON = re.compile(
    r"""(?P<json>"(?:[^"\\\n]|\\.)*+")|'(?P<text>[^'\n]*+)'|\b(?P<key>\w++)(?=:)"""
    r"|//.*|#.*|[()]|,(?=(?:\s|//.*|#.*)*+[\]})])"
)


def array_in(text: str) -> str | None:
    """The text from the array's first bracket on, on the same lines as before."""
    before = _BEFORE_AN_ARRAY.match(text)
    return "\n" * before[0].count("\n") + text[before.end() :] if before else None


def array_table(name: str, text: str) -> Table:
    data = _parsed(name, _NOT_JSON.sub(_as_json, text))
    return _object_table(name, data) if isinstance(data, dict) else _list_table(name, data)


def _as_json(token: re.Match[str]) -> str:
    if token.lastgroup in ("text", "key"):
        return json.dumps(token[token.lastgroup])
    return token["json"] or {"(": "[", ")": "]"}.get(token[0], "")


def _parsed(name: str, text: str) -> Any:  # noqa: ANN401
    try:
        data, end = json.JSONDecoder().raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as fault:
        raise ValueError(f"{name}, line {fault.lineno}: not valid JSON ({fault.msg})") from None
    except RecursionError:
        raise ValueError(f'{name} must hold a JSON array, as in ["otter", "heron"]') from None
    if '"' in text[end:]:
        raise ValueError(f"{name} has more words after its array. Give each list a file of its own")
    return data


def _object_table(name: str, data: dict[str, Any]) -> Table:
    """An object names its lists, or else maps each word to a value."""
    lists = {key: value for key, value in data.items() if isinstance(value, list)}
    if len(lists) == 1:
        (items,) = lists.values()
        if any(isinstance(item, dict) for item in items):
            return _list_table(name, items)
    if lists:
        return headed_table(name, "item", lists, zip_longest(*lists.values()))
    if groups := [reprlib.repr(key) for key, value in data.items() if isinstance(value, dict)]:
        raise ValueError(
            f"{name} is nested too deeply, with an object under {some_of(groups)}. "
            "Save the part that you want as a file of its own"
        )
    return Table(name, rows_of("item", data.items()), has_header=False)


def _list_table(name: str, items: list[Any]) -> Table:
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items[:100] for key in item))
        return headed_table(name, "item", keys, (map(item.get, keys) for item in items))
    if all(isinstance(item, list) for item in items):
        return Table(name, rows_of("item", items))
    for number, item in enumerate(items, 1):
        if not isinstance(item, str):
            raise ValueError(f"{name}, item {number}: {reprlib.repr(item)} is not a word")
    return Table(name, rows_of("item", zip(items)), has_header=False)
