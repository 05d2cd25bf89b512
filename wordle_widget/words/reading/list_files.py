"""Splitting a word list's text into entries, however it was typed or exported."""

import csv
import io
import json
import re
import reprlib
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from wordle_widget.words.reading.files import FilePath
from wordle_widget.words.reading.list_layout import Column, Row, Sample
from wordle_widget.words.reading.skipping import Skipped

_LABEL_END = re.compile(r":\s+(?=\S)|\s+[-–—=]\s+(?=\S)")  # as in "otter: a river mammal"
# A comma between digits may be a decimal point.
_SEPARATOR = re.compile(rf"(?<!\d),|,(?!\d)|[;\t|]|{_LABEL_END.pattern}")
# List numbers, bullets, a final full stop and a comment after the word are not part of any entry.
_TRIMMINGS = re.compile(r"(?<!\S)\d+[.)]\s*(?=[^\W\d])|^ *[-*•] +|(?<=[^\W\d])\.$| +# [^\"]*$")
_JSON_START = re.compile(r"\s*(\{|\[\s*[\"'{\[\]\d])")
_TITLE_OVER_JSON = re.compile(r"\s*([^\s\[{].*)\n(?=\s*\[\s*[\"{])")
# "#," is no comment: it heads a spreadsheet's column of numbers.
_COMMENT = re.compile(r"\s*(#(?![,;\t])|//|```\w*$)|sep=.$")
_SAMPLE_ROWS = 200
_ABOVE_THE_WORDS = "title or header"


class Entry(NamedTuple):
    place: str  # for messages
    text: str
    weight: str = ""


def read_entries(
    text: str,
    path: FilePath,
    column: Column,
    length: int | None,
    skipped: Skipped,
    weights: Column = None,
) -> Iterator[Entry]:
    """Whatever should be a word, in order. Titles and headers go to `skipped`."""
    lines = ("\n" if _COMMENT.match(line) else line for line in io.StringIO(text, newline=None))
    top = _first_lines(lines)
    if text.startswith("{\\rtf"):
        raise ValueError(f"{path} is rich text. Save it as plain text")
    start = "".join(top)
    if title := _TITLE_OVER_JSON.match(start):
        skipped.add(_ABOVE_THE_WORDS, title[1].strip())
        start = start.replace(title[1], "", 1)  # its line stays, for the numbers in messages
    if _JSON_START.match(start):
        yield from _from_json(start + "".join(lines), path, column, weights)
        return
    separator = _separator([_trimmed(line) for line in top if line.strip()])
    rows = _rows(map(_trimmed, chain(top, lines)), separator, path)
    sample = Sample(list(islice(rows, _SAMPLE_ROWS)), length, separator, Path(path))
    first_row, word_at, weight_at = (
        sample.layout(column) if weights is None else sample.weighted_layout(column, weights)
    )
    for row in sample.rows[:first_row]:
        skipped.add(_ABOVE_THE_WORDS, row.text)
    for row in chain(sample.rows[first_row:], rows):
        place = f"line {row.line}"
        if word_at is None:
            yield from (Entry(place, word) for cell in row.cells for word in sample.split(cell))
        elif row.cell(word_at):
            weight = "" if weight_at is None else sample.weight_in(row, weight_at, first_row)
            words = sample.split_in_column(row.cell(word_at))
            yield from (Entry(place, word, weight) for word in words)
        else:
            skipped.add("row with no word", f"{place}: {row.text}")
    if word_at is not None and sample.rows[first_row:] and _is_a_total(row, word_at):
        raise ValueError(
            f"{path}, line {row.line} could be a total or a word. Delete it, or move it further up"
        )


def _is_a_total(last_row: Row, word_at: int) -> bool:
    return last_row.cell(word_at).lower() == "total" and any(map(str.isdigit, last_row.text))


def _first_lines(lines: Iterator[str]) -> list[str]:
    top, filled = [], 0
    for line in lines:
        top.append(line)
        filled += not line.isspace()
        if filled == _SAMPLE_ROWS:
            break
    return top


def _trimmed(line: str) -> str:
    text = line.rstrip("\n")
    return line if text.isalpha() else _TRIMMINGS.sub("", text) + "\n"


def _separator(lines: list[str]) -> str:
    """The lower half has the first say, since a title may have any punctuation."""
    lower = lines[len(lines) // 2 :]
    for part in (lower, lines):
        firsts = Counter(filter(None, map(_first_separator, part)))
        if firsts:
            return firsts.most_common(1)[0][0]
        if 2 * sum(len(line.split()) > 1 for line in lower) > len(lower):
            return " "
    return ","


def _first_separator(line: str) -> str | None:
    match = _SEPARATOR.search(line)
    return match and (match[0] if len(match[0]) == 1 else ":")


def _rows(lines: Iterable[str], separator: str, path: FilePath) -> Iterator[Row]:
    if separator in " :":
        for at, text in enumerate(map(str.strip, lines), 1):
            if text:
                yield Row(at, text.split() if separator == " " else _LABEL_END.split(text, 1))
        return
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1
    try:
        for cells in reader:
            row = Row(line, [cell.strip() for cell in cells])
            line = reader.line_num + 1
            if any(row.cells):
                yield row
    except csv.Error as fault:
        cause = "is too long" if "limit" in str(fault) else "has a quotation mark out of place"
        raise ValueError(f"{path}, line {line}: an entry {cause}") from None


def _from_json(text: str, path: FilePath, column: Column, weights: Column) -> Iterator[Entry]:
    try:
        items = json.loads(text)
    except json.JSONDecodeError as fault:
        raise ValueError(f"{path}, line {fault.lineno}: not valid JSON ({fault.msg})") from None
    except RecursionError:
        items = None
    if not isinstance(items, list):
        raise ValueError(f'{path} must hold a JSON array of words, as in ["otter", "heron"]')
    for number, item in enumerate(items, 1):
        word = item.get(column or "word") if isinstance(item, dict) else item
        if not isinstance(word, str):
            advice = ". Name the key that holds the word with column=" * isinstance(item, dict)
            raise ValueError(f"{path}, item {number}: {reprlib.repr(item)} is not a word{advice}")
        if word.strip():
            weight = item.get(weights) if isinstance(item, dict) else None
            yield Entry(f"item {number}", word.strip(), "" if weight is None else str(weight))
