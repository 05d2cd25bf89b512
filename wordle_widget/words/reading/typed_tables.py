"""Lines of text as a table, whichever separator they have."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice

from wordle_widget.words.reading.tables import SAMPLE_ROWS, Row, Table

_SEPARATORS = {
    ",": re.compile(r"(?<!\d),|,(?!\d)"),  # between digits it may be a decimal point
    **{mark: re.compile(re.escape(mark)) for mark in ";\t|"},
    ":": re.compile(r":(?!(?<=\d:)\d|\s*$)"),
    " - ": re.compile(r"(?<=\S)\s+[-–—=]\s+(?=\S)"),
}
LABEL_ENDS = (":", " - ")
_COMMENT = re.compile(r"\s*(#(?! *[,;\t|])|//)")  # a lone # heads a column of numbers
_NO_CONTENT = re.compile(r'\s*(```\w*\s*)?$|"?sep=.\W*$|[\s|:=-]*\|[\s|:=-]*$')
_TRIMMINGS = re.compile(
    r"(?<!\S)\d++[.)]\s*+(?=[^\W\d])|^ *+[-*•] +|\B\*\*\b"  # list numbers, bullets and bold
    r"|(?<=[^\W\d])(\.$|[*†]++(?!\w))|(?<=[a-z])/[A-Z]+$"  # a full stop, footnote marks and flags
    r'| # [^"\n]*+$'  # a comment after the word
)
TOKEN = re.compile(r"(?:[^\s,;|]|(?<=\d),(?=\d))+")


def trimmed(line: str) -> str:
    return line if line.rstrip().isalpha() else _TRIMMINGS.sub("", line)


def typed_table(name: str, text: str, *, is_list: bool) -> Table:
    """A list's words are trimmed, and may have only spaces between them."""
    if is_list and re.match(r"\d+\s*\n", text):
        text = re.sub(r"/.*", "", text)  # Hunspell's dictionaries start with a count
    content = (
        x for x in io.StringIO(text, None) if not (_COMMENT.match(x) or _NO_CONTENT.match(x))
    )
    lines = [re.sub(r'"[^"]*"', "x", trimmed(x[:1000])) for x in islice(content, SAMPLE_ROWS)]
    lower = lines[len(lines) // 2 :]  # a title may have any punctuation
    separator = max(
        _SEPARATORS, key=lambda x: (_splits_a_header(x, lines), _merit(x, lower), _merit(x, lines))
    )
    unsplit = [line for line in lower if not _SEPARATORS[separator].search(line)]
    if declared := re.match(r'"?sep=([,;\t|])', text):
        separator = declared[1]
    elif is_list and 2 * sum(len(line.split()) > 1 for line in unsplit) > len(lower):
        separator = " "
    return Table(name, _rows(name, text, separator, is_list=is_list), separator)


def _splits_a_header(mark: str, lines: list[str]) -> bool:
    top = (Row("", list(map(str.strip, _SEPARATORS[mark].split(line)))) for line in lines[:3])
    return any(row.is_a_header for row in top) and bool(_SEPARATORS[mark].search(lines[-1]))


def _merit(mark: str, lines: list[str]) -> tuple[int, bool, int]:
    """A separator is on most lines, has no space after it as punctuation does, and comes early."""
    found = list(filter(None, map(_SEPARATORS[mark].search, lines)))
    is_exported = mark in ";\t|" and any(x.string[x.end() :][:1] != " " for x in found)
    return len(found), is_exported, -sum(match.start() for match in found)


def _rows(name: str, text: str, separator: str, *, is_list: bool) -> Iterator[Row]:
    lines, follows_a_gap = enumerate(io.StringIO(text, newline=None), 1), False
    is_a_label = separator in LABEL_ENDS
    delimiter = "\t" if is_a_label else separator
    for number, typed in lines:
        is_comment, line = bool(_COMMENT.match(typed)), trimmed(typed) if is_list else typed
        if separator == " ":
            cells = [] if is_comment else TOKEN.findall(line.replace('"', ""))
        elif is_a_label and _SEPARATORS[separator].search(line):
            cells = _SEPARATORS[separator].split(line, 1)
        elif is_comment or '"' not in line:
            cells = line.split(delimiter)
        else:
            cells = _unquoted(f"{name}, line {number}", line, (x for _, x in lines), delimiter)
        cells = [] if _NO_CONTENT.match(typed) else [cell.strip() for cell in cells]
        yield Row(f"line {number}", cells, typed.strip(), follows_a_gap, is_comment)
        follows_a_gap = is_comment or not any(cells)


def _unquoted(place: str, line: str, following: Iterator[str], separator: str) -> list[str]:
    """A quoted cell may run on over the following lines."""
    lines = chain([line.rstrip(" \n") + "\n"], following, [""])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader)
    except csv.Error:
        if reader.line_num == 1:  # the quotes are around only a part of the cell
            return line.split(separator)
    raise ValueError(f"{place}: a quotation mark is not closed at the end of its cell")
