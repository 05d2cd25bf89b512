"""A file's mark and a pupil's, and what the tables of them share."""

import csv
import io
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from wordle_widget.display import html, text
from wordle_widget.display.results import ResultTable
from wordle_widget.grading.roster import Pupil
from wordle_widget.support.safe_writing import replace_text
from wordle_widget.tables.files import FilePath

VERDICT_COLUMNS = ("name", "ok", "mark", "mistake", "diagnosis", "note")


class Example(NamedTuple):
    """The simplest failing pair, with its patterns."""

    guess: str
    answer: str
    expected: str
    got: str | None


@dataclass(frozen=True)
class Grade:
    """A file's row in `grade`.

    Attributes
    ----------
    name : str
        The file's path in the folder or the zip.
    ok : bool
        Whether it is right.
    mark : float
        From 0 to 1.
    mistake : str or None
        The checker's, or a fault such as "a syntax error", "a missing function" or "too slow".
    diagnosis : str
        What the checker said, or why the file could not run.
    note : str
        Faults elsewhere in the file, which cost nothing, and whether the scorer calls `score`.
    exercises : mapping
        With `lesson`, whether each exercise passed.
    """

    name: str
    ok: bool
    mark: float
    mistake: str | None
    diagnosis: str
    note: str = ""
    example: Example | None = field(default=None, repr=False)
    exercises: Mapping[str, bool] = field(default_factory=dict, repr=False, hash=False)
    failed_tests: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)


@dataclass(frozen=True)
class PupilGrade:
    """`name` is that of the pupil's best file. It and `mark` are None if there is no file."""

    pupil: str
    name: str | None
    ok: bool
    mark: float | None
    mistake: str | None
    diagnosis: str
    note: str
    on_roster: Pupil = field(repr=False)
    best: Grade | None = field(repr=False)

    @property
    def exercises(self) -> Mapping[str, bool]:
        return self.best.exercises if self.best else {}


Row = TypeVar("Row", bound=Grade | PupilGrade)


class MarksTable(ResultTable[Row]):
    """Its last two columns are the diagnosis and the note, which are too long for a line."""

    @property
    def _exercises(self) -> list[str]:
        return next((list(row.exercises) for row in self if row.exercises), [])

    def _headings(self) -> list[str]:
        *others, diagnosis, note = self._header
        return [*others, *self._exercises, diagnosis, note]

    def _columns(self) -> list[str]:
        return [*self._own_columns(), *self._exercises]

    def _values(self, row: Row) -> list[object]:
        return [*self._own_values(row), *map(row.exercises.get, self._exercises)]

    def _own_columns(self) -> list[str]:
        return list(VERDICT_COLUMNS)

    def _own_values(self, row: Row) -> list[object]:
        return [getattr(row, name) for name in VERDICT_COLUMNS]

    def _drawn_cells(self, row: Row) -> list[object]:
        *others, diagnosis, note = self._cells(row)
        return [*others, html.with_code(str(diagnosis)), html.with_code(str(note))]

    @property
    def common_mistakes(self) -> dict[str, int]:
        """How many pupils made each, the commonest first."""
        return dict(Counter(row.mistake for row in self if row.mistake).most_common())

    def to_csv(self, path: FilePath) -> None:
        """Write the table for a spreadsheet.

        Parameters
        ----------
        path : path
            Text that would pass for a formula gets a ' before it.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> import pathlib, tempfile
        >>> folder = pathlib.Path(tempfile.mkdtemp())
        >>> _ = (folder / "ann.py").write_text("def my_score(guess, answer): pass")
        >>> grades = ww.grade(folder)
        >>> grades.to_csv(folder / "marks.csv")
        """
        lines = io.StringIO()
        rows: list[Sequence[object]] = [self._columns(), *map(self._values, self)]
        csv.writer(lines, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
        replace_text(Path(path).expanduser(), "\ufeff" + lines.getvalue())

    def _verdict_cells(self, row: Row) -> list[object]:
        if row.mark is None:
            return ["", "", "", *[""] * len(self._exercises), row.diagnosis, row.note]
        correct, diagnosis = ("yes", "") if row.ok else ("no", row.diagnosis)
        passed = ["yes" if is_passed else "no" for is_passed in row.exercises.values()]
        return [correct, f"{row.mark:.2f}", row.mistake or "", *passed, diagnosis, row.note]

    def __repr__(self) -> str:
        caption, header, rows, footer = self.as_text()
        table = text.columns([row[:-2] for row in (header, *rows)])
        notes = "\n".join(f"{text.printable(row[0])}: {row[-1]}" for row in rows if row[-1])
        counts = [("Commonest mistakes", "Pupils"), *self.common_mistakes.items()]
        chart = text.columns(counts) if self.common_mistakes else ""
        return "\n\n".join(filter(None, [caption, table, notes, chart, footer]))

    def _repr_html_(self) -> str:
        counts = self.common_mistakes
        bars = [[name, html.bar(n, max(counts.values()), str(n))] for name, n in counts.items()]
        chart = html.table(["Commonest mistakes", "Pupils"], bars) if bars else ""
        return html.stack(super()._repr_html_(), chart)


def _as_text(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
