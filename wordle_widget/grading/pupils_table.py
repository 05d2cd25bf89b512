"""A class's marks, with a row for each pupil."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from wordle_widget.grading.feedback_pages import write_pages
from wordle_widget.grading.grade_rows import VERDICT_COLUMNS, Grade, MarksTable, PupilGrade
from wordle_widget.grading.roster import Pupil
from wordle_widget.tables.files import FilePath


class PupilGrades(MarksTable[PupilGrade]):
    """What `by_pupil` gives. Its rows are a `Grade` and the `pupil`.

    Where a pupil handed in nothing, `name` and `mark` are None.
    """

    _row_type = PupilGrade
    _header = ("Pupil", "File", "Correct", "Mark", "Mistake", "Diagnosis", "Note")

    def __init__(
        self,
        pupils: Sequence[Pupil],
        files: Sequence[Grade],
        owners: Sequence[Sequence[int]],
        note: str,
    ) -> None:
        """`owners` has, for each file, the places in `pupils` of those whom it fits."""
        own: list[list[Grade]] = [[] for _ in pupils]
        shared: list[list[Grade]] = [[] for _ in pupils]
        unmatched, lines = [], [note] if note else []
        for file, places in zip(files, owners, strict=True):
            for at in places:
                (own if len(places) == 1 else shared)[at].append(file)
            if len(places) != 1:
                unmatched.append(file)
                fits = " and ".join(pupils[at].name for at in places) or "nobody"
                lines.append(f"{file.name} (mark {file.mark:.2f}) fits {fits}.")
        rows = list(map(_row, pupils, own, shared))
        self._unmatched = tuple(unmatched)
        self._details = list(pupils[0].details) if pupils else []
        super().__init__(rows, _caption(rows), "\n".join(lines))

    @property
    def unmatched(self) -> tuple[Grade, ...]:
        """The files that fit nobody, or more than one pupil."""
        return self._unmatched

    def write_feedback(self, folder: FilePath) -> None:
        """Write a page of HTML for each pupil, with the mark, the failing pair and the advice.

        A page says nothing about anyone else, and needs no network.

        Parameters
        ----------
        folder : path
            It is made if need be. Only pages that this wrote for the same lesson are replaced.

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
        write_pages(self, Path(folder).expanduser())

    def _own_columns(self) -> list[str]:
        """The roster's come after the pupil's name, and give way to ours."""
        ours = ("pupil", *VERDICT_COLUMNS, *self._exercises)
        theirs = [f"{x} (roster)" if x.casefold() in ours else x for x in self._details]
        return ["pupil", *theirs, *VERDICT_COLUMNS]

    def _own_values(self, row: PupilGrade) -> list[object]:
        own = super()._own_values(row)
        return [row.pupil, *row.on_roster.details.values(), *own]

    def _cells(self, row: PupilGrade) -> list[object]:
        absence = "(see the note)" if row.note else "(nothing handed in)"
        file = PurePosixPath(row.name).name if row.name else absence
        return [row.pupil, file, *self._verdict_cells(row)]


def _row(pupil: Pupil, own: list[Grade], shared: list[Grade]) -> PupilGrade:
    best = max(own, key=_merit, default=None)
    others = ", ".join(file.name for file in own if file is not best)
    notes = [best.note if best else "", f"Also handed in: {others}." if others else ""]
    notes += [f"{file.name} fits another pupil too, so it is not counted." for file in shared]
    note = " ".join(filter(None, notes))
    if best is None:
        sentence = "No file is surely this pupil's." if shared else "Nothing was handed in."
        return PupilGrade(pupil.name, None, False, None, None, sentence, note, pupil, None)
    verdict = best.ok, best.mark, best.mistake, best.diagnosis
    return PupilGrade(pupil.name, best.name, *verdict, note, pupil, best)


def _merit(file: Grade) -> tuple[float, int, bool, bool]:
    """At equal marks, an attempt says more than a helper module or an essay."""
    is_read, is_tried = file.mistake != "an unreadable file", file.mistake != "a missing function"
    return file.mark, sum(file.exercises.values()), is_read, is_tried


def _caption(rows: list[PupilGrade]) -> str:
    missing = sum(row.mark is None for row in rows)
    correct = f"{sum(row.ok for row in rows)} of {len(rows)} correct"
    return f"{correct}, {missing} with no file" if missing else correct
