"""A class's pupils, from their names or from the school's table."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from wordle_widget.grading.handed_in import as_text
from wordle_widget.tables.files import FilePath, is_pandas
from wordle_widget.tables.list_marks import without_list_number
from wordle_widget.tables.reading import read_table
from wordle_widget.tables.table import NO_ROW, TOP_ROWS, Row, Sheet, Table
from wordle_widget.words.letters import normalise

RosterSource = FilePath | Iterable[str] | None

MAX_PUPILS, MAX_BYTES = 5_000, 10_000_000
_WHOSE = "((pupil|student|learner|child)('?s)? ?|legal |preferred )?"
_FIRST_NAME = f"{_WHOSE}((first|given|fore) ?names?|first|prénom|vorname|nombre)"
_LAST_NAME = f"{_WHOSE}((last|family|sur) ?names?|last|nom( de famille)?|nachname|apellidos?)"
_NAME = f"{_WHOSE}(full ?)?names?|pupils?|students?|learners?|élèves?|schüler(in)?|alumn[oa]s?"
_ID = r"(.* )?(\w*id|user ?name|user|login|e-?mail( address)?|number|no\.?|code|upn)"


class Pupil(NamedTuple):
    name: str
    ids: tuple[str, ...] = ()
    details: Mapping[str, str] = MappingProxyType({})  # the roster's other columns


class Roster(NamedTuple):
    pupils: list[Pupil]
    note: str  # on the sheet that was read, if there are others


def read_roster(roster: RosterSource, encoding: str | None, sheet: Sheet = None) -> Roster:
    note = ""
    if isinstance(roster, str | os.PathLike) or is_pandas(roster):
        table = read_table(roster, MAX_BYTES, encoding=encoding, sheet=sheet, keep_phrases=True)
        pupils = _from_a_table(table)
        if table.other_sheets:
            note = f"The roster is the sheet {table.sheet!r}. {table.about_other_sheets()}"
    elif sheet is not None:
        raise TypeError("sheet= needs a file")
    elif isinstance(roster, Iterable):
        pupils = list(map(_from_a_name, islice(roster, MAX_PUPILS + 1)))
    else:
        raise TypeError(f"roster must be names or a file, not {type(roster).__name__}")
    if len(pupils) > MAX_PUPILS:
        raise ValueError(f"The roster is too long: the limit is {MAX_PUPILS:,} pupils")
    if not (pupils := [pupil for pupil in pupils if pupil.name]):
        raise ValueError(f"The roster has no names. {note}".rstrip(". "))
    return Roster(pupils, note)


def _from_a_name(name: object) -> Pupil:
    if not isinstance(name, str):
        raise TypeError(f"Each name on a roster must be a string, not {name!r}")
    return Pupil(as_text(name.strip()))


def _from_a_table(table: Table) -> list[Pupil]:
    header = _header(table)
    start = table.sample.index(header) + 1 if header is not NO_ROW else 0
    rows = (row for row in table.rows(start) if row.cells != header.cells)  # as on a second page
    data = list(islice(rows, MAX_PUPILS + 1))
    if _is_one_name_a_line(header, data):
        return [Pupil(as_text(without_list_number(", ".join(row.filled)))) for row in data]
    columns = _Columns(table, header, data)
    return [columns.pupil(row) for row in data]


def _header(table: Table) -> Row:
    """The widest row near the top with a heading for names, or else for IDs. Titles are above."""
    top = table.sample[:TOP_ROWS]
    headers = [row for row in top if _name_columns(row)]
    headers = headers or [row for row in top if row.filled[1:] and _headed(row, "id")]
    given = table.sample[0] if table.has_header else NO_ROW
    return max(headers, key=lambda row: len(row.filled), default=given)


def _is_one_name_a_line(header: Row, rows: Sequence[Row]) -> bool:
    """The comma in "Lee, Ann" makes no columns."""
    cells = [re.sub(r", (?=\D+$)", "", row.line or "\t".join(row.filled)) for row in rows]
    return len(header.filled) < 2 and not any(re.search(r"[,;|\t]", cell) for cell in cells)


def _headed(header: Row, headings: str) -> list[int]:
    cells = (re.sub(r"[\s_]+", " ", normalise(cell[:80])) for cell in header.cells)
    return [at for at, cell in enumerate(cells) if re.fullmatch(f"(?:{headings}):?", cell)]


def _name_columns(header: Row) -> list[int]:
    first, last, whole = (_headed(header, each)[:1] for each in (_FIRST_NAME, _LAST_NAME, _NAME))
    # Beside a first name or a surname alone, "Name" is the other half.
    return first + last if first and last else first + whole + last


class _Columns:
    def __init__(self, table: Table, header: Row, rows: Sequence[Row]) -> None:
        width = max(len(row.cells) for row in [header, *rows])
        used = [at for at in range(width) if any(row.cell(at) for row in [header, *rows])]
        worded = [
            at for at in used if any(_could_be_a_name(row.cell(at)) for row in rows[1:] or rows)
        ]
        self._names = _name_columns(header) or worded
        if not _name_columns(header) and len(worded) != 1:
            raise ValueError(
                f"{table.name} has no heading that says where the names are. "
                "Head their column Name, or two columns First name and Surname. "
                f"{table.about_other_sheets()}".rstrip(". ")
            )
        others = [at for at in used if at not in self._names]
        ids = others if header is NO_ROW else _headed(header, _ID)
        self._ids = [at for at in ids if _tells_apart([row.cell(at) for row in rows])]
        self._kept: dict[str, int] = {}
        for at in used if len(self._names) > 1 else others:
            heading = as_text(header.cell(at)) or f"column {at + 1}"
            self._kept[f"{heading} ({at + 1})" if heading in self._kept else heading] = at

    def pupil(self, row: Row) -> Pupil:
        name = " ".join(part for at in self._names for part in row.cell(at).split())
        ids = tuple(row.cell(at).partition("@")[0] for at in self._ids if row.cell(at))
        details = {heading: as_text(row.cell(at)) for heading, at in self._kept.items()}
        return Pupil(as_text(name), ids, MappingProxyType(details))


def _could_be_a_name(cell: str) -> bool:
    return re.fullmatch(r"[^\d@]*[^\W\d_][^\d@]*", cell[:200]) is not None


def _tells_apart(cells: list[str]) -> bool:
    """A class's or a room's number is no pupil's ID."""
    filled = list(filter(None, cells))
    return len(set(filled)) == len(filled)
