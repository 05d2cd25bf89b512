"""Marking one pupil's scorer, inside that pupil's process."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import NamedTuple

from wordle_widget.grading.forms import Reformed, in_another_form, under_another_name
from wordle_widget.grading.jobs import Fault, Result
from wordle_widget.grading.pupil_mark import MOST_IN_ANOTHER_FORM, kinds_of, mark_for
from wordle_widget.grading.pupil_work import Run, Work
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.teaching.cases import Cases
from wordle_widget.teaching.checker import Check
from wordle_widget.teaching.report import Report
from wordle_widget.teaching.scorer_calls import Scorer, ScorerCalls

_BORROWED = "The function calls ww.score, or another part of wordle_widget that scores for it."


class Verdict(NamedTuple):
    ok: bool
    mark: float
    mistake: str | None
    diagnosis: str
    example: Sequence[str | None] | None = None  # guess, answer, expected and got
    remarks: Sequence[str] = ()


@dataclass(frozen=True)
class Marking:
    cases: Cases
    kinds: bytes

    def __call__(self, work: Work) -> Iterator[Result]:
        best = 0.0
        for run in work.runs():
            verdict = self._verdict(work, run)
            if verdict.mark >= best:
                best = verdict.mark
                yield _result(verdict, run)
            if verdict.ok:
                if work.is_a_script:  # for the note, since the pupil runs all of it
                    run.finish()
                    yield _result(verdict, run)
                return

    def _verdict(self, work: Work, run: Run) -> Verdict:
        if run.function:
            return self._marked(Reformed(run.function, []), work)
        meant = under_another_name(work.name, run.other_functions())
        if meant and (verdict := self._marked(meant, work)).mark:
            return verdict
        return Verdict(False, 0.0, *run.why_missing())

    def _marked(self, scorer: Reformed, work: Work) -> Verdict:
        function, faults = scorer
        check = work.in_time(partial(Check, function, self.cases))
        shown = logic = work.in_time(check.report)
        if not (logic.ok or check.has_hung) and (other := in_another_form(function, self.cases)):
            check = work.in_time(partial(Check, other.function, self.cases))
            logic, faults = work.in_time(check.report), faults + other.faults
            shown = shown if logic.ok else logic
        kinds = self.kinds if check.cases is self.cases else kinds_of(check.cases)
        mark = min(mark_for(check, kinds), MOST_IN_ANOTHER_FORM if faults else 1.0)
        return Verdict(
            ok=logic.ok and not faults,
            mark=mark,
            mistake=logic.mistake or (faults[0].name if faults else None),
            diagnosis=_diagnosis(logic, faults),
            example=None if shown.ok else (shown.guess, shown.answer, shown.expected, shown.got),
            remarks=[_BORROWED] if mark and not check.has_hung and _borrows(function) else [],
        )


def _diagnosis(logic: Report, faults: list[Fault]) -> str:
    if not logic.ok:
        ending = f"{logic.example}. {logic.diagnosis}"
    else:
        ending = "Apart from that it is right." if faults else logic.summary
    return " ".join([*(fault.sentence for fault in faults), ending])


def _borrows(function: Scorer) -> bool:
    """Whether our own scoring runs while it does, under whatever name it was imported."""
    called = set()

    def watch(frame: FrameType, _event: str, _argument: object) -> None:
        called.add(frame.f_code)

    def watched(guess: str, answer: str) -> object:
        sys.setprofile(watch)  # for this call's thread, which ends with it
        return function(guess, answer)

    ScorerCalls(watched).run(["zesty"], ["tizzy"])  # a pair that no cache has seen
    return mark_letters.__code__ in called


def _result(verdict: Verdict, run: Run) -> Result:
    notes = [*verdict.remarks, *(note for note in run.notes if note != verdict.diagnosis)]
    return {**verdict._asdict(), "remarks": notes}
