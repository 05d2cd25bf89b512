"""Which cells of a table are a puzzle's word and its clue."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from wordle_widget.words.limits import ANY_LENGTH
from wordle_widget.words.reading.headers import doubts, find_start
from wordle_widget.words.reading.tables import CLUE, WORD, Entry, Row, Table
from wordle_widget.words.reading.typed_tables import trimmed
from wordle_widget.words.reading.usual_rows import Usual

Columns = Sequence[str | int] | None
_CHOOSE = "columns=(word, clue) with their headings, or their numbers from 0"


def clue_entries(table: Table, columns: Columns) -> Iterator[Entry]:
    chosen = [] if columns is None else list(map(table.choose, columns))
    texts = Usual(table, ANY_LENGTH, None).texts
    if table.start is None:
        _find_header(table, Usual(table, ANY_LENGTH, [*chosen, *texts, 0][0]), bool(chosen))
    word_at, clue_at = chosen or _choose(table, texts)
    width = 1 + max(word_at, clue_at, *table.header.columns)
    body = table.sample[table.start :]
    # A spreadsheet pads its rows, so what lies past the clue there is a column of its own.
    is_padded = len({len(row.cells) for row in [table.header, *body] if row.typed}) < 2
    are_columns = body[1:] and (is_padded or all(any(row.cells[width:]) for row in body))
    are_ignored = are_columns and (chosen or (is_padded and table.start))
    for row in table.body(word_at):
        clue, mark = row.cell(clue_at), table.separator or ","
        if len(row.cells) < 2:
            expected = f"a word, {mark!r} and its clue" if row.typed else "two columns"
            raise table.fault(row, f"has no clue: expected {expected}", " ")
        if any(row.cells[width:]) and not are_ignored:
            clue = row.typed.rstrip(f"{mark} ").split(mark, clue_at)[-1]
            is_prose = clue and not re.search(rf"[{mark}\t](?!(?<=\d.)\d)(?! )", clue)
            if are_columns or not is_prose or clue_at != width - 1:
                advice = "Put quotes around a clue that has the separator in it, or pass"
                raise table.fault(row, f"there are {len(row.filled)} columns. {advice} {_CHOOSE}")
        yield Entry(f"{table.name}, {row.place}", trimmed(row.cell(word_at)), clue)


def _find_header(table: Table, usual: Usual, are_chosen: bool) -> None:
    find_start(usual, _is_header)
    for row in [] if table.start else table.top:
        if row.is_a_header:
            advice = "Start any title with #, or reword this line if it is a puzzle"
            raise table.fault(row, f"looks like a header, below puzzles. {advice}", " ")
    is_first_a_puzzle = not table.start and any(row.filled[1:] for row in table.sample[:1])
    if is_first_a_puzzle and doubts(usual).total() > (1 if are_chosen else 0):
        advice = "If so, start it with # or name it in columns=(word, clue). If not, move it down"
        table.warn(table.sample[0], f"was read as a puzzle, but could be a header. {advice}")


def _is_header(row: Row, signs: Counter[str]) -> bool:
    """Any word can be a puzzle, so this takes a known heading, and more signs than in a list."""
    has_more_columns = bool(row.filled[2:])
    are_two_words = len(row.filled) == 2 == len(row.text.split()) and not row.headed(WORD)[1:]
    could_be_headings = row.is_a_header or has_more_columns or are_two_words
    return could_be_headings and signs["heading"] > 0 and signs.total() + has_more_columns > 2


def _choose(table: Table, texts: list[int]) -> tuple[int, int]:
    """What no heading names is the first column left that has letters in it."""
    header, words, clues = table.header, table.header.headed(WORD), table.header.headed(CLUE)
    clues = [at for at in clues if at in texts] or clues  # "Question" may head its numbers
    unnamed = [at for at in texts if at not in words + clues]
    if words[1:] or (header.filled and not (words and clues) and texts[2:]):
        raise table.which("columns", "hold the words and the clues", _CHOOSE)
    word_at = (words or unnamed or [0])[0]
    clue_at = (clues or [at for at in unnamed if at != word_at] or [word_at + 1])[0]
    is_reversed = (" " in x.cell(word_at) and " " not in x.cell(clue_at) for x in table.sample[-3:])
    if clues[1:] or (words and clues and unnamed and " " in header.cell(word_at)):
        table.warn(header, f"could be read in more than one way. Check .puzzles, or pass {_CHOOSE}")
    elif not words and table.sample[1:] and all(is_reversed):
        table.warn(table.widest, f"could be a clue and then its word. If so, pass {_CHOOSE}")
    return word_at, clue_at
