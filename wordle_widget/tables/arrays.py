"""JSON, or an array in a program's source, as a table."""

import json
import re
import reprlib
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any

from wordle_widget.display.text import some_of
from wordle_widget.tables.table import SAMPLE_ROWS, Table, headed_table, rows_of

_COMMENTS = r"(?:\s|//.*|#.*)*+"
# It starts a line, perhaps after `name =`. What follows its bracket tells it from "[Week 3]".
_BEFORE_AN_ARRAY = re.compile(
    rf"(?:{_COMMENTS}.*+\n){{0,3}}?{_COMMENTS}"
    r"(?:[\w $.:<>\[\]]{1,200}=\s*+|export default )?"
    rf"""(?=[\[{{(]{_COMMENTS}(?:["'\[{{(]|\w+: ))"""
)
_NOT_JSON = re.compile(
    r"""(?P<json>"(?:[^"\\\n]|\\.)*+")|'(?P<text>(?:[^'\\\n]|\\.)*+)'|\b(?P<key>\w++)(?=:)"""
    rf"|//.*|#.*|[()]|,(?={_COMMENTS}[\]}})])"
)


def find_array(text: str) -> re.Match[str] | None:
    """What stands before the text's array, if it has one that begins in its first four lines."""
    return _BEFORE_AN_ARRAY.match(text)


def array_table(name: str, before: re.Match[str]) -> Table:
    """The array that `find_array` found. The lines above it count as comments."""
    *above, _ = before[0].split("\n")
    source = "\n" * len(above) + before.string[before.end() :]
    data = _parsed(name, _NOT_JSON.sub(_as_json, source))
    table = _object_table(name, data) if isinstance(data, dict) else _list_table(name, data)
    table.comments += filter(None, map(str.strip, above))
    return table


def _as_json(token: re.Match[str]) -> str:
    """Single quotes, bare keys and tuples become JSON's. Comments and last commas go."""
    if token.lastgroup in ("text", "key"):
        return json.dumps(token[token.lastgroup].replace("\\'", "'"))
    return token["json"] or {"(": "[", ")": "]"}.get(token[0], "")


def _parsed(name: str, text: str) -> Any:  # noqa: ANN401
    try:
        data, end = json.JSONDecoder().raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as fault:
        raise ValueError(f"{name}, line {fault.lineno}: not valid JSON ({fault.msg})") from None
    except RecursionError:
        raise ValueError(f"{name} is nested too deeply") from None
    if '"' in text[end:]:
        raise ValueError(f"{name} has more after its first array. Give each a file of its own")
    return data


def _object_table(name: str, data: dict[str, Any]) -> Table:
    """An object holds one list of objects, or names its lists, or maps each key to a value."""
    lists = {key: value for key, value in data.items() if isinstance(value, list)}
    if len(lists) == 1 and _has_objects(items := next(iter(lists.values()))):
        return _list_table(name, items)
    nested = [
        key for key, value in (lists or data).items() if _has_objects(lists.get(key, [value]))
    ]
    if nested:
        raise ValueError(
            f"{name} has objects under {some_of(list(map(reprlib.repr, nested)))}. "
            "Save the part that you want as a file of its own"
        )
    if lists:
        return headed_table(name, "item", lists, zip_longest(*lists.values()))
    return Table(name, rows_of("item", data.items()), has_header=False)


def _list_table(name: str, items: list[Any]) -> Table:
    """A list holds objects, or rows, or single values."""
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items[:SAMPLE_ROWS] for key in item))
        records = (record for item in items for record in _records(map(item.get, keys)))
        return headed_table(name, "item", keys, records)
    if all(isinstance(item, list) for item in items):
        return Table(name, rows_of("item", items))
    return Table(name, rows_of("item", zip(items)), has_header=False)


def _has_objects(items: Iterable[object]) -> bool:
    return any(isinstance(item, dict) for item in items)


def _records(values: Iterable[object]) -> Iterator[tuple[object, ...]]:
    """An object's values as a row. A value that is a list runs on down its column."""
    return zip_longest(*(value if isinstance(value, list) else [value] for value in values))
