"""Which cells of a table are a puzzle's word and its clue."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from wordle_widget.words.reading.tables import CLUE, WORD, Entry, Row, Table, case_of, naming
from wordle_widget.words.reading.word_columns import trimmed

Columns = Sequence[str | int] | None

_CHOOSE = "columns=(word, clue) with their headings, or their numbers from 0"


def clue_entries(table: Table, columns: Columns) -> Iterator[Entry]:
    columns = None if columns is None else list(columns)
    start = _header_rows(table, columns)
    header, body = table.sample[start - 1] if start else Row("", []), table.sample[start:]
    word_at, clue_at = map(table.column, columns) if columns else _choose(table, header, body)
    width = max(word_at + 1, clue_at + 1, len(header.cells))
    if not columns and len(body) > 1:
        _question(table, body, word_at, clue_at)
    # A spreadsheet pads its rows, so what lies past the clue there is a column of its own.
    are_columns = len(body) > 1 and all(len(row.cells) > width or not row.typed for row in body)
    for row in table.rows_after(start, word_at):
        clue = row.cell(clue_at)
        if len(row.cells) < 2:
            expected = f"a word, {table.separator!r} and its clue" if row.typed else "two columns"
            raise table.fault(row, f"has no clue: expected {expected}", " ")
        if any(row.cells[width:]) and not (are_columns and (start or columns)):
            typed = row.typed.rstrip(f"{table.separator} ")
            clue = typed and typed.split(table.separator, clue_at)[-1]
            is_prose = not re.search(rf"[{table.separator}\t](?!(?<=\d.)\d)(?! )", clue)
            if are_columns or not (clue and is_prose) or clue_at != width - 1:
                advice = "Put quotes around a clue that has the separator in it, or pass"
                raise table.fault(row, f"there are {len(row.filled)} columns. {advice} {_CHOOSE}")
        yield Entry(f"{table.name}, {row.place}", trimmed(row.cell(word_at)), clue)


def _header_rows(table: Table, columns: Columns) -> int:
    if named := [table.find(name)[0] for name in columns or () if isinstance(name, str)]:
        return named[0] + 1
    if table.start is not None:
        return table.start
    full = next((at for at, x in enumerate(table.top) if x.headed(WORD) and x.headed(CLUE)), None)
    for number, row in enumerate(table.top):
        # One known heading is enough, in a row of single words that is unlike those below it.
        is_terse = len(row.filled) > 1 and all(len(cell.split()) == 1 for cell in row.filled)
        cases = {case_of(below.filled[0]) for below in table.sample[number + 1 :]}
        is_set_off = is_terse and (len(row.filled) > 2 or case_of(row.filled[0]) not in cases)
        if number == full or (full is None and is_set_off and row.headed(f"{WORD}|{CLUE}")):
            return number + 1
        is_title = re.search(r"\d|:$", row.filled[0]) or naming(row.filled[0], WORD) == 1
        if row.filled[1:] and not is_title:
            break
    if full is not None:
        advice = "Start any title with #, or reword this line if it is a puzzle"
        raise table.fault(table.top[full], f"looks like a header, below puzzles. {advice}", " ")
    return 0


def _choose(table: Table, header: Row, body: list[Row]) -> tuple[int, int]:
    """What no heading names is the first column left that has letters in it."""
    width = max((len(row.cells) for row in body), default=0)
    texts = [at for at in range(width) if any(re.search(r"[^\W\d]", x.cell(at)) for x in body)]
    words, clues = header.headed(WORD), header.headed(CLUE)
    clues = [at for at in clues if at in texts] or clues  # "Question" may head its numbers
    unnamed = [at for at in texts if at not in words + clues]
    if words[1:] or (header.filled and not (words and clues) and len(texts) > 2):
        raise table.which("columns", "hold the words and the clues", _CHOOSE)
    if clues[1:] or (words and clues and unnamed and naming(header.cell(words[0]), WORD) == 1):
        table.warn(header, f"could be read in more than one way. Check .puzzles, or pass {_CHOOSE}")
    word_at = (words or unnamed or [0])[0]
    return word_at, (clues or [at for at in unnamed if at != word_at] or [word_at + 1])[0]


def _question(table: Table, body: list[Row], word_at: int, clue_at: int) -> None:
    """Warn of what looks like a header that is not known, or like clues before their words."""
    first, *rest = body
    cases = {case_of(row.cell(word_at)) for row in rest}
    words, clues = ([len(row.cell(at).split()) for row in body] for at in (word_at, clue_at))
    is_terse = clues[0] == 1 < median(clues[1:]) and len(set(map(case_of, first.filled))) == 1
    is_named = clues[0] <= 4 and bool(first.headed(f"{WORD}|{CLUE}"))
    is_set_off = len(cases) == 1 and case_of(first.cell(word_at)) not in cases
    if first is table.sample[0] and table.start is None and (is_terse or is_named or is_set_off):
        table.warn(first, f"was read as a puzzle, but could be a header. Pass {_CHOOSE}")
    elif max(clues) == 1 and sum(words) > 2 * len(body):
        table.warn(first, f"could be a clue and then its word. If so, pass {_CHOOSE}")
