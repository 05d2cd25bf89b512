"""Marking the scorer in a pupil's file. Of its definitions, the best counts."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from types import FrameType

from wordle_widget.grading.forms import (
    Reformed,
    in_another_form,
    takes_two_words,
    under_another_name,
)
from wordle_widget.grading.jobs import Fault, MarkedWork, Part, too_slow
from wordle_widget.grading.lesson import Exercise
from wordle_widget.grading.pupil_code import code_of, code_of_a_cell, doubts_about
from wordle_widget.grading.pupil_work import Work
from wordle_widget.rules.scoring import mark_letters
from wordle_widget.support.time_limit import Overdue
from wordle_widget.teaching.cases import LENGTH, Cases
from wordle_widget.teaching.checker import Check
from wordle_widget.teaching.report import Report
from wordle_widget.teaching.scorer_calls import Scorer, ScorerCalls

KINDS = (
    "Rows with no yellow",
    "Yellows, with no letter repeated in the guess",
    "Repeated letters that are all coloured",
    "Spare copies that must stay grey",
)
MOST_WITH_A_FAULT, MOST_IN_ANOTHER_FORM = 0.99, 0.9


def parts_of(check: Check, kinds: bytes) -> tuple[Part, ...]:
    """How many cases of each kind were right. One that was not reached counts as wrong."""
    failed = Counter(map(kinds.__getitem__, check.wrong)) + Counter(kinds[check.tried :])
    totals = map(kinds.count, range(len(KINDS)))
    return tuple(Part(KINDS[at], total - failed[at], total) for at, total in enumerate(totals))


def mark_for(parts: Sequence[Part], *, is_in_another_form: bool) -> float:
    """The share that was right of each kind of case, on average."""
    mark = round(sum(part.right / part.cases for part in parts) / len(parts), 2)
    if is_in_another_form:
        return min(mark, MOST_IN_ANOTHER_FORM)
    if any(part.right < part.cases for part in parts):
        return min(mark, MOST_WITH_A_FAULT)
    return mark


def kinds_of(cases: Cases) -> bytes:
    """Each case's place in KINDS."""
    return bytes(map(_kind_of, cases.guesses, cases.answers, cases.patterns))


def _kind_of(guess: str, answer: str, pattern: str) -> int:
    if sum(map(answer.__contains__, guess)) > LENGTH - pattern.count("-"):
        return 3
    return 0 if "Y" not in pattern else 1 if len(set(guess)) == LENGTH else 2


_SAMPLE_SIZE = 200
_BORROWED = Fault(
    "a borrowed scorer",
    "The function calls ww.score, or another part of wordle_widget that scores for it.",
)


@dataclass(frozen=True)
class ScorerMarking:
    name: str
    exercise: Exercise
    lessons_functions: frozenset[str]  # none of which is the scorer under another name
    cases: Cases
    kinds: bytes

    def __call__(self, work: Work) -> MarkedWork:
        tried: list[MarkedWork] = []
        for function, statement in work.functions(self.name):
            if not self.exercise.has_in_its_starter(statement):
                work.names[self.name] = function
                tried.append(self._marked(Reformed(function, []), work))
                if tried[-1].ok:
                    break
        tried = tried or [self._without_an_attempt(work)]
        best, latest = max(tried, key=lambda each: each.mark), tried[0]
        if best is not latest:
            best = best._replace(notes=(f"An earlier {self.name} did better than the last one.",))
        if best.ok:
            return best
        doubts = [*best.doubts, *latest.doubts]
        if not best.form_faults:
            doubts += self._right_under_other_names(work)
        return best._replace(doubts=tuple(dict.fromkeys(doubts)))

    def _without_an_attempt(self, work: Work) -> MarkedWork:
        """The mark of a file that has no function of the right name, or only the starter."""
        if broken := work.broken_definition(self.name):
            return MarkedWork.unmarked(broken.fault, code_of_a_cell(broken.source))
        starters = [each.value for each in work.functions(self.name)]
        # It may be right as it stands, if the pupil's part was a helper.
        if starters and (marked := self._marked(Reformed(starters[0], []), work)).ok:
            return marked
        others = work.own_functions
        for name in {self.name, *self.lessons_functions}:
            others.pop(name, None)
        meant = under_another_name(self.name, others)
        if meant and (marked := self._marked(meant, work)).mark:
            return marked
        if starters:
            fault = Fault("the untouched starter", f"{self.name} is the starter, unchanged.")
            return MarkedWork.unmarked(fault, code_of(starters[0]))
        return MarkedWork.unmarked(work.why_missing(self.name))

    def _marked(self, scorer: Reformed, work: Work) -> MarkedWork:
        code = code_of(scorer.function)
        try:
            if work.in_time(partial(self._borrows, scorer.function)):
                return MarkedWork.unmarked(_BORROWED, code)
            return self._checked(scorer, work)._replace(code=code)
        except Overdue:
            return MarkedWork.unmarked(too_slow(work.timeout), code)

    def _checked(self, scorer: Reformed, work: Work) -> MarkedWork:
        function, faults = scorer
        check = work.in_time(partial(Check, function, self.cases))
        logic = work.in_time(check.report)
        if not (logic.ok or check.has_hung) and (other := in_another_form(function, self.cases)):
            check = work.in_time(partial(Check, other.function, self.cases))
            logic, faults = work.in_time(check.report), faults + other.faults
        parts = parts_of(check, self.kinds if check.cases is self.cases else kinds_of(check.cases))
        mark = mark_for(parts, is_in_another_form=bool(faults))
        doubts = [] if logic.ok else list(doubts_about(function, self.name, work))
        if mark == 0 or check.tried < len(check.cases.patterns):
            doubts.insert(0, f"Its logic could not be judged. {logic.summary} {logic.sentences[0]}")
        if scorer.faults and not logic.ok:
            doubts += [fault.sentence for fault in scorer.faults]
        return MarkedWork(
            mark,
            logic.mistake or (faults[0].name if faults else None),
            _diagnosis(logic, faults),
            doubts=tuple(doubts),
            report="" if logic.ok else logic._repr_html_(),
            parts=parts,
            form_faults=tuple(faults),
        )

    def _right_under_other_names(self, work: Work) -> Iterator[str]:
        guesses, answers, patterns = self._sample
        for name, function in work.own_functions.items():
            if name != self.name and takes_two_words(function):
                try:
                    outcomes = work.in_time(partial(ScorerCalls(function).run, guesses, answers))
                except Overdue:
                    continue
                if outcomes == patterns and not work.in_time(partial(self._borrows, function)):
                    yield f"The file's function {name} seems to be a right scorer."

    def _borrows(self, function: Scorer) -> bool:
        """Whether our own scoring runs while it does, under whatever name it was imported."""
        called = set()

        def watch(frame: FrameType, _event: str, _argument: object) -> None:
            called.add(frame.f_code)

        def watched(guess: str, answer: str) -> object:
            sys.setprofile(watch)  # for this call's thread, which ends with it
            return function(guess, answer)

        guesses, answers, _ = self._sample
        # No cache of the pupil's has seen the first pair.
        ScorerCalls(watched).run(["zesty", *guesses], ["tizzy", *answers])
        return mark_letters.__code__ in called

    @property
    def _sample(self) -> tuple[list[str], list[str], list[str]]:
        """The guesses, answers and patterns of some of the real pairs."""
        cases = self.cases
        some = slice(0, cases.real_count, cases.real_count // _SAMPLE_SIZE)
        return cases.guesses[some], cases.answers[some], cases.patterns[some]


def _diagnosis(logic: Report, faults: list[Fault]) -> str:
    if not logic.ok:
        ending = f"{logic.example}. {logic.diagnosis}"
    else:
        ending = "Apart from that it is right." if faults else logic.summary
    return " ".join([*(fault.sentence for fault in faults), ending])
