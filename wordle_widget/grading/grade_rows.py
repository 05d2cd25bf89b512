"""A file's mark and a pupil's, and what the tables of them share."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from numbers import Real
from pathlib import Path
from typing import TypeVar

from wordle_widget.display import html, text
from wordle_widget.display.results import ResultTable
from wordle_widget.grading.gradebook import csv_bytes
from wordle_widget.grading.handed_in import as_text
from wordle_widget.grading.jobs import VERDICT_COLUMNS, MarkedWork
from wordle_widget.grading.roster import Pupil
from wordle_widget.support.read_only import read_only
from wordle_widget.support.safe_writing import replace_bytes
from wordle_widget.tables.files import FilePath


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
        Faults elsewhere in the file, which cost nothing.
    needs_a_look : str
        Why the teacher should look before giving this mark, or "".
    exercises : mapping
        With `lesson`, whether each exercise passed.
    """

    name: str
    ok: bool
    mark: float
    mistake: str | None
    diagnosis: str
    note: str
    needs_a_look: str
    exercises: Mapping[str, bool] = field(repr=False, hash=False)
    work: MarkedWork = field(repr=False)
    twins: tuple[str, ...] = field(repr=False)  # the other files with the same bytes
    neighbours: tuple[str, ...] = field(repr=False)  # the other files that its process could see


def grade_of(
    name: str,
    work: MarkedWork,
    exercises: Sequence[str] = (),
    twins: Sequence[str] = (),
    neighbours: Sequence[str] = (),
) -> Grade:
    passed = {attempt.exercise for attempt in work.attempts if attempt.passed}
    return Grade(
        name=name,
        ok=work.ok,
        mark=round(work.mark, 2),
        mistake=work.mistake,
        diagnosis=as_text(work.diagnosis),
        note=as_text(" ".join(work.notes)),
        needs_a_look=reasons_to_look(work, twins),
        exercises=read_only({exercise: exercise in passed for exercise in exercises}),
        work=work,
        twins=tuple(twins),
        neighbours=tuple(neighbours),
    )


def reasons_to_look(work: MarkedWork, twins: Sequence[str]) -> str:
    sentences = list(work.doubts[:3])
    if twins:
        sentences.append(f"It has the same bytes as {text.some_of(twins, 3)}.")
    return as_text(" ".join(sentences))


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
    needs_a_look: str
    on_roster: Pupil = field(repr=False)
    best: Grade | None = field(repr=False)
    work: MarkedWork | None = field(repr=False)  # as far as the pupil may be shown it
    folder: str = field(repr=False)  # the name of the one that they handed in, if any

    @property
    def exercises(self) -> Mapping[str, bool]:
        return self.best.exercises if self.best else {}


def told_apart(rows: Sequence[PupilGrade]) -> list[str]:
    """Each pupil's name, with their ID if they have a namesake."""
    counts = Counter(row.pupil for row in rows)
    ids = (row.on_roster.ids[:1] if counts[row.pupil] > 1 else () for row in rows)
    return [" ".join([row.pupil, *own]) for row, own in zip(rows, ids, strict=True)]


Row = TypeVar("Row", bound=Grade | PupilGrade)


def checked_out_of(out_of: object) -> float:
    if isinstance(out_of, bool) or not (isinstance(out_of, Real) and 0 < float(out_of) < inf):
        raise ValueError(f"The full mark must be a number above 0, not {out_of!r}")
    return float(out_of)


def scaled(mark: float, out_of: float) -> str:
    """A mark out of another number, to at most two decimal places.

    >>> scaled(5 / 6, 6), scaled(0.29, 10), scaled(1, 100)
    ('5', '2.9', '100')
    """
    return f"{mark * out_of:.2f}".rstrip("0").rstrip(".")


class MarksTable(ResultTable[Row]):
    """Its last two columns are the diagnosis and the note, which are too long for a line."""

    @property
    def _exercises(self) -> list[str]:
        return next((list(row.exercises) for row in self if row.exercises), [])

    def _headings(self) -> list[str]:
        *others, diagnosis, note = self._header
        return [*others, *self._exercises, diagnosis, note]

    def _columns(self) -> list[str]:
        return [*self._own_columns(), *self._exercises, "needs_a_look"]

    def _values(self, row: Row) -> list[object]:
        return [*self._own_values(row), *map(row.exercises.get, self._exercises), row.needs_a_look]

    def _own_columns(self) -> list[str]:
        return list(VERDICT_COLUMNS)

    def _own_values(self, row: Row) -> list[object]:
        return [getattr(row, name) for name in VERDICT_COLUMNS]

    def _drawn_cells(self, row: Row) -> list[object]:
        *others, diagnosis, note = self._cells(row)
        return [*others, html.paragraph(str(diagnosis)), html.paragraph(str(note))]

    def _looks(self) -> list[tuple[str, str]]:
        """Each row or file that needs a look, and why."""
        raise NotImplementedError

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
        rows: list[Sequence[object]] = [self._columns(), *map(self._values, self)]
        replace_bytes(Path(path).expanduser(), csv_bytes(rows))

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
        looks = [text.printable(f"- {who}: {why}") for who, why in self._looks()]
        ending = "\n".join([_title_of(looks), *looks])
        return "\n\n".join(filter(None, [caption, table, notes, chart, footer, ending]))

    def _repr_html_(self) -> str:
        counts = self.common_mistakes
        bars = [[name, html.bar(n, max(counts.values()), str(n))] for name, n in counts.items()]
        chart = html.table(["Commonest mistakes", "Pupils"], bars) if bars else ""
        looks = [[who, html.with_code(why)] for who, why in self._looks()]
        ending = html.table([_title_of(looks), "Why"], looks) if looks else ""
        return html.stack(super()._repr_html_(), chart, ending)


def _title_of(looks: Sequence[object]) -> str:
    if not looks:
        return "Nothing needs a look."
    return f"{len(looks):,} {'needs' if len(looks) == 1 else 'need'} a look:"
