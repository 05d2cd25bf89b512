"""Lines of text as a table, whichever separator they have."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from wordle_widget.words.reading.tables import CLUE, SAMPLE_ROWS, TOP_ROWS, WORD, Row, Table, naming

_LABEL_ENDS = {
    ":": re.compile(r":(?!(?<=\d:)\d|\s*$)"),
    " - ": re.compile(r"(?<=\S)\s+[-–—=]\s+(?=\S)"),
}
_SEPARATORS = {
    ",": re.compile(r"(?<!\d),|,(?!\d)"),  # between digits it may be a decimal point
    **{mark: re.compile(re.escape(mark)) for mark in ";\t|"},
    **_LABEL_ENDS,
}
_COMMENT = re.compile(r"\s*(#(?! *[,;\t|])|//)")  # a lone # heads a column of numbers
_NO_CONTENT = re.compile(r'\s*```\w*\s*$|"?sep=.\W*$|[\s|:=-]*\|[\s|:=-]*$')
_QUOTED = re.compile(r'(?<![^,;\t| ])"[^"]*"')


def typed_table(name: str, text: str, tidy: Callable[[str], str]) -> Table:
    lines = (line for line in io.StringIO(text, newline=None) if line.strip())
    content = (line for line in lines if not (_COMMENT.match(line) or _NO_CONTENT.match(line)))
    sample = [_QUOTED.sub("x", tidy(line[:1000])) for line in islice(content, SAMPLE_ROWS)]
    declared = re.match(r'"?sep=([,;\t|])', text)
    separator = declared[1] if declared else _separator(sample)
    return Table(name, _rows(name, text, separator, tidy), separator)


def _separator(lines: list[str]) -> str:
    """The one on most lines of the lower half, since a title may have any punctuation."""

    def merit(mark: str) -> tuple[int, ...]:
        pattern = _SEPARATORS[mark]
        found = list(filter(None, map(pattern.search, lines[len(lines) // 2 :])))
        top = (cell for x in lines[:TOP_ROWS] if pattern.search(x) for cell in pattern.split(x))
        has_header = any(naming(x.strip(), f"{WORD}|{CLUE}") == 2 for x in top)
        # Prose has a space after its punctuation, and a spreadsheet's separator has none.
        is_exported = mark in ";\t|" and any(x.string[x.end() :][:1].strip() for x in found)
        earliness = -sum(match.start() for match in found)
        return (
            len(found),
            has_header,
            is_exported,
            earliness,
            sum(map(bool, map(pattern.search, lines))),
        )

    return max(_SEPARATORS, key=merit)


def _rows(name: str, text: str, separator: str, tidy: Callable[[str], str]) -> Iterator[Row]:
    lines, follows_a_gap = enumerate(io.StringIO(text, newline=None), 1), False
    delimiter = "\t" if separator in _LABEL_ENDS else separator
    for number, typed in lines:
        is_comment, line = bool(_COMMENT.match(typed)), tidy(typed)
        if _NO_CONTENT.match(typed):
            cells = []
        elif separator in _LABEL_ENDS and _LABEL_ENDS[separator].search(line):
            cells = _LABEL_ENDS[separator].split(line, 1)
        elif is_comment or '"' not in line:
            cells = line.split(delimiter)
        else:
            following = (each for _, each in lines)
            cells = _unquoted(f"{name}, line {number}", line, following, delimiter)
        cells = [cell.strip() for cell in cells]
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
        raise ValueError(
            f"{place}: a quotation mark is not closed at the end of its cell"
        ) from None
