"""JSON, or an array in a program's source, as a table."""

import json
import re
import reprlib
from collections.abc import Iterator
from itertools import islice, zip_longest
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
    table = json_table(name, _NOT_JSON.sub(_as_json, source))
    table.comments += filter(None, map(str.strip, above))
    return table


def json_table(name: str, text: str) -> Table:
    """The array or object that the text starts with."""
    data = _parsed(name, text)
    return _object_table(name, data) if isinstance(data, dict) else _list_table(name, data)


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
    """An object's lists as columns, or if it has no list, its keys and values."""
    if lists := {key: value for key, value in data.items() if isinstance(value, list)}:
        return _list_table(name, [lists])
    if nested := [reprlib.repr(key) for key, value in data.items() if isinstance(value, dict)]:
        raise ValueError(
            f"{name} has objects under {some_of(nested)}. "
            "Save the part that you want as a file of its own"
        )
    return Table(name, rows_of("item", data.items()), has_header=False)


def _list_table(name: str, items: list[Any]) -> Table:
    """A list of objects, of rows, or of single values."""
    if items and all(isinstance(item, dict) for item in items):
        sample = islice(_objects_in(items), SAMPLE_ROWS)
        keys = list(dict.fromkeys(key for each in sample for key, cells in each.items() if cells))
        columns = ([each.get(key, []) for key in keys] for each in _objects_in(items))
        records = (record for cells in columns for record in zip_longest(*cells))
        return headed_table(name, "item", keys, records)
    if all(isinstance(item, list) for item in items):
        return Table(name, rows_of("item", items))
    return Table(name, rows_of("item", zip(items)), has_header=False)


def _objects_in(items: list[dict[str, Any]]) -> Iterator[dict[str, list[object]]]:
    """Each object, followed by the objects in its lists. A key has the cells of its column.

    >>> list(_objects_in([{"week": 1, "words": ["otter", {"word": "heron"}]}]))
    [{'week': [1], 'words': ['otter']}, {'word': ['heron']}]
    """
    waiting = items[::-1]
    while waiting:
        columns, inner = {}, []
        for key, value in waiting.pop().items():
            if isinstance(value, list):
                columns[key] = [each for each in value if not isinstance(each, dict)]
                inner += [each for each in value if isinstance(each, dict)]
            else:
                columns[key] = [value]
        yield columns
        waiting += reversed(inner)
