"""A class's marks, with a row for each file."""

from collections.abc import Iterable

from wordle_widget.grading.grade_rows import Grade, MarksTable
from wordle_widget.grading.owners import owners_by_path, owners_on_roster
from wordle_widget.grading.pupils_table import PupilGrades
from wordle_widget.grading.roster import Roster, RosterSource, read_roster
from wordle_widget.tables.files import FilePath


class Grades(MarksTable[Grade]):
    """What `grade` gives: a table of `Grade`."""

    _row_type = Grade

    def __init__(self, rows: Iterable[Grade], others: Iterable[Grade] = ()) -> None:
        # `others` are the files that are not code. They have no rows, but they have owners.
        rows = list(rows)
        self._others = list(others)
        correct = [row for row in rows if row.ok]
        super().__init__(rows, caption=f"{len(correct)} of {len(rows)} correct")

    def by_pupil(
        self,
        roster: RosterSource = None,
        *,
        encoding: str | None = None,
        sheet: str | int | None = None,
    ) -> PupilGrades:
        """One row for each pupil, with their best file.

        A file belongs to the pupil whose name, in either order, or whose ID, user name or email
        name fits its path best. Case, accents and punctuation do not matter.

        Parameters
        ----------
        roster : list of str, DataFrame or path, optional
            Names, or a text, CSV or .xlsx file of up to 5,000 pupils and 10 MB. Head the names
            Name, or First name and Surname. Other columns stay in the CSV. With no roster, the
            pupil is the first part of the path that differs between files.
        encoding : str, optional
            Such as "windows-1252". By default a file is UTF-8, or UTF-16 with a byte-order mark.
        sheet : str or int, optional
            A workbook's sheet, by its name or number from 0. By default, the first filled one.

        Returns
        -------
        PupilGrades
            In the roster's order.

        Raises
        ------
        ValueError
            If the roster cannot be read.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> import pathlib, tempfile
        >>> folder = pathlib.Path(tempfile.mkdtemp())
        >>> _ = (folder / "ann.py").write_text("def my_score(guess, answer): pass")
        >>> grades = ww.grade(folder)
        >>> [(row.pupil, row.mark) for row in grades.by_pupil(["Ann", "Bo"])]
        [('Ann', 0.0), ('Bo', None)]
        """
        code_names = [row.name for row in self]
        if roster is None:
            files = [*self, *self._unused_others]
            pupils, owners = owners_by_path([file.name for file in files], code_names)
            return PupilGrades(Roster(pupils), files, owners)
        class_roster = read_roster(roster, encoding, sheet)
        files = [*self, *self._others]
        owners = owners_on_roster([file.name for file in files], code_names, class_roster.pupils)
        return PupilGrades(class_roster, files, owners)

    def write_feedback(self, folder: FilePath, *, out_of: float = 1, force: bool = False) -> None:
        """Write a page of HTML for each pupil, as `by_pupil().write_feedback` does.

        Parameters
        ----------
        folder : path
            It is made if need be.
        out_of : float
            The full mark.
        force : bool
            Whether to replace pages that are there already.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> import pathlib, tempfile
        >>> folder = pathlib.Path(tempfile.mkdtemp())
        >>> _ = (folder / "ann.py").write_text("def my_score(guess, answer): pass")
        >>> grades = ww.grade(folder)
        >>> grades.write_feedback(folder / "feedback")
        >>> (folder / "feedback/ann.html").exists()
        True
        """
        self.by_pupil().write_feedback(folder, out_of=out_of, force=force)

    @property
    def _unused_others(self) -> list[Grade]:
        """The files that are not code, but for those that some pupil's code uses as data."""
        used = {name for row in self for name in row.neighbours}
        return [file for file in self._others if file.name not in used]

    def _needing_a_look(self) -> list[tuple[str, str]]:
        """The name of each file that the teacher should look at, and the reason."""
        files = [*self, *self._others_handed_in_alone()]
        return [(file.name, file.needs_a_look) for file in files if file.needs_a_look]

    def _others_handed_in_alone(self) -> list[Grade]:
        """The unused files that are not code, such as a PDF, whose pupil handed in no code."""
        others = self._unused_others
        code_names = [row.name for row in self]
        _, owners = owners_by_path([*code_names, *(file.name for file in others)], code_names)
        owners_of_code = set(map(tuple, owners[: len(self)]))
        owners_of_others = map(tuple, owners[len(self) :])
        return [
            file
            for file, owner in zip(others, owners_of_others, strict=True)
            if owner not in owners_of_code
        ]

    def _keep_only(self, rows: tuple[Grade, ...]) -> None:
        """Cut the table down to a slice's rows, and forget the files that are not code."""
        super()._keep_only(rows)
        self._others = []

    def _headings(self) -> list[str]:
        """The headings for display, starting with that of the file's name."""
        return ["Name", *super()._headings()]

    def _text_cells(self, row: Grade) -> list[object]:
        """A row's cells for display, one for each of `_headings`."""
        return [row.name, *super()._text_cells(row)]
