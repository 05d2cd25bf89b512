"""Making each pupil's row from a class's marked files: their best file, and any reasons to look.

A reason to look is a sentence that asks the teacher to check a mark before giving it. "What needs
a look" in docs/marking.md lists them.

A file *fits* a pupil if its path has their name or ID. It is an *attempt* if it can be read and has
what was asked for, unlike a PDF or a helper module. Its *twins* are other files with the same
bytes, its *neighbours* are those that it could read while it ran, and its *doubts* are the reasons
to look that marking it gave.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from wordle_widget.display.text import some_of
from wordle_widget.grading.grade_rows import Grade, PupilGrade, reasons_to_look
from wordle_widget.grading.jobs import MISSING, UNREADABLE, MarkedWork
from wordle_widget.grading.roster import Pupil

_NOBODY = -1  # stands for the owner of a file that fits no pupil


class ClassFiles:
    """A class's marked files, sorted by owner, from which each pupil's row is made.

    A pupil is known by their index on the roster. `owners` has, for each file, the indices of the
    pupils whom it fits. A file is a pupil's own only if it fits nobody else.
    """

    def __init__(self, files: Sequence[Grade], owners: Sequence[Sequence[int]]) -> None:
        self._owners = {file.name: list(each) for file, each in zip(files, owners, strict=True)}
        self._unowned_names = [name for name, indices in self._owners.items() if not indices]
        self._own_files: dict[int, list[Grade]] = defaultdict(list)
        self._tied_names: dict[int, list[str]] = defaultdict(list)  # of files that fit others too
        self._owners_in_folder: dict[PurePosixPath, set[int]] = defaultdict(set)
        for file, indices in zip(files, owners, strict=True):
            for index in indices:
                if len(indices) == 1:
                    self._own_files[index].append(file)
                else:
                    self._tied_names[index].append(file.name)
            for folder in PurePosixPath(file.name).parents:
                self._owners_in_folder[folder].update(indices or [_NOBODY])

    def row(self, index: int, pupil: Pupil) -> PupilGrade:
        """The row of the pupil at this index on the roster. Their best file gives the mark.

        If that file could read a classmate's, the row keeps none of its code for the pupil's page.
        """
        best = max(self._own_files[index], key=_merit, default=None)
        reasons = [f"{name} fits another pupil too." for name in self._tied_names[index]]
        if best is None:
            return self._row_with_no_file(pupil, reasons)
        others = [file for file in self._own_files[index] if file is not best]
        reasons += self._reasons_about_best_file(index, best)
        reasons += _reasons_about_other_files(pupil, best, others)
        could_have_copied = bool(self._classmates_files_seen(index, best))
        return PupilGrade(
            pupil=pupil.name,
            name=best.name,
            ok=best.ok,
            mark=best.mark,
            mistake=best.mistake,
            diagnosis=best.diagnosis,
            note=_note(pupil, best, others),
            needs_a_look=" ".join(reasons),
            on_roster=pupil,
            best=best,
            work=_mark_alone(best.work) if could_have_copied else best.work,
            folder=self._own_folder(index, best),
        )

    def _row_with_no_file(self, pupil: Pupil, reasons: list[str]) -> PupilGrade:
        """The row of a pupil who has no file of their own. It names any that may be theirs."""
        if self._unowned_names and not reasons:
            names = some_of(self._unowned_names)
            reasons = [f"No file fits them. One of these may be theirs: {names}."]
        return PupilGrade(
            pupil=pupil.name,
            name=None,
            ok=False,
            mark=None,
            mistake=None,
            diagnosis="No file could be matched to this pupil for certain."
            if reasons
            else "Nothing was handed in.",
            note="",
            needs_a_look=" ".join(reasons),
            on_roster=pupil,
            best=None,
            work=None,
            folder="",
        )

    def _reasons_about_best_file(self, index: int, best: Grade) -> Iterator[str]:
        """The reasons to look at the file that gives a pupil's mark."""
        # The same bytes in two of a pupil's own files are no sign of copying.
        twins = [name for name in best.twins if self._owners.get(name) != [index]]
        if reasons := reasons_to_look(best.work, twins):
            yield reasons
        if seen := self._classmates_files_seen(index, best):
            yield f"It names a classmate's file, and could read it: {some_of(seen)}."

    def _classmates_files_seen(self, index: int, file: Grade) -> list[str]:
        """The names of other pupils' files that this one could read while it ran.

        Files are run before the roster is known, so a class's folder, such as 7A, may have been
        taken for one pupil's.
        """
        seen = []
        for name in file.neighbours:
            owners = self._owners.get(name)
            if owners and index not in owners:
                seen.append(name)
        return seen

    def _own_folder(self, index: int, file: Grade) -> str:
        """The name of the outermost folder around a file that holds only this pupil's, or ""."""
        folders = PurePosixPath(file.name).parents[:-1]  # the last parent is "."
        for folder in reversed(folders):
            if self._owners_in_folder[folder] == {index} and folder.suffix.lower() != ".zip":
                return folder.name
        return ""


def _merit(file: Grade) -> tuple[float, int, bool, bool]:
    """A key that ranks a pupil's files: by mark, and then by the number of exercises passed.

    Where those are equal, an attempt beats a helper module, which beats a file such as a PDF.
    """
    passed = list(file.exercises.values()).count(True)
    is_readable = file.mistake != UNREADABLE
    has_the_function = file.mistake != MISSING
    return file.mark, passed, is_readable, has_the_function


def _note(pupil: Pupil, best: Grade, others: Sequence[Grade]) -> str:
    """The note on a pupil's row: their best file's, their other files, and any repeated row."""
    notes = [best.note] if best.note else []
    if others:
        names = ", ".join(file.name for file in others)
        notes.append(f"Also handed in: {names}.")
    if len(pupil.rows) > 1:
        notes.append("They are on the roster more than once.")
    return " ".join(notes)


def _reasons_about_other_files(pupil: Pupil, best: Grade, others: Sequence[Grade]) -> Iterator[str]:
    """The reasons to look that come from a pupil's other files, which do not give the mark."""
    if others and len(pupil.rows) > 1 and not pupil.ids:
        yield "The name is on the roster twice, so these files may be two pupils'."
    if any(file.mark != best.mark and _is_an_attempt_elsewhere(file, best) for file in others):
        yield "They have work with different marks in two folders. Check that both are theirs."
    if best.ok:
        return
    for file in others:
        if file.work.doubts and not _only_supports(file, best):
            yield f"They also handed in {file.name}. {reasons_to_look(file.work, twins=())}"


def _only_supports(file: Grade, best: Grade) -> bool:
    """Whether a file is no attempt of its own: it lacks the function, or the best file uses it."""
    return file.mistake == MISSING or file.name in best.neighbours


def _is_an_attempt_elsewhere(file: Grade, best: Grade) -> bool:
    """Whether a file is an attempt, and neither its folder nor the best file's holds the other."""
    folder = PurePosixPath(file.name).parent
    best_folder = PurePosixPath(best.name).parent
    is_nested = folder.is_relative_to(best_folder) or best_folder.is_relative_to(folder)
    return file.mistake not in (MISSING, UNREADABLE) and not is_nested


def _mark_alone(work: MarkedWork) -> MarkedWork:
    """The work with nothing but its mark, so that a pupil's page shows no classmate's code."""
    return MarkedWork(work.mark, mistake=None, diagnosis="Ask your teacher about this grade.")
