"""The one way to a table: from text, JSON, a program's array, a workbook or pandas."""

import json
import os
import re
import reprlib
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any

from wordle_widget.words.reading.files import Source, is_pandas, read_sheet
from wordle_widget.words.reading.tables import Row, Table
from wordle_widget.words.reading.typed_tables import trimmed, typed_table

# Comments or a title may stand above an array, and in a program its name stands before it.
_PREAMBLE = r"(?:\s*+(?:#|//|```|import ).*\n)*+"
_ARRAY = re.compile(
    rf"{_PREAMBLE}(?:\s*+[^\s\[{{(\"'].{{0,200}}\n{_PREAMBLE})??\s*+"
    r"(?:[\w $.:<>\[\]]{1,200}=\s*+|export default )?"
    r"(?=[\[{(](?:\s|//.*|#.*)*+(?:[\"'\[\]{(]|\w+: |\d+ *,))"
)
_NOT_JSON = re.compile(
    r"""(?P<json>"(?:[^"\\\n]|\\.)*+")|'(?P<text>[^'\n]*+)'|\b(?P<key>\w++)(?=:)"""
    r"|//.*|#.*|[()]|,(?=(?:\s|//.*|#.*)*+[\]})])"
)


def table_of(source: Source, text: str | None, limit: int, *, is_list: bool) -> Table:
    if is_pandas(source):
        frame = source.to_frame() if source.ndim == 1 else source
        frame = frame if frame.index.dtype.kind in "iu" else frame.reset_index()
        rows = frame.astype(object).where(frame.notna(), None).itertuples(index=False)
        return Table(f"The {type(source).__name__}", _rows("row", rows, frame.columns), start=1)
    name = os.fspath(source)
    if text is None:
        sheet = read_sheet(source, limit)
        if is_list:
            sheet = [tuple(trimmed(x) if isinstance(x, str) else x for x in row) for row in sheet]
        return Table(name, _rows("row", sheet))
    if text.startswith("{\\rtf"):
        raise ValueError(f"{name} is rich text. Save it as plain text")
    if before := _ARRAY.match(text):
        return _json_table(name, "\n" * before[0].count("\n") + text[before.end() :])
    return typed_table(name, text, is_list=is_list)


def _rows(unit: str, records: Iterable[Any], header: Iterable[object] = ()) -> Iterator[Row]:
    yield Row("header", [str(name).strip() or "?" for name in header])
    follows_a_gap = False
    for number, values in enumerate(records, 1):
        cells = ["" if value is None else str(value).strip() for value in values]
        is_comment = not any(cells[1:]) and "".join(cells).startswith("#")
        yield Row(f"{unit} {number}", cells, "", follows_a_gap, is_comment)
        follows_a_gap = not any(cells)


def _as_json(token: re.Match[str]) -> str:
    if token.lastgroup in ("text", "key"):
        return json.dumps(token[token.lastgroup])
    return token["json"] or {"(": "[", ")": "]"}.get(token[0], "")


def _json_table(name: str, text: str) -> Table:
    text = _NOT_JSON.sub(_as_json, text)
    try:
        data, end = json.JSONDecoder().raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as fault:
        raise ValueError(f"{name}, line {fault.lineno}: not valid JSON ({fault.msg})") from None
    except RecursionError:
        raise ValueError(f'{name} must hold a JSON array, as in ["otter", "heron"]') from None
    if '"' in text[end:]:
        raise ValueError(f"{name} has more words after its array. Give each list a file of its own")
    if isinstance(data, dict):
        lists = {key: value for key, value in data.items() if isinstance(value, list)}
        if not lists:
            if any(isinstance(value, dict) for value in data.values()):
                raise ValueError(f"{name} is nested too deeply: it needs a list at its top level")
            return Table(name, _rows("item", data.items()), start=0)
        if len(lists) > 1 or not any(isinstance(x, dict) for x in next(iter(lists.values()))):
            return Table(name, _rows("item", zip_longest(*lists.values()), lists), start=1)
        (data,) = lists.values()
    if data and all(isinstance(item, dict) for item in data):
        keys = list(dict.fromkeys(key for item in data[:100] for key in item))
        return Table(name, _rows("item", (map(item.get, keys) for item in data), keys), start=1)
    if all(isinstance(item, list) for item in data):
        return Table(name, _rows("item", data))
    for number, item in enumerate(data, 1):
        if not isinstance(item, str):
            raise ValueError(f"{name}, item {number}: {reprlib.repr(item)} is not a word")
    return Table(name, _rows("item", zip(data)), start=0)
