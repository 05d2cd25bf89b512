"""Testing each of a lesson's exercises, inside one pupil's process."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordle_widget.grading.jobs import Result
from wordle_widget.grading.process_limits import allow_cpu_time
from wordle_widget.grading.pupil_work import Work
from wordle_widget.teaching.lessons import Scorer, exercises_of


@dataclass(frozen=True)
class LessonMarking:
    lesson: str

    def __call__(self, work: Work) -> Iterator[Result]:
        run, passed = work.whole_run(), dict[str, bool]()
        for exercise in exercises_of(self.lesson):
            if not isinstance(exercise, Scorer):
                allow_cpu_time(work.timeout)
                passed[exercise.name] = exercise.is_passed(run.names)
                yield {"passed": passed, "remarks": run.notes}
