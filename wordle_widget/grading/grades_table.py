"""A class's marks, with a row for each file."""

from collections.abc import Iterable, Sequence

from wordle_widget.grading.grade_rows import Grade, MarksTable
from wordle_widget.grading.owners import owners_by_path, owners_on_roster
from wordle_widget.grading.pupils_table import PupilGrades
from wordle_widget.grading.roster import RosterSource, read_roster
from wordle_widget.words.reading.files import FilePath


def passed_over(names: Sequence[str]) -> str:
    return f"Passed over, as neither .py nor .ipynb: {', '.join(names)}" if names else ""


class Grades(MarksTable[Grade]):
    _row_type = Grade
    _header = ("Name", "Correct", "Mark", "Mistake", "Diagnosis", "Note")

    def __init__(self, rows: Iterable[Grade], others: Iterable[Grade] = ()) -> None:
        """`others` are the files that are not code. They have no rows, but they have owners."""
        rows, self._others = list(rows), list(others)
        caption = f"{sum(row.ok for row in rows)} of {len(rows)} correct"
        super().__init__(rows, caption, passed_over([file.name for file in self._others]))

    def by_pupil(self, roster: RosterSource = None, *, encoding: str | None = None) -> PupilGrades:
        """One row for each pupil, with their best file. `roster` is names, or a file of them."""
        files = [*self, *self._others]
        names = [file.name for file in files]
        if roster is None:
            pupils, owners = owners_by_path(names, [row.name for row in self])
        else:
            pupils = read_roster(roster, encoding)
            owners = owners_on_roster(names, pupils)
        return PupilGrades(pupils, files, owners)

    def write_feedback(self, folder: FilePath) -> None:
        """A page for each pupil of `by_pupil()`."""
        self.by_pupil().write_feedback(folder)

    def _cells(self, row: Grade) -> list[object]:
        return [row.name, *self._verdict_cells(row)]
