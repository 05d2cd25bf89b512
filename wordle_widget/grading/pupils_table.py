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
    distinct_names,
    scaled,
)
from wordle_widget.grading.gradebook import would_be_lost
from wordle_widget.grading.jobs import OUR_COLUMNS
from wordle_widget.grading.roster import Roster
from wordle_widget.support.safe_writing import replace_bytes
from wordle_widget.tables.files import FilePath


class PupilGrades(MarksTable[PupilGrade]):
    """What `by_pupil` gives: a table of pupils. A row has a `Grade`'s attributes, and `pupil`.

    Where a pupil handed in nothing, `name` and `mark` are None.
    """

    _row_type = PupilGrade

    def __init__(
        self, roster: Roster, files: Sequence[Grade], owners: Sequence[Sequence[int]]
    ) -> None:
        # `owners` has, for each file, the indices on the roster of the pupils whom it fits.
        self._roster = roster
        class_files = ClassFiles(files, owners)
        rows = [class_files.row(index, pupil) for index, pupil in enumerate(roster.pupils)]
        self._unmatched: dict[Grade, str] = {}  # each with whom it fits, such as "Ann and Bo"
        for file, indices in zip(files, owners, strict=True):
            if len(indices) != 1:
                names = [roster.pupils[index].name for index in indices]
                self._unmatched[file] = " and ".join(names) or "nobody"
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
        full_mark = checked_out_of(out_of)
        target = Path(path).expanduser()
        if into is None:
            if full_mark != 1:
                raise ValueError("out_of= needs into=, since the table's marks are out of 1")
            super().to_csv(target)
            return
        gradebook = self._roster.gradebook_for(into, target)
        marks, replaced = self._marks_for_roster(gradebook.column(into), full_mark)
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

    def _marks_for_roster(self, column: int, out_of: float) -> tuple[dict[str, str], list[str]]:
        """The marks to write into a column of the roster, and what they would replace there.

        For example, {"line 3": "7.5"} and ["Ann (EX)"]. A pupil with no file gets no mark.
        """
        marks = {}
        replaced = []
        for row in self:
            if row.work is None:
                continue
            mark = scaled(row.work.mark, out_of)
            for roster_row in row.on_roster.rows:
                marks[roster_row.place] = mark
                earlier = roster_row.cell(column)
                if would_be_lost(earlier, mark):
                    replaced.append(f"{row.pupil} ({earlier})")
        return marks, replaced

    def _needing_a_look(self) -> list[tuple[str, str]]:
        """The pupils whom the teacher should look at, then the unmatched files, each with why."""
        named_rows = zip(distinct_names(self), self, strict=True)
        pupils = [(name, row.needs_a_look) for name, row in named_rows if row.needs_a_look]
        files = [
            (file.name, f"It fits {whom}, so its mark of {file.mark:.2f} is not counted.")
            for file, whom in self._unmatched.items()
        ]
        return pupils + files

    def _keep_only(self, rows: tuple[PupilGrade, ...]) -> None:
        """Cut the table down to a slice's rows, and forget the unmatched files."""
        super()._keep_only(rows)
        self._unmatched = {}

    def _headings(self) -> list[str]:
        """The headings for display, starting with those of the pupil and their file."""
        return ["Pupil", "File", *super()._headings()]

    def _text_cells(self, row: PupilGrade) -> list[object]:
        """A row's cells for display, one for each of `_headings`."""
        absence = "(no file is surely theirs)" if row.needs_a_look else "(nothing handed in)"
        file = PurePosixPath(row.name).name if row.name else absence
        return [row.pupil, file, *super()._text_cells(row)]

    def _pandas_columns(self) -> list[str]:
        """The columns in pandas and CSV, starting with the pupil and the roster's other columns.

        A column of the roster that has the name of one of ours gets "(roster)" added.
        """
        ours = (*OUR_COLUMNS, *self._exercises)
        headings = self._roster.pupils[0].details if self._roster.pupils else {}
        from_roster = [
            f"{heading} (roster)" if heading.casefold() in ours else heading for heading in headings
        ]
        return ["pupil", *from_roster, *super()._pandas_columns()]

    def _pandas_values(self, row: PupilGrade) -> list[object]:
        """A row's values in pandas and CSV, one for each of `_pandas_columns`."""
        return [row.pupil, *row.on_roster.details.values(), *super()._pandas_values(row)]


def _caption(rows: list[PupilGrade]) -> str:
    """The line above the table, such as "20 of 30 correct, 2 with no file"."""
    correct = [row for row in rows if row.ok]
    with_no_file = [row for row in rows if row.mark is None]
    caption = f"{len(correct)} of {len(rows)} correct"
    if with_no_file:
        caption += f", {len(with_no_file)} with no file"
    return caption
