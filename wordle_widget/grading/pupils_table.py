"""A class's marks, with a row for each pupil."""

import warnings
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from wordle_widget.display.text import listed, printable
from wordle_widget.grading.class_files import ClassFiles
from wordle_widget.grading.feedback_pages import write_pages
from wordle_widget.grading.grade_rows import (
    Grade,
    MarksTable,
    PupilGrade,
    checked_out_of,
    scaled,
    told_apart,
)
from wordle_widget.grading.gradebook import would_be_lost
from wordle_widget.grading.jobs import OUR_COLUMNS, VERDICT_COLUMNS
from wordle_widget.grading.roster import Roster
from wordle_widget.support.safe_writing import replace_bytes
from wordle_widget.tables.files import FilePath


class PupilGrades(MarksTable[PupilGrade]):
    """What `by_pupil` gives. Its rows are a `Grade` and the `pupil`.

    Where a pupil handed in nothing, `name` and `mark` are None.
    """

    _row_type = PupilGrade
    _header = ("Pupil", "File", "Correct", "Mark", "Mistake", "Diagnosis", "Note")

    def __init__(
        self, roster: Roster, files: Sequence[Grade], owners: Sequence[Sequence[int]]
    ) -> None:
        # `owners` has, for each file, the places on the roster of those whom it fits.
        self._roster, class_files = roster, ClassFiles(files, owners)
        rows = [class_files.row(at, pupil) for at, pupil in enumerate(roster.pupils)]
        self._unmatched = {
            file: " and ".join(roster.pupils[at].name for at in places) or "nobody"
            for file, places in zip(files, owners, strict=True)
            if len(places) != 1
        }
        super().__init__(rows, _caption(rows), roster.note)

    @property
    def unmatched(self) -> tuple[Grade, ...]:
        """The files that fit nobody, or more than one pupil."""
        return tuple(self._unmatched)

    def to_csv(self, path: FilePath, *, into: str | None = None, out_of: float = 1) -> None:
        r"""Write the table for a spreadsheet, or the roster with the marks in one column.

        Parameters
        ----------
        path : path
            In the table, text that would pass for a formula gets a ' before it.
        into : str, optional
            The heading of the roster's column for the marks. A pupil with no file keeps what their
            cell had, and a warning names what is replaced. A workbook or a DataFrame is written
            as CSV.
        out_of : float
            The full mark, with `into`.

        Raises
        ------
        ValueError
            If the roster has no such column.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> import pathlib, tempfile
        >>> folder = pathlib.Path(tempfile.mkdtemp())
        >>> _ = (folder / "ann.py").write_text("def my_score(guess, answer): pass")
        >>> _ = (folder / "class.csv").write_text("Name,Grade\nAnn,\nBo,-")
        >>> pupils = ww.grade(folder).by_pupil(folder / "class.csv")
        >>> pupils.to_csv(folder / "marks.csv", into="Grade", out_of=100)
        >>> (folder / "marks.csv").read_text().split()
        ['Name,Grade', 'Ann,0', 'Bo,-']
        """
        full, target = checked_out_of(out_of), Path(path).expanduser()
        if into is None:
            if full != 1:
                raise ValueError("out_of= needs into=, since the table's marks are out of 1")
            super().to_csv(target)
            return
        gradebook = self._roster.gradebook_for(into, target)
        column, marks, replaced = gradebook.column(into), {}, []
        for row in self:
            if row.work is None:
                continue
            for line in row.on_roster.rows:
                marks[line.place] = scaled(row.work.mark, full)
                if would_be_lost(line.cell(column), marks[line.place]):
                    replaced.append(f"{row.pupil} ({line.cell(column)})")
        replace_bytes(target, gradebook.filled(into, marks))
        if replaced:
            sentence = f"In {target.name}, marks replace what the roster had for {listed(replaced)}"
            warnings.warn(printable(sentence), stacklevel=2)

    def write_feedback(self, folder: FilePath, *, out_of: float = 1, force: bool = False) -> None:
        """Write a page for each pupil: their function, its report, and how the mark was made up.

        A page is HTML that needs no network, and says nothing about anyone else. It is in a folder
        named as the pupil's was, if there was one.

        Parameters
        ----------
        folder : path
            It is made if need be.
        out_of : float
            The full mark.
        force : bool
            Whether to replace pages that are there already. No other file is ever replaced.

        Raises
        ------
        FileExistsError
            If a page is there already. None is written then.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> import pathlib, tempfile
        >>> folder = pathlib.Path(tempfile.mkdtemp())
        >>> _ = (folder / "ann.py").write_text("def my_score(guess, answer): pass")
        >>> grades = ww.grade(folder)
        >>> grades.by_pupil().write_feedback(folder / "feedback")
        >>> (folder / "feedback/ann.html").exists()
        True
        """
        write_pages(self, Path(folder).expanduser(), checked_out_of(out_of), force=force)

    def _looks(self) -> list[tuple[str, str]]:
        files = [
            (file.name, f"It fits {whom}, so its mark of {file.mark:.2f} is not counted.")
            for file, whom in self._unmatched.items()
        ]
        rows = zip(told_apart(self), self, strict=True)
        return [(name, row.needs_a_look) for name, row in rows if row.needs_a_look] + files

    def _keep_only(self, rows: tuple[PupilGrade, ...]) -> None:
        super()._keep_only(rows)
        self._unmatched = {}

    def _own_columns(self) -> list[str]:
        """The roster's come after the pupil's name, and give way to ours."""
        ours = (*OUR_COLUMNS, *self._exercises)
        details = self._roster.pupils[0].details if self._roster.pupils else {}
        theirs = [f"{x} (roster)" if x.casefold() in ours else x for x in details]
        return ["pupil", *theirs, *VERDICT_COLUMNS]

    def _own_values(self, row: PupilGrade) -> list[object]:
        own = super()._own_values(row)
        return [row.pupil, *row.on_roster.details.values(), *own]

    def _cells(self, row: PupilGrade) -> list[object]:
        absence = "(no file is surely theirs)" if row.needs_a_look else "(nothing handed in)"
        file = PurePosixPath(row.name).name if row.name else absence
        return [row.pupil, file, *self._verdict_cells(row)]


def _caption(rows: list[PupilGrade]) -> str:
    missing = sum(row.mark is None for row in rows)
    correct = f"{sum(row.ok for row in rows)} of {len(rows)} correct"
    return f"{correct}, {missing} with no file" if missing else correct
