"""From a class's files to a row for each pupil: the best file, and the reasons to look."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from wordle_widget.display.text import some_of
from wordle_widget.grading.grade_rows import Grade, PupilGrade, reasons_to_look
from wordle_widget.grading.jobs import MISSING, UNREADABLE, MarkedWork
from wordle_widget.grading.roster import Pupil


class ClassFiles:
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
            is_a_helper = file.mistake == MISSING or file.name in best.neighbours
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
    is_read, is_tried = file.mistake != UNREADABLE, file.mistake != MISSING
    return file.mark, sum(file.exercises.values()), is_read, is_tried


def _is_apart(file: Grade, best: Grade) -> bool:
    """Whether a file is an attempt, and neither its folder nor the best file's holds the other."""
    one, other = (PurePosixPath(each.name).parent for each in (file, best))
    is_nested = one.is_relative_to(other) or other.is_relative_to(one)
    return file.mistake not in (MISSING, UNREADABLE) and not is_nested


def _without_code(work: MarkedWork) -> MarkedWork:
    """The mark alone, for work whose lines may be a classmate's."""
    return MarkedWork(work.mark, None, "Ask your teacher about this grade.")
