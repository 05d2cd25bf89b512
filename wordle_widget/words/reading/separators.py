"""Rule 2, the separator: the one mark that splits most lines alike."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from wordle_widget.words.reading.known_headings import names_word_and_clue
from wordle_widget.words.reading.tables import BETWEEN_CELLS, SAMPLE_ROWS, Row, Table, lower_half
from wordle_widget.words.reading.trimming import tokens, trimmed

_USUAL_MARKS = {
    ",": r"(?<!\d),|,(?!\d)",  # between digits it may be a decimal point
    **{mark: re.escape(mark) for mark in ";\t|"},
    ":": r":(?!(?<=\d:)\d|\s*$)",
    " - ": r"(?<=\S)\s+[-–—=]\s+(?=\S)",
    " (": r"(?<=\S)\s++(?:[(\[][^()\[\]]*+[)\]][\s,;:–—-]*+(?=\S)|(?=[(\[]))",  # as in "(n.)"
}
# A lone hyphen or full stop inside a word is a separator only if a phrase follows it.
_AFTER_THE_FIRST_WORD = re.compile(
    r"\s*+[^\W\d]++(?![-.]\w++\W*+$)"
    r"(\s*+[-‐–—=~>→⇒:/\\.…*+@$^&%!?·•]++ ?+)(?=\s*+\S)"
)
_STATED = re.compile(r'"?sep=([,;\t|])')
_COMMENT = re.compile(r"\s*(#(?! *[,;\t|])|//)")  # a lone # heads a column of numbers
_NO_CONTENT = re.compile(r'\s*(```\w*\s*)?$|"?sep=.\W*$|[\s|:=-]*\|[\s|:=-]*$')


def typed_table(name: str, text: str, *, is_list: bool) -> Table:
    if is_list and re.match(r"\d+\s*\n", text):
        text = re.sub(r"/.*", "", text)  # Hunspell's dictionaries start with a count
    separator = find_separator(text, is_list=is_list)
    return Table(name, split_lines(name, text, separator, is_list=is_list), separator)


def find_separator(text: str, *, is_list: bool) -> str:
    r"""A list's words may also have only spaces between them.

    >>> find_separator("otter- a small, furry beast\nheron- a bird", is_list=True)
    '- '
    """
    if stated := _STATED.match(text):
        return stated[1]
    lines = _sample(text)
    data = lines[lower_half(lines)]  # a title may have any punctuation
    marks = [*_USUAL_MARKS, *_mark_after_most_first_words(data)]
    marks = [mark for mark in marks if _splits_a_header(mark, lines)] or marks
    for some_lines in (data, lines):
        marks = _on_most(some_lines, marks)
    marks = [mark for mark in marks if _is_a_programs(mark, lines)] or marks
    mark = min(marks, key=lambda mark: (_indent(mark, data), _indent(mark, lines)))
    spaced = [line for line in data if not _pattern(mark).search(line) and line.split()[1:]]
    return " " if is_list and 2 * len(spaced) > len(data) else mark


def _sample(text: str) -> list[str]:
    """With quoted cells and trimmings out of the way."""
    lines = io.StringIO(text, newline=None)
    content = (line for line in lines if not (_COMMENT.match(line) or _NO_CONTENT.match(line)))
    return [re.sub(r'"[^"]*"', "x", trimmed(line[:1000])) for line in islice(content, SAMPLE_ROWS)]


def _pattern(mark: str) -> re.Pattern[str]:
    return re.compile(_USUAL_MARKS.get(mark) or re.escape(mark))


def _found(mark: str, lines: list[str]) -> list[re.Match[str]]:
    return list(filter(None, map(_pattern(mark).search, lines)))


def _indent(mark: str, lines: list[str]) -> int:
    """Of marks that are as common, the separator comes first in its lines."""
    return sum(found.start() for found in _found(mark, lines))


def _mark_after_most_first_words(lines: list[str]) -> list[str]:
    counts = Counter(found[1] for found in map(_AFTER_THE_FIRST_WORD.match, lines) if found)
    return [mark for mark, count in counts.items() if 2 * count > len(lines)]


def _splits_a_header(mark: str, lines: list[str]) -> bool:
    top = ([cell.strip() for cell in _pattern(mark).split(line)] for line in lines[:3])
    return any(map(names_word_and_clue, top)) and bool(_found(mark, lines[-1:]))


def _on_most(lines: list[str], marks: list[str]) -> list[str]:
    counts = {mark: len(_found(mark, lines)) for mark in marks}
    return [mark for mark in marks if counts[mark] == max(counts.values())]


def _is_a_programs(mark: str, lines: list[str]) -> bool:
    """Punctuation has a space after it, and a separator that a program wrote has none."""
    after = (found.string[found.end() :] for found in _found(mark, lines))
    return mark in (";", "\t", "|") and any(not text.startswith(" ") for text in after)


def split_lines(name: str, text: str, separator: str, *, is_list: bool) -> Iterator[Row]:
    """A list's lines are trimmed. A clue must stay as it was typed."""
    lines, follows_a_gap = enumerate(io.StringIO(text, newline=None), 1), False
    for number, line in lines:
        place, typed = f"line {number}", line.strip()
        if typed.isalpha() and "\t" not in line:  # the quick, common case
            cells, is_comment = [typed], False
        elif _NO_CONTENT.match(line):
            cells, is_comment = [], False
        elif is_comment := bool(_COMMENT.match(line)):
            cells = [] if separator == " " else _cells(line.replace('"', ""), separator, iter(()))
        else:
            try:
                cells = _cells(trimmed(line) if is_list else line, separator, (x for _, x in lines))
            except csv.Error:
                fault = "a quotation mark is not closed at the end of its cell"
                raise ValueError(f"{name}, {place}: {fault}") from None
        yield Row(place, cells, typed, follows_a_gap, is_comment)
        follows_a_gap = is_comment or not any(cells)


def _cells(line: str, separator: str, following: Iterator[str]) -> list[str]:
    if separator == " ":
        return tokens(line.replace('"', ""))
    if separator in BETWEEN_CELLS:
        cells = _unquoted(line, separator, following)
    elif _pattern(separator).search(line):
        cells = _pattern(separator).split(line, 1)  # the note may have the mark in it too
    else:
        cells = _unquoted(line, "\t", following)
    return [cell.strip() for cell in cells]


def _unquoted(line: str, separator: str, following: Iterator[str]) -> list[str]:
    """A quoted cell may run on over the following lines."""
    if '"' not in line:
        return line.split(separator)
    lines = chain([line.rstrip(" \n") + "\n"], following, [""])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader)
    except csv.Error:
        if reader.line_num > 1:
            raise
    return line.split(separator)  # the quotes are around only a part of the cell
