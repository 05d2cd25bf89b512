"""Reading a roster: a class's pupils, from a list of names or from the school's table.

A table is read in three steps: find the header row, choose the columns of names and of IDs by
their headings, and make a pupil of each row. "Rosters" in docs/marking.md has the rules.

A table with headings is also kept as a `Gradebook`, so that marks can be written back into it.
"""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from wordle_widget.grading.gradebook import Gradebook
from wordle_widget.grading.handed_in import safe_text
from wordle_widget.tables.files import FilePath, is_pandas, read_bytes
from wordle_widget.tables.list_marks import without_list_number
from wordle_widget.tables.reading import read_table
from wordle_widget.tables.table import NO_ROW, TOP_ROWS, Row, Sheet, Table
from wordle_widget.words.letters import normalise

RosterSource = FilePath | Iterable[str] | None

MAX_PUPILS = 5_000
MAX_BYTES = 10_000_000

# Patterns for a whole heading, in lower case. The comment above each has examples.
# "pupil's ", "student ", "preferred ", or nothing
_WHOSE = "((pupil|student|learner|child)('?s)? ?|legal |preferred )?"
# "first name", "student forename", "prénom"
_FIRST_NAME = f"{_WHOSE}((first|given|fore) ?names?|first|prénom|vorname|nombre)"
# "surname", "legal last name", "apellidos"
_LAST_NAME = f"{_WHOSE}((last|family|sur) ?names?|last|nom( de famille)?|nachname|apellidos?)"
# "name", "pupil's full name", "students"
_NAME = f"{_WHOSE}(full ?)?names?|pupils?|students?|learners?|élèves?|schüler(in)?|alumn[oa]s?"
# "id", "sis login", "email address". One of these is enough to show that a row is the header.
_SURE_ID = r"(.* )?(id|identifier|user ?name|login|e-?mail( address)?)"
# Also "userid", "candidate no." and "code". These count only in a row that is known to be the
# header, since the name "david" fits too.
_ID = rf"{_SURE_ID}|(.* )?(\w*id|user|number|no\.?|code|upn)"

_SPACES = re.compile(r"[\s_]+")  # as in FIRST_NAME
_SEPARATOR = re.compile(r"[,;|\t]")
_COMMA_IN_A_NAME = re.compile(r", (?=\D+$)")  # in "Lee, Ann", but not in "Ann Lee, 101"
_LIKE_A_NAME = re.compile(r"[^\d@]*[^\W\d_][^\d@]*")  # it has a letter, and no digit or @
_AROUND_AN_ID = re.compile(
    r"""
      ^\#           # the # of #4101, which keeps it text in a spreadsheet
    | @.*           # an email's domain
    | (?<=\d)\.0$   # the .0 that pandas adds to 4101
    """,
    re.VERBOSE,
)
# The patterns see only so many characters of a cell, so that a huge one cannot make them slow.
_LONGEST_HEADING = 80
_LONGEST_NAME = 200

_NOT_PUPILS = ("points possible", "points", "date", "total", "average")  # a gradebook's own rows


class Pupil(NamedTuple):
    """A pupil, and what the roster says about them."""

    name: str  # or an ID, if the roster has no name for them
    ids: tuple[str, ...] = ()
    details: Mapping[str, str] = MappingProxyType({})  # the roster's other columns, by heading
    rows: tuple[Row, ...] = ()  # on the roster: more than one if they were typed twice
    has_a_name: bool = True


class Roster(NamedTuple):
    """A class's pupils, and the table that they came from, if marks can be written into it."""

    pupils: list[Pupil]
    note: str = ""  # says which sheet was read, if the workbook has others
    gradebook: Gradebook | None = None  # None unless the roster is a table with headings

    def gradebook_for(self, heading: str, output: Path) -> Gradebook:
        """The gradebook, after checking that it can be written to `output` with marks in a column.

        Raises ValueError if no column with this heading can take marks, or `output` is a workbook.
        """
        if self.gradebook is None:
            raise ValueError(f"To fill a column, the roster must be a table with {heading!r} in it")
        if output.suffix.lower() in (".xlsx", ".xlsm"):
            raise ValueError(f"The marks are written as CSV, so {output.name} needs another name")
        self.gradebook.column(heading)  # it raises if the column cannot take marks
        return self.gradebook


def read_roster(roster: RosterSource, encoding: str | None, sheet: Sheet = None) -> Roster:
    """Read the pupils from a file, a pandas table or a list of names, each pupil once.

    Rows such as Total are left out, and a list ignores `encoding`. Raises ValueError if the roster
    cannot be read, or has no pupils or too many. Raises TypeError if it is none of these things, or
    is a list and comes with `sheet`.
    """
    note = ""
    gradebook = None
    if isinstance(roster, str | os.PathLike) or is_pandas(roster):
        table = read_table(roster, MAX_BYTES, encoding=encoding, sheet=sheet, keep_phrases=True)
        pupils, gradebook = _pupils_and_gradebook(table, encoding)
        if table.other_sheets:
            note = f"The roster is the sheet {table.sheet!r}. {table.about_other_sheets()}"
    elif sheet is not None:
        raise TypeError("sheet= needs a file")
    elif isinstance(roster, Iterable):
        pupils = list(map(_pupil_named, islice(roster, MAX_PUPILS + 1)))
    else:
        raise TypeError(f"roster must be names or a file, not {type(roster).__name__}")
    if len(pupils) > MAX_PUPILS:
        raise ValueError(f"The roster is too long: the limit is {MAX_PUPILS:,} pupils")
    pupils = _merge_repeats(filter(_is_a_pupil, pupils))
    if not pupils:
        raise ValueError(f"The roster has no names. {note}".rstrip(". "))
    return Roster(pupils, note, gradebook)


def _is_a_pupil(pupil: Pupil) -> bool:
    """Whether a row is a person's: it has an ID, or a name that is no label such as Total."""
    is_named = pupil.name != "" and pupil.name.casefold() not in _NOT_PUPILS
    return bool(pupil.ids) or is_named


def _merge_repeats(pupils: Iterable[Pupil]) -> list[Pupil]:
    """The pupils, with those who were typed more than once merged into one.

    Rows are one pupil's if they have the same name and IDs, or with no ID, the same cells.
    """
    merged: dict[object, Pupil] = {}
    for pupil in pupils:
        identity = pupil.ids or tuple(pupil.details.values())
        key = pupil.name.casefold(), identity
        if earlier := merged.get(key):
            merged[key] = earlier._replace(rows=earlier.rows + pupil.rows)
        else:
            merged[key] = pupil
    return list(merged.values())


def _pupil_named(name: object) -> Pupil:
    """A pupil of whom the roster has only the name."""
    if not isinstance(name, str):
        raise TypeError(f"Each name on a roster must be a string, not {name!r}")
    return Pupil(safe_text(name.strip()), rows=(NO_ROW,))


def _pupils_and_gradebook(
    table: Table, encoding: str | None
) -> tuple[list[Pupil], Gradebook | None]:
    """A pupil for each row below a table's header, and its gradebook if it has headed columns.

    It stops one row past MAX_PUPILS, so that the caller can tell that there are too many.
    """
    header = _header(table)
    start = 0 if header is NO_ROW else table.sample.index(header) + 1
    # The header may come again, as at the top of a second page.
    below_header = (row for row in table.rows(start) if row.cells != header.cells)
    rows = list(islice(below_header, MAX_PUPILS + 1))
    if _is_one_name_a_line(header, rows):
        names = [without_list_number(", ".join(row.filled)) for row in rows]
        return list(map(_pupil_named, names)), None
    columns = _Columns(table, header, rows)
    pupils = list(map(columns.pupil, rows))
    if header is NO_ROW:
        return pupils, None
    is_a_text_file = bool(table.separator) and Path(table.name).expanduser().is_file()
    gradebook = Gradebook(
        header=header,
        rows=[*table.sample[:start], *rows],
        identifying=[*columns.names, *columns.ids],
        separator=table.separator,
        content=read_bytes(table.name, MAX_BYTES) if is_a_text_file else None,
        encoding=encoding,
    )
    return pupils, gradebook


def _header(table: Table) -> Row:
    """A table's header row, or NO_ROW if it has none.

    It is a row near the top with a heading for names, or else for IDs. The widest such row is
    taken, since a title above it may be a word such as Students. Failing those, it is the header
    that the source itself declares, as a DataFrame does.
    """
    top = table.sample[:TOP_ROWS]
    candidates = [row for row in top if _name_columns(row)]
    if not candidates:
        candidates = [row for row in top if _columns_headed(row, _SURE_ID)]
    declared = table.sample[0] if table.has_header else NO_ROW
    return max(candidates, key=lambda row: len(row.filled), default=declared)


def _is_one_name_a_line(header: Row, rows: Sequence[Row]) -> bool:
    """Whether the roster is a plain list of names, and not a table with columns.

    A comma is part of a name if a space follows it, and no digit comes later in the line.

    >>> lines = ["Ann Lee", "Lee, Ann", "Lee,Ann", "Ann Lee, 101"]
    >>> [_is_one_name_a_line(NO_ROW, [Row("line 1", [], line)]) for line in lines]
    [True, True, False, False]
    """
    if len(header.filled) > 1 or _columns_headed(header, _SURE_ID):
        return False
    for row in rows:
        line = row.line or "\t".join(row.filled)  # only a text file has lines
        if _SEPARATOR.search(_COMMA_IN_A_NAME.sub("", line)):
            return False
    return True


def _columns_headed(header: Row, pattern: str) -> list[int]:
    """The columns whose whole heading fits a pattern, in any case, and with or without a colon.

    >>> header = Row("line 1", ["Student ID:", "Candidate no.", "David", "ID card"])
    >>> _columns_headed(header, _SURE_ID), _columns_headed(header, _ID)
    ([0], [0, 1, 2])
    """
    headings = (_SPACES.sub(" ", normalise(cell[:_LONGEST_HEADING])) for cell in header.cells)
    whole = re.compile(f"(?:{pattern}):?")
    return [column for column, heading in enumerate(headings) if whole.fullmatch(heading)]


def _name_columns(header: Row) -> list[int]:
    """The columns that make up a pupil's name, first name first, as far as their headings say.

    >>> _name_columns(Row("line 1", ["Legal surname", "FIRST_NAME", "Full name"]))
    [1, 0]
    >>> _name_columns(Row("line 1", ["File name", "Parent's name", "Pupil's name"]))
    [2]
    """
    # Each is a list of one column, or of none.
    first = _columns_headed(header, _FIRST_NAME)[:1]
    last = _columns_headed(header, _LAST_NAME)[:1]
    name = _columns_headed(header, _NAME)[:1]
    if first and last:
        return first + last
    return first + name + last  # beside a first name or a surname alone, "Name" is the other half


class _Columns:
    """Which columns of a table have the names, the IDs, and other details.

    A column has IDs if its heading says so, and no two names share a value in it. With no header,
    the second is enough. Making one raises ValueError if the names cannot be found.
    """

    def __init__(self, table: Table, header: Row, rows: Sequence[Row]) -> None:
        used = _used_columns([header, *rows])
        self.names = _name_columns(header) or _name_column_by_cells(table, header, rows, used)
        others = [column for column in used if column not in self.names]
        possible_ids = others if header is NO_ROW else _columns_headed(header, _ID)
        self.ids = [column for column in possible_ids if self._tells_pupils_apart(column, rows)]
        # The parts of a name are details too, so that the table of marks keeps them apart.
        self._details = _by_heading(header, used if len(self.names) > 1 else others)

    def pupil(self, row: Row) -> Pupil:
        """The pupil on a row. One who has no name goes by their first ID."""
        name = self._name(row)
        ids = tuple(filter(None, (_bare_id(row.cell(column)) for column in self.ids)))
        details = {
            heading: safe_text(row.cell(column)) for heading, column in self._details.items()
        }
        first_id = ids[0] if ids else ""
        return Pupil(
            name=safe_text(name or first_id),
            ids=ids,
            details=MappingProxyType(details),
            rows=(row,),
            has_a_name=bool(name),
        )

    def _name(self, row: Row) -> str:
        """The whole name on a row, with one space between its words."""
        return " ".join(word for column in self.names for word in row.cell(column).split())

    def _tells_pupils_apart(self, column: int, rows: Sequence[Row]) -> bool:
        """Whether no two names share a value in this column, as they would a room's number."""
        pairs = {(row.cell(column), self._name(row).casefold()) for row in rows if row.cell(column)}
        values = {value for value, _name in pairs}
        return len(values) == len(pairs)


def _used_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that have something in them."""
    width = max(len(row.cells) for row in rows)
    return [column for column in range(width) if any(row.cell(column) for row in rows)]


def _name_column_by_cells(
    table: Table, header: Row, rows: Sequence[Row], used: Sequence[int]
) -> list[int]:
    """The one column whose cells look like names, in a list, for a table with no heading for them.

    The list is empty if the table has only IDs. Raises ValueError if several columns look like
    names, or if there are neither names nor IDs.
    """
    id_columns = _columns_headed(header, _SURE_ID)
    found = [column for column in used if column not in id_columns and _has_names(column, rows)]
    if len(found) > 1 or not (found or id_columns):
        raise ValueError(
            f"{table.name} has no heading that says where the names are. "
            "Head their column Name, or two columns First name and Surname. "
            f"{table.about_other_sheets()}".rstrip(". ")
        )
    return found


def _has_names(column: int, rows: Sequence[Row]) -> bool:
    """Whether any cell of a column, below the first of several, has a letter and no digit or @."""
    if len(rows) > 1:
        rows = rows[1:]  # the first may have headings that were not recognised
    return any(_LIKE_A_NAME.fullmatch(row.cell(column)[:_LONGEST_NAME]) for row in rows)


def _by_heading(header: Row, columns: Sequence[int]) -> dict[str, int]:
    """These columns by their headings. A missing or repeated heading gets the column's number."""
    by_heading: dict[str, int] = {}
    for column in columns:
        heading = safe_text(header.cell(column)) or f"column {column + 1}"
        if heading in by_heading:
            heading = f"{heading} ({column + 1})"
        by_heading[heading] = column
    return by_heading


def _bare_id(cell: str) -> str:
    """An ID without an email's domain, a # that keeps it text, or the .0 that pandas adds.

    >>> [_bare_id(cell) for cell in ["ann@school.org", "#4101", "4101.0", "a.0"]]
    ['ann', '4101', '4101', 'a.0']
    """
    return _AROUND_AN_ID.sub("", cell)
