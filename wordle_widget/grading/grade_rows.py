"""The rows of marks, `Grade` for a file and `PupilGrade` for a pupil, and their tables' base."""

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
from wordle_widget.grading.handed_in import safe_text
from wordle_widget.grading.jobs import VERDICT_COLUMNS, MarkedWork
from wordle_widget.grading.roster import Pupil
from wordle_widget.support.read_only import read_only
from wordle_widget.support.safe_writing import replace_bytes
from wordle_widget.tables.files import FilePath

_MOST_DOUBTS = 3  # that one row gives
_MOST_TWINS = 3  # that one row names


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
        The mistake that the checker named, or a fault such as "a syntax error",
        "a missing function" or "too slow".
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
    """The row for a file of this name, from its marked work and the names of the exercises.

    The row's mark is rounded to two places. `twins` and `neighbours` are as in `Grade`.
    """
    passed = {attempt.exercise for attempt in work.attempts if attempt.passed}
    return Grade(
        name=name,
        ok=work.ok,
        mark=round(work.mark, 2),
        mistake=work.mistake,
        diagnosis=safe_text(work.diagnosis),
        note=safe_text(" ".join(work.notes)),
        needs_a_look=reasons_to_look(work, twins),
        exercises=read_only({exercise: exercise in passed for exercise in exercises}),
        work=work,
        twins=tuple(twins),
        neighbours=tuple(neighbours),
    )


def reasons_to_look(work: MarkedWork, twins: Sequence[str]) -> str:
    """Why the teacher should look at some work, as text, or "" if there is no reason.

    It gives the work's first three doubts, and drops the rest. Then it names up to three `twins`,
    which are other files with the same bytes.
    """
    sentences = list(work.doubts[:_MOST_DOUBTS])
    if twins:
        sentences.append(f"It is identical to {text.some_of(twins, _MOST_TWINS)}.")
    return safe_text(" ".join(sentences))


@dataclass(frozen=True)
class PupilGrade:
    """A pupil's row in `by_pupil`, with the verdict on their best file.

    `name` is that file's. It and `mark` are None if the pupil has no file.
    """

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
    # The best file's work, for the pupil's page. It has only the mark if it may quote a classmate.
    work: MarkedWork | None = field(repr=False)
    folder: str = field(repr=False)  # the name of the pupil's own folder, or ""

    @property
    def exercises(self) -> Mapping[str, bool]:
        return self.best.exercises if self.best else {}


def distinct_names(rows: Sequence[PupilGrade]) -> list[str]:
    """Each pupil's name, with their ID if they have one and share their name with another."""
    counts = Counter(row.pupil for row in rows)
    names = []
    for row in rows:
        ids = row.on_roster.ids
        has_a_namesake = counts[row.pupil] > 1
        names.append(f"{row.pupil} {ids[0]}" if has_a_namesake and ids else row.pupil)
    return names


Row = TypeVar("Row", bound=Grade | PupilGrade)


def checked_out_of(out_of: object) -> float:
    """The full mark as a float. Raises ValueError unless it is a finite number above 0."""
    if isinstance(out_of, Real) and not isinstance(out_of, bool) and 0 < float(out_of) < inf:
        return float(out_of)
    raise ValueError(f"The full mark must be a number above 0, not {out_of!r}")


def scaled(mark: float, out_of: float) -> str:
    """A mark from 0 to 1, scaled to be out of `out_of`, as text with at most two decimal places.

    >>> scaled(5 / 6, 6), scaled(0.29, 10), scaled(1, 100)
    ('5', '2.9', '100')
    """
    return f"{mark * out_of:.2f}".rstrip("0").rstrip(".")


class MarksTable(ResultTable[Row]):
    """The base of the tables of marks: by file, and by pupil.

    This class has the columns that both share, and a subclass puts its own in front of them. There
    are two sets of columns: `_headings` and `_text_cells` are for display, and `_pandas_columns`
    and `_pandas_values` are for pandas and CSV.

    The diagnosis and the note are too long for a line, so they are not among the `_text_cells`.
    HTML adds a column for each, and plain text lists only the notes, below the table. Both end with
    the commonest mistakes, and with what the teacher should look at.
    """

    @property
    def _exercises(self) -> list[str]:
        """The names of the lesson's exercises, or none if there was no lesson."""
        return next((list(row.exercises) for row in self if row.exercises), [])

    def _headings(self) -> list[str]:
        """The headings for display, with one for each exercise."""
        return ["Correct", "Mark", "Mistake", *self._exercises]

    def _text_cells(self, row: Row) -> list[object]:
        """A row's cells for display, one for each of `_headings`."""
        if row.mark is None:  # a pupil with no file
            return ["", "", "", *("" for _ in self._exercises)]
        correct = "yes" if row.ok else "no"
        passed = ["yes" if is_passed else "no" for is_passed in row.exercises.values()]
        return [correct, f"{row.mark:.2f}", row.mistake or "", *passed]

    def _pandas_columns(self) -> list[str]:
        """The names of the columns in pandas and CSV."""
        return [*VERDICT_COLUMNS, *self._exercises, "needs_a_look"]

    def _pandas_values(self, row: Row) -> list[object]:
        """A row's values in pandas and CSV, one for each of `_pandas_columns`."""
        verdict = [getattr(row, name) for name in VERDICT_COLUMNS]
        passed = [row.exercises.get(exercise) for exercise in self._exercises]
        return [*verdict, *passed, row.needs_a_look]

    def _needing_a_look(self) -> list[tuple[str, str]]:
        """The name of each row or file that needs a look, and the reason."""
        raise NotImplementedError

    @property
    def common_mistakes(self) -> dict[str, int]:
        """How many pupils made each mistake, the commonest first."""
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
        rows: list[Sequence[object]] = [self._pandas_columns(), *map(self._pandas_values, self)]
        replace_bytes(Path(path).expanduser(), csv_bytes(rows))

    def __repr__(self) -> str:
        caption, headings, shown, footer = self.as_text()
        table = text.columns([headings, *shown])
        notes = "\n".join(
            f"{text.printable(whose)}: {row.note}"
            for (whose, *_), row in zip(shown, self, strict=False)  # a long table is cut short
            if row.note
        )
        counts = [("Commonest mistakes", "Pupils"), *self.common_mistakes.items()]
        chart = text.columns(counts) if self.common_mistakes else ""
        looks = [text.printable(f"- {who}: {why}") for who, why in self._needing_a_look()]
        ending = "\n".join([_looks_title(len(looks)), *looks])
        return "\n\n".join(filter(None, [caption, table, notes, chart, footer, ending]))

    def _repr_html_(self) -> str:
        def with_diagnosis_and_note(row: Row) -> list[object]:
            diagnosis = "" if row.ok else row.diagnosis
            return [*self._text_cells(row), html.paragraph(diagnosis), html.paragraph(row.note)]

        headings = [*self._headings(), "Diagnosis", "Note"]
        rows = self._shown(with_diagnosis_and_note)
        table = html.table(headings, rows, self._caption, self._footer())
        counts = self.common_mistakes
        bars = [[name, html.bar(n, max(counts.values()), str(n))] for name, n in counts.items()]
        chart = html.table(["Commonest mistakes", "Pupils"], bars) if bars else ""
        looks = [[who, html.with_code(why)] for who, why in self._needing_a_look()]
        ending = html.table([_looks_title(len(looks)), "Why"], looks) if looks else ""
        return html.stack(table, chart, ending)


def _looks_title(count: int) -> str:
    """The title of the list of what needs a look, when it has so many entries."""
    if count == 0:
        return "Nothing needs a look."
    verb = "needs" if count == 1 else "need"
    return f"{count:,} {verb} a look:"
