"""Files of words with clues: `word:clue` lines, CSV or TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordle_widget.words.files import FilePath, read_text

# A word has none of these, so the first on a line is the one that ends the word.
_SEPARATOR = re.compile(r"[:,;\t|]")
_WORD_HEADINGS = {"word", "words", "answer", "term", "entry", "solution"}
_CLUE_HEADINGS = {"clue", "clues", "hint", "definition", "meaning", "description"}


class Entry(NamedTuple):
    place: str  # for messages
    word: str
    clue: str


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_entries(path: FilePath, encoding: str | None = None) -> Iterator[Entry]:
    lines = list(io.StringIO(read_text(path, encoding), newline=None))
    firsts = [
        found[0] for line in lines if _has_content(line) and (found := _SEPARATOR.search(line))
    ]
    # Counted from the end, so that a title loses a tie.
    separator = Counter(reversed(firsts)).most_common(1)[0][0] if firsts else ":"
    rows = list(_rows(lines, separator, path))

    headers = ((at, named) for at, row in enumerate(rows[:10]) if (named := _columns(row.cells)))
    header_at, columns = next(headers, (-1, None))
    # Above a header there may be a title, but a row with a clue makes the "header" a puzzle.
    if columns is None or any(len(row.cells) > 1 for row in rows[1:header_at]):
        header_at, columns = -1, None
    width = len(rows[header_at].cells) if columns else 2
    body = rows[header_at + 1 :]
    has_more_columns = len(body) > 1 and all(len(row.cells) > width for row in body)
    for line, cells in body:
        place = f"{path}, line {line}"
        if len(cells) < 2:
            raise ValueError(f"{place}: expected a word, then {separator!r}, then its clue")
        if len(cells) > width:
            if has_more_columns or separator == "\t" or columns not in (None, (0, width - 1)):
                raise ValueError(
                    f"{place}: there are {len(cells)} columns. Put quotes around a clue that has "
                    f"{separator!r} in it, or add a header that names the word and clue columns"
                )
            cells = [*cells[: width - 1], separator.join(cells[width - 1 :])]
        cells += [""] * width
        word_at, clue_at = columns or (0, 1)
        yield Entry(place, cells[word_at], cells[clue_at])


def _has_content(line: str) -> bool:
    return bool(_SEPARATOR.sub("", line).strip('" \n\xa0')) and not line.lstrip().startswith("#")


def _rows(lines: list[str], separator: str, path: FilePath) -> Iterator[_Row]:
    if separator == ":":
        for number, line in enumerate(lines, 1):
            if _has_content(line):
                yield _Row(number, line.split(":", 1))
        return
    # People type a space between the separator and a quoted clue.
    gap = re.compile(f'^([^{separator}]*[{separator}]) +"')
    reader = csv.reader((gap.sub(r'\1"', line) for line in lines), delimiter=separator)
    start = 1
    try:
        for cells in reader:
            text = "".join(lines[start - 1 : reader.line_num])
            if "\n" in "".join(cells) and (
                text.count('"') % 2 or not _ends_its_quote(text, separator)
            ):
                raise csv.Error("a quotation mark is not closed")
            while cells and not cells[-1].strip():
                cells.pop()
            if cells and _has_content(text):
                yield _Row(start, cells)
            start = reader.line_num + 1
    except csv.Error as fault:
        raise ValueError(f"{path}, line {start}: {fault}") from None


def _ends_its_quote(text: str, separator: str) -> bool:
    """A cell with line breaks is sound only if a separator or the row's end follows its quote."""
    return text.rpartition('"')[2][:1] in ("", "\n", separator)


def _columns(cells: list[str]) -> tuple[int, int] | None:
    """Where the word and the clue are, if this row is a header."""
    names = [cell.strip().lower() for cell in cells]
    words = [at for at, name in enumerate(names) if name in _WORD_HEADINGS]
    clues = [at for at, name in enumerate(names) if name in _CLUE_HEADINGS]
    return (words[0], clues[0]) if words and clues else None
