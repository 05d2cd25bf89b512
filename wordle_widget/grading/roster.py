"""A class's pupils, from their names or from the school's table."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from wordle_widget.grading.gradebook import Gradebook
from wordle_widget.grading.handed_in import as_text
from wordle_widget.tables.files import FilePath, is_pandas, read_bytes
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
_SURE_ID = r"(.* )?(id|identifier|user ?name|login|e-?mail( address)?)"
_ID = rf"{_SURE_ID}|(.* )?(\w*id|user|number|no\.?|code|upn)"  # David is no heading, but UserId is
_LABELS = ("points possible", "points", "date", "total", "average")  # of rows that are nobody's


class Pupil(NamedTuple):
    name: str  # or an ID, if the roster has no name for them
    ids: tuple[str, ...] = ()
    details: Mapping[str, str] = MappingProxyType({})  # the roster's other columns
    rows: tuple[Row, ...] = ()  # more than one if they were typed twice
    has_a_name: bool = True


class Roster(NamedTuple):
    pupils: list[Pupil]
    note: str = ""  # on the sheet that was read, if there are others
    gradebook: Gradebook | None = None  # if it has headings

    def gradebook_for(self, heading: str, output: Path) -> Gradebook:
        """Raises ValueError unless the roster can be written there with that column filled."""
        if self.gradebook is None:
            raise ValueError(f"To fill a column, the roster must be a table with {heading!r} in it")
        if output.suffix.lower() in (".xlsx", ".xlsm"):
            raise ValueError(f"The marks are written as CSV, so {output.name} needs another name")
        self.gradebook.column(heading)
        return self.gradebook


def read_roster(roster: RosterSource, encoding: str | None, sheet: Sheet = None) -> Roster:
    note, gradebook = "", None
    if isinstance(roster, str | os.PathLike) or is_pandas(roster):
        table = read_table(roster, MAX_BYTES, encoding=encoding, sheet=sheet, keep_phrases=True)
        pupils, gradebook = _from_a_table(table, encoding)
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
    if not (pupils := _each_once(filter(_is_a_pupil, pupils))):
        raise ValueError(f"The roster has no names. {note}".rstrip(". "))
    return Roster(pupils, note, gradebook)


def _is_a_pupil(pupil: Pupil) -> bool:
    return bool(pupil.ids or (pupil.name and pupil.name.casefold() not in _LABELS))


def _each_once(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Rows are one pupil's if they have the same name and IDs, or with no ID, the same cells."""
    found: dict[object, Pupil] = {}
    for pupil in pupils:
        key = pupil.name.casefold(), pupil.ids or tuple(pupil.details.values())
        first = found.get(key)
        found[key] = first._replace(rows=first.rows + pupil.rows) if first else pupil
    return list(found.values())


def _from_a_name(name: object) -> Pupil:
    if not isinstance(name, str):
        raise TypeError(f"Each name on a roster must be a string, not {name!r}")
    return Pupil(as_text(name.strip()), rows=(NO_ROW,))


def _from_a_table(table: Table, encoding: str | None) -> tuple[list[Pupil], Gradebook | None]:
    header = _header(table)
    start = table.sample.index(header) + 1 if header is not NO_ROW else 0
    rows = (row for row in table.rows(start) if row.cells != header.cells)  # as on a second page
    data = list(islice(rows, MAX_PUPILS + 1))
    if _is_one_name_a_line(header, data):
        return [_from_a_name(without_list_number(", ".join(row.filled))) for row in data], None
    columns = _Columns(table, header, data)
    pupils = list(map(columns.pupil, data))
    if header is NO_ROW:
        return pupils, None
    is_a_text_file = table.separator and Path(table.name).expanduser().is_file()
    content = read_bytes(table.name, MAX_BYTES) if is_a_text_file else None
    all_rows = [*table.sample[:start], *data]
    identifying = [*columns.names, *columns.ids]
    return pupils, Gradebook(header, all_rows, identifying, table.separator, content, encoding)


def _header(table: Table) -> Row:
    """The widest row near the top with a heading for names, or else for IDs. Titles are above."""
    top = table.sample[:TOP_ROWS]
    headers = [row for row in top if _name_columns(row)]
    headers = headers or [row for row in top if _headed(row, _SURE_ID)]
    given = table.sample[0] if table.has_header else NO_ROW
    return max(headers, key=lambda row: len(row.filled), default=given)


def _is_one_name_a_line(header: Row, rows: Sequence[Row]) -> bool:
    """Whether the roster has no columns. The comma in "Lee, Ann" makes none."""
    if header.filled[1:] or _headed(header, _SURE_ID):
        return False
    lines = (re.sub(r", (?=\D+$)", "", row.line or "\t".join(row.filled)) for row in rows)
    return not any(re.search(r"[,;|\t]", line) for line in lines)


def _headed(header: Row, headings: str) -> list[int]:
    cells = (re.sub(r"[\s_]+", " ", normalise(cell[:80])) for cell in header.cells)
    return [at for at, cell in enumerate(cells) if re.fullmatch(f"(?:{headings}):?", cell)]


def _name_columns(header: Row) -> list[int]:
    first, last, whole = (_headed(header, each)[:1] for each in (_FIRST_NAME, _LAST_NAME, _NAME))
    # Beside a first name or a surname alone, "Name" is the other half.
    return first + last if first and last else first + whole + last


class _Columns:
    """Which columns of a table have the names, the IDs, and other details."""

    def __init__(self, table: Table, header: Row, rows: Sequence[Row]) -> None:
        width = max(len(row.cells) for row in [header, *rows])
        used = [at for at in range(width) if any(row.cell(at) for row in [header, *rows])]
        self.names = _name_columns(header)
        if not self.names:
            unheaded = [at for at in used if at not in _headed(header, _SURE_ID)]
            self.names = [at for at in unheaded if _has_names(at, rows)]
            if len(self.names) > 1 or not (self.names or _headed(header, _SURE_ID)):
                raise ValueError(
                    f"{table.name} has no heading that says where the names are. "
                    "Head their column Name, or two columns First name and Surname. "
                    f"{table.about_other_sheets()}".rstrip(". ")
                )
        others = [at for at in used if at not in self.names]
        ids = others if header is NO_ROW else _headed(header, _ID)
        self.ids = [at for at in ids if self._tells_apart(at, rows)]
        self._kept: dict[str, int] = {}
        for at in used if len(self.names) > 1 else others:
            heading = as_text(header.cell(at)) or f"column {at + 1}"
            self._kept[f"{heading} ({at + 1})" if heading in self._kept else heading] = at

    def pupil(self, row: Row) -> Pupil:
        name = self._name(row)
        ids = tuple(filter(None, (_bare_id(row.cell(at)) for at in self.ids)))
        details = {heading: as_text(row.cell(at)) for heading, at in self._kept.items()}
        shown = as_text(name or next(iter(ids), ""))
        return Pupil(shown, ids, MappingProxyType(details), (row,), has_a_name=bool(name))

    def _name(self, row: Row) -> str:
        return " ".join(part for at in self.names for part in row.cell(at).split())

    def _tells_apart(self, column: int, rows: Sequence[Row]) -> bool:
        """Whether no value is on the rows of two names, as a class's or a room's number is."""
        pairs = {(row.cell(column), self._name(row).casefold()) for row in rows if row.cell(column)}
        return len(pairs) == len(dict(pairs))


def _has_names(column: int, rows: Sequence[Row]) -> bool:
    cells = (row.cell(column)[:200] for row in rows[1:] or rows)
    return any(re.fullmatch(r"[^\d@]*[^\W\d_][^\d@]*", cell) for cell in cells)


def _bare_id(cell: str) -> str:
    """An ID without an email's domain, a # that keeps it text, or the .0 that pandas adds."""
    return re.sub(r"^#|@.*|(?<=\d)\.0$", "", cell)
