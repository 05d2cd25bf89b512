"""A class's marks, with a row for each pupil."""

import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from wordle_widget.display.text import listed, printable, some_of
from wordle_widget.grading.feedback_pages import write_pages
from wordle_widget.grading.grade_rows import (
    VERDICT_COLUMNS,
    Grade,
    MarksTable,
    PupilGrade,
    checked_out_of,
    reasons_to_look,
    scaled,
    told_apart,
)
from wordle_widget.grading.gradebook import would_be_lost
from wordle_widget.grading.marked_work import MarkedWork
from wordle_widget.grading.roster import Pupil, Roster
from wordle_widget.support.safe_writing import replace_bytes
from wordle_widget.tables.files import FilePath

_MISSING, _UNREADABLE = "a missing function", "an unreadable file"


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
        self._roster, class_files = roster, _ClassFiles(files, owners)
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
        ours = ("pupil", *VERDICT_COLUMNS, *self._exercises, "needs_a_look")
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


class _ClassFiles:
    """Makes each pupil's row from the class's files. A pupil is known by their place."""

    def __init__(self, files: Sequence[Grade], owners: Sequence[Sequence[int]]) -> None:
        self._owners = {file.name: list(places) for file, places in zip(files, owners, strict=True)}
        self._strays = [name for name, places in self._owners.items() if not places]
        self._own: dict[int, list[Grade]] = defaultdict(list)
        self._shared: dict[int, list[str]] = defaultdict(list)
        self._in_folder: dict[PurePosixPath, set[int]] = defaultdict(set)
        for file, places in zip(files, owners, strict=True):
            for at in places:
                if len(places) == 1:
                    self._own[at].append(file)
                else:
                    self._shared[at].append(file.name)
            for folder in PurePosixPath(file.name).parents:
                self._in_folder[folder].update(places or [-1])  # which is nobody's place

    def row(self, at: int, pupil: Pupil) -> PupilGrade:
        best = max(self._own[at], key=_merit, default=None)
        looks = [f"{name} fits another pupil too." for name in self._shared[at]]
        if best is None:
            return self._row_with_no_file(pupil, looks)
        others = ", ".join(file.name for file in self._own[at] if file is not best)
        notes = [best.note, f"Also handed in: {others}." if others else ""]
        if pupil.rows[1:]:
            notes.append("They are on the roster more than once.")
        looks += self._looks(at, pupil, best)
        return PupilGrade(
            pupil=pupil.name,
            name=best.name,
            ok=best.ok,
            mark=best.mark,
            mistake=best.mistake,
            diagnosis=best.diagnosis,
            note=" ".join(filter(None, notes)),
            needs_a_look=" ".join(filter(None, looks)),
            on_roster=pupil,
            best=best,
            work=_without_code(best.work) if self._classmates_seen(at, best) else best.work,
            folder=self._folder(at, best),
        )

    def _row_with_no_file(self, pupil: Pupil, looks: list[str]) -> PupilGrade:
        if self._strays and not looks:
            looks = [f"No file fits them. One of these may be theirs: {some_of(self._strays)}."]
        return PupilGrade(
            pupil=pupil.name,
            name=None,
            ok=False,
            mark=None,
            mistake=None,
            diagnosis="No file is surely this pupil's." if looks else "Nothing was handed in.",
            note="",
            needs_a_look=" ".join(looks),
            on_roster=pupil,
            best=None,
            work=None,
            folder="",
        )

    def _looks(self, at: int, pupil: Pupil, best: Grade) -> Iterator[str]:
        twins = [name for name in best.twins if self._owners.get(name) != [at]]
        yield reasons_to_look(best.work, twins)
        if seen := self._classmates_seen(at, best):
            yield f"It names a classmate's file, and could read it: {some_of(seen)}."
        others = [file for file in self._own[at] if file is not best]
        if others and pupil.rows[1:] and not pupil.ids:
            yield "The name is on the roster twice, so these files may be two pupils'."
        if any(file.mark != best.mark and _is_apart(file, best) for file in others):
            yield "They have work with different marks in two folders. Check that both are theirs."
        for file in [] if best.ok else others:
            is_a_helper = file.mistake == _MISSING or file.name in best.neighbours
            if file.work.doubts and not is_a_helper:
                yield f"They also handed in {file.name}. {reasons_to_look(file.work, ())}"

    def _classmates_seen(self, at: int, file: Grade) -> list[str]:
        """Only the roster can tell that a folder such as 7A was several pupils', and not one's."""
        owners = ((name, self._owners.get(name)) for name in file.neighbours)
        return [name for name, places in owners if places and at not in places]

    def _folder(self, at: int, file: Grade) -> str:
        """The name of the outermost folder around a file that holds nobody else's."""
        folders = reversed(PurePosixPath(file.name).parents[:-1])
        own = (x for x in folders if self._in_folder[x] == {at} and x.suffix.lower() != ".zip")
        return next(own, PurePosixPath()).name


def _merit(file: Grade) -> tuple[float, int, bool, bool]:
    """What ranks a pupil's files. At equal marks, an attempt beats a helper or a PDF."""
    is_read, is_tried = file.mistake != _UNREADABLE, file.mistake != _MISSING
    return file.mark, sum(file.exercises.values()), is_read, is_tried


def _is_apart(file: Grade, best: Grade) -> bool:
    """Whether a file is an attempt, and neither its folder nor the best file's holds the other."""
    one, other = (PurePosixPath(each.name).parent for each in (file, best))
    is_nested = one.is_relative_to(other) or other.is_relative_to(one)
    return file.mistake not in (_MISSING, _UNREADABLE) and not is_nested


def _without_code(work: MarkedWork) -> MarkedWork:
    """The mark alone, for work whose lines may be a classmate's."""
    return MarkedWork(work.mark, None, "Ask your teacher about this grade.")


def _caption(rows: list[PupilGrade]) -> str:
    missing = sum(row.mark is None for row in rows)
    correct = f"{sum(row.ok for row in rows)} of {len(rows)} correct"
    return f"{correct}, {missing} with no file" if missing else correct
