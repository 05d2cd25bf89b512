"""Reading JSON, or an array in a program's source, as a table.

`find_array` recognises a text such as this, in JavaScript or Python:

    // Week 3
    const WORDS = ['otter', 'heron',];

`array_table` then rewrites the array as JSON, and `json_table` turns that into rows.

In the patterns, `*+` and `++` are like `*` and `+`, but never give back what they have matched.
That keeps them fast on a long text.
"""

import json
import re
import reprlib
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any

from wordle_widget.display.text import some_of
from wordle_widget.tables.table import SAMPLE_ROWS, Table, headed_table, rows_of

_COMMENT = r"(?://.*|\#.*)"  # to the end of the line
_SPACE_AND_COMMENTS = rf"(?:\s|{_COMMENT})*+"
_OPENING_BRACKET = r"[\[{(]"
_CLOSING_BRACKET = r"[\]})]"
_ASSIGNMENT = r"[\w $.:<>\[\]]{1,200}=\s*+"  # such as "WORDS = " or "const words: string[] = "

# All the text up to an array's opening bracket.
_BEFORE_AN_ARRAY = re.compile(
    rf"""
    (?: {_SPACE_AND_COMMENTS} .*+ \n ){{0,3}}?     # up to three other lines, as few as will do
    {_SPACE_AND_COMMENTS}
    (?: {_ASSIGNMENT} | export[ ]default[ ] )?
    (?=
        {_OPENING_BRACKET} {_SPACE_AND_COMMENTS}
        # A string, another bracket or a key comes next, unlike in a title such as "[Week 3]".
        (?: ["'] | {_OPENING_BRACKET} | \w+:[ ] )
    )
    """,
    re.VERBOSE,
)
# The pieces of source code that `_as_json` rewrites. A string in double quotes needs no change,
# but is matched so that nothing inside it is taken for one of the others.
_SOURCE_TOKEN = re.compile(
    rf"""
      (?P<double_quoted> " (?: [^"\\\n] | \\. )*+ " )    # "otter"
    | ' (?P<single_quoted> (?: [^'\\\n] | \\. )*+ ) '    # 'otter'
    | \b (?P<bare_key> \w++ ) (?= : )                    # the key in `word: "otter"`
    | {_COMMENT}
    | [()]                                               # a tuple's brackets
    | , (?= {_SPACE_AND_COMMENTS} {_CLOSING_BRACKET} )   # a comma after the last item
    """,
    re.VERBOSE,
)
_TUPLE_TO_LIST = {"(": "[", ")": "]"}


def find_array(text: str) -> re.Match[str] | None:
    """Match the text before an array, or return None if none starts in the first four lines.

    Comments and blank lines do not count among the four.

    >>> find_array("WORDS = ['otter', 'heron']")[0]
    'WORDS = '
    """
    return _BEFORE_AN_ARRAY.match(text)


def array_table(name: str, before: re.Match[str]) -> Table:
    """The array that `find_array` found, as a table. The lines above it count as comments."""
    lines_above = before.group().split("\n")[:-1]  # the last piece is on the array's own line
    array = before.string[before.end() :]
    source = "\n" * len(lines_above) + array  # so that an error has the file's line number
    table = json_table(name, _SOURCE_TOKEN.sub(_as_json, source))
    table.comments += [line.strip() for line in lines_above if line.strip()]
    return table


def json_table(name: str, text: str) -> Table:
    """The JSON array or object that the text starts with, as a table.

    Raises ValueError if it is not valid JSON, if more strings follow it, or if it is an object that
    holds other objects and no list.
    """
    data = _parse_first_value(name, text)
    return _object_table(name, data) if isinstance(data, dict) else _list_table(name, data)


def _as_json(token: re.Match[str]) -> str:
    """The JSON to put in place of one match of `_SOURCE_TOKEN`."""
    kind = token.lastgroup
    if kind == "double_quoted":
        return token.group()
    if kind in ("single_quoted", "bare_key"):
        return json.dumps(token[kind].replace("\\'", "'"))
    return _TUPLE_TO_LIST.get(token.group(), "")  # a comment or a last comma is dropped


def _parse_first_value(name: str, text: str) -> Any:  # noqa: ANN401
    """The first JSON value in the text. Code may follow it, such as ";", but no more strings."""
    start = len(text) - len(text.lstrip())
    try:
        data, end = json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as fault:
        raise ValueError(f"{name}, line {fault.lineno}: not valid JSON ({fault.msg})") from None
    except RecursionError:
        raise ValueError(f"{name} is nested too deeply") from None
    if '"' in text[end:]:
        raise ValueError(f"{name} has more after its first array. Give each a file of its own")
    return data


def _object_table(name: str, data: dict[str, Any]) -> Table:
    """A JSON object as a table: its lists as columns, or with no list, a row for each key.

    If it has a list, its other values are dropped. If not, an object inside it raises ValueError.
    """
    if lists := {key: value for key, value in data.items() if isinstance(value, list)}:
        return _list_table(name, [lists])
    if nested := [reprlib.repr(key) for key, value in data.items() if isinstance(value, dict)]:
        raise ValueError(
            f"{name} has objects under {some_of(nested)}. "
            "Save the part that you want as a file of its own"
        )
    return Table(name, rows_of("item", data.items()), has_header=False)


def _list_table(name: str, items: list[Any]) -> Table:
    """A JSON list as a table. Its items may be objects, rows or single values."""
    if items and all(isinstance(item, dict) for item in items):
        return _table_of_objects(name, items)
    if all(isinstance(item, list) for item in items):
        return Table(name, rows_of("item", items))
    return Table(name, rows_of("item", ([item] for item in items)), has_header=False)


def _table_of_objects(name: str, items: list[dict[str, Any]]) -> Table:
    """A list of JSON objects as a table, with a column for each key.

    A key is dropped if none of the first `SAMPLE_ROWS` objects gives it a cell.
    """
    sample = islice(_objects_in(items), SAMPLE_ROWS)
    filled_keys = (key for columns in sample for key, cells in columns.items() if cells)
    headings = list(dict.fromkeys(filled_keys))  # each once, in order

    def records() -> Iterator[tuple[object, ...]]:
        for columns in _objects_in(items):
            # An object that holds lists makes as many rows as its longest list.
            yield from zip_longest(*[columns.get(heading, []) for heading in headings])

    return headed_table(name, "item", headings, records())


def _objects_in(items: list[dict[str, Any]]) -> Iterator[dict[str, list[object]]]:
    """Each object, followed by those nested in its lists, as a list of cells for each key.

    >>> list(_objects_in([{"week": 1, "words": ["otter", {"word": "heron"}]}]))
    [{'week': [1], 'words': ['otter']}, {'word': ['heron']}]
    """
    waiting = items[::-1]  # a stack, with the next object at its end
    while waiting:
        columns = {}
        inner = []
        for key, value in waiting.pop().items():
            if isinstance(value, list):
                columns[key] = [each for each in value if not isinstance(each, dict)]
                inner += [each for each in value if isinstance(each, dict)]
            else:
                columns[key] = [value]
        yield columns
        waiting += reversed(inner)
