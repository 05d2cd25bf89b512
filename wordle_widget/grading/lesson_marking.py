"""Testing each of a lesson's exercises, inside one pupil's process."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from wordle_widget.grading.jobs import Result
from wordle_widget.grading.pupil_work import Work
from wordle_widget.teaching.lessons import Scorer, exercises_of


@dataclass(frozen=True)
class LessonMarking:
    lesson: str

    def __call__(self, work: Work) -> Iterator[Result]:
        run, faults = work.whole_run(), dict[str, str]()
        for exercise in exercises_of(self.lesson):
            if not isinstance(exercise, Scorer):
                faults[exercise.name] = work.in_time(partial(exercise.fault, run.names))
                yield {"faults": faults, "remarks": run.notes}
