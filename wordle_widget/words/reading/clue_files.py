"""Files of words with clues: `word:clue` lines, CSV or TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordle_widget.words.reading.files import FilePath, read_text

# A word has none of these, so the first on a line is the one that ends the word.
_SEPARATOR = re.compile(r"[:,;\t|]")
_IGNORED_LINE = re.compile(r'\s*#|sep=.$|[\s":,;|]*$')
_WORD_HEADING = re.compile(r"(\w+ )?(words?|answers?|terms?|entry|solution|vocabulary|front)")
_CLUE_HEADING = re.compile(r"(\w+ )?(clues?|hints?|definitions?|meaning|description|question|back)")
_ROWS_TO_FIND_A_HEADER_IN = 6


class Entry(NamedTuple):
    place: str  # for messages
    word: str
    clue: str


class _Row(NamedTuple):
    place: str
    cells: list[str]


class _Layout(NamedTuple):
    first_row: int = 0
    word_at: int = 0
    clue_at: int = 1
    width: int = 2


def read_entries(path: FilePath, encoding: str | None = None) -> Iterator[Entry]:
    text = io.StringIO(read_text(path, encoding), newline=None)
    lines = [line.rstrip(" \n") + "\n" for line in text]
    found = (_SEPARATOR.search(line) for line in lines if not _IGNORED_LINE.match(line))
    # Counted from the end, so that a title loses a tie.
    firsts = Counter(reversed([match[0] for match in found if match]))
    separator = firsts.most_common(1)[0][0] if firsts else ":"
    rows = list(_rows(lines, separator, path))
    margin = min((_blanks_before(row.cells) for row in rows if len(row.cells) > 1), default=0)
    rows = [_Row(place, cells[min(margin, len(cells) - 1) :]) for place, cells in rows]

    first_row, word_at, clue_at, width = _layout(rows)
    body = rows[first_row:]
    all_are_wider = len(body) > 1 and all(len(row.cells) > width for row in body)
    for place, cells in body:
        if len(cells) < 2:
            raise ValueError(f"{place} has no clue: expected a word, {separator!r} and its clue")
        # A comma in prose is followed by a space, or by more digits.
        is_prose = all(re.match(r"[ \d]", cell) for cell in cells[width:])
        may_join = is_prose and not all_are_wider and separator != "\t" and clue_at == width - 1
        if len(cells) > width and not may_join:
            raise ValueError(
                f"{place}: there are {len(cells)} columns. Put quotes around a clue that has "
                f"{separator!r} in it, or add a header that names every column"
            )
        cells = [*cells[: width - 1], separator.join(cells[width - 1 :]), *[""] * width]
        yield Entry(place, cells[word_at], cells[clue_at])


def _rows(lines: list[str], separator: str, path: FilePath) -> Iterator[_Row]:
    if separator == ":":
        for number, line in enumerate(lines, 1):
            if not _IGNORED_LINE.match(line):
                yield _Row(f"{path}, line {number}", line.split(":", 1))
        return
    # People type a space between the separator and a quoted clue.
    gap = re.compile(f'^([^{separator}]*[{separator}]) +"')
    tidy = (gap.sub(r'\1"', line) for line in lines)
    reader = csv.reader(tidy, delimiter=separator, strict=True)
    start = 0
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            if cells and not _IGNORED_LINE.match(lines[start]):
                yield _Row(f"{path}, line {start + 1}", cells)
            start = reader.line_num
    except csv.Error:
        raise ValueError(
            f"{path}, line {start + 1}: a quotation mark is not closed at the end of its cell"
        ) from None


def _blanks_before(cells: list[str]) -> int:
    return next((at for at, cell in enumerate(cells) if cell.strip()), 0)


def _layout(rows: list[_Row]) -> _Layout:
    """Where the puzzles are, going by the header if there is one."""
    for at, (place, cells) in enumerate(rows[:_ROWS_TO_FIND_A_HEADER_IN]):
        names = [cell.strip().lower() for cell in cells]
        words = [column for column, name in enumerate(names) if _WORD_HEADING.fullmatch(name)]
        clues = [column for column, name in enumerate(names) if _CLUE_HEADING.fullmatch(name)]
        if words and clues:
            if any(len(row.cells) > 1 and not re.search(r"\d", row.cells[0]) for row in rows[:at]):
                raise ValueError(
                    f"{place} looks like a header, but has puzzles above it. Start any title "
                    "with #, or reword this line if it is a puzzle"
                )
            return _Layout(at + 1, words[0], clues[0], len(cells))
    return _Layout()
