"""Text as a table: a row for each line, split by the file's one separator."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice

from wordle_widget.tables.list_marks import without_list_marks, without_list_number
from wordle_widget.tables.table import SAMPLE_ROWS, Row, Table

SPACES, PUNCTUATION, NO_SEPARATOR = " ", "punctuation", ""
_MARKS = ("\t", ";", "|", ",")

# A lone # heads a column of numbers. #1 is no comment either, nor is a row such as `#alee,Ann,#`.
_COMMENT = re.compile(r"\s*+(?:#(?!\d| *+[,;|\t]|\S.*[,;|\t]#)|//)")
_STATED_SEPARATOR = re.compile(r'"?sep=([,;|\t])')
_NO_CONTENT = re.compile(rf"[\W_]*+$|```|{_STATED_SEPARATOR.pattern}")
_QUOTED_CELL = re.compile(r'(?<![^,;|\t\n]) ?"(?:[^"]|"")*+"')

# ASCII's, less quotes and the other separators; then dashes, bullets, arrows and full-width marks.
_SYMBOL = (
    r"[!#-&(-+\-./:<-@\[-^`{}~\u2010-\u2015\u2020-\u2027\u2190-\u2bff\uff01-\uff0f\uff1a-\uff20]"
)
_INSIDE_A_WORD = r"(?<=[^\s*])[^\w\s,;|:=–—](?=\w)"  # as in "t-shirt" and "and/or"
_ENTRY_AND_NOTE = re.compile(
    rf"((?:(?!{_SYMBOL})[^,;|\t]|{_INSIDE_A_WORD}|\*\*)*+)"
    rf"(?:(?=[(\[])|{_SYMBOL}++ *+)(?=.*[^\W_])([^,;|\t].*)"
)
# Hunspell's dictionaries start with a count, and have flags after each word.
_HUNSPELL_COUNT = re.compile(r"\d+\s*\n")
_HUNSPELL_FLAGS = re.compile(r"^([^\s,;|:/]++)/.*", re.MULTILINE)


def text_table(name: str, text: str, *, keep_phrases: bool = False) -> Table:
    if _HUNSPELL_COUNT.match(text):
        text = _HUNSPELL_FLAGS.sub(r"\1", text)
    stated = _STATED_SEPARATOR.match(text)
    separator = stated[1] if stated else find_separator(text, keep_phrases=keep_phrases)
    comments: list[str] = []
    rows = split_lines(name, text, separator, comments)
    return Table(name, rows, separator=separator, comments=comments)


def table_of_lines(name: str, text: str) -> Table:
    """Each line as one cell. Only one that starts with # and a space is a comment."""
    comments: list[str] = []

    def rows() -> Iterator[Row]:
        for number, line in enumerate(map(str.strip, _lines(text)), 1):
            if line.startswith("# "):
                comments.append(line)
            else:
                yield Row(f"line {number}", [line], line, number=number)

    return Table(name, rows(), comments=comments)


def is_a_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def find_separator(text: str, *, keep_phrases: bool = False) -> str:
    r"""The separator that splits most lines. The first may be a title, so it only breaks a tie.

    >>> find_separator("Week 3: rivers\notter, heron"), find_separator("otter: small, furry")
    (',', 'punctuation')
    """
    lines = _sample(text)
    below = lines[1:] or lines

    def count(separator: str, some_lines: list[str]) -> int:
        return sum(_splits(separator, line) for line in some_lines)

    candidates = (NO_SEPARATOR, *_MARKS) if keep_phrases else (NO_SEPARATOR, PUNCTUATION, *_MARKS)
    best = max(candidates, key=lambda each: (count(each, below), count(each, lines)))
    unsplit = [line for line in below if not _splits(best, line)]
    if not keep_phrases and count(SPACES, unsplit) >= len(below) * 3 / 4:
        return SPACES
    return best


def _sample(text: str) -> list[str]:
    """The first lines with content. What is in a quoted cell must not count as a separator."""
    filled = filter(None, map(str.rstrip, _lines(text)))
    lines = (without_list_marks(line[:100_000])[:1000] for line in filled)
    content = (line for line in lines if not (_NO_CONTENT.match(line) or is_a_comment(line)))
    return _QUOTED_CELL.sub("x", "\n".join(islice(content, SAMPLE_ROWS))).split("\n")


def _lines(text: str) -> Iterator[str]:
    # Unlike StringIO, this holds no copy of four bytes a character.
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")


def _splits(separator: str, line: str) -> bool:
    if separator == PUNCTUATION:
        return _ENTRY_AND_NOTE.match(line.strip()) is not None
    if separator == SPACES:
        return len(line.split()) > 1
    return separator != NO_SEPARATOR and separator in line


def split_lines(name: str, text: str, separator: str, comments: list[str]) -> Iterator[Row]:
    """A row for each line with content. Comments are added to `comments` as they are met."""
    lines = enumerate(_lines(text), 1)
    for number, typed in lines:
        if not (word := typed.rstrip()):
            continue
        place = f"line {number}"
        if word.isalpha():  # the quick way through a dictionary
            yield Row(place, [word], word, number=number)
        elif is_a_comment(typed):
            comments.append(typed.strip())
        elif not _NO_CONTENT.match(line := without_list_number(typed)):
            try:
                cells = _cells(line, separator, (following for _, following in lines))
            except csv.Error:
                fault = "a quotation mark is not closed at the end of its cell"
                raise ValueError(f"{name}, {place}: {fault}") from None
            yield Row(place, [cell.strip() for cell in cells], line.strip(), number=number)


def _cells(line: str, separator: str, following: Iterator[str]) -> list[str]:
    if separator == NO_SEPARATOR:
        return [_unquoted(line)]
    if separator == SPACES:
        return list(map(_unquoted, line.split()))
    if separator == PUNCTUATION:
        parts = _ENTRY_AND_NOTE.match(line.strip())
        return list(map(_unquoted, parts.groups() if parts else [line]))
    if '"' not in line:
        return line.split(separator)
    # A quoted cell may run on over the following lines.
    lines = chain([line.rstrip(" \n") + "\n"], following, [""])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader)
    except csv.Error:
        if reader.line_num > 1:
            raise
    return line.split(separator)  # the quotes are around only a part of the cell


def _unquoted(cell: str) -> str:
    quoted = re.fullmatch(r'"([^"]*)"', cell.strip())
    return quoted[1] if quoted else cell
